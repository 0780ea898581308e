//! Commands and exit codes.

// These macros panic when the reader has gone.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod build;
mod destination;
mod doctor;
mod flags;
mod init;
mod preview;
mod print;
mod serve;
mod words;

use std::{
    fmt::Display,
    io::{self, Stderr, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};
use tracing_subscriber::{
    EnvFilter,
    fmt::{
        SubscriberBuilder,
        format::{DefaultFields, Format},
    },
};

use crate::problem::{Problem, Result};

const EXAMPLES: &str = "\
Examples:
  cluepad print 42                                      both sheets of game 42, as cluepad-42.pdf
  cluepad print unit4 --games 14 --words-file list.xlsx a pack for a class, from your own words
  cluepad print --mode teams --rules --paper letter     a new team game, with the rules
  cluepad serve                                         the generator and the API on port 8080
  cluepad init my-site                                  a daily puzzle to publish
  cluepad build --games 20                              a static site in site/";

/// Pen-and-paper sheets for a clue-giving word game. The same id gives the same game for ever.
#[derive(Parser)]
#[command(name = "cluepad", version, after_help = EXAMPLES, max_term_width = 120)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write one game or a pack to a file
    #[command(before_help = print::EXAMPLES)]
    Print(print::Print),
    /// Serve the generator, the play page and the API
    #[command(after_help = serve::EXAMPLES)]
    Serve(serve::Serve),
    /// Start a site with a daily puzzle: a config, a workflow for GitHub Pages and a README
    Init(init::Init),
    /// Show the site in a browser, and follow changes to its files
    Preview(preview::Preview),
    /// Write a static site with games as PDF, HTML and JSON
    #[command(after_help = build::EXAMPLES)]
    Build(build::Build),
    /// Show the words that are read from files, one a line
    Words(words::Words),
    /// Check the browser and the fonts, and make a trial print
    Doctor(flags::Setup),
    /// Write the API's OpenAPI description
    Openapi,
    /// Write a shell's completion script
    Completions { shell: clap_complete::Shell },
}

/// Runs the `cluepad` command with the arguments of this process. Exits with 2 for bad input and 1 for other failures.
pub fn run() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            say(format_args!("error: {problem}"));
            ExitCode::from(if problem.is_bad_input() { 2 } else { 1 })
        }
    }
}

impl Command {
    fn run(self) -> Result<()> {
        if !matches!(self, Self::Serve(_)) {
            // Of the log, only the printer's warnings matter here. Whatever else goes wrong is retried, or is an error.
            let _ = log("off,cluepad::pdf::printer=warn").without_time().try_init();
        }
        match self {
            Self::Print(print) => print.run(),
            Self::Serve(serve) => serve.run(),
            Self::Init(init) => init.run(),
            Self::Preview(preview) => preview.run(),
            Self::Build(build) => build.run(),
            Self::Doctor(setup) => doctor::run(&setup),
            Self::Openapi => output(crate::server::openapi(crate::server::Limits::MAX_GAMES).as_bytes()),
            Self::Words(words) => words.run(),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "cluepad", &mut script);
                output(&script)
            }
        }
    }
}

/// A log on standard error, of the lines that `filter` lets through.
fn log(filter: &str) -> SubscriberBuilder<DefaultFields, Format, EnvFilter, fn() -> Stderr> {
    // Reporting that standard error is closed, on standard error, would panic.
    let log = tracing_subscriber::fmt().log_internal_errors(false).with_target(false);
    log.with_env_filter(EnvFilter::new(filter)).with_writer(io::stderr)
}

/// Writes a line to standard error. The work goes on if nobody reads it.
fn say(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

fn note(text: impl Display) {
    say(format_args!("note: {text}"));
}

fn warn(warnings: impl IntoIterator<Item: Display>) {
    for text in warnings {
        say(format_args!("warning: {text}"));
    }
}

/// Shows notes and then warnings. Each has `about` before it, which names a pack or a list, or is empty.
fn tell(about: &str, notes: &[impl Display], warnings: &[impl Display]) {
    let about = if about.is_empty() { String::new() } else { format!("{about}: ") };
    let warnings: Vec<String> = warnings.iter().map(ToString::to_string).collect();
    // A doubtful guess is both a note and a warning, and is said once.
    for text in notes.iter().filter(|text| !warnings.contains(&text.to_string())) {
        note(format_args!("{about}{text}"));
    }
    warn(warnings.iter().map(|text| format!("{about}{text}")));
}

/// A reader that has seen enough, such as `head`, is no failure.
fn output(bytes: &[u8]) -> Result<()> {
    match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Problem::unwritable("standard output".as_ref(), &error))
        }
        _ => Ok(()),
    }
}
