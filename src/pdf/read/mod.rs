//! Reads Chrome's PDFs.
//!
//! [`whole_pages`] copies each page as it is, and needs only a valid PDF. [`stacked_pieces`] takes a page apart into
//! artwork and glyphs. It knows how today's Chrome writes, and gives up on anything else.

mod artwork;
mod colour;
mod error;
mod glyphs;
mod reader;
mod stacked;
mod structure;
mod text;
mod unicode;
mod whole;

pub(super) use self::{
    error::Unreadable,
    stacked::{Drawing, stacked_pieces},
    whole::whole_pages,
};

/// The lines of a content stream, each with its line feed. Chrome ends a line after each operator that matters here,
/// and never within a string.
fn lines(code: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    code.split_inclusive(|&byte| byte == b'\n')
}

/// The operator at the end of a line.
fn operator(line: &[u8]) -> &[u8] {
    line.trim_ascii_end().rsplit(|&byte| byte == b' ').next().unwrap_or_default()
}

/// The numbers at the start of a line.
fn operands<const COUNT: usize>(line: &[u8]) -> error::Result<[f64; COUNT]> {
    let mut words = line.split(u8::is_ascii_whitespace);
    let mut numbers = [0.0; COUNT];
    for number in &mut numbers {
        let parsed = words.next().and_then(|word| str::from_utf8(word).ok()?.parse().ok());
        *number = parsed.ok_or("an operator lacks a number")?;
    }
    Ok(numbers)
}
