//! The headings, lists, bold terms and tables of a Markdown text.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{
    Reader, Reason, Rows, Snippet,
    anki::without_markup,
    document::{Document, Kind},
    separators::FEWEST_ROWS,
    signs::SIGNS,
};
use crate::problem::Result;

/// The first lines show whether a text is Markdown.
const SAMPLE_LINES: usize = 400;
/// The parser holds a tree of the whole text, and each of these signs may add this many bytes to it.
const SIGNS_IN_THE_TREE: &str = "\n|*_[]<>`&\\~!-+.)#";
const BYTES_A_SIGN: usize = 160;

/// Whether the lines use more of Markdown than a plain list with bullets and comments does.
pub(super) fn is_used(lines: &[Snippet]) -> bool {
    let texts: Vec<_> = lines.iter().take(SAMPLE_LINES).map(|line| line.text.trim_end()).collect();
    let has_front_matter = matches!(texts[..], ["---", field, ..] if field.contains(':'))
        && texts[1..].iter().position(|text| *text == "---").is_some_and(|end| end * 2 < lines.len());
    let is_item = |text: &str| matches!(text.as_bytes(), [b'-' | b'*' | b'+', b' ', ..]);
    // With a colon, the outer item is a record in YAML.
    let is_nested = |two: &[&str]| {
        is_item(two[0]) && !two[0].contains(": ") && is_item(two[1].trim_start()) && two[1].starts_with("  ")
    };
    let is_table_rule =
        |text: &&str| text.contains("-") && text.contains('|') && text.chars().all(|c| "|-: ".contains(c));
    has_front_matter
        || texts.iter().any(is_table_rule)
        || texts.windows(2).any(is_nested)
        || texts
            .iter()
            .filter(|text| text.contains(['*', '#', '`', ']']) && SIGNS.patterns.markdown.is_match(text))
            .count()
            >= FEWEST_ROWS
}

pub(super) fn rows(text: &str, reader: &mut Reader) -> Result<Rows> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    reader.budget.hold(text.matches(|c| SIGNS_IN_THE_TREE.contains(c)).count() * BYTES_A_SIGN)?;
    let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
    let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let mut document = Document::new(reader.budget);
    let mut depth = 0;
    let mut is_remark = false;
    let mut is_bold_first = false;
    for (event, place) in Parser::new_ext(&text, options).into_offset_iter() {
        let line = breaks.partition_point(|&at| at < place.start) + 1;
        match event {
            Event::Start(Tag::MetadataBlock(_)) => is_remark = true,
            Event::End(TagEnd::MetadataBlock(_)) => is_remark = false,
            Event::Text(text) if is_remark => reader.notes.skip(line, &text, Reason::Comment),
            Event::Html(html) => {
                let text = without_markup(&html);
                let is_shown = !text.trim().is_empty() && !text.contains("--");
                reader.notes.skip_unsure(line, if is_shown { &text } else { &html }, Reason::Comment, is_shown);
            }
            Event::Text(text) | Event::Code(text) => document.write(line, &text)?,
            Event::InlineHtml(tag) if tag.starts_with("<br") => document.write(line, " ")?,
            // A line of hyphens under several lines is a rule in a list, whatever Markdown makes of it.
            Event::Start(Tag::Heading { level, .. }) if text[place].trim_end().matches('\n').count() < 2 => {
                document.kind = Kind::Heading(level as u8);
            }
            // A table of contents links to the headings.
            Event::Start(Tag::Link { dest_url, .. })
                if dest_url.starts_with('#') && depth > 0 && document.is_at_start() =>
            {
                document.kind = Kind::Heading(0);
            }
            Event::Start(Tag::Strong) => is_bold_first = document.is_at_start(),
            Event::End(TagEnd::Strong) if is_bold_first => document.end_term(),
            Event::Start(Tag::Item) => {
                document.end_paragraph()?;
                document.kind = Kind::Item(depth);
                depth = depth.saturating_add(1);
            }
            Event::End(TagEnd::Item) => {
                document.end_paragraph()?;
                depth = depth.saturating_sub(1);
            }
            Event::Start(Tag::TableCell) => document.start_cell()?,
            Event::End(TagEnd::TableHead) => document.end_row(line, true)?,
            Event::End(TagEnd::TableRow) => document.end_row(line, false)?,
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::CodeBlock | TagEnd::TableCell)
            | Event::SoftBreak
            | Event::HardBreak => document.end_paragraph()?,
            _ => {}
        }
    }
    document.into_rows(reader)
}
