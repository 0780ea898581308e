//! The words of a job: named lists and the user's own, merged or shared out.

use std::sync::Arc;

use super::{
    clues,
    gloss::{Gloss, GlossOption, named_pictures},
};
use crate::{
    game::{Rounds, Share, Skip, Supply},
    locale::{Locale, language_shown},
    mode::Variant,
    options::{Options, Pairs},
    pictures,
    problem::{Problem, Result, counted, listed, quoted},
    words::{
        Budget, Entry, Hints, Letters, Library, NamedList, Reading, WordFile, WordList, clean, join_typed, key,
        split_typed,
    },
};

/// One board may have to replace every skipped word in turn.
const MOST_SKIPPED: usize = 1000;
/// A warning names this many skipped words that no list has.
const NAMED_UNKNOWN: usize = 3;
/// The column of the clues in a table that a link carries.
pub(crate) const LINKED_CLUES: &str = "3";

/// The words to deal from, and where they came from.
#[derive(Debug, Hash)]
pub(crate) struct Source {
    pub(crate) supply: Supply,
    pub(crate) named: Vec<Arc<NamedList>>,
    pub(crate) own: Option<Arc<WordList>>,
    /// Where the cards' second lines come from, if they have any.
    pub(crate) gloss: Option<Gloss>,
    /// Whether any of the clues is drawn as a picture.
    pub(crate) has_pictured_clues: bool,
    pub(crate) notes: Vec<String>,
    pub(crate) warnings: Vec<String>,
}

impl Source {
    /// Reads the words, and checks that they make a game of `variant`.
    pub(super) fn resolve(
        options: &Options,
        files: &[WordFile],
        library: &Library,
        variant: &Variant,
        budget: &Budget,
    ) -> Result<Self> {
        let board = variant.board();
        let has_own = options.words.is_some() || !files.is_empty();
        let named = named_lists(options, has_own, library)?;
        let gloss = options.gloss.as_deref().map(|value| GlossOption::parse(value, &named));
        let gloss_column = gloss.as_ref().and_then(|gloss| gloss.column(!files.is_empty()));
        let hints = Hints { gloss: gloss_column, ..options.reading() };
        let mut reading = Reading::of(options.words.as_deref(), files, hints, budget)?;
        let gloss = gloss.map(|gloss| gloss.resolve(!reading.glosses.is_empty()));
        let names = gloss.as_ref().and_then(Gloss::picture_names);
        let with_names = |list: Arc<WordList>| names.map_or(list.clone(), |names| named_pictures(&list, names));
        let own = has_own.then(|| with_names(Arc::new(reading.take_list())));

        let share = share(options, own.as_ref(), board)?;
        let mut lists: Vec<_> = own.iter().filter(|_| share.is_none()).cloned().collect();
        lists.extend(named.iter().map(|list| with_names(list.words.clone())));
        let list = merged(&lists, share.as_ref(), budget)?;
        let book = variant.mode.spec().answers.map(|_| clues::book(options, &list, &named, has_own, library, budget));
        let supply =
            Supply { list, own: share, book: book.transpose()?, skip: skipped(options)?, rounds: Rounds::default() };
        let mut source = Self {
            gloss,
            has_pictured_clues: supply
                .table()
                .is_some_and(|book| book.clues().any(|clue| pictures::drawing(clue).is_some())),
            supply,
            named,
            own,
            notes: reading.notes.iter().map(ToString::to_string).collect(),
            warnings: Vec::new(),
        };
        // A table's board is as large as its words allow.
        source.check_fills(if source.supply.table().is_some() { 1 } else { board })?;
        source.check_gloss(options)?;
        source.warnings = reading.warnings.iter().map(ToString::to_string).chain(source.doubts(board)).collect();
        if source.supply.table().is_some() {
            source.warnings.extend(source.own.as_deref().and_then(clues::warn_of_missing));
        }
        Ok(source)
    }

