//! Cluepad turns a game id into pen-and-paper sheets for a clue-giving word game.
//!
//! ```text
//! Options → Job → Game → Sheet → HTML → PDF
//! ```
//!
//! [`Options`] are what a user asked for. A [`Job`] is that, checked and with its words resolved. It deals each
//! [`Game`], the same for the same id for ever, and a [`Press`] puts the games on paper. Whatever goes wrong is a
//! [`Problem`] that names the cause and the fix. The `print`, `serve` and `build` commands are three ends of this line.
//!
//! ```
//! use cluepad::{Job, Options, Press};
//!
//! let options = Options::default().with("paper", "letter")?.with("games", "2")?;
//! let job = Job::new("42", &options)?;
//! for game in job.games() {
//!     println!("{} ({}): {}", game.id(), game.check(), game.words().collect::<Vec<_>>().join(", "));
//! }
//! let pdf = Press::new()?.pdf(&job)?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), cluepad::Problem>(())
//! ```

// Each module uses only those above it.
mod problem;

mod parallel;

mod words;

mod game;

mod locale;

mod options;

mod sheet;

mod json;

mod html;

mod pdf;

mod press;

mod fresh;

mod files;

mod site;

mod server;

mod cli;

pub use cli::run;
pub use options::{Job, Options};
pub use press::Press;
pub use problem::Problem;
pub use sheet::Game;
