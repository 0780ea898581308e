//! Data for the pages' scripts. What a page does not hold itself comes as a script, since `file://` has no `fetch`.
//! `static/js/base/data.js` and `load.js` are the other end.

use std::{collections::BTreeMap, ops::Range};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Pack, Site};
use crate::{
    digest::{digest, hex},
    game::Book,
    html::{Bundle, Theme},
    job::to_query,
    json,
    locale::{Locale, SPELLING},
    mode::{BOARD_SIZES, mix_text},
    options::{FIELDS, Mode, PAPERS},
    pictures,
    sheet::{generator_fragment, path_segment},
    words::{Library, MAX_BYTES, MAX_CLUE_CHARS, MAX_GLOSS_CHARS, MAX_WORD_CHARS, MAX_WORDS, NamedList, SIGNS},
};

/// This many bytes of a digest tell apart the versions of one list.
const LIST_VERSION_BYTES: usize = 6;

/// A script that leaves `value` on its own element.
fn script(value: &impl Serialize) -> String {
    format!("document.currentScript.value = {};\n", json::to_text(value).trim_end())
}

/// JSON that cannot end the element that it stands in.
pub(super) fn in_page(value: &impl Serialize) -> String {
    json::to_text(value).replace('<', "\\u003c")
}

/// What the pages need to know of a mode.
#[derive(Serialize)]
pub(super) struct DeclaredMode {
    name: &'static str,
    label: &'static str,
    sides: Vec<&'static str>,
    answers: Option<&'static str>,
    mix: Option<String>,
}

pub(super) fn modes() -> Vec<DeclaredMode> {
    let describe = |mode: &Mode| {
        let spec = mode.spec();
        DeclaredMode {
            name: mode.name(),
            label: spec.label,
            sides: spec.sides.iter().map(|side| side.name()).collect(),
            answers: spec.answers.map(|side| side.name()),
            mix: spec.standard_mix.map(mix_text),
        }
    };
    Mode::ALL.iter().map(describe).collect()
}

/// What it takes to know the ids of those games of a pack that are dealt alike, and to deal them.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ListedPack {
    pub(super) name: String,
    pub(super) start: String,
    pub(super) games: u32,
    pub(super) step: u32,
    pub(super) link: Option<String>,
    printed_list: Option<String>,
    /// How many of the pack's games come before these.
    #[serde(default)]
    place: u32,
}

fn listed(pack: &Pack) -> Vec<ListedPack> {
    let run = |games: Range<u32>| ListedPack {
        name: pack.name.clone(),
        start: pack.job.id(games.start).to_string(),
        games: games.len() as u32,
        step: pack.job.step,
        link: generator_fragment(&pack.pattern(games.start)),
        place: games.start,
        printed_list: pack.kept_at(games.start).and_then(|kept| kept.list.clone()),
    };
    pack.runs(0..pack.out).into_iter().map(run).collect()
}

/// All that a page which deals games is told.
pub(super) fn settings(site: &Site) -> String {
    let papers = PAPERS.map(|(name, size)| (name.to_owned(), json!(size)));
    let with_script = |list: &NamedList| {
        let mut entry = json!(json::ListEntry::of(list));
        entry["script"] = list_path(list, &path_segment(&list.name)).into();
        // A lock keeps a replaced built-in list under another name, with the book of its first one.
        entry["book"] = json!(site.book_of(list));
        entry
    };
    let mut options = json!(*FIELDS);
    if let (Some(most), Some(games)) = (site.max_games, FIELDS.iter().position(|field| field.name == "games")) {
        options[games]["most"] = most.into();
    }
    in_page(&json!({
        "options": options,
        "defaults": to_query(&site.defaults.pairs()),
        "maxGames": site.max_games,
        "lists": site.lists().into_iter().map(with_script).collect::<Vec<_>>(),
        "signs": *SIGNS,
        "spelling": *SPELLING,
        "papers": serde_json::Map::from_iter(papers),
        "modes": modes(),
        "packs": site.packs.iter().flat_map(listed).collect::<Vec<_>>(),
        "limits": {
            "bytes": MAX_BYTES,
            "words": MAX_WORDS,
            "wordChars": MAX_WORD_CHARS,
            "glossChars": MAX_GLOSS_CHARS,
            "clueChars": MAX_CLUE_CHARS,
            "board": [BOARD_SIZES.start(), BOARD_SIZES.end()],
        },
        "pictures": {
            "list": pictures::LIST,
            "credit": pictures::CREDIT,
            "files": site.drawing_files(),
            "languages": picture_languages(site),
        },
    }))
}

/// A page's script, after what every page needs before it can load anything.
pub(super) fn page_script(theme: &Theme, bundle: Bundle) -> String {
    let site = json!({
        "version": theme.version,
        "languages": Vec::from_iter(Locale::all().values()),
        "notLoaded": Locale::english().label("problem_not_loaded"),
    });
    script(&site) + theme.script(bundle)
}

/// The drawings' licence asks for their credit wherever they are.
fn with_credit(script: String) -> String {
    format!("/* {} */ {script}", pictures::CREDIT)
}

fn picture_languages(site: &Site) -> Vec<&'static str> {
    pictures::languages().into_iter().filter(|code| site.has_picture_names(code)).collect()
}

/// The strings of each language, the clue books and their reasons, the drawings and their names, by their paths.
pub(super) fn built_in_scripts(site: &Site) -> Vec<(String, String)> {
    let mut scripts = BTreeMap::new();
    let mut add = |name: String, script| scripts.insert(site.theme.permanent_path(&name, "js"), script);
    for locale in site.languages() {
        add(format!("locales/{}", locale.code), script(locale.strings()));
    }
    for list in Library::built_in().iter() {
        if let Some((name, book)) = site.book_of(list).and_then(|name| Some((name, Book::written_for(list)?))) {
            add(format!("clues/{name}"), script(&book));
            add(format!("reasons/{name}"), script(&book.reasons()));
        }
    }
    let drawings = pictures::files();
    for name in site.drawing_files() {
        add(format!("pictures/{name}"), with_credit(script(&drawings[name])));
    }
    for code in picture_languages(site) {
        let names: BTreeMap<_, _> = pictures::names(code).into_iter().flatten().collect();
        add(format!("pictures/names-{code}"), script(&names));
    }
    scripts.into_iter().collect()
}

/// A user's list changes apart from the program, so its script is named by its own words too.
fn list_path(list: &NamedList, name: &str) -> String {
    let version = digest((env!("CARGO_PKG_VERSION"), &list.words));
    format!("wordlists/{name}.{}.js", hex(&version[..LIST_VERSION_BYTES]))
}

/// A list's script with its path. It brings the list's drawings along, to spare the browser a request for each.
pub(super) fn list_script(list: &NamedList) -> (String, String) {
    let drawings: BTreeMap<_, _> = list.words.iter().filter_map(|entry| pictures::drawing(&entry.face.word)).collect();
    let script = script(&json!({ "words": list.words.words(), "drawings": drawings }));
    (list_path(list, &list.name), if drawings.is_empty() { script } else { with_credit(script) })
}
