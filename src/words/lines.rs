//! Text to rows. Each step takes away what is no word, or tries one way in which lists are written.

use super::{
    MAX_CELLS, MAX_WORDS, Note, Reader, Reason, Row, Rows, Snippet, Text, anki, chat,
    markers::strip_markers,
    marks::{Marks, bare},
    nested,
    outline::{drop_remarks, has_ruled_headings, is_fence, without_headings},
    row::ROW_BYTES,
    separators::{self, FEWEST_ROWS},
    split::{self, BARS, GLOSSES, TABS, is_blank},
    too_many_words,
};
use crate::problem::Result;

/// A word before its meaning or its marks holds none of these.
const NOT_IN_A_WORD: [char; 5] = ['\t', ';', ',', '|', '"'];
/// A text is held as it was decoded, as lines, and as cells.
const COPIES: usize = 3;

pub(super) fn rows(text: &str, reader: &mut Reader) -> Result<Rows> {
    // These limits leave room for comments and other columns.
    let count = split::lines(text).count();
    let cuts = text.matches([',', ';', '\t', '|']).count();
    if count > MAX_WORDS * 2 || cuts > MAX_CELLS {
        return Err(too_many_words());
    }
    reader.budget.hold(text.len() * COPIES + count * size_of::<Snippet>())?;
    let mut lines = Vec::with_capacity(count);
    lines.extend(split::lines(text).filter(|line| !is_fence(&line.text)));
    // Web pages and chat programs put unbreakable spaces where plain ones were typed.
    for line in lines.iter_mut().filter(|line| line.text.contains('\u{A0}')) {
        line.text = line.text.replace('\u{A0}', " ").into();
    }
    if let Some(rows) = nested::other_rows(&lines, reader)? {
        return Ok(rows);
    }
    split::join_quoted(&mut lines);
    if let Some(rows) = anki::rows(&lines, reader)? {
        return Ok(rows);
    }
    if lines.iter().take(FEWEST_ROWS).any(|line| line.text == "#html:true") {
        for line in &mut lines {
            line.text = anki::without_markup(&line.text);
        }
    }
    let has_headings = has_ruled_headings(&lines).then_some(true);
    chat::strip_stamps(&mut lines, &mut reader.notes);
    drop_remarks(&mut lines, &mut reader.notes);
    if let Some(rows) = nested::json_rows(&lines, reader)? {
        return Ok(rows);
    }
    reader.budget.hold(count * ROW_BYTES + split::most_cuts(text) * size_of::<Text>())?;
    tidy(&mut lines, reader)?;
    let rows = cut(&lines, reader)?;
    Ok(Rows { rows: without_headings(rows, reader), has_headings })
}

/// Leaves only the lines of the list, with nothing around their words.
fn tidy(lines: &mut Vec<Snippet>, reader: &mut Reader) -> Result<()> {
    // A leading tab is an empty cell in a table, and indentation anywhere else.
    let tabbed = separators::lines_cut(lines, TABS) > 0;
    for line in lines.iter_mut() {
        line.text = line.text.trim_matches(|c| is_blank(c) && !(tabbed && c == '\t')).into();
    }
    if separators::of_table(lines).is_none() {
        chat::drop_greetings(lines, &mut reader.notes);
    }
    strip_markers(lines, true, &mut reader.notes);
    if let Some(sign) = separators::between_cards(lines) {
        let cards = || lines.iter().flat_map(|line| line.text.split(&sign)).filter(|card| !card.trim().is_empty());
        reader.budget.hold(cards().count() * (ROW_BYTES + 2 * size_of::<Snippet>()))?;
        *lines = (1..).zip(cards()).map(|(line, card)| Snippet { line, text: card.trim().into() }).collect();
        reader.notes.say(Note::Separator(sign));
    }
    chat::strip_labels(lines, &mut reader.notes);
    strip_brackets(lines);
    reader
        .budget
        .hold(lines.iter().map(|line| line.text.matches(['/', '•', '·']).count()).sum::<usize>() * size_of::<Text>())?;
    separators::unify(lines);
    Ok(())
}

/// A program's list that is not JSON: `['cat', 'dog']`.
fn strip_brackets(lines: &mut [Snippet]) {
    let brackets: usize = lines.iter().map(|snippet| snippet.text.matches(['[', ']']).count()).sum();
    if brackets == 2 && lines[0].text.starts_with('[') && lines[lines.len() - 1].text.ends_with(']') {
        for line in lines {
            line.text = line.text.replace(['[', ']'], "").into();
        }
    }
}

