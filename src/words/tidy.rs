//! Rows to words: the cells that are meant, without what stands around each word.

use super::{
    Note, Notes, Reader, Rows,
    characters::starts_small,
    markers::{self, unquote},
    marks::{self, Marks},
    outline,
    row::Cell,
    signs::SIGNS,
    table,
};
use crate::problem::{Result, quoted};

/// A shorter list has no usual look for an entry to differ from.
const FEWEST_FOR_A_LOOK: usize = 10;
/// A title, a greeting or a signature has at most this many entries.
const EDGE: usize = 3;
/// What such an entry may have, and the words of a list mostly lack.
const LOOKS: [fn(&str) -> bool; 4] = [
    |text| text.starts_with(char::is_uppercase),
    |text| text.contains(' ') && !starts_small(text),
    |text| text.matches(' ').count() > 1,
    |text| text.ends_with(|c: char| c.is_ascii_punctuation() || "！。？…".contains(c) || c >= '\u{1F300}'),
];

pub(super) fn words(mut rows: Rows, reader: &mut Reader) -> Result<Vec<Cell>> {
    reader.budget.go_on()?;
    let Rows { is_data, is_word_first, .. } = rows;
    if !is_data && rows.headings.is_empty() {
        outline::drop_headings(&mut rows.rows, reader);
    }
    let mut cells = table::cells(rows, reader)?;
    let notes = &mut reader.notes;
    marks::drop_furigana(&mut cells, notes);
    if !is_word_first && let Some(marks) = Marks::of(cells.iter().map(|cell| cell.text.as_str()), &[]) {
        for cell in &mut cells {
            let word = marks.split(&cell.text).swap_remove(0);
            marks::record(cell.line, &cell.text, &word, notes);
            cell.text = word;
        }
        notes.say_unsure(Note::Marks, marks.is_unsure);
    }
    if let Some(style) = markers::Style::of(cells.iter().map(|cell| cell.text.as_str()), notes) {
        cells.iter_mut().for_each(|cell| style.strip(cell.line, &mut cell.text, notes));
    }
    end_sentence(&mut cells, notes);
    for cell in &mut cells {
        cell.text = unquote(&cell.text).into();
    }
    if !is_data {
        notes.odd.extend(odd_ones(&cells).map(|cell| cell.text.to_string()));
    }
    Ok(cells)
}

/// A running list may end as a sentence does: "cat, dog and fish."
fn end_sentence(cells: &mut Vec<Cell>, notes: &mut Notes) {
    let [.., third, before, last] = &mut cells[..] else { return };
    if third.line != last.line {
        return;
    }
    if let Some(word) = last.text.strip_suffix(['.', '。']).filter(|word| !word.contains('.')) {
        last.text = word.into();
    }
    let spaced = format!(" {}", last.text);
    let mut ands = SIGNS.conjunctions.iter().map(|and| format!(" {and} ")).filter(|and| !before.text.contains(and));
    if let Some((one, other)) = ands.find_map(|and| spaced.split_once(&and)) {
        notes.say(Note::SentenceEnd { text: quoted(&last.text) });
        let line = last.line;
        cells.pop();
        cells.extend([one, other].map(|text| Cell { line, text: text.into(), beside: None }));
    }
}

/// The entries that stand where a title, a heading or a signature would, and look like one or stand apart.
fn odd_ones(cells: &[Cell]) -> impl Iterator<Item = &Cell> {
    let count = if cells.len() < FEWEST_FOR_A_LOOK { 0 } else { cells.len() };
    let groups: Vec<_> = cells[..count].chunk_by(|above, below| below.line <= above.line + 1).collect();
    let has_groups = groups.len() * EDGE <= count;
    let usual = (count / 10).max(EDGE + 1);
    let is_rare = |has: &fn(&str) -> bool| cells.iter().filter(|cell| has(&cell.text)).nth(usual).is_none();
    let rare: Vec<_> = LOOKS.into_iter().filter(is_rare).collect();
    let is_running = count > 0 && cells[count / 2 - 1..=count / 2 + 1].windows(2).any(|two| two[0].line == two[1].line);
    let is_alone = |cell: &Cell| cells.iter().filter(|other| other.line == cell.line).nth(1).is_none();
    let looks_odd = |cell: &&Cell| rare.iter().any(|has| has(&cell.text));
    let is_odd_edge = |cell: &&Cell| looks_odd(cell) || (is_running && !starts_small(&cell.text) && is_alone(cell));

    // A title is not in alphabetical order with the words.
    let is_sorted = cells.iter().take(FEWEST_FOR_A_LOOK).map(|cell| cell.text.to_lowercase()).is_sorted();
    let mut odd: Vec<_> =
        cells[..count].iter().take(if is_sorted { 0 } else { EDGE }).take_while(is_odd_edge).collect();
    odd.extend(cells[..count].iter().rev().take(EDGE).take_while(is_odd_edge));
    if has_groups && let [first, .., last] = groups[..] {
        let is_apart = |group: &&[Cell]| group.len() <= EDGE && group.len() * 2 * groups.len() <= count;
        odd.extend([first, last].into_iter().filter(is_apart).flatten());
        let openers = || groups.iter().map(|group| &group[0]);
        let are_set_off = openers().all(|cell| !starts_small(&cell.text))
            && cells.iter().filter(|cell| starts_small(&cell.text)).count() * 3 > count * 2;
        odd.extend(openers().filter(|cell| are_set_off || looks_odd(cell)));
    }
    odd.into_iter()
}
