//! The way from a sheet back to its game: a link to the play page, and its QR code.

use std::fmt::Write;

use fast_qr::{ECL, QRBuilder};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use crate::{
    game::Id,
    options::{Case, First, Job, Side, to_query},
    words::{WordList, join_typed},
};

/// Phones and office printers do not manage smaller squares.
const SMALLEST_MODULE_MM: f64 = 0.4;
/// Links of this many own words still pass through browsers and chat programs.
const MOST_LINKED_WORDS: usize = 2000;

#[derive(Serialize)]
pub(crate) struct Qr {
    /// In modules.
    size: usize,
    /// The dark modules, as an SVG path.
    path: String,
}

/// An id or a name as one part of a link's path.
pub(crate) fn path_segment(name: &impl ToString) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
    utf8_percent_encode(&name.to_string(), ESCAPED).to_string()
}

/// A list as the value of `words`, unless it is too long for a link.
pub(crate) fn linked_words(list: &WordList) -> Option<String> {
    (list.len() <= MOST_LINKED_WORDS).then(|| join_typed(list.words()))
}

/// The state of the play page for one game, unless its own words are too many for a link.
pub(crate) fn play_fragment(job: &Job, id: &Id, side: Side) -> Option<String> {
    let mut pairs = vec![("id", id.to_string())];
    pairs.extend((side != Side::All).then(|| ("side", side.to_string())));
    pairs.extend(job.recipe(id).into_iter().filter(|&(name, _)| name != "first"));
    pairs.extend((job.variant.first != First::Red).then(|| ("first", job.variant.first.to_string())));
    pairs.extend((job.look.lang != job.source.sheet_lang()).then(|| ("lang", job.look.lang.to_owned())));
    pairs.extend((job.look.case != Case::Title).then(|| ("case", job.look.case.to_string())));
    pairs.extend((job.look.target != Default::default()).then(|| ("target", job.look.target.to_string())));
    pairs.extend((job.look.black != Default::default()).then(|| ("black", job.look.black.to_string())));
    if let Some(own) = &job.source.own {
        pairs.push(("words", linked_words(own)?));
    }
    Some(to_query(&pairs))
}

impl Qr {
    /// The code for a side's play page, if the site has an address and the code would scan at this `scale`.
    pub(super) fn new(job: &Job, id: &Id, side: Side, scale: f64) -> Option<Self> {
        let link = format!("{}/play.html#{}", job.base_url.as_ref()?, play_fragment(job, id, side)?);
        // The height of `.top` in the stylesheet.
        let room = f64::max(20.0 * scale, 15.0);
        let code = QRBuilder::new(link)
            .ecl(ECL::L)
            .build()
            .ok()
            .filter(|code| room / code.size as f64 >= SMALLEST_MODULE_MM)?;
        let mut path = String::new();
        for (y, row) in code.data[..code.size * code.size].chunks(code.size).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a.value() == b.value()) {
                if run[0].value() {
                    let _ = write!(path, "M{x} {y}h{0}v1h-{0}z", run.len());
                }
                x += run.len();
            }
        }
        Some(Self { size: code.size, path })
    }
}
