//! Bytes to text, and the refusal of files that hold none.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::not_a_list;
use crate::problem::Result;

/// The detector is slow, and this many bytes from the first one beyond ASCII are enough for it.
const DETECTED_BYTES: usize = 64 << 10;
/// Text has a stray control character in no more than one of this many.
const CHARACTERS_A_CONTROL: usize = 50;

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

/// The text of a file, and the encoding that it was read in.
pub(super) fn decode(bytes: &[u8]) -> Result<(String, &'static Encoding)> {
    if let Some((_, what)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(not_a_list(what));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES);
    detector.feed(&bytes[..end], end == bytes.len());
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);

    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\u{1A}', '\0']);
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    if controls > 1 && controls * CHARACTERS_A_CONTROL > text.chars().count() {
        return Err(not_a_list("a binary file").hint("If it holds text, save it as UTF-8."));
    }
    let start = text.trim_start().chars().take("<!doctype".len()).collect::<String>().to_lowercase();
    if ["<!doctype", "<html>", "<html ", "<?xml"].iter().any(|tag| start.starts_with(tag)) {
        return Err(not_a_list("a web page or XML document"));
    }
    Ok((text.to_owned(), encoding))
}
