//! Which clues a puzzle is made from.

use std::sync::Arc;

use crate::{
    game::Book,
    options::Options,
    problem::{Problem, Result, counted, quoted},
    words::{Budget, NamedList, WordList},
};

const FEWEST_CLUES: usize = 2;
/// A table's book takes at most this many times the memory of its list.
pub(super) const BOOK_WEIGHT: usize = 2;

/// The book for `list`, which is made of `named` and any own words.
pub(super) fn book(
    options: &Options,
    list: &WordList,
    named: &[Arc<NamedList>],
    has_own: bool,
    budget: &Budget,
) -> Result<Arc<Book>> {
    let names = || Book::names().collect::<Vec<_>>().join(", ");
    match (&options.clues, has_own) {
        (Some(column), true) => of_table(column, list, budget),
        (Some(_), false) => Err(Problem::input("clues", "clues is set, but there is no table of your own")
            .hint("Give one, or leave out clues.")),
        (None, true) => Err(Problem::input("clues", "a puzzle from your own words needs your own clues").hint(
            format!("Set clues to the column of your table that holds them, or use one of these lists: {}.", names()),
        )),
        (None, false) => {
            let book = if let [only] = named { Book::written_for(only) } else { None };
            book.ok_or_else(|| {
                Problem::input("list", format!("the list {} has no clue book", quoted(&options.list()))).hint(format!(
                    "Choose one of those that have one: {}. Or give a table with your own clues.",
                    names()
                ))
            })
        }
    }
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
