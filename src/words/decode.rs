//! Bytes to text, whatever the encoding.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{Note, Reader, code_page, not_a_list};
use crate::problem::Result;

const SIGNATURES: [(&[u8], &str); 8] = [
    (b"\x89PNG", "a PNG picture"),
    (b"\xFF\xD8\xFF", "a JPEG picture"),
    (b"GIF87a", "a GIF picture"),
    (b"GIF89a", "a GIF picture"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "a rich text (RTF) document"),
    (b"\xD0\xCF\x11\xE0", "an old or password-protected Office file"),
    (b"\x1F\x8B", "a compressed archive"),
];

pub(super) fn decode(bytes: &[u8], reader: &mut Reader) -> Result<String> {
    if let Some((_, what)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(not_a_list(what));
    }
    let text = unicode(bytes).unwrap_or_else(|| in_code_page(bytes, reader));
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\u{1A}', '\0']);
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    if controls > 1 && controls * 50 > text.chars().count() {
        return Err(not_a_list("a binary file"));
    }
    let start = text.trim_start().chars().take(14).collect::<String>().to_lowercase();
    if ["<!doctype", "<html>", "<html ", "<?xml"].iter().any(|tag| start.starts_with(tag)) {
        return Err(not_a_list("a web page or XML document"));
    }
    Ok(text.to_owned())
}

fn unicode(bytes: &[u8]) -> Option<String> {
    if bytes.starts_with(b"\xFF\xFE\0\0") {
        return Some(utf32(bytes, u32::from_le_bytes));
    }
    if bytes.starts_with(b"\0\0\xFE\xFF") {
        return Some(utf32(bytes, u32::from_be_bytes));
    }
    if let Some(encoding) = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(bytes)) {
        return Some(encoding.decode(bytes).0.into_owned());
    }
    // A few damaged bytes do not make UTF-8 a code page: they cost only their own words.
    let text = String::from_utf8_lossy(bytes);
    let damaged = text.matches('\u{FFFD}').count();
    let foreign = text.chars().filter(|c| !c.is_ascii()).count();
    (str::from_utf8(bytes).is_ok() || damaged * 4 <= foreign).then(|| text.into_owned())
}

fn utf32(bytes: &[u8], number: fn([u8; 4]) -> u32) -> String {
    bytes.as_chunks().0.iter().map(|&unit| char::from_u32(number(unit)).unwrap_or('\u{FFFD}')).collect()
}

/// UTF-16 shows by the zero half of its line breaks and separators, in any script.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes.as_chunks::<2>().0;
    let separators = |low: usize| units.iter().filter(|u| u[1 - low] == 0 && b"\n\r\t,; ".contains(&u[low])).count();
    let little = separators(0);
    let big = separators(1);
    (little.max(big) >= 2.max(units.len() / 100)).then_some(if little >= big { UTF_16LE } else { UTF_16BE })
}

fn in_code_page(bytes: &[u8], reader: &mut Reader) -> String {
    let encoding = code_page::guess(bytes, reader.hints.lang);
    reader.notes.say(Note::CodePage(encoding.name().to_lowercase()));
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}
