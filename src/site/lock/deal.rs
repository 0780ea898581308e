//! All that decides which games a pack's ids give, in a form that outlasts the config and the word files.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use crate::{
    digest::{Digest, digest, hex},
    game::{Book, Id},
    job::{Gloss, Job, LINKED_CLUES},
    options::{DEALING, Options},
    problem::Result,
    site::Pack,
    words::{Entry, Library, NamedList, WordList, join_entries, key},
};

/// A list's earlier words are published under its name and this many bytes of their hash.
const NAME_HASH_BYTES: usize = 4;

#[derive(Clone, Deserialize, Serialize)]
pub(super) struct Deal {
    /// Each own word as it was read. Its second line and its clues follow it, each after a tab.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    words: Vec<String>,
    /// The options that decide the deal, where they are not the default.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    options: BTreeMap<String, String>,
    /// The id that has the first value of `level`, if that is a run.
    #[serde(default, rename = "run-from", skip_serializing_if = "Option::is_none")]
    run_from: Option<String>,
    /// The named lists that are not built in.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) lists: BTreeMap<String, List>,
}

#[derive(Clone, Deserialize, Serialize)]
pub(super) struct List {
    title: String,
    lang: String,
    pub(super) words: Vec<String>,
}

fn row(entry: &Entry, with_clues: bool) -> String {
    let clues = entry.clues.iter().filter(|_| with_clues).map(String::as_str);
    let cells: Vec<_> = [entry.face.word.as_str(), &entry.face.gloss].into_iter().chain(clues).collect();
    cells.join("\t").trim_end().to_owned()
}

fn entry(row: &str) -> Entry {
    let mut cells = row.split('\t');
    let mut entry = Entry::new(cells.next().unwrap_or_default().to_owned());
    entry.face.gloss = cells.next().unwrap_or_default().into();
    entry.clues = cells.map(str::to_owned).collect();
    entry
}

fn keys(list: &WordList) -> String {
    list.iter().flat_map(|entry| [&entry.key, "\n"]).collect()
}

impl Deal {
    pub(super) fn of(job: &Job) -> Self {
        let source = &job.source;
        let options = job.settings().into_iter().filter(|(name, _)| DEALING.contains(name));
        let has_run = options.clone().any(|(name, value)| name == "level" && value.contains(','));
        let own = source.own.iter().flat_map(|own| own.iter());
        let list = |list: &Arc<NamedList>| {
            let words = list.words.words().into_iter().map(str::to_owned).collect();
            (list.name.clone(), List { title: list.title.clone(), lang: list.lang.clone(), words })
        };
        Self {
            words: own.map(|entry| row(entry, source.supply.table().is_some())).collect(),
            options: options.map(|(name, value)| (name.to_owned(), value)).collect(),
            run_from: has_run.then(|| job.start.to_string()),
            lists: source.named.iter().filter(|list| list.built_in.is_none()).map(list).collect(),
        }
    }

    /// It is equal for two deals that differ only in spellings, second lines and titles.
    pub(super) fn digest(&self) -> Digest {
        let keys = |rows: &[String]| -> Vec<Vec<String>> {
            let deciding =
                |entry: Entry| [&entry.face.word].into_iter().chain(&entry.clues).map(|text| key(text)).collect();
            rows.iter().map(|row| deciding(entry(row))).collect()
        };
        let lists: Vec<_> = self.lists.iter().map(|(name, list)| (name, keys(&list.words))).collect();
        digest((&self.options, &self.run_from, keys(&self.words), lists))
    }

    /// The value of `list` that this deal's links had, where `job` is its result from [`Self::job`]. A link that named
    /// no list meant the default one, which matters only if that has another name in `job`.
    pub(super) fn printed_list(&self, job: &Job) -> Option<String> {
        let default = Options::default().list();
        let is_renamed = job.source.named.iter().any(|list| list.name != default);
        self.options.get("list").cloned().or(is_renamed.then_some(default))
    }

