//! The words on a sheet in each language, from `locales/`, and each language's order and capitals.

use std::{
    collections::{BTreeMap, HashMap},
    sync::LazyLock,
};

use icu_casemap::CaseMapper;
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences, preferences::CollationNumericOrdering};
use icu_locale_core::LanguageIdentifier;
use icu_plurals::{PluralCategory, PluralRules};
use include_dir::{Dir, include_dir};
use serde::Serialize;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

static LOCALES: LazyLock<BTreeMap<&str, Locale>> = LazyLock::new(|| {
    let locale = |file: &'static include_dir::File| {
        let code = file.path().to_str()?.strip_suffix(".toml")?;
        let table = file.contents_utf8()?.parse().unwrap_or_else(|error| panic!("locales/{code}.toml: {error}"));
        let mut strings = Strings::new();
        flatten("", &table, &mut strings);
        Some((code, Locale { code, strings }))
    };
    FILES.files().filter_map(locale).collect()
});

/// Text by key. A key's tables are joined by underscores: `rules_coop_end`.
pub(crate) type Strings = BTreeMap<String, String>;

#[derive(Debug, Serialize)]
#[serde(transparent)]
pub(crate) struct Locale {
    #[serde(skip)]
    pub(crate) code: &'static str,
    strings: Strings,
}

fn flatten(prefix: &str, table: &toml::Table, strings: &mut Strings) {
    for (key, value) in table {
        match value {
            toml::Value::Table(table) => flatten(&format!("{prefix}{key}_"), table, strings),
            value => {
                strings.insert(format!("{prefix}{key}"), value.as_str().unwrap_or_default().to_owned());
            }
        }
    }
}

impl Locale {
    pub(crate) fn all() -> &'static BTreeMap<&'static str, Self> {
        &LOCALES
    }

    /// The locale for a language tag such as `pt-BR`, or else English.
    pub(crate) fn closest(tag: &str) -> &'static Self {
        let primary = tag.split('-').next().unwrap_or(tag);
        LOCALES.get(primary).unwrap_or_else(|| &LOCALES["en"])
    }

    pub(crate) fn name(&self) -> &str {
        &self.strings["name"]
    }

    /// A string without numbers, from the sheet or else the play page.
    pub(crate) fn label(&self, key: &str) -> Option<&String> {
        ["sheet", "play"].iter().find_map(|table| self.strings.get(&format!("{table}_{key}")))
    }

    /// The strings of the printed pages, with `numbers` filled in. The `sheet` table needs no prefix.
    pub(crate) fn printed(&self, numbers: &HashMap<&str, usize>) -> Strings {
        let plurals = PluralRules::try_new_cardinal((&identifier(self.code)).into()).ok();
        let printed = self.strings.iter().filter(|(key, _)| !key.starts_with("play_"));
        let filled = printed.map(|(key, text)| {
            let text = fill(text, numbers, plurals.as_ref()).unwrap_or_default();
            (key.strip_prefix("sheet_").unwrap_or(key).to_owned(), text)
        });
        filled.collect()
    }
}

/// Replaces `{turns}` and `{turns|one:# turn|other:# turns}`. Gives nothing if a number is missing.
fn fill(text: &str, numbers: &HashMap<&str, usize>, plurals: Option<&PluralRules>) -> Option<String> {
    let Some((before, rest)) = text.split_once('{') else { return Some(text.to_owned()) };
    let (field, after) = rest.split_once('}')?;
    let mut parts = field.split('|');
    let number = *numbers.get(parts.next()?)?;
    let category = match plurals.map(|plurals| plurals.category_for(number)) {
        Some(PluralCategory::Zero) => "zero",
        Some(PluralCategory::One) => "one",
        Some(PluralCategory::Two) => "two",
        Some(PluralCategory::Few) => "few",
        Some(PluralCategory::Many) => "many",
        _ => "other",
    };
    let forms: HashMap<_, _> = parts.filter_map(|form| form.split_once(':')).collect();
    let form = forms.get(category).or_else(|| forms.get("other")).unwrap_or(&"#");
    Some(format!("{before}{}{}", form.replace('#', &number.to_string()), fill(after, numbers, plurals)?))
}

fn identifier(tag: &str) -> LanguageIdentifier {
    tag.parse().unwrap_or(LanguageIdentifier::UNKNOWN)
}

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

    /// `word` with a soft hyphen between its syllables, if the language has patterns and they find any.
    pub(crate) fn syllables(&self, word: &str) -> Option<String> {
        let patterns = hypher::Lang::from_iso(self.language.language.as_str().as_bytes().try_into().ok()?)?;
        let mut marked = String::new();
        for part in word.split_inclusive(|c: char| !c.is_alphabetic()) {
            let letters = part.trim_end_matches(|c: char| !c.is_alphabetic());
            marked += &hypher::hyphenate(letters, patterns).join("\u{AD}");
            marked += &part[letters.len()..];
        }
        (marked != word).then_some(marked)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_string_with_the_same_numbers() {
        let numbers = |text: &str| {
            let mut names: Vec<_> =
                text.split('{').skip(1).map(|rest| rest.split(['|', '}']).next().unwrap().to_owned()).collect();
            names.retain(|name| name != "assassins");
            names.sort();
            names.dedup();
            names
        };
        let english = &Locale::closest("en").strings;
        assert!(Locale::all().len() >= 16);
        for (code, locale) in Locale::all() {
            assert!(locale.strings.keys().eq(english.keys()), "{code} has other keys than en");
            for (key, text) in &locale.strings {
                assert!(!text.trim().is_empty(), "{code} {key}");
                assert_eq!(numbers(text), numbers(&english[key]), "{code} {key}");
            }
        }
    }

    #[test]
    fn plurals_follow_the_language() {
        let russian = PluralRules::try_new_cardinal((&identifier("ru")).into()).ok();
        let turns =
            |n| fill("{n|one:# ход|few:# хода|other:# ходов}!", &HashMap::from([("n", n)]), russian.as_ref()).unwrap();
        assert_eq!([1, 3, 11].map(turns), ["1 ход!", "3 хода!", "11 ходов!"]);
        assert_eq!(fill("limit {absent}", &HashMap::new(), None), None);
    }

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
