//! The figures in `docs/performance.md`. Run it with `scripts/bench`.

#[cfg(target_os = "linux")]
mod baseline;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/it/support/files.rs"]
mod files;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod pages;
#[cfg(target_os = "linux")]
mod processes;
#[cfg(target_os = "linux")]
mod rooms;
#[cfg(target_os = "linux")]
mod speed;
#[cfg(target_os = "linux")]
mod strain;
#[cfg(target_os = "linux")]
mod timing;

fn main() {
    #[cfg(target_os = "linux")]
    measure::run(&std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect::<Vec<_>>());
    #[cfg(not(target_os = "linux"))]
    eprintln!("The benchmark reads /proc, so it runs on Linux only.");
}
