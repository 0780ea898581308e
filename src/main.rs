//! The `cluepad` command.

fn main() -> std::process::ExitCode {
    cluepad::run()
}
