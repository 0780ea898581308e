//! `cluepad.lock` as it is written. `docs/static-sites.md` describes the format.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::deal::Deal;
use crate::{
    files::write_whole,
    game::Id,
    problem::{Kind, Problem, Result},
    site::{CONFIG, Publish},
};

const NAME: &str = "cluepad.lock";
const FORMAT: u32 = 1;
const HEADING: &str = "\
# Written by cluepad build. Commit it beside the config, and do not edit it.
# It holds what each game was dealt from, so that a game that is out never changes.
";

/// Games in a row that are dealt alike.
#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Run {
    /// The name of the config file, unless it is the usual one. Several configs in one folder share the lock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) config: Option<String>,
    pub(super) pack: String,
    /// The reserved id that the pack's start was given as.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) start: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) publish: Option<Publish>,
    pub(super) from: String,
    pub(super) games: u32,
    /// Whether its games have left the config. Their sheets may be in print, so their ids stay taken.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) retired: bool,
    #[serde(flatten)]
    pub(super) deal: Deal,
}

impl Run {
    pub(super) fn ids(&self) -> impl Iterator<Item = Id> {
        let first = Id::parse(&self.from).ok();
        let step = self.publish.map_or(1, Publish::days);
        (0..self.games).map_while(move |index| first.as_ref()?.after(index * step))
    }
}

#[derive(Deserialize, Serialize)]
struct Contents {
    format: u32,
    #[serde(default)]
    run: Vec<Run>,
}

/// The lock beside one config.
pub(crate) struct Lock {
    pub(crate) path: PathBuf,
    config: Option<String>,
    /// The runs of this config, and those of the others in its folder.
    pub(super) runs: Vec<Run>,
    others: Vec<Run>,
    /// What the file held, as this version would write it.
    text_read: String,
}

fn parse(text: &str, path: &Path) -> Result<Vec<Run>> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let damaged = |cause: &str| {
        Problem::new(Kind::Input, format!("{} is damaged: {cause}", path.display()))
            .hint("Restore it from your version control. After a conflict in a merge, take the one that was published.")
    };
    let Header { format } = toml::from_str(text).map_err(|error| damaged(error.message()))?;
    if format != FORMAT {
        return Err(Problem::failure(format!(
            "{} has format {format}, which this version does not know",
            path.display()
        ))
        .hint("Upgrade cluepad."));
    }
    let Contents { run: runs, .. } = toml::from_str(text).map_err(|error| damaged(error.message()))?;
    for run in &runs {
        Id::parse(&run.from).map_err(|problem| damaged(&problem.message))?;
    }
    Ok(runs)
}

impl Lock {
    /// The lock beside `config`, which is empty if there is no such file yet.
    pub(super) fn beside(config: &Path) -> Result<Self> {
        let path = config.with_file_name(NAME);
        let all = match fs::read_to_string(&path) {
            Ok(text) => parse(&text, &path)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            Err(error) => return Err(Problem::unreadable(&path, &error)),
        };
        let config = config.file_name().filter(|&name| name != CONFIG).map(|name| name.to_string_lossy().into_owned());
        let (runs, others) = all.into_iter().partition(|run| run.config == config);
        let mut lock = Self { path, config, runs, others, text_read: String::new() };
        lock.text_read = lock.text();
        Ok(lock)
    }

    fn text(&self) -> String {
        let own = self.runs.iter().map(|run| Run { config: self.config.clone(), ..run.clone() });
        let mut runs: Vec<_> = own.chain(self.others.iter().cloned()).collect();
        runs.sort_by(|one, other| one.config.cmp(&other.config));
        let contents = toml::to_string_pretty(&Contents { format: FORMAT, run: runs });
        format!("{HEADING}{}", contents.expect("plain data serialises"))
    }

    pub(crate) fn has_changed(&self) -> bool {
        self.text() != self.text_read
    }

    pub(crate) fn write(&self) -> Result<()> {
        // Shards may write it at the same time, so each has a scratch file of its own.
        let scratch = self.path.with_extension(format!("lock.{}", std::process::id()));
        write_whole(&self.path, &scratch, self.text().as_bytes())
    }
}
