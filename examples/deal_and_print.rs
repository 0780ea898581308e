//! Deals game 42, shows its board and writes its sheets: `cargo run --example deal_and_print`

use cluepad::{Job, Options, Press};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options = Options::default().with("paper", "letter")?.with("rules", "true")?;
    let job = Job::new("42", &options)?;
    for game in job.games() {
        println!("Game {}, check {}: {}", game.id(), game.check(), game.words().collect::<Vec<_>>().join(", "));
    }
    std::fs::write("cluepad-42.pdf", Press::new()?.pdf(&job)?)?;
    Ok(())
}
