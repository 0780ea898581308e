//! What the sheets and the pages say in each language, from `locales/`.

mod alphabet;
mod spelling;

use std::{
    collections::{BTreeMap, HashMap},
    sync::{LazyLock, OnceLock},
};

use icu_locale_core::LanguageIdentifier;
use icu_plurals::{PluralCategory, PluralRules};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub(crate) use self::{
    alphabet::{Alphabet, syllables},
    spelling::{SPELLING, language_shown},
};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// Only the top of each file is read here. A job needs the strings of one language, and reading all would slow each start.
static LOCALES: LazyLock<BTreeMap<&str, Locale>> = LazyLock::new(|| {
    let locale = |file: &'static include_dir::File| {
        let code = file.path().to_str()?.strip_suffix(".toml")?;
        let text = file.contents_utf8()?;
        let top = parse(code, text.split("\n[").next()?);
        Some((code, Locale { code, top, text, strings: OnceLock::new() }))
    };
    FILES.files().filter_map(locale).collect()
});

/// The tables whose strings are the template variable `t` of a printed page.
const PRINTED: [&str; 2] = ["sheet", "rules"];

/// Text by key. A key's tables are joined by underscores, as in `rules_coop_end`, and the table `sheet` needs no prefix.
pub(crate) type Strings = BTreeMap<String, String>;

#[derive(Serialize)]
pub(crate) struct Locale {
    pub(crate) code: &'static str,
    #[serde(flatten)]
    top: Top,
    #[serde(skip)]
    text: &'static str,
    #[serde(skip)]
    strings: OnceLock<Tables>,
}

#[derive(Deserialize, Serialize)]
struct Top {
    name: String,
    direction: String,
    /// Other tags that mean this locale, such as `zh-TW` for `zh-Hant`.
    #[serde(default)]
    also: Vec<String>,
}

struct Tables {
    all: Strings,
    printed: Strings,
}

fn parse<T: serde::de::DeserializeOwned>(code: &str, text: &str) -> T {
    toml::from_str(text).unwrap_or_else(|error| panic!("locales/{code}.toml: {error}"))
}

fn flatten(prefix: &str, table: &toml::Table, strings: &mut Strings) {
    for (key, value) in table {
        match value {
            toml::Value::Table(table) if key == "sheet" => flatten(prefix, table, strings),
            toml::Value::Table(table) => flatten(&format!("{prefix}{key}_"), table, strings),
            toml::Value::String(text) => {
                strings.insert(format!("{prefix}{key}"), text.clone());
            }
            _ => {}
        }
    }
}

impl Locale {
    pub(crate) fn all() -> &'static BTreeMap<&'static str, Self> {
        &LOCALES
    }

    pub(crate) fn english() -> &'static Self {
        &LOCALES["en"]
    }

    /// The locale for a language tag, in any case. Its last parts are dropped until one fits, so `pt-BR` gives `pt`.
    pub(crate) fn find(tag: &str) -> Option<&'static Self> {
        let tag = tag.trim().replace('_', "-");
        let mut shortened = std::iter::successors(Some(tag.as_str()), |tag| Some(tag.rsplit_once('-')?.0));
        shortened.find_map(|tag| LOCALES.values().find(|locale| locale.answers_to(tag)))
    }

    fn answers_to(&self, tag: &str) -> bool {
        self.code.eq_ignore_ascii_case(tag) || self.top.also.iter().any(|other| other.eq_ignore_ascii_case(tag))
    }

    /// The same as [`Self::find`], or else English.
    pub(crate) fn closest(tag: &str) -> &'static Self {
        Self::find(tag).unwrap_or_else(Self::english)
    }

    pub(crate) fn name(&self) -> &str {
        &self.top.name
    }

    fn tables(&self) -> &Tables {
        self.strings.get_or_init(|| {
            let mut file = parse::<toml::Table>(self.code, self.text);
            let mut all = Strings::new();
            let mut printed = Strings::new();
            flatten("", &file, &mut all);
            file.retain(|key, value| !value.is_table() || PRINTED.contains(&key));
            flatten("", &file, &mut printed);
            Tables { all, printed }
        })
    }

    /// Every string, with its fields still to be filled.
    pub(crate) fn strings(&self) -> &Strings {
        &self.tables().all
    }

    /// A string without fields, from the sheet or else the play page.
    pub(crate) fn label(&self, key: &str) -> Option<&String> {
        self.strings().get(key).or_else(|| self.strings().get(&format!("play_{key}")))
    }

    fn plurals(&self) -> Option<PluralRules> {
        PluralRules::try_new_cardinal((&identifier(self.code)).into()).ok()
    }

    /// One string, with its fields filled from the object `values`.
    pub(crate) fn say(&self, key: &str, values: &Value) -> String {
        self.strings().get(key).and_then(|text| fill(text, values, self.plurals().as_ref())).unwrap_or_default()
    }

    /// The strings of the printed pages, with `numbers` filled in.
    pub(crate) fn printed(&self, numbers: &HashMap<&str, usize>) -> Strings {
        let numbers = json!(numbers);
        let plurals = self.plurals();
        let filled = |text| fill(text, &numbers, plurals.as_ref()).unwrap_or_default();
        self.tables().printed.iter().map(|(key, text)| (key.clone(), filled(text))).collect()
    }
}

