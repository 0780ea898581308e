//! Brings a folder up to date with a config.

use std::{collections::HashMap, path::Path, str::FromStr, sync::Mutex};

use super::{Config, Site, manifest, plan::Maker, store::Store};
use crate::{
    parallel::{in_order, lock},
    press::Press,
    problem::{Kind, Problem, Result, quoted},
    words::Library,
};

/// One of `count` parts of the work, counted from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shard {
    index: usize,
    count: usize,
}

impl FromStr for Shard {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        let numbers = text.split_once('/').and_then(|(index, count)| Some((index.parse().ok()?, count.parse().ok()?)));
        let shard =
            numbers.filter(|&(index, count)| (1..=count).contains(&index)).map(|(index, count)| Self { index, count });
        shard.ok_or_else(|| {
            Problem::new(Kind::Input, format!("{} is not a shard", quoted(text)))
                .hint("Write 1/3, 2/3 or 3/3 for thirds.")
        })
    }
}

/// Counts of files.
#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    pub(crate) due: usize,
    pub(crate) written: usize,
    pub(crate) bytes: u64,
    pub(crate) unchanged: usize,
    pub(crate) removed: usize,
}

/// What a build has to tell while it runs.
pub(crate) enum Event {
    /// Another build has the folder.
    Waiting,
    Wrote(Progress),
}

pub(crate) fn build(
    config: &Config,
    library: &Library,
    press: &Press,
    out: &Path,
    printed: bool,
    shard: Option<Shard>,
    mut report: impl FnMut(Event),
) -> Result<Progress> {
    let Config { base_url, defaults, packs } = config;
    let site =
        &Site { theme: &press.theme, library, base_url: base_url.clone(), defaults, packs, printed, max_games: None };
    let maker = Maker { site, press };
    let outputs = maker.plan()?;
    let shard = shard.filter(|shard| shard.count > 1);
    let name =
        shard.map_or(manifest::NAME.into(), |Shard { index, count }| format!("{}-{index}-of-{count}", manifest::NAME));
    let paths = || outputs.iter().map(|output| output.path.as_str());
    let store = Store::open(out, &name, paths(), || report(Event::Waiting))?;

    let mine = outputs.iter().filter(|output| shard.is_none_or(|shard| output.unit % shard.count == shard.index - 1));
    let (mut progress, mut due, mut places) = (Progress::default(), Vec::new(), HashMap::new());
    for output in mine {
        let fingerprint = maker.fingerprint(output);
        if store.is_fresh(&output.path, &fingerprint) {
            progress.unchanged += 1;
            continue;
        }
        progress.due += 1;
        // Files with one fingerprint are made once, when the first of them is due.
        let place = *places.entry(fingerprint.clone()).or_insert(due.len());
        if place == due.len() {
            due.push((fingerprint, Vec::new()));
        }
        due[place].1.push(output);
    }
    let store = Mutex::new(store);
    let write = |index: usize| {
        let (fingerprint, copies) = &due[index];
        let bytes = maker.make(copies[0])?;
        copies.iter().try_for_each(|copy| lock(&store).put(&copy.path, fingerprint.clone(), &bytes))?;
        Ok((copies.len(), bytes.len()))
    };
    // One thread more than there are tabs has the next page ready when a tab comes free.
    in_order(due.len(), press.printer.tabs() + 1, write, |(copies, bytes)| {
        progress.written += copies;
        progress.bytes += (copies * bytes) as u64;
        report(Event::Wrote(progress));
        Ok::<_, Problem>(())
    })?;
    let store = store.into_inner().unwrap_or_else(std::sync::PoisonError::into_inner);
    Ok(Progress { removed: store.finish(&paths().collect(), shard.is_none())?, ..progress })
}
