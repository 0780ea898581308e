//! A document of paragraphs and tables, as Markdown, docx and odt all give one, and the choice of its words.

use std::{collections::HashSet, mem};

use super::{
    Budget, Reader, Reason, Row, Rows, Snippet, Text,
    characters::could_be_word,
    lines,
    row::ROW_BYTES,
    separators::FEWEST_ROWS,
    split::{self, COMMAS},
};
use crate::problem::Result;

/// A table with fewer rows, or with more paragraphs in a cell, only lays out the page.
const FEWEST_TABLE_ROWS: usize = 3;
const MOST_PARAGRAPHS_A_CELL: usize = 3;
/// What follows a term is a list of words, and not its meanings, if it has more parts than this.
const MOST_MEANINGS: usize = 3;
const DEEPEST_HEADING: u8 = 6;

/// What the document says that a paragraph is.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    Plain,
    /// With its level.
    Heading(u8),
    /// With the number of items that it stands in.
    Item(u8),
}

struct Paragraph {
    line: usize,
    kind: Kind,
    text: Text,
    /// The length of the bold text that it begins with.
    term: usize,
    is_in_table: bool,
}

pub(super) struct Document<'a> {
    budget: &'a Budget<'a>,
    paragraphs: Vec<Paragraph>,
    pub(super) tables: Rows,
    /// What is under way.
    pub(super) kind: Kind,
    pub(super) cells: Vec<Text>,
    line: usize,
    text: String,
    term: usize,
}

impl<'a> Document<'a> {
    pub(super) fn new(budget: &'a Budget<'a>) -> Self {
        let (paragraphs, tables, kind, cells, text) = Default::default();
        Self { budget, paragraphs, tables, kind, cells, line: 0, text, term: 0 }
    }

    pub(super) fn is_at_start(&self) -> bool {
        self.text.is_empty()
    }

    pub(super) fn write(&mut self, line: usize, text: &str) -> Result<()> {
        if self.is_at_start() {
            self.line = line;
        }
        self.text.push_str(text);
        self.budget.hold(text.len() * 3)
    }

    pub(super) fn end_term(&mut self) {
        self.term = self.text.len();
    }

    /// Each line of a paragraph counts as one of its own.
    pub(super) fn end_paragraph(&mut self) -> Result<()> {
        let mut kind = mem::take(&mut self.kind);
        let mut term = mem::take(&mut self.term);
        for Snippet { line, text } in split::lines(&mem::take(&mut self.text)) {
            self.budget.hold(2 * size_of::<Paragraph>())?;
            if let Some(cell) = self.cells.last_mut() {
                cell.extend([if cell.is_empty() { "" } else { " " }, text.trim()]);
            }
            let term = Some(mem::take(&mut term)).filter(|&term| text.is_char_boundary(term)).unwrap_or(0);
            let is_in_table = !self.cells.is_empty();
            self.paragraphs.push(Paragraph {
                line: self.line + line - 1,
                kind: mem::take(&mut kind),
                text,
                term,
                is_in_table,
            });
        }
        Ok(())
    }

    pub(super) fn start_cell(&mut self) -> Result<()> {
        self.cells.push(Text::default());
        self.budget.hold(2 * size_of::<Text>())
    }

    pub(super) fn end_row(&mut self, line: usize, is_headings: bool) -> Result<()> {
        let row = Row { line, cells: mem::take(&mut self.cells) };
        self.tables.headings.extend((is_headings && row.filled() > 0).then_some(line));
        self.tables.rows.push(row);
        self.budget.hold(ROW_BYTES)
    }

    /// The tables if they hold most of the document, or else the terms that it explains, or else its lines.
    pub(super) fn into_rows(self, reader: &mut Reader) -> Result<Rows> {
        let Self { paragraphs, tables, .. } = self;
        let outside = || paragraphs.iter().filter(|paragraph| !paragraph.is_in_table);
        let cells: usize = tables.rows.iter().map(Row::filled).sum();
        let is_layout = paragraphs.len() - outside().count() > cells * MOST_PARAGRAPHS_A_CELL;
        if tables.rows.len() >= FEWEST_TABLE_ROWS && cells >= outside().count() && !is_layout {
            outside().for_each(|paragraph| paragraph.skip(Reason::OutsideTables, reader));
            return Ok(tables);
        }
        if let Some(rows) = terms(&paragraphs, reader) {
            return Ok(Rows::data(rows));
        }
        let mut lines = Vec::new();
        for (at, paragraph) in paragraphs.iter().enumerate() {
            let text = match (paragraph.kind, paragraphs.get(at + 1).map(|next| next.kind)) {
                (Kind::Item(depth), Some(Kind::Item(next))) if next > depth => None,
                (Kind::Heading(_), _) => None,
                (Kind::Item(_), _) => Some(format!("• {}", paragraph.text).into()),
                (Kind::Plain, _) if paragraph.term == paragraph.text.len() => {
                    Some(format!("**{}**", paragraph.text).into())
                }
                (Kind::Plain, _) => Some(paragraph.text.clone()),
            };
            match text {
                Some(text) => lines.push(Snippet { line: paragraph.line, text }),
                None => paragraph.skip(Reason::Heading, reader),
            }
        }
        lines::rows(lines, reader)
    }
}

