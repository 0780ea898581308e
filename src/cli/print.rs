//! `cluepad print`

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use clap::{Args, ValueEnum, builder::PossibleValue};

use super::{
    destination::Destination,
    flags::{OptionFlags, Setup},
    note, say, tell,
};
use crate::{
    files::word_files,
    fresh,
    job::Job,
    press::Format,
    problem::{Kind, Problem, Result, counted},
};

pub(super) const EXAMPLES: &str = "\
Examples:
  cluepad print 42                                        both sheets of game 42, as cluepad-42.pdf
  cluepad print unit4 --games 14 --words-file list.xlsx   14 games for a class, from your own words
  cluepad print unit4 --names 'Ana,Ben,Chloe' --rules     the rules, and a sheet for each name
  cluepad print --mode solo --paper letter                a new puzzle for one";

#[derive(Args)]
pub(super) struct Print {
    /// The game's id, such as 42 or tiger-3; or random, or today
    #[arg(default_value = "random")]
    id: String,
    /// A file of your own words: text, a table or a document; several are merged; - is standard input
    #[arg(long, value_name = "FILE")]
    words_file: Vec<PathBuf>,
    /// The file to write: .pdf, .html, .json, .png or .svg; or - for standard output [default: cluepad-ID.pdf]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write [default: what the file's ending says, or else pdf]
    #[arg(long, ignore_case = true, help_heading = "More options")]
    format: Option<Format>,
    #[command(flatten)]
    options: OptionFlags,
    #[command(flatten)]
    setup: Setup,
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.ending()))
    }
}

impl Print {
    pub(super) fn run(self) -> Result<()> {
        let options = self.options.check()?;
        let id = fresh::stand_in(&self.id, fresh::today(&options.tz())).unwrap_or_else(|| self.id.clone());
        let files = word_files(&self.words_file)?;
        let mut job = Job::resolve(&id, &options, &files, &self.setup.library()?, self.setup.base_url.clone())?;
        tell("", job.notes(), job.warnings());
        let format = self.format()?;
        if format.is_picture() && job.games > 1 {
            note("a picture shows one game, so only the first is written");
            job.games = 1;
        }
        if format.shows_sheet(&job) {
            job = format.sheet_of(&job)?;
        }
        let path = self.output.unwrap_or_else(|| format!("{}.{}", job.file_stem(), format.ending()).into());
        let press = self.setup.press(usize::MAX)?;
        let write = |out: &mut dyn Write| press.write(&job, format, &|| true, out);
        if path == Path::new("-") {
            return Destination::standard_output().fill(write);
        }
        let real = fs::canonicalize(&path).ok();
        if real.is_some() && self.words_file.iter().any(|list| fs::canonicalize(list).ok() == real) {
            return Err(refusal(&path, "is your word list").hint("Choose another name for the output."));
        }
        Destination::open(&path)?.fill(write)?;
        say(format_args!("Wrote {}: {}, from id {}", path.display(), counted(job.games as usize, "game"), job.start));
        Ok(())
    }

    fn format(&self) -> Result<Format> {
        let Some(path) = self.output.as_deref().filter(|&path| path != Path::new("-")) else {
            return Ok(self.format.unwrap_or(Format::Pdf));
        };
        let by_ending = path.extension().and_then(|ending| Format::from_ending(ending.to_str()?));
        match (self.format, by_ending) {
            (Some(chosen), Some(named)) if chosen != named => {
                Err(refusal(path, &format!("is no name for --format {}", chosen.ending()))
                    .hint(format!("End it in .{}, or leave out --format.", chosen.ending())))
            }
            (Some(format), _) | (None, Some(format)) => Ok(format),
            (None, None) => Err(refusal(path, "has no ending that names a format")
                .hint("End it in .pdf, .html, .json, .png or .svg, or add --format.")),
        }
    }
}

fn refusal(path: &Path, why: &str) -> Problem {
    Problem::new(Kind::Input, format!("{} {why}", path.display()))
}
