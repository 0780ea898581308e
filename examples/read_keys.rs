//! Shows a team game's key, and a puzzle made from a file of words and clues: `cargo run --example read_keys`

use cluepad::{Job, Options};

fn main() -> Result<(), cluepad::Problem> {
    for game in Job::new("42", &Options::default().with("mode", "teams")?)?.games() {
        for (word, [role, _]) in game.roles() {
            println!("{word}: {role}");
        }
    }
    let options = Options::default().with("mode", "solo")?.with("clues", "Translation")?;
    for game in Job::from_file("unit4", &options, "examples/class/unit-4.csv")?.games() {
        for (clue, answers) in game.clues() {
            println!("{clue}: {}", answers.join(", "));
        }
    }
    Ok(())
}
