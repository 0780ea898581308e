//! Lines to rows. What a text says about its own format comes first, and the guesses about prose come last.

use super::{
    Budget, MAX_CELLS, MAX_WORDS, Note, Notes, Reader, Reason, Row, Rows, Snippet, Text, anki,
    characters::could_be_word,
    chat,
    markers::Style,
    marks::{self, Marks},
    nested,
    outline::drop_remarks,
    row::ROW_BYTES,
    separators::{self, FEWEST_ROWS},
    signs::names_a_unit,
    split::{self, BARS, COMMAS, GLOSSES, TABS, is_blank},
    too_many_words,
};
use crate::problem::{Result, quoted};

/// A word before its meaning or its marks holds none of these.
const NOT_IN_A_WORD: [char; 5] = ['\t', ';', ',', '|', '"'];
/// A text is held as it was decoded, as lines, and as cells.
const COPIES: usize = 3;

/// The filled lines of `text`, without the fences of code blocks.
pub(super) fn of(text: &str, budget: &Budget) -> Result<Vec<Snippet>> {
    // These limits leave room for comments and other columns.
    let count = split::lines(text).count();
    if count > MAX_WORDS * 2 || text.matches([',', ';', '\t', '|']).count() > MAX_CELLS {
        return Err(too_many_words());
    }
    budget.hold(text.len() * COPIES + count * size_of::<Snippet>())?;
    let is_fence = |line: &str| line.strip_prefix("```").is_some_and(|kind| kind.chars().all(char::is_lowercase));
    let mut lines = Vec::with_capacity(count);
    lines.extend(split::lines(text).filter(|line| !is_fence(line.text.trim())));
    Ok(lines)
}

pub(super) fn rows(mut lines: Vec<Snippet>, reader: &mut Reader) -> Result<Rows> {
    if let Some(rows) = nested::rows(&lines, reader)? {
        return Ok(rows);
    }
    split::join_quoted(&mut lines);
    if let Some(rows) = anki::rows(&lines, reader)? {
        return Ok(rows);
    }
    chat::strip_stamps(&mut lines, &mut reader.notes);
    drop_remarks(&mut lines, &mut reader.notes);
    reader.budget.hold(lines.len() * ROW_BYTES + split::most_cuts(&lines) * size_of::<Text>())?;
    if let Some(rows) = dictionary_rows(&lines, &mut reader.notes) {
        return Ok(rows);
    }
    // A leading tab is an empty cell in a table, and indentation anywhere else.
    let is_tabbed = separators::lines_cut(&lines, TABS) > 0;
    for line in &mut lines {
        line.text = line.text.trim_matches(|c| is_blank(c) && !(is_tabbed && c == '\t')).into();
    }
    let has_cells = |line: &Snippet| line.text.trim().contains(TABS) && Style::Marker.rest(&line.text).is_none();
    if matches!(separators::of_table(&lines), Some((TABS, _))) && has_cells(&lines[lines.len() / 2]) {
        return Ok(cut_each(&lines, |text| split::cells(text, TABS)));
    }
    drop_prose(&mut lines, reader)?;
    cut(&lines, reader)
}

/// A spelling dictionary begins with its number of words. Flags follow a slash, and an indented line is a comment.
fn dictionary_rows(lines: &[Snippet], notes: &mut Notes) -> Option<Rows> {
    let (count, entries) = lines.split_first().filter(|(count, _)| count.text.trim().parse::<usize>().is_ok())?;
    let has_flags =
        |line: &&Snippet| line.text.split_once('/').is_some_and(|(word, _)| word.contains(char::is_lowercase));
    if entries.iter().filter(has_flags).count() * 5 <= entries.len() {
        return None;
    }
    notes.skip(count.line, &count.text, Reason::Title);
    notes.say(Note::Marks);
    let row = |Snippet { line, text }: &Snippet| {
        let (word, flags) = text.split_once(['/', '\t']).unwrap_or((text, ""));
        Row { line: *line, cells: vec![word.into(), flags.into()] }
    };
    Some(Rows { is_word_first: true, ..Rows::data(entries.iter().map(row).collect()) })
}

