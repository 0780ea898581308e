//! The record of which files a build wrote.
//!
//! It is JSON, one value a line: a [`Header`], then an [`Entry`] for each file. A line is added before its file is
//! given its name, so the record survives an interruption. A finished build leaves it sorted, with one line a file.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader},
    path::{Component, Path, PathBuf},
};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::{
    json::to_text,
    problem::{Problem, Result},
};

/// A shard adds its number, so that shards copied together keep all their records.
pub(super) const NAME: &str = ".cluepad-manifest";
const FORMAT: u32 = 1;

#[derive(Deserialize, Serialize)]
struct Header {
    format: u32,
    /// The day up to which the site's features were built, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    today: Option<String>,
}

#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Entry {
    pub(super) path: String,
    /// The fingerprint of what it was made from.
    pub(super) input: String,
    pub(super) sha256: String,
}

fn is_name(name: &str) -> bool {
    let is_number = |text: &str| text.parse::<usize>().is_ok();
    let shard = name.strip_prefix(NAME).and_then(|rest| rest.strip_prefix('-')?.split_once("-of-"));
    name == NAME || shard.is_some_and(|(index, count)| is_number(index) && is_number(count))
}

/// Every manifest in `dir`, each shard's too.
pub(super) fn all_in(dir: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found: Vec<_> = fs::read_dir(dir)?.flatten().map(|entry| entry.path()).collect();
    found.retain(|path| path.file_name().is_some_and(|name| is_name(&name.to_string_lossy())));
    found.sort();
    Ok(found)
}

/// The latest day that a manifest in `dir` names.
pub(super) fn last_day(dir: &Path) -> Option<Date> {
    let day = |path: PathBuf| {
        let line = BufReader::new(File::open(path).ok()?).lines().next()?.ok()?;
        serde_json::from_str::<Header>(&line).ok()?.today?.parse().ok()
    };
    all_in(dir).ok()?.into_iter().filter_map(day).max()
}

pub(super) fn text<'a>(today: Option<Date>, entries: impl Iterator<Item = &'a Entry>) -> String {
    [to_text(&Header { format: FORMAT, today: today.map(|day| day.to_string()) })]
        .into_iter()
        .chain(entries.map(to_text))
        .collect()
}

pub(super) fn read(path: &Path) -> Result<Vec<Entry>> {
    let bytes = fs::read(path).map_err(|error| Problem::unreadable(path, &error))?;
    let mut lines = bytes.split(|&byte| byte == b'\n');
    match lines.next().and_then(|line| serde_json::from_slice(line).ok()) {
        Some(Header { format: FORMAT, .. }) => {}
        Some(Header { format, .. }) => {
            return Err(Problem::failure(format!(
                "{} has format {format}, which this version does not know",
                path.display()
            ))
            .hint("Upgrade cluepad, or build into another folder."));
        }
        None => {
            return Err(Problem::failure(format!("{} is damaged", path.display()))
                .hint("Restore it, or build into an empty folder."));
        }
    }
    // An interruption may have cut the last line short, and then its file was never written.
    let entries = lines.filter_map(|line| serde_json::from_slice::<Entry>(line).ok());
    Ok(entries
        .filter(|entry| Path::new(&entry.path).components().all(|part| matches!(part, Component::Normal(_))))
        .collect())
}
