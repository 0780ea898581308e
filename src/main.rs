//! The `cluepad` command.

/// The system's allocator on Linux keeps, for each thread, the most memory that the thread ever used. This one gives
/// freed memory back, so a server stays within its account.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cluepad::run()
}