/// Leaves only the lines of the list, with nothing around their words.
fn drop_prose(lines: &mut Vec<Snippet>, reader: &mut Reader) -> Result<()> {
    let notes = &mut reader.notes;
    if let Some(style) = Style::of(lines.iter().map(|line| line.text.as_str()), notes) {
        let is_unmarked = |line: &mut Snippet| style != Style::PartOfSpeech && style.rest(&line.text).is_none();
        for Snippet { line, text } in lines.extract_if(.., is_unmarked) {
            notes.skip_unsure(line, &text, Reason::Unmarked, could_be_word(&text));
        }
        lines.iter_mut().for_each(|line| style.strip(line.line, &mut line.text, notes));
    } else if separators::of_table(lines).is_none() {
        chat::drop_greetings(lines, notes);
    }
    if let Some(sign) = separators::between_cards(lines) {
        let cards = || lines.iter().flat_map(|line| line.text.split(&sign)).filter(|card| !card.trim().is_empty());
        reader.budget.hold(cards().count() * (ROW_BYTES + 2 * size_of::<Snippet>()))?;
        *lines = (1..).zip(cards()).map(|(line, card)| Snippet { line, text: card.trim().into() }).collect();
        notes.say(Note::Separator { text: quoted(&sign) });
    }
    chat::strip_labels(lines, notes);
    // A list may stand in the only pair of brackets: `[cat, dog]`.
    let brackets: usize = lines.iter().map(|line| line.text.matches(['[', ']']).count()).sum();
    if brackets == 2 && lines[0].text.starts_with('[') && lines[lines.len() - 1].text.ends_with(']') {
        lines.iter_mut().for_each(|line| line.text = line.text.replace(['[', ']'], "").into());
    }
    separators::unify(lines);
    Ok(())
}

fn cut_each(lines: &[Snippet], cells: impl Fn(&str) -> Vec<Text>) -> Rows {
    Vec::from_iter(lines.iter().map(|line| Row { line: line.line, cells: cells(&line.text) })).into()
}

/// Cuts the lines into cells, in the first way that suits them.
fn cut(lines: &[Snippet], reader: &mut Reader) -> Result<Rows> {
    let is_table = separators::of_table(lines).is_some();
    let own = separators::own(lines);
    if own.as_ref().is_none_or(|sign| lines[lines.len() / 2].text.matches(sign).count() < 2) {
        if let Some(rows) = glossed_rows(lines, is_table).or_else(|| paired_rows(lines)) {
            return Ok(rows);
        }
        if !is_table && let Some(rows) = marked_rows(lines, reader)? {
            return Ok(rows);
        }
    }
    if let Some(sign) = own {
        let cuts: usize = lines.iter().map(|line| line.text.matches(&sign).count()).sum();
        reader.budget.hold(cuts * size_of::<Text>())?;
        reader.notes.say_unsure(Note::Separator { text: quoted(&sign) }, sign == "/");
        return Ok(cut_each(lines, |text| text.split(&sign).map(|cell| cell.trim().into()).collect()));
    }
    Ok(match separators::usual(lines).as_str() {
        "" => plain_rows(lines),
        // The bar that opens a row is the table's edge, with no column before it.
        BARS => cut_each(lines, |text| split::cells(text.strip_prefix(BARS).unwrap_or(text), BARS)),
        separators => cut_each(lines, |text| split::cells(text, separators)),
    })
}

