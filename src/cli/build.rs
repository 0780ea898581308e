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
    site::{self, CONFIG, Config, Event, History, Lock, Overrides, Progress, Redeal, Shard, Task, Written},
};

const OUT: &str = "site";

pub(super) const EXAMPLES: &str = "\
Examples:
  cluepad build                                  what cluepad.toml says, or else 12 games
  cluepad build --games 40 --list de --out docs  40 German games
  cluepad build --shard 2/4                      the second quarter of the work";

#[derive(Args)]
pub(super) struct Build {
    /// Do only part I of N; the parts copied together are the whole site
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    site: SiteFlags,
}

/// What a site is built from.
#[derive(Args, Clone)]
pub(super) struct SiteFlags {
    /// The folder to write, unless the config names one [default: site]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The site's title, defaults and packs; flags win over it [default: cluepad.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The first id [default: 1]
    #[arg(long, value_name = "ID")]
    start: Option<String>,
    /// A pack with publish has its games up to this day [default: today, in the zone tz]
    #[arg(long, value_name = "DATE", value_parser = site::date)]
    today: Option<Date>,
    /// Replace games that are out, where the words or settings have changed; or all those of the packs named
    #[arg(long, value_name = "PACK", num_args = 0.., require_equals = true, value_delimiter = ',')]
    redeal: Option<Vec<String>>,
    /// Make no PDFs and pictures, so that no Chrome is needed
    #[arg(long)]
    no_pdf: bool,
    /// A file of your own words; several are merged
    #[arg(long, value_name = "FILE")]
    words_file: Vec<PathBuf>,
    #[command(flatten)]
    options: OptionFlags,
    #[command(flatten)]
    setup: Setup,
}

/// A site that has been built.
pub(super) struct Outcome {
    out: PathBuf,
    config: Config,
    lock: Option<Lock>,
    progress: Progress,
}

impl Build {
    pub(super) fn run(self) -> Result<()> {
        let began = Instant::now();
        let Outcome { out, config, lock, progress } = self.site.build(None, self.shard)?;
        if let Some(lock) = lock.filter(Lock::has_changed) {
            match lock.write() {
                Ok(()) => {
                    note(format_args!("wrote {}; commit it, so that these games never change", lock.path.display()))
                }
                // A config in a read-only folder still builds, and the output folder still guards its games.
                Err(problem) => warn([problem]),
            }
        }
        let Progress { written, bytes, unchanged, removed, .. } = progress;
        say(format_args!(
            "Built {} with {} in {:.1} s: {} written ({}), {unchanged} unchanged, {removed} removed",
            out.display(),
            counted(config.packs.iter().map(|pack| pack.out as usize).sum(), "game"),
            began.elapsed().as_secs_f64(),
            counted(written, "file"),
            HumanBytes(bytes),
        ));
        if self.shard.is_none() {
            say(format_args!("Open {}", out.join("index.html").display()));
            let page = config.page_to_paste();
            say(match config.base_url {
                Some(address) => format!("Once it is published, paste {address}/{page} into a blog"),
                None => format!(
                    "Once it is published, paste the address of {page} into a blog; with base-url set, it unfolds there"
                ),
            });
        }
        Ok(())
    }
}

impl SiteFlags {
    fn config_path(&self) -> Option<&Path> {
        self.config.as_deref().or(Some(Path::new(CONFIG)).filter(|path| path.exists()))
    }

    /// The files and folders that the site is made from, as far as its config can be read.
    pub(super) fn sources(&self) -> Vec<PathBuf> {
        let config = self.config_path().unwrap_or(Path::new(CONFIG));
        let named = Written::read(config).map(|written| written.sources()).unwrap_or_default();
        [vec![config.to_owned()], named, self.words_file.clone(), self.setup.folders()].concat()
    }

    /// Builds into the site's own folder, or into a `scratch` one what would go there.
    pub(super) fn build(mut self, scratch: Option<&Path>, shard: Option<Shard>) -> Result<Outcome> {
        let path = self.config_path().map(Path::to_owned);
        let mut written = path.as_deref().map(Written::read).transpose()?.unwrap_or_default();
        self.setup.fill_from(&written);
        let out = self.out.or(written.out.take()).unwrap_or_else(|| OUT.into());
        let mut history = History::read(path.as_deref(), &out)?;
        let options = self.options.check()?;
        let today = day_to_build(self.today, fresh::today(&written.zone(&options)), history.built.last_day(), &out)?;
        let mut library = self.setup.library()?;
        let press = self.setup.press(usize::MAX);
        written.mistakes.extend(press.as_ref().err().cloned());
        let overrides = Overrides {
            base_url: self.setup.base_url,
            start: self.start,
            files: word_files(&self.words_file)?,
            options,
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
            Event::Wrote(Progress { due, written, .. }) => {
                bar.set_length(due as u64);
                bar.set_position(written as u64);
            }
            Event::Warning(text) => warn([text]),
        };
        let task = Task { out: scratch.unwrap_or(&out), history: &history, printed: !self.no_pdf, shard };
        let done = site::build(&config, &library, &press, task, report);
        bar.finish_and_clear();
        Ok(Outcome { out, config, lock: history.lock, progress: done? })
    }
}

/// The day up to which features have their games. It never goes back from the `last` one that the folder was built for.
fn day_to_build(given: Option<Date>, now: Date, last: Option<Date>, out: &Path) -> Result<Date> {
    let today = given.unwrap_or(now);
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
