//! What a blog's frame is told of its puzzle, so that it needs neither the list nor the clue book.

use serde::Serialize;

use super::data::in_page;
use crate::{
    game::Card,
    job::Job,
    options::Side,
    page::Cell,
    sheet::{Document, play_fragment},
};

/// The type `FramedPuzzle` in `static/js/play/puzzle/framed.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct FramedPuzzle<'a> {
    id: String,
    check: &'a str,
    title: &'a str,
    level: String,
    list: &'a str,
    credit: &'a str,
    lang: &'a str,
    is_large: bool,
    is_matching: bool,
    has_own_words: bool,
    link: String,
    cards: Vec<KeyedCell<'a>>,
    clues: Vec<KeyedCell<'a>>,
    /// The name of its clue book, whose reasons are loaded when a clue is solved.
    book: Option<&'a str>,
    /// For each card, the index of the clue that it answers, or the number of clues if it answers none. The bytes of
    /// the check and of the card's key are taken from that, going round, so that the page's source spoils nothing.
    owners: Vec<usize>,
}

#[derive(Serialize)]
struct KeyedCell<'a> {
    key: &'a str,
    #[serde(flatten)]
    cell: Cell<'a>,
}

/// The first puzzle of `job`, as JSON for a page.
pub(super) fn framed_puzzle(job: &Job, document: &Document) -> String {
    let game = document.game(0);
    let kit = document.kit();
    let choices = game.clues.len() + 1;
    let owner = |card: &Card| {
        let key = &card.entry.key;
        let index = game.clues.iter().position(|clue| clue.answers.contains(key)).unwrap_or(game.clues.len());
        let shift: usize = game.check.bytes().chain(key.bytes()).map(usize::from).sum();
        (index + choices - shift % choices) % choices
    };
    let cards = game.cards.iter().zip(kit.board(game).cards);
    let clues = game.clues.iter().zip(kit.clues(game));
    let level = job.variant.settings().into_iter().find(|&(name, _)| name == "level");
    in_page(&FramedPuzzle {
        id: game.id(),
        check: &game.check,
        title: &document.style.title,
        level: level.map(|(_, level)| level).unwrap_or_default(),
        list: &document.style.list_name,
        credit: document.style.credit,
        lang: &job.words_lang,
        is_large: job.look.large,
        is_matching: game.is_matching,
        has_own_words: job.source.own.is_some(),
        link: play_fragment(job, &job.start, Side::All).unwrap_or_default(),
        cards: cards.map(|(card, cell)| KeyedCell { key: &card.entry.key, cell }).collect(),
        clues: clues.map(|(clue, line)| KeyedCell { key: &clue.entry.key, cell: line.cell }).collect(),
        book: job.source.supply.book.as_ref().and_then(|book| book.name),
        owners: game.cards.iter().map(owner).collect(),
    })
}
