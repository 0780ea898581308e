//! `cluepad build`

use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use clap::Args;
use indicatif::{HumanBytes, ProgressBar, ProgressStyle};
use jiff::civil::Date;

use super::{
    flags::{OptionFlags, Setup},
    note, say, tell, warn,
};
use crate::{
    files::word_files,
    fresh,
    problem::{Kind, Problem, Result, counted},
    site::{self, CONFIG, Config, Event, History, Overrides, Progress, Redeal, Shard, Task, Written},
};

const OUT: &str = "site";

pub(super) const EXAMPLES: &str = "\
Examples:
  cluepad build                                  what cluepad.toml says, or else 12 games
  cluepad build --games 40 --list de --out docs  40 German games
  cluepad build --shard 2/4                      the second quarter of the work";

#[derive(Args)]
pub(super) struct Build {
    /// The folder to write, unless the config names one [default: site]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The site's title, defaults and packs; flags win over it [default: cluepad.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The first id [default: 1]
    #[arg(long, value_name = "ID")]
    start: Option<String>,
    /// A pack with publish has its games up to this day [default: today in UTC]
    #[arg(long, value_name = "DATE", value_parser = site::date)]
    today: Option<Date>,
    /// Replace games that are out, where the words or settings have changed; or all those of the packs named
    #[arg(long, value_name = "PACK", num_args = 0.., require_equals = true, value_delimiter = ',')]
    redeal: Option<Vec<String>>,
    /// Make no PDFs and pictures, so that no Chrome is needed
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
    pub(super) fn run(mut self) -> Result<()> {
        let began = Instant::now();
        let path = self.config.as_deref().or(Some(Path::new(CONFIG)).filter(|path| path.exists()));
        let mut written = path.map(Written::read).transpose()?.unwrap_or_default();
        self.setup.fill_from(&written);
        let out = self.out.or(written.out.take()).unwrap_or_else(|| OUT.into());
        let mut history = History::read(path, &out)?;
        let today = day_to_build(self.today, history.built.last_day(), &out)?;
        let mut library = self.setup.library()?;
        let press = self.setup.press(usize::MAX);
        written.mistakes.extend(press.as_ref().err().cloned());
        let overrides = Overrides {
            base_url: self.setup.base_url,
            start: self.start,
            files: word_files(&self.words_file)?,
            options: self.options.check()?,
            today,
        };
        let mut config = Config::resolve(written, overrides, &library, &history)?;
        let press = press?;
        let redeal = match self.redeal {
            None => Redeal::Nothing,
            Some(names) if names.is_empty() => Redeal::Changed,
            Some(names) => Redeal::Named(names),
        };
        history.hold(&mut config.packs, &mut library, today, &redeal)?.into_iter().for_each(note);
        warn(press.theme.stencil_warning());
        for pack in &config.packs {
            tell(&pack.name, pack.job.notes(), pack.job.warnings());
            if pack.out == 0 {
                note(format_args!(
                    "{}: its first game comes out on {}; to see it now, give that day as --today, and another folder as --out",
                    pack.name, pack.job.start
                ));
            }
        }
        let style =
            ProgressStyle::with_template("{wide_bar} {pos}/{len} files, {eta} left").expect("the template is valid");
        let bar = ProgressBar::no_length().with_style(style);
        let report = |event| match event {
            Event::Waiting => note(format_args!("waiting for another build in {} to finish", out.display())),
            Event::Wrote(progress) => show(&bar, progress),
            Event::Warning(text) => warn([text]),
        };
        let task = Task { out: &out, history: &history, printed: !self.no_pdf, shard: self.shard };
        let done = site::build(&config, &library, &press, task, report);
        bar.finish_and_clear();
        let Progress { written, bytes, unchanged, removed, .. } = done?;
        if let Some(lock) = history.lock.filter(|lock| lock.has_changed()) {
            match lock.write() {
                Ok(()) => {
                    note(format_args!("wrote {}; commit it, so that these games never change", lock.path.display()))
                }
                // A config in a read-only folder still builds, and the output folder still guards its games.
                Err(problem) => warn([problem]),
            }
        }
        say(format_args!(
            "Built {} with {} in {:.1} s: {} written ({}), {unchanged} unchanged, {removed} removed",
            out.display(),
            counted(config.packs.iter().map(|pack| pack.out as usize).sum(), "game"),
            began.elapsed().as_secs_f64(),
            counted(written, "file"),
            HumanBytes(bytes),
        ));
        Ok(())
    }
}

/// The day up to which features have their games. It never goes back from the `last` one that the folder was built for.
fn day_to_build(given: Option<Date>, last: Option<Date>, out: &Path) -> Result<Date> {
    let today = given.unwrap_or_else(fresh::today);
    let Some(last) = last.filter(|&last| last > today) else { return Ok(today) };
    let built = format!("{} was built for {last}", out.display());
    // One day ahead is today in some time zone. More was a trial, whose games must not be published by mistake.
    if given.is_none() && today.tomorrow().is_ok_and(|tomorrow| last > tomorrow) {
        return Err(Problem::new(Kind::Input, format!("{built}, which is still to come; nothing was touched"))
            .hint(format!("To keep its games, add --today {last}. To take them back, delete the folder.")));
    }
    note(format_args!("{built}, and keeps the games up to that day; to see {today}, build into another folder"));
    Ok(last)
}

/// A bar on a terminal, and a line for each tenth anywhere else.
fn show(bar: &ProgressBar, Progress { due, written, .. }: Progress) {
    bar.set_length(due as u64);
    bar.set_position(written as u64);
    if bar.is_hidden() && written * 10 / due > (written - 1) * 10 / due {
        say(format_args!("{written}/{due} files"));
    }
}
