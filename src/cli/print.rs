//! `cluepad print`

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::Args;

use super::{
    flags::{OptionFlags, Setup},
    note, output,
};
use crate::{
    files::{word_files, write_whole},
    fresh,
    job::Job,
    press::Format,
    problem::{Kind, Problem, Result, counted},
};

#[derive(Args)]
pub(super) struct Print {
    /// The game's id, such as 42 or tiger-3; or random, or today
    #[arg(default_value = "random")]
    id: String,
    /// The file to write: .pdf, .html, .json or .png; or - for a PDF on standard output [default: cluepad-ID.pdf]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// A file of your own words: text, CSV, xlsx, ods or JSON; several are merged; - is standard input
    #[arg(long, value_name = "FILE")]
    words_file: Vec<PathBuf>,
    #[command(flatten)]
    options: OptionFlags,
    #[command(flatten)]
    setup: Setup,
}

impl Print {
    pub(super) fn run(self) -> Result<()> {
        let id = fresh::stand_in(&self.id).unwrap_or(self.id);
        let files = word_files(&self.words_file)?;
        let job =
            Job::resolve(&id, &self.options.check()?, &files, &self.setup.library()?, self.setup.base_url.clone())?;
        job.notes().iter().for_each(note);
        let path = self.output.unwrap_or_else(|| format!("{}.pdf", job.file_stem()).into());
        let press = self.setup.press(usize::MAX)?;
        if path == Path::new("-") {
            return output(&press.pdf(&job)?);
        }
        let refuse = |why: &str, fix: &str| Problem::new(Kind::Input, format!("{} {why}", path.display())).hint(fix);
        let format = path.extension().and_then(|ending| Format::from_ending(ending.to_str()?));
        let format = format
            .ok_or_else(|| refuse("has no ending that names a format", "End it in .pdf, .html, .json or .png."))?;
        let real = fs::canonicalize(&path).ok();
        if real.is_some() && self.words_file.iter().any(|list| fs::canonicalize(list).ok() == real) {
            return Err(refuse("is your word list", "Choose another name for the output."));
        }
        let bytes = press.make(&job, format, &|| true)?;
        let target = real.as_deref().unwrap_or(&path);
        write_whole(target, &target.with_file_name(format!(".cluepad-{}.tmp", std::process::id())), &bytes)?;
        eprintln!("Wrote {}: {}, from id {}", path.display(), counted(job.games as usize, "game"), job.start);
        Ok(())
    }
}
