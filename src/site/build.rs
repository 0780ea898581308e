//! Brings a folder up to date with a config.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::Path,
    str::FromStr,
    sync::Mutex,
};

use super::{Config, History, Pack, Site, hosts, manifest, plan::OutputBuilder, store::Store};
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
    Warning(String),
}

/// Where a site goes, and which of its files are made.
pub(crate) struct Task<'a> {
    pub(crate) out: &'a Path,
    pub(crate) history: &'a History,
    /// Whether PDFs and pictures are made.
    pub(crate) printed: bool,
    pub(crate) shard: Option<Shard>,
}

pub(crate) fn build(
    config: &Config,
    library: &Library,
    press: &Press,
    Task { out, history, printed, shard }: Task,
    mut report: impl FnMut(Event),
) -> Result<Progress> {
    let &Config { ref base_url, ref defaults, ref packs, has_generator } = config;
    let site = &Site {
        theme: &press.theme,
        library,
        base_url: base_url.clone(),
        defaults,
        packs,
        printed,
        has_generator,
        max_games: None,
    };
    let builder = OutputBuilder { site, press };
    let outputs = builder.plan(&history.built)?;
    let shard = shard.filter(|shard| shard.count > 1);
    let name =
        shard.map_or(manifest::NAME.into(), |Shard { index, count }| format!("{}-{index}-of-{count}", manifest::NAME));
    let is_mine = |unit: usize| shard.is_none_or(|shard| unit % shard.count == shard.index - 1);
    let (made, unprinted): (Vec<_>, Vec<_>) = outputs.iter().partition(|output| printed || !output.needs_chrome());
    let today = packs.iter().find_map(|pack| pack.calendar).map(|calendar| calendar.today);
    let paths = made.iter().map(|output| output.path.as_str());
    let mut store = Store::open(out, &name, today, paths, || report(Event::Waiting))?;

    let mine = made.into_iter().filter(|output| is_mine(output.unit));
    let mut progress = Progress::default();
    let mut due = Vec::new();
    let mut places = HashMap::new();
    for output in mine {
        let fingerprint = builder.fingerprint(output);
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
    if printed && (!due.is_empty() || history.lock.as_ref().is_some_and(|lock| lock.has_changed())) {
        for pack in packs {
            prove(pack, press)?.into_iter().for_each(|warning| report(Event::Warning(warning)));
        }
    }
    // A build that does not print leaves the PDFs that are there, unless they show a game that has been replaced.
    let unprinted = unprinted.into_iter().filter(|output| store.has(&output.path));
    let outdated: HashSet<_> =
        unprinted.filter(|output| output.is_outdated(&history.built)).map(|output| output.path.as_str()).collect();
    progress.removed = store.remove(|path| outdated.contains(path))?;

    let store = Mutex::new(store);
    let write = |index: usize| {
        let (fingerprint, copies) = &due[index];
        let bytes = builder.make(copies[0])?;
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
    let mut store = store.into_inner().unwrap_or_else(std::sync::PoisonError::into_inner);
    let planned: HashSet<_> = outputs.iter().map(|output| output.path.as_str()).collect();
    progress.removed += store.remove(|path| !planned.contains(path))?;
    store.finish(shard.is_none())?;
    let sizes = planned.iter().filter_map(|path| fs::metadata(out.join(path)).ok()).map(|file| file.len());
    let (files, bytes) = sizes.fold((0, 0), |(files, bytes), size| (files + 1, bytes + size));
    hosts::warnings(files, bytes, has_generator).into_iter().for_each(|warning| report(Event::Warning(warning)));
    Ok(progress)
}

/// Tries all the words of a pack. One that cannot be printed stops a feature, whose later games would meet it. The games
/// of any other pack are all in this build, so it gets a warning.
fn prove(pack: &Pack, press: &Press) -> Result<Option<String>> {
    let has_games_to_come = pack.out < pack.job.games;
    if !has_games_to_come && pack.job.source.own.is_none() {
        return Ok(None);
    }
    match press.prove(&pack.job).map_err(|problem| problem.at(&pack.name)) {
        Ok(()) => Ok(None),
        Err(problem) if has_games_to_come || !problem.is_bad_input() => Err(problem),
        Err(problem) => Ok(Some(problem.to_string())),
    }
}