/// Two columns, if nearly every line is a word and then its meaning. A bracket in a table belongs to its cell.
fn glossed_rows(lines: &[Snippet], is_table: bool) -> Option<Rows> {
    let halves = |text: &str| {
        let signs = GLOSSES.iter().filter(|sign| !(is_table && **sign == " ("));
        let first = signs.filter_map(|sign| Some((text.find(sign)?, *sign))).min();
        // A worksheet has a line to write the meaning on.
        let (at, sign) = first.or_else(|| Some((text.find(" __")?, " __")))?;
        let rest = text[at + sign.len()..].trim_start_matches(['>', '=', '_']);
        let meaning = if sign == " (" { marks::bare(&text[at..]) } else { rest };
        (at > 0 && !text[..at].contains(NOT_IN_A_WORD)).then(|| vec![text[..at].trim().into(), meaning.trim().into()])
    };
    let glossed = lines.iter().filter(|line| halves(&line.text).is_some()).count();
    (glossed >= FEWEST_ROWS && glossed * 10 >= lines.len() * 8)
        .then(|| cut_each(lines, |text| halves(text).unwrap_or_else(|| vec![text.into()])))
}

/// Two columns, if the lines come in pairs with a gap after each: a word, and its meaning under it.
fn paired_rows(lines: &[Snippet]) -> Option<Rows> {
    // A title may stand above the first pair.
    let (titles, rest) = lines.split_at(lines.len() % 2);
    let pairs = rest.chunk_by(|above, below| below.line == above.line + 1);
    let row = |pair: &[Snippet]| Row { line: pair[0].line, cells: pair.iter().map(|one| one.text.clone()).collect() };
    (rest.len() >= 2 * FEWEST_ROWS && pairs.clone().all(|pair| pair.len() == 2))
        .then(|| Vec::from_iter(titles.chunks(1).chain(pairs).map(row)).into())
}

/// The words, and a column for each kind of mark that follows them.
fn marked_rows(lines: &[Snippet], reader: &mut Reader) -> Result<Option<Rows>> {
    let Some(marks) = Marks::of(lines.iter().map(|line| line.text.as_str()), &NOT_IN_A_WORD) else { return Ok(None) };
    reader.budget.hold(lines.len() * marks.bytes())?;
    let (titles, lines) = lines.split_at(usize::from(names_a_unit(&lines[0].text)));
    titles.iter().for_each(|title| reader.notes.skip(title.line, &title.text, Reason::Title));
    let rows = cut_each(lines, |text| marks.split(text));
    for (line, row) in lines.iter().zip(&rows.rows).filter(|_| reader.hints.columns().next().is_none()) {
        marks::record(line.line, &line.text, row.cell(0), &mut reader.notes);
    }
    reader.notes.say_unsure(Note::Marks, marks.is_unsure);
    Ok(Some(Rows { is_word_first: true, ..rows }))
}

/// Columns, if nearly every line is lined up with runs of spaces or with wide ones. Otherwise each line is a word,
/// unless it lists several among lines of single words: "cat, dog, owl".
fn plain_rows(lines: &[Snippet]) -> Rows {
    let mostly = |test: fn(&str) -> bool| lines.iter().filter(|line| test(&line.text)).count() * 10 >= lines.len() * 8;
    if mostly(|text| text.contains("  ") || text.contains('\u{3000}')) {
        let columns = |text: &str| {
            Vec::from_iter(text.split("  ").flat_map(|part| part.split('\u{3000}')).map(|cell| Text::from(cell.trim())))
        };
        return cut_each(lines, |text| columns(text).into_iter().filter(|cell| !cell.is_empty()).collect());
    }
    let are_short = mostly(|text| text.matches(' ').count() < 2);
    let words = |line: &Snippet| {
        let parts = split::cells(&line.text, COMMAS);
        let is_list = are_short && parts.len() > 2 && parts.iter().all(|part| part.matches(' ').count() < 2);
        let cells = if is_list && !line.text.contains('(') { parts } else { split::cells(&line.text, "") };
        let line = line.line;
        cells.into_iter().map(move |cell| Row { line, cells: vec![cell] })
    };
    Vec::from_iter(lines.iter().flat_map(words)).into()
}