    /// The lists that boards are filled from. No key is in two of them.
    fn lists(&self) -> impl Iterator<Item = &WordList> {
        self.supply.own.iter().map(|own| &*own.list).chain([&*self.supply.list])
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.lists().flat_map(|list| list.iter())
    }

    /// How many of the entries are drawn as pictures.
    pub(crate) fn pictures(&self) -> usize {
        self.lists().map(|list| list.pictures).sum()
    }

    pub(crate) fn letters(&self) -> Letters {
        self.lists().map(|list| list.letters).fold(Letters::default(), Letters::and)
    }

    /// About how many bytes it takes in memory, beside the named lists that all jobs share.
    pub(crate) fn weight(&self) -> usize {
        let mut others = self.own.iter().chain(self.named.iter().map(|list| &list.words));
        let is_made = !others.any(|list| Arc::ptr_eq(list, &self.supply.list));
        let copies = usize::from(is_made) + self.supply.table().map_or(0, |_| clues::BOOK_WEIGHT);
        let shuffles = self.entries().count() * Rounds::BYTES_AN_ENTRY;
        self.own.as_ref().map_or(0, |own| own.weight()) + copies * self.supply.list.weight() + shuffles
    }

    pub(crate) fn has_own_clues(&self) -> bool {
        self.own.as_deref().is_some_and(WordList::has_clues)
    }

    fn check_fills(&self, need: usize) -> Result<()> {
        let Supply { list, own, skip, .. } = &self.supply;
        let left = |list: &WordList| list.len() - skip.iter().filter(|key| list.has(key)).count();
        let have = left(list) + own.as_ref().map_or(0, |own| own.count.min(left(&own.list)));
        if have >= need {
            return Ok(());
        }
        if list.len() + own.as_ref().map_or(0, |own| own.count) >= need {
            return Err(Problem::input(
                "skip",
                format!("skip leaves {}, and this game needs {need}", counted(have, "word")),
            )
            .hint("Skip fewer words, add some, or choose a smaller mix."));
        }
        let notes = if self.notes.is_empty() { String::new() } else { format!(" (Notes: {}.)", self.notes.join("; ")) };
        Err(Problem::input(
            "words",
            format!("the list has {}, and this game needs {need}", counted(have, "different word")),
        )
        .hint(format!("Add {} more, name a list to join them, or choose a smaller mix.{notes}", need - have)))
    }

    fn check_gloss(&self, options: &Options) -> Result<()> {
        let Some(gloss) = options.gloss.as_ref().filter(|_| !self.lists().any(WordList::has_glosses)) else {
            return Ok(());
        };
        let languages = pictures::languages().join(", ");
        Err(Problem::input("gloss", format!("gloss {} gives no word a second line", quoted(gloss)))
            .hint(format!("Name a filled column of your own table; or, for the list pictures, one of: {languages}.")))
    }