    /// The job that deals `pack` in this way, in the pack's looks. A list that has changed since is added to `library`.
    pub(super) fn job(&self, pack: &Pack, library: &mut Library) -> Result<Job> {
        let mut options = pack.options.clone();
        for name in DEALING {
            options.set(name, self.options.get(name).map_or("", String::as_str))?;
        }
        // The lock does not name the default list, but an operator's list may have replaced that one too.
        let uses_named_list = options.list.is_some() || self.words.is_empty() || options.own.is_some();
        if uses_named_list {
            let needs_book = options.mode().spec().answers.is_some() && self.words.is_empty();
            let names: Result<Vec<_>> =
                options.list().split(',').map(|name| self.restore_list(name, needs_book, library)).collect();
            options.list = Some(names?.join(","));
        }
        self.set_words(&mut options, &pack.job);
        loop {
            let resolved = Job::resolve(&pack.job.start.to_string(), &options, &[], library, pack.job.base_url.clone());
            // A look that was chosen since, such as a side of another mode, may not suit these games.
            let is_look = |name: &&str| !DEALING.contains(name) && options.pairs().iter().any(|(set, _)| set == name);
            match resolved.as_ref().err().and_then(|problem| problem.field).filter(is_look) {
                Some(name) => options.set(name, "")?,
                None => {
                    let from = self.run_from.as_deref().and_then(|from| Id::parse(from).ok());
                    let games = from.map_or(0, |from| from.steps_to(&pack.job.start)) / i64::from(pack.job.step);
                    return resolved.map(|job| Job { step: pack.job.step, ..job }.with_runs_shifted(games));
                }
            }
        }
    }

    /// Gives `options` the own words as a link would. Those that `current` still has take their faces from there.
    fn set_words(&self, options: &mut Options, current: &Job) {
        let mut entries: Vec<_> = self.words.iter().map(|row| entry(row)).collect();
        let gloss = current.source.gloss.as_ref();
        for entry in &mut entries {
            let own = current.source.own.as_deref();
            if let Some(same) = own.and_then(|own| own.get(own.place(&entry.key)?)) {
                entry.face = same.face.clone();
            }
            if gloss != Some(&Gloss::Column) {
                entry.face.gloss = Box::default();
            }
        }
        options.gloss = gloss.map(Gloss::link_value);
        options.clues = entries.iter().any(|entry| !entry.clues.is_empty()).then(|| LINKED_CLUES.to_owned());
        options.words = (!entries.is_empty()).then(|| join_entries(&entries));
    }

    /// Makes sure that `library` has the list `name` as this deal knew it, and returns the name that it has there.
    ///
    /// If another list has taken the name since, the earlier one is added under that name and a hash of its words.
    fn restore_list(&self, name: &str, needs_book: bool, library: &mut Library) -> Result<String> {
        let mut earlier = match self.lists.get(name) {
            Some(list) => NamedList {
                name: name.to_owned(),
                title: list.title.clone(),
                lang: list.lang.clone(),
                words: Arc::new(WordList::new(list.words.iter().map(|row| entry(row)))),
                built_in: None,
            },
            None => NamedList::clone(Library::built_in().get(name)?),
        };
        if let Ok(current) = library.get(name) {
            // An operator's copy of a built-in list has the same words, but no clue book.
            if keys(&current.words) == keys(&earlier.words) && (!needs_book || Book::exists_for(current)) {
                return Ok(name.to_owned());
            }
            earlier.name = format!("{name}_{}", hex(&Sha256::digest(keys(&earlier.words))[..NAME_HASH_BYTES]));
        }
        let name = earlier.name.clone();
        // Another run may have restored the same words with their clue book, which its puzzles still need.
        if !library.get(&name).is_ok_and(|restored| Book::exists_for(restored)) {
            library.insert(earlier);
        }
        Ok(name)
    }
}
