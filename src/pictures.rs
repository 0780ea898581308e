//! The drawings that stand for emoji, and their names. `pictures/README.md` says where they come from.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::{LazyLock, OnceLock},
};

use icu_properties::{
    CodePointSetData,
    props::{EmojiComponent, ExtendedPictographic},
};
use include_dir::{Dir, File, include_dir};

/// The name of the built-in list whose entries have names.
pub(crate) const LIST: &str = "pictures";
/// The drawings' licence asks for this wherever they are shown.
pub(crate) const CREDIT: &str = "Twemoji, CC BY 4.0";
/// It asks for an emoji's picture in place of its plain sign, and makes no other emoji.
const AS_PICTURE: char = '\u{FE0F}';

/// Pictures' names, by their emoji.
pub(crate) type Names = HashMap<&'static str, &'static str>;

static NAMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/pictures/names");

/// Each drawing as an SVG symbol, by its id: the emoji's code points in hexadecimal, joined by hyphens.
static SYMBOLS: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    include_str!(concat!(env!("OUT_DIR"), "/pictures.tsv")).lines().filter_map(|line| line.split_once('\t')).collect()
});

/// Whether `word` is nothing but emoji. Digits count as parts of emoji too, but make none by themselves.
pub(crate) fn is_emoji(word: &str) -> bool {
    let is_part = |c| {
        CodePointSetData::new::<ExtendedPictographic>().contains(c)
            || CodePointSetData::new::<EmojiComponent>().contains(c)
    };
    !word.is_ascii() && word.chars().all(is_part)
}

/// The id and the symbol of the drawing for `word`, if it is an emoji that has one.
pub(crate) fn drawing(word: &str) -> Option<(&'static str, &'static str)> {
    if !is_emoji(word) {
        return None;
    }
    let points: Vec<_> = word.chars().filter(|&c| c != AS_PICTURE).map(|c| format!("{:x}", u32::from(c))).collect();
    SYMBOLS.get_key_value(points.join("-").as_str()).map(|(&id, &symbol)| (id, symbol))
}

/// The ids of the drawings that `markup` refers to. A user's text cannot pass for a reference, as its quotes are escaped.
pub(crate) fn used_in(markup: &str) -> impl Iterator<Item = &'static str> {
    let ids = markup.split("href=\"#picture-").skip(1).filter_map(|rest| rest.split('"').next());
    ids.filter_map(|id| SYMBOLS.get_key_value(id)).map(|(&id, _)| id)
}

/// The markup that defines each of these drawings once, and shows nothing.
pub(crate) fn definitions(ids: &BTreeSet<&str>) -> String {
    if ids.is_empty() {
        return String::new();
    }
    let symbols: String = ids.iter().map(|id| SYMBOLS[id]).collect();
    format!("<svg class=\"symbols\" aria-hidden=\"true\">{symbols}</svg>")
}

/// All the drawings, in the small files that a browser loads them from. A file is named by what its ids start with.
pub(crate) fn files() -> BTreeMap<&'static str, BTreeMap<&'static str, &'static str>> {
    let mut files = BTreeMap::<_, BTreeMap<_, _>>::new();
    for (&id, &symbol) in SYMBOLS.iter() {
        let last_digit = id.find('-').unwrap_or(id.len()) - 1;
        files.entry(&id[..last_digit]).or_default().insert(id, symbol);
    }
    files
}

/// The languages that the built-in pictures have names in.
pub(crate) fn languages() -> Vec<&'static str> {
    NAMES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".tsv")).collect()
}

/// The one of [`languages`] that `lang` names, in any case.
pub(crate) fn language(lang: &str) -> Option<&'static str> {
    languages().into_iter().find(|code| code.eq_ignore_ascii_case(lang.trim()))
}

/// The name of each built-in picture in one language, by its emoji.
pub(crate) fn names(lang: &str) -> Option<&'static Names> {
    static READ: LazyLock<HashMap<&str, OnceLock<Names>>> =
        LazyLock::new(|| languages().into_iter().map(|code| (code, OnceLock::new())).collect());
    let (code, names) = READ.iter().find(|(code, _)| code.eq_ignore_ascii_case(lang.trim()))?;
    Some(names.get_or_init(|| {
        let text = NAMES.get_file(format!("{code}.tsv")).and_then(File::contents_utf8).unwrap_or_default();
        text.lines().filter_map(|line| line.split_once('\t')).collect()
    }))
}

/// The name of the picture for `emoji` in the language `lang`. Without one it is the emoji, which a screen reader names
/// by itself.
pub(crate) fn name<'a>(emoji: &'a str, lang: &str) -> &'a str {
    let names = names(lang).or_else(|| names(lang.split('-').next()?));
    names.and_then(|names| names.get(emoji)).copied().unwrap_or(emoji)
}
