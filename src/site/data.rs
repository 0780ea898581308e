//! Data for the pages' scripts. It comes as scripts, since `file://` has no `fetch`.

use serde::Serialize;
use serde_json::{Value, json};

use super::Site;
use crate::{
    job::to_query,
    json,
    locale::Locale,
    mode::{BOARD_SIZES, mix_text},
    options::{FIELDS, Mode, Paper},
    words::{MAX_BYTES, MAX_WORD_CHARS, MAX_WORDS, NamedList, SIGNS},
};

fn script(target: &str, value: &impl Serialize) -> String {
    format!("{target} = {}", json::to_text(value))
}

/// What the pages need to know of each mode.
pub(super) fn modes() -> Vec<Value> {
    let describe = |mode: &Mode| {
        let home = mode.home();
        let sides: Vec<_> = home.sides.iter().map(|side| side.name()).collect();
        json!({ "name": mode.name(), "label": home.label, "sides": sides, "mix": home.standard_mix.map(mix_text) })
    };
    Mode::ALL.iter().map(describe).collect()
}

pub(super) fn settings(site: &Site) -> String {
    let papers = Paper::ALL.iter().map(|paper| (paper.to_string(), json!(paper.size())));
    let data = json!({
        "options": *FIELDS,
        "defaults": to_query(&site.defaults.pairs()),
        "maxGames": site.max_games,
        "lists": json::lists(site.library),
        "locales": Locale::all(),
        "signs": *SIGNS,
        "papers": serde_json::Map::from_iter(papers),
        "modes": modes(),
        "limits": { "bytes": MAX_BYTES, "words": MAX_WORDS, "wordChars": MAX_WORD_CHARS, "board": [BOARD_SIZES.start(), BOARD_SIZES.end()] },
        "words": {},
    });
    script("var DATA", &data)
}

pub(super) fn list(list: &NamedList) -> String {
    script(&format!("DATA.words[{}]", json!(list.name)), &list.words.words())
}
