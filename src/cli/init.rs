//! `cluepad init`

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::Args;
use jiff::{
    ToSpan,
    civil::Date,
    tz::{Offset, TimeZone},
};

use super::{note, say};
use crate::{
    fresh,
    options::Zone,
    problem::{Kind, Problem, Result},
    site::CONFIG,
};

const WORKFLOW: &str = include_str!("../../examples/pages.yml");
const WORKFLOW_PATH: &str = ".github/workflows/cluepad.yml";
/// The workflow's own schedule, which suits UTC.
const UTC_SCHEDULE: &str = "17 0 * * *";
/// GitHub is busiest on the hour, and then drops some scheduled runs.
const MINUTES_AFTER_MIDNIGHT: i64 = 17;
const MONTHS: i64 = 12;

#[derive(Args)]
pub(super) struct Init {
    /// The folder for the site's files
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The time zone in which the day turns, such as America/Los_Angeles [default: this computer's]
    #[arg(long, value_name = "ZONE", value_parser = Zone::named)]
    tz: Option<Zone>,
}

impl Init {
    pub(super) fn run(self) -> Result<()> {
        if self.dir.join(CONFIG).exists() {
            let message = format!("{} is there already; nothing was touched", self.dir.join(CONFIG).display());
            return Err(Problem::new(Kind::Input, message).hint("Edit it, or name a new folder."));
        }
        let zone = self.tz.or_else(|| Zone::named(TimeZone::system().iana_name()?).ok()).unwrap_or(Zone::UTC);
        let today = fresh::today(&zone);
        let config = include_str!("starter/cluepad.toml").replace("{tz}", &zone.to_string());
        for (name, text) in [
            (CONFIG, config.replace("{today}", &today.to_string())),
            (WORKFLOW_PATH, WORKFLOW.replace(UTC_SCHEDULE, &schedule(&zone, today))),
            ("README.md", include_str!("starter/README.md").into()),
            (".gitignore", "/site/\n".into()),
        ] {
            write_new(&self.dir.join(name), &text)?;
        }
        let place =
            if self.dir == Path::new(".") { String::new() } else { format!("go to {} and ", self.dir.display()) };
        say(format_args!(
            "Next, {place}run: cluepad preview\nTo publish it, follow the steps at the top of {WORKFLOW_PATH}"
        ));
        Ok(())
    }
}

/// A cron schedule in UTC, for soon after midnight in `zone` in summer and in winter.
fn schedule(zone: &Zone, today: Date) -> String {
    let lateness = |month: i64| {
        let day = today + month.months();
        Some(zone.start_of(day)?.duration_since(Zone::UTC.start_of(day)?))
    };
    let latest = (0..MONTHS).filter_map(lateness).max().unwrap_or_default();
    let time = Offset::UTC.to_datetime(jiff::Timestamp::UNIX_EPOCH + latest) + MINUTES_AFTER_MIDNIGHT.minutes();
    format!("{} {} * * *", time.minute(), time.hour())
}

/// A file that is there already, such as a blog's README, is left as it is.
fn write_new(path: &Path, text: &str) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        note(format_args!("{} is there already, and stays as it is", path.display()));
        return Ok(());
    }
    let written = fs::create_dir_all(path.parent().unwrap_or(path)).and_then(|()| fs::write(path, text));
    written.map_err(|error| Problem::unwritable(path, &error))?;
    say(format_args!("Wrote {}", path.display()));
    Ok(())
}