/// Cuts the lines into cells, in the first way that suits them.
fn cut(lines: &[Snippet], reader: &mut Reader) -> Result<Vec<Row>> {
    let row = |line: &Snippet, cells| Row { line: line.line, cells };
    let own = separators::own(lines);
    let is_grid = own.as_ref().is_some_and(|sign| lines[lines.len() / 2].text.matches(sign).count() > 1);
    if !is_grid && let Some(rows) = glossed_rows(lines).or_else(|| paired_rows(lines)) {
        return Ok(rows);
    }
    if separators::of_table(lines).is_none()
        && let Some(marks) = Marks::of(lines.iter().map(|line| line.text.as_str()), &NOT_IN_A_WORD)
        && !is_grid
    {
        reader.budget.hold(lines.len() * marks.bytes())?;
        let mut rows: Vec<_> = lines.iter().map(|line| row(line, marks.split(&line.text))).collect();
        // A spelling dictionary begins with its number of words.
        if lines[0].text.chars().all(|c| c.is_ascii_digit()) {
            reader.notes.skip(rows.remove(0).line, Reason::Title);
        }
        reader.notes.say(Note::Marks);
        reader.is_word_first = true;
        return Ok(rows);
    }
    if let Some(sign) = own {
        reader
            .budget
            .hold(lines.iter().map(|line| line.text.matches(&sign).count()).sum::<usize>() * size_of::<Text>())?;
        let rows = lines
            .iter()
            .map(|line| row(line, line.text.split(&sign).map(|cell| cell.trim().into()).collect()))
            .collect();
        reader.notes.say(Note::Separator(sign));
        return Ok(rows);
    }
    Ok(match separators::usual(lines).as_str() {
        "" => spaced_rows(lines),
        // The bar that opens a row of a Markdown table is its edge, with no column before it.
        BARS => lines
            .iter()
            .map(|line| row(line, split::cells(line.text.strip_prefix(BARS).unwrap_or(&line.text), BARS)))
            .collect(),
        separators => lines.iter().map(|line| row(line, split::cells(&line.text, separators))).collect(),
    })
}

/// Two columns, if nearly every line is a word and then its meaning.
fn glossed_rows(lines: &[Snippet]) -> Option<Vec<Row>> {
    fn halves(text: &str) -> Option<[&str; 2]> {
        let (at, gloss) =
            GLOSSES.iter().filter_map(|gloss| Some((text.find(gloss)?, gloss))).min_by_key(|&(at, _)| at)?;
        let meaning =
            if *gloss == " (" { bare(&text[at..]) } else { text[at + gloss.len()..].trim_start_matches(['>', '=']) };
        (at > 0 && !text[..at].contains(NOT_IN_A_WORD)).then(|| [text[..at].trim(), meaning.trim()])
    }
    let glossed = lines.iter().filter(|snippet| halves(&snippet.text).is_some()).count();
    let row = |Snippet { line, text }: &Snippet| Row {
        line: *line,
        cells: halves(text).map_or_else(|| vec![text.clone()], |halves| halves.map(Text::from).into()),
    };
    (glossed >= FEWEST_ROWS && glossed * 10 >= lines.len() * 8).then(|| lines.iter().map(row).collect())
}

/// Two columns, if the lines come in pairs with a gap after each: a word, and its meaning under it.
fn paired_rows(lines: &[Snippet]) -> Option<Vec<Row>> {
    let pairs: Vec<_> = lines.chunk_by(|above, below| below.line == above.line + 1).collect();
    let row = |pair: &&[Snippet]| Row {
        line: pair[0].line,
        cells: pair.iter().map(|snippet| snippet.text.clone()).collect(),
    };
    (pairs.len() >= FEWEST_ROWS && pairs.iter().all(|pair| pair.len() == 2)).then(|| pairs.iter().map(row).collect())
}

/// One word a line; or columns, if nearly every line is lined up with runs of spaces or with wide ones.
fn spaced_rows(lines: &[Snippet]) -> Vec<Row> {
    let widened = |text: &str| text.replace('\u{3000}', "  ");
    let aligned = lines.iter().filter(|snippet| widened(&snippet.text).contains("  ")).count() * 10 >= lines.len() * 8;
    let columns =
        |text: &str| widened(text).split("  ").map(str::trim).filter(|cell| !cell.is_empty()).map(Text::from).collect();
    lines
        .iter()
        .map(|Snippet { line, text }| Row {
            line: *line,
            cells: if aligned { columns(text) } else { split::cells(text, "") },
        })
        .collect()
}
