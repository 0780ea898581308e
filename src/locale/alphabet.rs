//! Each language's order, capitals and syllables.

use icu_casemap::CaseMapper;
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences, preferences::CollationNumericOrdering};
use icu_locale_core::LanguageIdentifier;

use super::identifier;

/// How one language sorts and capitalises.
pub(crate) struct Alphabet {
    language: LanguageIdentifier,
    collator: CollatorBorrowed<'static>,
}

impl Alphabet {
    pub(crate) fn new(tag: &str) -> Self {
        Self::with(tag, CollationNumericOrdering::False)
    }

    /// The same, but 2 comes before 10.
    pub(crate) fn numeric(tag: &str) -> Self {
        Self::with(tag, CollationNumericOrdering::True)
    }

    fn with(tag: &str, numbers: CollationNumericOrdering) -> Self {
        let language = identifier(tag);
        let mut preferences = CollatorPreferences::from(&language);
        preferences.numeric_ordering = Some(numbers);
        let collator = Collator::try_new(preferences, Default::default());
        Self { collator: collator.expect("the compiled data falls back to the root order"), language }
    }

    pub(crate) fn lower(&self, word: &str) -> String {
        CaseMapper::new().lowercase_to_string(word, &self.language).into_owned()
    }

    pub(crate) fn compare(&self, a: &str, b: &str) -> std::cmp::Ordering {
        self.collator.compare(a, b)
    }

    pub(crate) fn upper(&self, word: &str) -> String {
        CaseMapper::new().uppercase_to_string(word, &self.language).into_owned()
    }

    /// Gives a capital to a word that has none and begins with a letter.
    pub(crate) fn title(&self, word: &str) -> String {
        if !word.starts_with(char::is_lowercase) || word.contains(char::is_uppercase) {
            return word.to_owned();
        }
        CaseMapper::new()
            .titlecase_segment_with_only_case_data_to_string(word, &self.language, Default::default())
            .into_owned()
    }
}

/// `word` with a soft hyphen between its syllables, if the language has patterns and they find any.
pub(crate) fn syllables(word: &str, tag: &str) -> Option<String> {
    let patterns = hypher::Lang::from_iso(identifier(tag).language.as_str().as_bytes().try_into().ok()?)?;
    let mut marked = String::new();
    for part in word.split_inclusive(|c: char| !c.is_alphabetic()) {
        let letters = part.trim_end_matches(|c: char| !c.is_alphabetic());
        marked += &hypher::hyphenate(letters, patterns).join("\u{AD}");
        marked += &part[letters.len()..];
    }
    (marked != word).then_some(marked)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn capitals_and_order_follow_the_language() {
        assert_eq!(Alphabet::new("tr").title("inci"), "İnci");
        assert_eq!(Alphabet::new("tr").upper("ışık"), "IŞIK");
        assert_eq!(Alphabet::new("nl").title("ijs"), "IJs");
        assert_eq!(Alphabet::new("de").upper("Straße"), "STRASSE");
        assert_eq!(["iPod", "-ology"].map(|word| Alphabet::new("en").title(word)), ["iPod", "-ology"]);
        assert!(Alphabet::new("sv").compare("ål", "zon").is_gt());
        assert!(Alphabet::new("de").compare("Ähre", "Zug").is_lt());
    }
}
