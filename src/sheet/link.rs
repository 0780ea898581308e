//! The way from a sheet back to its game: links to the play page and the generator.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::{
    game::{Game, Id},
    job::{Gloss, Job, LINKED_CLUES, to_query},
    options::{Pairs, Side, without_defaults},
    page::Qr,
    words::{WordList, join_entries, join_faces},
};

/// Links of this many own words still pass through browsers and chat programs.
const MOST_LINKED_WORDS: usize = 2000;
/// The largest QR code holds this many bytes.
const LONGEST_CODED: usize = 2953;
/// The height of `.top` in the stylesheet, in millimetres: on A4, and on the smallest page.
const HEAD_HEIGHT: (f64, f64) = (20.0, 15.0);
/// The width of `.board-qr` on A4.
const BOARD_QR_WIDTH: f64 = 32.0;

/// An id or a name as one part of a link's path.
pub(crate) fn path_segment(name: &impl ToString) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    utf8_percent_encode(&name.to_string(), ESCAPED).to_string()
}

/// A list as the value of `words`, unless it is too long for a link.
pub(crate) fn linked_words(list: &WordList) -> Option<String> {
    (list.len() <= MOST_LINKED_WORDS).then(|| join_entries(list))
}

/// The options that give a job's games in its language, with those of its `looks` that are set. It gives nothing if
/// its own words are too many for a link.
fn linked_options(job: &Job, looks: impl Fn(&str) -> bool) -> Option<Pairs> {
    let mut pairs = job.settings();
    if job.look.lang != job.source.sheet_lang() {
        pairs.push(("lang", job.look.lang.to_owned()));
    }
    pairs.extend(job.look.settings().into_iter().filter(|(name, _)| looks(name)));
    pairs.extend(job.source.gloss.as_ref().map(|gloss| ("gloss", gloss.link_value())));
    if job.source.has_own_clues() {
        pairs.push(("clues", LINKED_CLUES.to_owned()));
    }
    if let Some(own) = &job.source.own {
        pairs.push(("words", linked_words(own)?));
    }
    Some(pairs)
}

/// The state of the play page for one game.
pub(crate) fn play_fragment(job: &Job, id: &Id, side: Side) -> Option<String> {
    Some(seat_fragment(id, side, &play_options(job)?))
}

/// The part of that which all the games of a job share.
fn play_options(job: &Job) -> Option<String> {
    Some(to_query(&linked_options(job, |name| ["words-lang", "case", "target", "black", "large"].contains(&name))?))
}

fn seat_fragment(id: &Id, side: Side, options: &str) -> String {
    // The host has no seat, and chooses one.
    let side = if side == Side::Host { Side::All } else { side };
    let seat = to_query(&without_defaults(vec![("id", id.to_string()), ("side", side.to_string())]));
    if options.is_empty() { seat } else { format!("{seat}&{options}") }
}

/// The state of the generator for the whole job.
pub(crate) fn generator_fragment(job: &Job) -> Option<String> {
    let games = job.games.to_string();
    let side = job.side.to_string();
    let order = job.order.to_string();
    let mut pairs =
        without_defaults(vec![("id", job.start.to_string()), ("games", games), ("side", side), ("order", order)]);
    pairs.extend((!job.names.list.is_empty()).then(|| ("names", job.names.list.join(","))));
    pairs.extend(linked_options(job, |_| true)?);
    Some(to_query(&pairs))
}

/// The options in the codes of the game at `index`, unless no code could hold them. They cost as much as its words do.
pub(super) fn qr_options(job: &Job, index: u32) -> Option<String> {
    job.base_url.as_ref()?;
    play_options(&job.single(index)).filter(|options| options.len() <= LONGEST_CODED)
}

/// The code for a side's play page, if the site has an address and the code would scan at this `scale`.
pub(super) fn qr(job: &Job, id: &Id, side: Side, options: &str, scale: f64) -> Option<Qr> {
    let link = format!("{}/play.html#{}", job.base_url.as_ref()?, seat_fragment(id, side, options));
    let (on_a4, least) = HEAD_HEIGHT;
    Qr::new(link, f64::max(on_a4 * scale, least))
}

/// The same for a side that must not learn the id. Its link holds `settings` and the board.
pub(super) fn board_qr(job: &Job, game: &Game, side: Side, settings: Pairs, scale: f64) -> Option<Qr> {
    let base_url = job.base_url.as_ref()?;
    let mut pairs =
        vec![("mode", job.variant.mode.to_string()), ("side", side.to_string()), ("check", game.check.clone())];
    pairs.extend(settings);
    pairs.push(("lang", job.look.lang.to_owned()));
    if job.source.own.is_some() && *job.words_lang != *job.look.lang {
        pairs.push(("words-lang", job.words_lang.to_string()));
    }
    // The board in the link is a table that holds the second lines, wherever they first came from.
    pairs.extend(job.source.gloss.as_ref().map(|_| ("gloss", Gloss::Column.link_value())));
    let board = join_faces(&game.faces().collect::<Vec<_>>());
    // The play page counts the characters, and so notices a link that has lost its end.
    pairs.extend([("length", board.chars().count().to_string()), ("board", board)]);
    Qr::new(format!("{base_url}/play.html#{}", to_query(&pairs)), BOARD_QR_WIDTH * scale)
}
