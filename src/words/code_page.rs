//! Which old code page a text is in. The detector needs some length, so for a short list the letters are looked at too.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use icu_properties::props::Script;

use super::{characters::script, signs::SIGNS};

/// The guess is settled well within this many bytes, and it is the slow step.
const GUESS_BYTES: usize = 64 << 10;
/// With this many bytes beyond ASCII, the detector knows better than any hint.
const ENOUGH_BYTES: usize = 600;
/// A reading is sound if this share of its characters beyond ASCII are letters in their right place.
const SOUND: f64 = 0.95;
/// These are at home among any letters.
const PUNCTUATION: &str = "\u{A0}«»„“”‘’•–—…¿¡،؛、。，；・ー\u{3000}（）";
/// What is tried when the detector's reading is not sound. Korean comes before Chinese, as it also reads as that.
const OTHERS: [&str; 10] = [
    "shift_jis",
    "euc-kr",
    "gbk",
    "big5",
    "euc-jp",
    "windows-1251",
    "windows-1253",
    "windows-1255",
    "windows-1256",
    "windows-874",
];

pub(super) fn guess(bytes: &[u8], lang: Option<&str>) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(64);
    let sample = &bytes[start..bytes.len().min(start + GUESS_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, start + sample.len() == bytes.len());
    let detected = detector.guess(None, Utf8Detection::Deny);
    let foreign = sample.iter().filter(|byte| !byte.is_ascii()).count();
    if foreign >= ENOUGH_BYTES {
        return detected;
    }
    let read = |encoding: &'static Encoding| encoding.decode_without_bom_handling(sample).0;
    let by_label = |label: &str| Encoding::for_label(label.as_bytes());

    if let Some(hint) =
        lang.and_then(|lang| SIGNS.code_pages.iter().find(|hint| hint.langs.iter().any(|known| known == lang)))
    {
        let mut pages: Vec<_> = hint.pages.iter().filter_map(|label| by_label(label)).collect();
        pages.sort_by_key(|&page| page != detected);
        let is_in_the_language = |text: &str| {
            let mut letters = text.chars().filter(|c| !c.is_ascii() && !PUNCTUATION.contains(*c));
            soundness(text) >= SOUND && letters.all(|c| hint.letters.is_match(&c.to_lowercase().to_string()))
        };
        if let Some(page) = pages.into_iter().find(|&page| is_in_the_language(&read(page))) {
            return page;
        }
    }
    // A few signs such as ° or ½ in a Latin list are no reason to look further.
    if soundness(&read(detected)) >= SOUND - 0.15 || foreign * 4 < sample.len() {
        return detected;
    }
    OTHERS.into_iter().filter_map(by_label).find(|&page| soundness(&read(page)) >= SOUND).unwrap_or(detected)
}

/// The share of the characters beyond ASCII that are letters, in words of one script.
fn soundness(text: &str) -> f64 {
    let mut sound = 0;
    let mut all = 0;
    for word in text.split(|c: char| (c.is_ascii() && !c.is_ascii_alphabetic()) || PUNCTUATION.contains(c)) {
        let foreign = word.chars().filter(|c| !c.is_ascii()).count();
        let first = word.chars().find_map(script);
        let is_half_width = |c: char| ('\u{FF61}'..='\u{FF9F}').contains(&c);
        let is_one_script = word.chars().all(|c| {
            (c.is_alphabetic() && !is_half_width(c) && script(c).is_none_or(|own| Some(own) == first))
                || script(c) == Some(Script::Thai)
        });
        // No language in Latin letters writes whole words without a plain one.
        let lacks_plain_letters = first == Some(Script::Latin) && foreign > 2 && foreign == word.chars().count();
        all += foreign;
        if is_one_script && !lacks_plain_letters {
            sound += foreign;
        }
    }
    if all == 0 { 1.0 } else { sound as f64 / all as f64 }
}
