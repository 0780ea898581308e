//! Data for the pages' scripts. It comes as scripts, since `file://` has no `fetch`.

use serde::Serialize;
use serde_json::json;

use super::Site;
use crate::{
    game::{BOARD_SIZES, Mix},
    json,
    locale::Locale,
    options::{FIELDS, Paper, to_query},
    words::{HEADINGS, MAX_BYTES, MAX_WORD_CHARS, MAX_WORDS, NamedList},
};

fn script(target: &str, value: &impl Serialize) -> String {
    format!("{target} = {}", json::to_text(value))
}

pub(super) fn settings(site: &Site) -> String {
    let papers =
        [Paper::A4, Paper::Letter, Paper::A5, Paper::HalfLetter].map(|paper| (paper.to_string(), json!(paper.size())));
    let data = json!({
        "options": *FIELDS,
        "defaults": to_query(&site.defaults.pairs()),
        "maxGames": site.max_games,
        "lists": json::lists(site.library),
        "locales": Locale::all(),
        "headings": *HEADINGS,
        "papers": serde_json::Map::from_iter(papers),
        "mixes": { "coop": Mix::COOP.to_string(), "teams": Mix::TEAMS.to_string() },
        "limits": { "bytes": MAX_BYTES, "words": MAX_WORDS, "wordChars": MAX_WORD_CHARS, "board": [BOARD_SIZES.start(), BOARD_SIZES.end()] },
        "words": {},
    });
    script("var DATA", &data)
}

pub(super) fn list(list: &NamedList) -> String {
    script(&format!("DATA.words[{}]", json!(list.name)), &list.words.words())
}
