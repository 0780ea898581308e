//! The `cluepad` command.

/// The system's allocator on Linux keeps, for each thread, the most memory that the thread ever used. This one gives
/// freed memory back, so a server stays within its account.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A freed block of this size goes back to the system at once. A smaller one is kept for a while, to be used again.
const RETURNED_KILOBYTES: std::ffi::c_long = 2048;

fn main() -> std::process::ExitCode {
    mimalloc::option_set(mimalloc::sys::mi_option_arena_purge_immediate_size, RETURNED_KILOBYTES);
    cluepad::run()
}
