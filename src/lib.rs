//! Cluepad turns a game id into pen-and-paper sheets for a clue-giving word game.
//!
//! ```text
//! Options → Job → Game → Sheet → HTML → PDF
//! ```
//!
//! **[`Options`]** are what a user asked for, by flag, query or config. Each value is checked as it is set, but they
//! are not yet checked against each other.
//!
//! **A [`Job`]** is an id and its options, with every default filled in, every rule checked and the words read. It
//! stands for one game or for a pack of them. Equal jobs give equal files, so a job is also the key of the caches.
//!
//! **A [`Game`]** is one board of words and the secret role of each. The job's mode deals it from the id alone, so
//! the same id gives the same game for ever.
//!
//! **A sheet** is what one player sees of a game: the board, their own key and no other, and labels in their
//! language. The layout decides which sheets share a piece of paper.
//!
//! **A [`Press`]** renders the sheets as HTML with Tera, and has headless Chrome print that HTML as a PDF.
//!
//! Whatever goes wrong on the way is a [`Problem`], which names the cause and the fix. The commands `print`, `serve`
//! and `build` all use these same stages, and differ only in where a job comes from and where its files go.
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

// Errors, threads, digests, languages and pictures serve every stage.
mod problem;

mod parallel;

mod digest;

mod locale;

mod pictures;

// These make a game.
mod words;

mod game;

mod options;

mod page;

mod mode;

mod job;

// These turn a game into a file.
mod sheet;

mod json;

mod html;

mod pdf;

mod press;

// These bring jobs in and send files out.
mod fresh;

mod files;

mod site;

mod server;

mod cli;

pub use cli::run;
pub use game::Game;
pub use job::Job;
pub use options::Options;
pub use press::Press;
pub use problem::Problem;
