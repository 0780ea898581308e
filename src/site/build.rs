//! Brings a folder up to date with a config.

use std::{path::Path, str::FromStr, sync::Mutex};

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
    let (fresh, due): (Vec<_>, Vec<_>) =
        mine.partition(|output| store.is_fresh(&output.path, &maker.fingerprint(output)));
    let mut progress = Progress { due: due.len(), unchanged: fresh.len(), ..Progress::default() };
    let store = Mutex::new(store);
    let write = |index: usize| {
        let bytes = maker.make(due[index])?;
        lock(&store).put(&due[index].path, maker.fingerprint(due[index]), &bytes)?;
        Ok(bytes.len() as u64)
    };
    // One thread more than there are tabs has the next page ready when a tab comes free.
    in_order(due.len(), press.printer.tabs() + 1, write, |bytes| {
        progress.written += 1;
        progress.bytes += bytes;
        report(Event::Wrote(progress));
        Ok::<_, Problem>(())
    })?;
    let store = store.into_inner().unwrap_or_else(std::sync::PoisonError::into_inner);
    Ok(Progress { removed: store.finish(&paths().collect(), shard.is_none())?, ..progress })
}
