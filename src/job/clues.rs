//! Which clues a puzzle is made from.

use std::sync::Arc;

use crate::{
    game::Book,
    options::Options,
    problem::{Problem, Result, counted, quoted},
    words::{Budget, Library, NamedList, WordList, examples},
};

const FEWEST_CLUES: usize = 2;
/// A warning quotes this many of the words that have no clue.
const MOST_QUOTED: usize = 3;
/// A table's book takes at most this many times the memory of its list.
pub(super) const BOOK_WEIGHT: usize = 2;

/// The book for `list`, which is made of `named` and any own words.
pub(super) fn book(
    options: &Options,
    list: &WordList,
    named: &[Arc<NamedList>],
    has_own: bool,
    library: &Library,
    budget: &Budget,
) -> Result<Arc<Book>> {
    match (&options.clues, has_own) {
        (Some(column), true) => of_table(column, list, budget),
        (Some(_), false) => Err(Problem::input("clues", "clues is set, but there is no table of your own")
            .hint("Give one, or leave out clues.")),
        (None, true) => {
            let other_fix = lists_with_books(library).map(|names| format!(", or use one of these lists: {names}"));
            Err(Problem::input("clues", "a puzzle from your own words needs your own clues").hint(format!(
                "Set clues to the column of your table that holds them{}.",
                other_fix.unwrap_or_default()
            )))
        }
        (None, false) => {
            let book = if let [only] = named { Book::written_for(only) } else { None };
            book.ok_or_else(|| no_book(options, named, library))
        }
    }
}

/// The warning for a puzzle from a table, if some of the `own` words have no clue.
pub(super) fn warn_of_missing(own: &WordList) -> Option<String> {
    let words: Vec<_> =
        own.iter().filter(|entry| entry.clues.is_empty()).map(|entry| entry.face.word.clone()).collect();
    let (have, they) = match words.len() {
        0 => return None,
        1 => ("has", "it will only be a decoy"),
        _ => ("have", "they will only be decoys"),
    };
    let quotes = examples(&words, MOST_QUOTED);
    Some(format!(
        "{} of your words {have} no clue ({quotes}), so {they}; if a clue is in a merged cell, fill in the empty \
         cells that a CSV export leaves under it",
        words.len()
    ))
}

fn no_book(options: &Options, named: &[Arc<NamedList>], library: &Library) -> Problem {
    let mut message = format!("the list {} has no clue book", quoted(&options.list()));
    if matches!(named, [only] if Book::names().any(|name| name == only.name)) {
        message += ", since a file in --wordlists replaces the built-in list of that name";
    }
    let hint = match lists_with_books(library) {
        Some(names) => format!("Choose one of those that have one: {names}. Or give a table with your own clues."),
        None => "Give a table with your own clues.".to_owned(),
    };
    Problem::input("list", message).hint(hint)
}

/// The names of the lists that have a book, joined by commas, unless the operator has replaced them all.
fn lists_with_books(library: &Library) -> Option<String> {
    let has_book = |name: &&str| library.get(name).is_ok_and(|list| Book::exists_for(list));
    let names: Vec<_> = Book::names().filter(has_book).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

fn of_table(column: &str, list: &WordList, budget: &Budget) -> Result<Arc<Book>> {
    budget.fits(list.weight() * (1 + BOOK_WEIGHT))?;
    let book = Book::of_table(list);
    let count = book.clues().count();
    if count < FEWEST_CLUES {
        let have = counted(count, "different clue");
        return Err(Problem::input(
            "clues",
            format!("clues {} gives {have}, and a puzzle needs {FEWEST_CLUES}", quoted(column)),
        )
        .hint("Name a column that has a clue beside each word."));
    }
    if list.iter().all(|entry| entry.clues.iter().all(|clue| *clue == *entry.face.gloss)) {
        return Err(Problem::input("gloss", "each card would show its own clue as its second line")
            .hint("Set gloss to another column than clues, or leave it out."));
    }
    Ok(Arc::new(book))
}