/// Replaces `{word}`, `{turns}` and `{turns|one:# turn|other:# turns}`. Gives nothing if a value is missing.
fn fill(text: &str, values: &Value, plurals: Option<&PluralRules>) -> Option<String> {
    let Some((before, rest)) = text.split_once('{') else { return Some(text.to_owned()) };
    let (field, after) = rest.split_once('}')?;
    let mut parts = field.split('|');
    let value = values.get(parts.next()?)?;
    let category = match plurals.zip(value.as_u64()).map(|(plurals, number)| plurals.category_for(number)) {
        Some(PluralCategory::Zero) => "zero",
        Some(PluralCategory::One) => "one",
        Some(PluralCategory::Two) => "two",
        Some(PluralCategory::Few) => "few",
        Some(PluralCategory::Many) => "many",
        _ => "other",
    };
    let forms: HashMap<_, _> = parts.filter_map(|form| form.split_once(':')).collect();
    let form = forms.get(category).or_else(|| forms.get("other")).unwrap_or(&"#");
    let shown = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    Some(format!("{before}{}{}", form.replace('#', &shown), fill(after, values, plurals)?))
}

fn identifier(tag: &str) -> LanguageIdentifier {
    // Unicode's data has Tagalog only as Filipino, and browsers take the one for the other.
    let tag = if tag == "tl" { "fil" } else { tag };
    tag.parse().unwrap_or(LanguageIdentifier::UNKNOWN)
}

/// The code or list that `typed` was most likely meant to be. A slip in a language's code names another language, so
/// that part must be right: `de-kid` may be `de-kids`, but `ka` is not `ko`.
pub(crate) fn nearest_in_language<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_CODE: usize = 3;
    let language = |name: &str| name.trim().split(['-', '_']).next().unwrap_or_default().to_lowercase();
    let wanted = language(typed);
    let suits = |name: &&str| language(name) == wanted || language(name).len().min(wanted.len()) > LONGEST_CODE;
    let names: Vec<_> = names.into_iter().filter(suits).collect();
    crate::problem::nearest(typed, names.iter().copied()).or_else(|| names.into_iter().find(|&name| name == wanted))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn fields(text: &str) -> impl Iterator<Item = &str> {
        text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap())
    }

    #[test]
    fn every_language_has_every_string_with_the_same_fields() {
        let names = |text| {
            BTreeSet::from_iter(
                fields(text).filter_map(|field| field.split('|').next()).filter(|&name| name != "assassins"),
            )
        };
        let english = Locale::english().strings();
        assert!(Locale::all().len() >= 50);
        for (code, locale) in Locale::all() {
            assert!(locale.strings().keys().eq(english.keys()), "{code} has other keys than en");
            for (key, text) in locale.strings() {
                assert!(!text.trim().is_empty(), "{code} {key}");
                assert_eq!(names(text), names(&english[key]), "{code} {key}");
                let has_other = |field: &str| !field.contains('|') || field.contains("|other:");
                assert!(fields(text).all(has_other), "{code} {key} lacks the form other");
            }
        }
    }

    #[test]
    fn plurals_follow_the_language() {
        let russian = Locale::closest("ru").plurals();
        let turns = |n| fill("{n|one:# ход|few:# хода|other:# ходов}!", &json!({ "n": n }), russian.as_ref()).unwrap();
        assert_eq!([1, 3, 11].map(turns), ["1 ход!", "3 хода!", "11 ходов!"]);
        assert_eq!(fill("limit {absent}", &json!({}), None), None);
        assert_eq!(fill("{word}!", &json!({ "word": "{n} #" }), None).unwrap(), "{n} #!");
    }

    #[test]
    fn a_tag_may_have_a_script_or_a_region() {
        let tags = ["zh-hant", "zh-TW", "zh-Hant-HK", "zh-Hans-HK", "es_MX", "es-ES", "pt-BR", "nb-NO", "ka"];
        let codes = tags.map(|tag| Locale::find(tag).map_or("", |locale| locale.code));
        assert_eq!(codes, ["zh-Hant", "zh-Hant", "zh-Hant", "zh", "es-419", "es", "pt", "no", ""]);
    }

    #[test]
    fn a_suggestion_is_never_another_language() {
        let names = ["de", "de-kids", "ko", "pictures", "pt", "pt-kids"];
        let guesses =
            ["ka", "it-kids", "de-kid", "pt-BR", "picture", "dee"].map(|typed| nearest_in_language(typed, names));
        assert_eq!(guesses, [None, None, Some("de-kids"), Some("pt"), Some("pictures"), None]);
    }
}
