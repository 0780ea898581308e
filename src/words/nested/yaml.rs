//! YAML records. A plain YAML list needs no parser, as it reads like any list with bullets.

use std::collections::HashMap;

use saphyr_parser::{Event, Parser};

use super::tree::{Node, TreeBuilder};
use crate::{problem::Result, words::Budget};

/// The first lines show whether a text is records.
const SAMPLE_LINES: usize = 400;
/// A key that comes this often, indented or after a dash, is a field of records.
const FEWEST_RECORDS: usize = 5;
/// The parser may hold a token for every two bytes before it hands over the first.
const BYTES_A_BYTE: usize = 48;

fn has_records(text: &str) -> bool {
    let mut uses = HashMap::<&str, usize>::new();
    for line in text.lines().take(SAMPLE_LINES).filter(|line| line.starts_with([' ', '\t', '-'])) {
        if let Some((name, _)) = line.trim_start_matches([' ', '\t', '-', '{']).split_once(": ") {
            *uses.entry(name).or_default() += 1;
        }
    }
    uses.into_values().any(|count| count >= FEWEST_RECORDS)
}

/// The tree of the first document in `text`, if that is YAML records. An alias stays empty, so nothing multiplies.
pub(super) fn parse(text: &str, budget: &Budget) -> Result<Option<Node>> {
    if !has_records(text) {
        return Ok(None);
    }
    // Only what stands in brackets or on one line is held back in that way.
    let longest_line = text.lines().map(str::len).max().unwrap_or(0);
    let is_unclosed = |line: &str| line.matches(['[', '{']).count() != line.matches([']', '}']).count();
    budget.hold(if text.lines().any(is_unclosed) { text.len() } else { longest_line } * BYTES_A_BYTE)?;
    let mut builder = TreeBuilder::new(budget);
    // YAML forbids indenting with tabs, but people do, with a tab where a dash and its space would stand.
    budget.hold(text.matches('\t').count() * 2)?;
    let text = text.replace('\t', "  ");
    for event in Parser::new_from_str(&text) {
        let Ok((event, _)) = event else { break };
        let is_sound = match event {
            Event::SequenceStart(..) | Event::MappingStart(..) => builder.open()?,
            Event::Scalar(text, ..) => builder.text(if matches!(&*text, "~" | "null") { "" } else { &text })?,
            Event::Alias(_) => builder.text("")?,
            Event::SequenceEnd => builder.close(false),
            Event::MappingEnd => builder.close(true),
            _ => true,
        };
        if !is_sound || builder.is_whole() {
            break;
        }
    }
    Ok(builder.finish())
}
