//! Data for the pages' scripts. It comes as scripts, since `file://` has no `fetch`.

use std::{collections::BTreeMap, ops::Range};

use serde::Serialize;
use serde_json::{Value, json};

use super::{Pack, Site};
use crate::{
    game::Book,
    job::to_query,
    json,
    locale::Locale,
    mode::{BOARD_SIZES, mix_text},
    options::{FIELDS, Mode, Paper},
    pictures,
    sheet::generator_fragment,
    words::{MAX_BYTES, MAX_CLUE_CHARS, MAX_GLOSS_CHARS, MAX_WORD_CHARS, MAX_WORDS, NamedList, SIGNS},
};

fn script(target: &str, value: &impl Serialize) -> String {
    format!("{target} = {}", json::to_text(value))
}

/// What the pages need to know of each mode.
pub(super) fn modes() -> Vec<Value> {
    let describe = |mode: &Mode| {
        let spec = mode.spec();
        let sides: Vec<_> = spec.sides.iter().map(|side| side.name()).collect();
        let (answers, mix) = (spec.answers.map(|side| side.name()), spec.standard_mix.map(mix_text));
        json!({ "name": mode.name(), "label": spec.label, "sides": sides, "answers": answers, "mix": mix })
    };
    Mode::ALL.iter().map(describe).collect()
}

/// What it takes to know a pack's ids, and to deal its games. Games that are dealt alike have one entry.
fn pack(pack: &Pack) -> Vec<Value> {
    let run = |games: Range<u32>| {
        json!({
            "name": pack.name,
            "start": pack.job.id(games.start).to_string(),
            "games": games.len(),
            "step": pack.job.step,
            "link": generator_fragment(&pack.game(games.start)),
            "printedList": pack.kept_at(games.start).and_then(|kept| kept.list.as_ref()),
        })
    };
    pack.runs(0..pack.out).into_iter().map(run).collect()
}

pub(super) fn settings(site: &Site) -> String {
    let papers = Paper::ALL.iter().map(|paper| (paper.to_string(), json!(paper.size())));
    let data = json!({
        "options": *FIELDS,
        "defaults": to_query(&site.defaults.pairs()),
        "maxGames": site.max_games,
        "lists": json::lists(site.library),
        "signs": *SIGNS,
        "papers": serde_json::Map::from_iter(papers),
        "modes": modes(),
        "packs": site.packs.iter().flat_map(pack).collect::<Vec<_>>(),
        "limits": { "bytes": MAX_BYTES, "words": MAX_WORDS, "wordChars": MAX_WORD_CHARS, "glossChars": MAX_GLOSS_CHARS, "clueChars": MAX_CLUE_CHARS, "board": [BOARD_SIZES.start(), BOARD_SIZES.end()] },
        "words": {},
        "books": {},
        "pictures": { "list": pictures::LIST, "credit": pictures::CREDIT, "files": pictures::files().keys().collect::<Vec<_>>(), "languages": pictures::languages(), "symbols": {}, "names": {} },
    });
    script("var DATA", &data)
}

/// The script that names the languages, and one with the strings of each, by their paths.
pub(super) fn language_files() -> Vec<(String, String)> {
    let not_loaded = Locale::english().label("problem_not_loaded");
    let index = json!({ "all": Vec::from_iter(Locale::all().values()), "strings": {}, "notLoaded": not_loaded });
    let strings = |locale: &Locale| {
        let target = format!("LANGUAGES.strings[{}]", json!(locale.code));
        (format!("static/locales/{}.js", locale.code), script(&target, locale.strings()))
    };
    Locale::all()
        .values()
        .map(strings)
        .chain([("static/languages.js".into(), script("var LANGUAGES", &index))])
        .collect()
}

/// A list's script brings its drawings along, to spare the browser a request for each.
pub(super) fn list(list: &NamedList) -> String {
    let drawings: BTreeMap<_, _> = list.words.iter().filter_map(|entry| pictures::drawing(&entry.face.word)).collect();
    let words = script(&format!("DATA.words[{}]", json!(list.name)), &list.words.words());
    if drawings.is_empty() { words } else { words + &symbols(&drawings) }
}

pub(super) fn book(list: &NamedList) -> Option<String> {
    Some(script(&format!("DATA.books[{}]", json!(list.name)), &Book::written_for(list)?))
}

fn symbols(drawings: &BTreeMap<&str, &str>) -> String {
    format!("/* {} */ Object.assign(DATA.pictures.symbols, {});\n", pictures::CREDIT, json!(drawings))
}

/// The scripts with the drawings and their names, by their paths.
pub(super) fn picture_files() -> Vec<(String, String)> {
    let mut files: Vec<_> = pictures::files()
        .iter()
        .map(|(name, drawings)| (format!("static/pictures/{name}.js"), symbols(drawings)))
        .collect();
    for code in pictures::languages() {
        let names: BTreeMap<_, _> = pictures::names(code).into_iter().flatten().collect();
        files.push((
            format!("static/pictures/names-{code}.js"),
            script(&format!("DATA.pictures.names[{}]", json!(code)), &names),
        ));
    }
    files
}
