//! `cluepad build`

use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use clap::Args;
use indicatif::{HumanBytes, ProgressBar, ProgressStyle};

use super::{
    flags::{OptionFlags, Setup},
    note, say, tell,
};
use crate::{
    files::word_files,
    problem::{Result, counted},
    site::{self, Config, Event, Overrides, Progress, Shard},
};

const CONFIG: &str = "cluepad.toml";

pub(super) const EXAMPLES: &str = "\
Examples:
  cluepad build                                  what cluepad.toml says, or else 12 games
  cluepad build --games 40 --list de --out docs  40 German games
  cluepad build --shard 2/4                      the second quarter of the work";

#[derive(Args)]
pub(super) struct Build {
    /// The folder to write
    #[arg(long, default_value = "site", value_name = "DIR")]
    out: PathBuf,
    /// The site's title, defaults and packs; flags win over it [default: cluepad.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The first id [default: 1]
    #[arg(long, value_name = "ID")]
    start: Option<String>,
    /// Leave out PDFs and pictures, so that no Chrome is needed
    #[arg(long)]
    no_pdf: bool,
    /// Do only part I of N; the parts copied together are the whole site
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// A file of your own words; several are merged
    #[arg(long, value_name = "FILE")]
    words_file: Vec<PathBuf>,
    #[command(flatten)]
    options: OptionFlags,
    #[command(flatten)]
    setup: Setup,
}

impl Build {
    pub(super) fn run(self) -> Result<()> {
        let began = Instant::now();
        let (library, press) = (self.setup.library()?, self.setup.press(usize::MAX)?);
        let overrides = Overrides {
            base_url: self.setup.base_url,
            start: self.start,
            files: word_files(&self.words_file)?,
            options: self.options.check()?,
        };
        let path = self.config.as_deref().or(Some(Path::new(CONFIG)).filter(|path| path.exists()));
        let config = Config::load(path, overrides, &library)?;
        for pack in &config.packs {
            tell(&pack.name, pack.job.notes(), pack.job.warnings());
        }
        let style =
            ProgressStyle::with_template("{wide_bar} {pos}/{len} files, {eta} left").expect("the template is valid");
        let bar = ProgressBar::no_length().with_style(style);
        let report = |event| match event {
            Event::Waiting => note(format_args!("waiting for another build in {} to finish", self.out.display())),
            Event::Wrote(progress) => show(&bar, progress),
        };
        let done = site::build(&config, &library, &press, &self.out, !self.no_pdf, self.shard, report);
        bar.finish_and_clear();
        let Progress { written, bytes, unchanged, removed, .. } = done?;
        say(format_args!(
            "Built {} with {} in {:.1} s: {} written ({}), {unchanged} unchanged, {removed} removed",
            self.out.display(),
            counted(config.packs.iter().map(|pack| pack.job.games as usize).sum(), "game"),
            began.elapsed().as_secs_f64(),
            counted(written, "file"),
            HumanBytes(bytes),
        ));
        Ok(())
    }
}

/// A bar on a terminal, and a line for each tenth anywhere else.
fn show(bar: &ProgressBar, Progress { due, written, .. }: Progress) {
    bar.set_length(due as u64);
    bar.set_position(written as u64);
    if bar.is_hidden() && written * 10 / due > (written - 1) * 10 / due {
        say(format_args!("{written}/{due} files"));
    }
}