impl Paragraph {
    fn skip(&self, reason: Reason, reader: &mut Reader) {
        let is_heading = matches!(self.kind, Kind::Heading(_));
        let reason = if is_heading { Reason::Heading } else { reason };
        // A line with a bar before it is a row of a table that is broken.
        let may_be_meant = could_be_word(self.halves().0) || self.text.starts_with('|');
        reader.notes.skip_unsure(self.line, &self.text, reason, may_be_meant && !is_heading);
    }

    /// Its bold start, or else what stands before a dash or a colon; and the rest.
    fn halves(&self) -> (&str, &str) {
        let sign = || [" -", " –", "—", ": "].iter().filter_map(|sign| self.text.find(sign)).min();
        let (term, rest) =
            self.text.split_at(Some(self.term).filter(|&term| term > 0).or_else(sign).unwrap_or(self.text.len()));
        let between = |c: char| c.is_whitespace() || ":：-–—=→*".contains(c);
        (term.trim_matches([' ', ':', '：', '*']), rest.trim_start_matches(between))
    }
}

/// How many words `text` lists, or 0 if it is prose.
fn listed(text: &str) -> usize {
    let parts = text.split(|c| COMMAS.contains(c));
    if parts.clone().all(could_be_word) { parts.count() } else { 0 }
}

/// A glossary sets off its terms in bold, as headings of one level or as outer items, and explains each after it.
fn terms(paragraphs: &[Paragraph], reader: &mut Reader) -> Option<Vec<Row>> {
    let is_heading = |paragraph: &Paragraph| matches!(paragraph.kind, Kind::Heading(_));
    let is_term = |kind: Option<Kind>, paragraph: &Paragraph| match kind {
        Some(kind) => paragraph.kind == kind,
        None => paragraph.term > 0 && !is_heading(paragraph),
    };
    let fits = |&kind: &Option<Kind>| {
        let (terms, others): (Vec<_>, Vec<_>) = paragraphs.iter().partition(|paragraph| is_term(kind, paragraph));
        // A single letter heads a part of an alphabetical list.
        let different: HashSet<_> = terms.iter().map(|term| term.halves().0).filter(|term| term.len() > 1).collect();
        let count = different.len();
        let after_terms = terms.iter().map(|term| listed(term.halves().1)).filter(|&parts| parts > MOST_MEANINGS);
        let listed_elsewhere = others.iter().filter(|other| !is_heading(other)).map(|other| listed(&other.text));
        let inner = others.iter().filter(|other| other.kind == Kind::Item(1)).count();
        let room = if matches!(kind, Some(Kind::Heading(_))) { count } else { 2 * count };
        // The terms are many and different, and the rest of the document does not list more words than they are.
        count >= FEWEST_ROWS
            && count * 2 > terms.len()
            && after_terms.chain(listed_elsewhere).sum::<usize>() <= room
            && (kind != Some(Kind::Item(0)) || inner >= count)
            && others.iter().filter(|other| other.kind == Kind::Item(0)).count() <= room
    };
    let headings = (1..=DEEPEST_HEADING).rev().map(Kind::Heading);
    let kind = [None].into_iter().chain(headings.chain([Kind::Item(0)]).map(Some)).find(fits)?;
    let are_items = paragraphs.iter().any(|paragraph| is_term(kind, paragraph) && paragraph.kind == Kind::Item(0));
    let mut rows = Vec::<Row>::new();
    for paragraph in paragraphs {
        let (term, rest) = paragraph.halves();
        // An item whose bold was forgotten is a term like those around it.
        let is_like_them = kind.is_none() && are_items && paragraph.kind == Kind::Item(0) && could_be_word(term);
        match rows.last_mut() {
            _ if is_term(kind, paragraph) || is_like_them => {
                rows.push(Row { line: paragraph.line, cells: vec![term.into(), rest.into()] })
            }
            Some(row) if row.cells[1].is_empty() && !is_heading(paragraph) => {
                row.cells[1] = paragraph.text.trim_start_matches([':', ' ']).into()
            }
            _ => paragraph.skip(Reason::Unmarked, reader),
        }
    }
    Some(rows)
}