    fn doubts(&self, board: usize) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.supply.book.is_none() && self.has_own_clues() {
            warnings.push("this game prints no clues; for a puzzle with yours, set mode to solo".to_owned());
        }
        if let (Some(own), None, None) = (&self.own, &self.supply.own, &self.supply.book) {
            let all = self.supply.list.len();
            let other_at = |drawn: usize| (all - own.len()).saturating_sub(drawn) as f64 / (all - drawn) as f64;
            let tenths = ((0..board).map(other_at).product::<f64>() * 10.0).round() as usize;
            if tenths > 0 {
                let words = counted(own.len(), "word");
                let fix = "set own to the number of them that every board should have";
                warnings.push(format!("about {tenths} in 10 boards will have none of your {words}; {fix}"));
            }
        }
        let unknown: Vec<_> =
            self.supply.skip.iter().filter(|key| !self.lists().any(|list| list.has(key))).cloned().collect();
        if !unknown.is_empty() {
            let words = listed(&unknown[..unknown.len().min(NAMED_UNKNOWN)]);
            warnings.push(format!("skip names {words}, which the lists do not have; check the spelling"));
        }
        warnings
    }

    /// The options that it takes to draw from these lists again without the keys in `skip`, own words aside.
    pub(super) fn settings(&self, skip: &[String]) -> Pairs {
        let names = self.named.iter().map(|list| list.name.as_str()).collect::<Vec<_>>().join(",");
        let implied =
            if self.own.is_some() && self.supply.own.is_none() { String::new() } else { Options::default().list() };
        let mut pairs = Pairs::from_iter((names != implied).then_some(("list", names)));
        pairs.extend(self.supply.own.as_ref().map(|own| ("own", own.count.to_string())));
        if !skip.is_empty() {
            pairs.push(("skip", skip.iter().map(|key| in_a_row(key)).collect::<Vec<_>>().join(",")));
        }
        pairs
    }

    /// The words' language when none is chosen: the first list's, or else what the own words' letters show.
    pub(super) fn words_lang(&self, sheet_lang: &'static str) -> &str {
        match self.named.first() {
            Some(list) => &list.lang,
            None => language_shown(self.supply.list.iter().map(|entry| &*entry.key), sheet_lang),
        }
    }

    /// The sheet's language when none is chosen.
    pub(crate) fn sheet_lang(&self) -> &'static str {
        Locale::closest(self.named.first().map_or("en", |list| &list.lang)).code
    }
}

/// A key as `skip` takes it, which is in quotes only if it could not be read back without.
fn in_a_row(key: &str) -> String {
    if split_typed(key).eq([key]) { key.to_owned() } else { join_typed(&[key]) }
}

/// Own words replace the default list, unless they are to fill only a share of each board.
fn named_lists(options: &Options, has_own: bool, library: &Library) -> Result<Vec<Arc<NamedList>>> {
    let names = if has_own && options.own.is_none() { options.list.clone() } else { Some(options.list()) };
    let mut named: Vec<Arc<NamedList>> = Vec::new();
    for name in names.iter().flat_map(|names| names.split(',')) {
        let list = library.get(name.trim())?;
        if !named.iter().any(|known| known.name == list.name) {
            named.push(list.clone());
        }
    }
    Ok(named)
}

fn share(options: &Options, own: Option<&Arc<WordList>>, board: usize) -> Result<Option<Share>> {
    let Some(count) = options.own.map(|count| count.0 as usize) else { return Ok(None) };
    let Some(list) = own.cloned() else {
        return Err(Problem::input("own", "own is set, but there are no words of your own")
            .hint("Give some, or leave out own."));
    };
    let most = board.min(list.len());
    if count > most {
        let words = counted(count, "word");
        let have = list.len();
        return Err(Problem::input("own", format!("own asks for {words} of your {have} on a board of {board}"))
            .hint(format!("Set own from 1 to {most}.")));
    }
    Ok(Some(Share { list, count }))
}

/// All the entries of `lists` that are not in `share`.
fn merged(lists: &[Arc<WordList>], share: Option<&Share>, budget: &Budget) -> Result<Arc<WordList>> {
    if let ([only], None) = (lists, share) {
        return Ok(only.clone());
    }
    budget.fits(lists.iter().map(|list| list.weight()).sum())?;
    let entries = lists.iter().flat_map(|list| list.iter());
    Ok(Arc::new(WordList::new(entries.filter(|entry| share.is_none_or(|own| !own.list.has(&entry.key))).cloned())))
}

fn skipped(options: &Options) -> Result<Skip> {
    let words = split_typed(options.skip.as_deref().unwrap_or_default());
    let keys: Vec<_> = words.take(MOST_SKIPPED + 1).map(|word| key(&clean(&word))).collect();
    if keys.len() > MOST_SKIPPED {
        return Err(Problem::input("skip", format!("skip names more than the limit of {MOST_SKIPPED} words"))
            .hint("Use a list of your own without them."));
    }
    Ok(Skip::new(keys))
}
