//! The strings in a PDF's code, and the tables that say which text a glyph stands for.

use std::collections::HashMap;

use super::error::Result;

fn from_hex(digits: &[u8]) -> Vec<u8> {
    let digit = |byte: &u8| char::from(*byte).to_digit(16).unwrap_or_default() as u8;
    digits.chunks(2).map(|pair| pair.iter().fold(0, |byte, each| byte << 4 | digit(each))).collect()
}

/// What stands before the first string in `code`, and that string's bytes.
pub(super) fn first_string(code: &[u8]) -> Result<(&[u8], Vec<u8>)> {
    let start = code.iter().position(|byte| b"<(".contains(byte)).ok_or("a string is missing")?;
    let before = &code[..start];
    let mut rest = &code[start + 1..];
    if code[start] == b'<' {
        return Ok((before, from_hex(rest.split(|&byte| byte == b'>').next().unwrap_or_default())));
    }
    let mut bytes = Vec::new();
    loop {
        let (byte, after) = match rest {
            [] | [b')', ..] => return Ok((before, bytes)),
            [b'\\', high @ b'0'..=b'3', middle @ b'0'..=b'7', low @ b'0'..=b'7', after @ ..] => {
                ((high - b'0') << 6 | (middle - b'0') << 3 | (low - b'0'), after)
            }
            [b'\\', byte, after @ ..] | [byte, after @ ..] => (*byte, after),
        };
        bytes.push(byte);
        rest = after;
    }
}

fn units(bytes: &[u8]) -> Vec<u16> {
    bytes.chunks(2).map(number).collect()
}

/// One or two bytes as a number.
pub(super) fn number(bytes: &[u8]) -> u16 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u16::from(byte))
}

/// The text in a string, which is UTF-16 after a byte order mark and else ASCII.
pub(super) fn text(string: &[u8]) -> String {
    match string.strip_prefix(b"\xFE\xFF") {
        Some(rest) => String::from_utf16_lossy(&units(rest)),
        None => String::from_utf8_lossy(string).into_owned(),
    }
}

/// The text for each code in a `ToUnicode` table. Chrome writes one code or one range of codes on a line.
pub(super) fn table(table: &str) -> HashMap<u16, String> {
    let mut texts = HashMap::new();
    let entries = table.split_once("endcodespacerange").unwrap_or_default().1;
    for line in entries.lines().filter(|line| line.starts_with('<')) {
        let fields: Vec<_> = line.split(' ').map(|field| from_hex(field.trim_matches(['<', '>']).as_bytes())).collect();
        let ([first @ last, text] | [first, last, text]) = fields.as_slice() else { continue };
        let mut text = units(text);
        for code in number(first)..=number(last) {
            texts.insert(code, String::from_utf16_lossy(&text));
            if let Some(unit) = text.last_mut() {
                *unit = unit.wrapping_add(1);
            }
        }
    }
    texts
}
