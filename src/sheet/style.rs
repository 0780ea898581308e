//! What all the pages of a job have in common.

use std::collections::HashMap;

use serde::Serialize;

use crate::{
    job::{Gloss, Job},
    locale::{Locale, Strings},
    mode::Variant,
    pictures,
};

/// A page under this scale is about a quarter of A4 or Letter, and has room for less.
const SMALL_SCALE: f64 = 0.6;

/// The template variable `sheet`. Lengths are in millimetres.
#[derive(Clone, Serialize)]
pub(crate) struct Style {
    /// Of the paper, as it goes through the printer.
    pub(crate) width: f64,
    pub(crate) height: f64,
    pub(crate) margin: f64,
    /// The margin at a book's binding.
    pub(crate) inner: f64,
    /// One page's size against A4.
    pub(crate) scale: f64,
    /// `roomy`, or `small` for a quarter of A4 or Letter.
    pub(crate) size: &'static str,
    pub(crate) layout: &'static str,
    pub(crate) ink: &'static str,
    pub(crate) lang: &'static str,
    pub(crate) direction: String,
    pub(crate) words_lang: String,
    /// The language of the second lines. Those from a user's table count as the words' language.
    pub(crate) gloss_lang: String,
    pub(crate) title: String,
    /// Whether the cards have second lines.
    pub(crate) glossed: bool,
    /// Whether most of them are pictures.
    #[serde(skip)]
    pub(crate) is_pictured: bool,
    /// The classes `large`, `glossed`, `pictured`, `bare` and `credited`, as they apply.
    pub(crate) looks: String,
    pub(crate) list_name: String,
    /// The same, and then `credit`.
    pub(crate) list: String,
    /// Whom the pictures are by, if there are any.
    pub(crate) credit: &'static str,
    /// The number of each row in the tracker.
    pub(crate) turns: Vec<u32>,
}

impl Style {
    /// `pages` is how many a book has.
    pub(super) fn new(job: &Job, strings: &Strings, pages: usize) -> Self {
        let (width, height) = job.look.leaf_size();
        let scale = job.look.scale();
        let own = job.source.own.iter().map(|words| format!("{} ({})", strings["own_words"], words.len()));
        let lists: Vec<_> = job.source.named.iter().map(|list| list.title.clone()).chain(own).collect();
        let list_name = if lists.len() > 2 { format!("{} + {}", lists[0], lists.len() - 1) } else { lists.join(" + ") };
        let credit = if job.source.pictures() > 0 || job.source.has_pictured_clues { pictures::CREDIT } else { "" };
        let list = if credit.is_empty() { list_name.clone() } else { format!("{list_name} · {credit}") };
        let glossed = job.source.gloss.is_some();
        let is_pictured = job.source.pictures() * 2 > job.source.entries().count();
        let looks = [
            ("large", job.look.large),
            ("glossed", glossed),
            ("pictured", is_pictured),
            ("bare", job.look.bare),
            ("credited", !credit.is_empty()),
        ];
        Self {
            width,
            height,
            margin: job.look.margin(),
            inner: job.look.inner_margin(pages),
            scale,
            size: if scale < SMALL_SCALE { "small" } else { "roomy" },
            layout: job.look.layout.name(),
            ink: job.look.ink.name(),
            lang: job.look.lang,
            direction: strings["direction"].clone(),
            words_lang: job.words_lang.to_string(),
            gloss_lang: match &job.source.gloss {
                Some(Gloss::PictureNames(code)) => code.clone(),
                _ => job.words_lang.to_string(),
            },
            title: job.title(0, job.games),
            glossed,
            is_pictured,
            looks: looks.iter().filter(|(_, applies)| *applies).map(|(class, _)| *class).collect::<Vec<_>>().join(" "),
            list_name,
            list,
            credit,
            turns: (1..=job.variant.turns()).collect(),
        }
    }
}

/// The template variable `t`.
pub(super) fn strings(job: &Job, variant: &Variant) -> Strings {
    let mut numbers = HashMap::from([("board", variant.board()), ("turns", variant.turns() as usize)]);
    numbers.extend(variant.numbers());
    let mut strings = Locale::closest(job.look.lang).printed(&numbers);
    for (key, text) in &mut strings {
        let is_unwanted_hint = key.ends_with("_hint") && !job.look.hints;
        // A page of a book is not folded.
        let is_unwanted_fold = key == "fold" && job.look.layout.is_bound();
        if is_unwanted_hint || is_unwanted_fold || variant.untrue_strings().contains(&key.as_str()) {
            text.clear();
        }
    }
    strings
}
