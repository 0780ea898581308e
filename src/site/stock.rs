//! Which lists, languages, clue books and pictures a site has. With the generator, that is all of them.

use std::collections::BTreeSet;

use super::Site;
use crate::{
    game::Book,
    html::Bundle,
    job::{Gloss, Job},
    locale::Locale,
    options::{Mode, Options},
    pictures,
    words::NamedList,
};

impl Site<'_> {
    /// Each job that deals some of its games.
    fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.packs.iter().flat_map(|pack| pack.kept.iter().map(|kept| &kept.job).chain([&pack.job]))
    }

    fn has(&self, is_used_by: impl FnMut(&Job) -> bool) -> bool {
        self.has_generator || self.jobs().any(is_used_by)
    }

    /// The default list is always there, since the play page opens with it.
    pub(super) fn lists(&self) -> Vec<&NamedList> {
        let is_default = |list: &NamedList| list.name == Options::default().list();
        let is_used = |list: &NamedList| self.has(|job| job.source.named.iter().any(|named| named.name == list.name));
        self.library.iter().filter(|list| is_default(list) || is_used(list)).collect()
    }

    /// The name of the clue book for `list`, if the site has it.
    pub(super) fn book_of(&self, list: &NamedList) -> Option<&'static str> {
        let is_used = self.has(|job| job.source.supply.book.as_ref().is_some_and(|book| book.name == list.built_in));
        list.built_in.filter(|_| Book::exists_for(list) && is_used)
    }

    /// English is always there, for visitors who read none of the others.
    pub(super) fn languages(&self) -> Vec<&'static Locale> {
        let is_used = |locale: &&Locale| locale.code == "en" || self.has(|job| job.look.lang == locale.code);
        Locale::all().values().filter(is_used).collect()
    }

    /// The files of drawings, by their names.
    pub(super) fn drawing_files(&self) -> BTreeSet<&'static str> {
        let entries = self.jobs().flat_map(|job| job.source.entries());
        let texts = entries.flat_map(|entry| entry.clues.iter().chain([&entry.face.word]));
        let used: BTreeSet<_> = texts.filter_map(|text| pictures::drawing(text)).map(|(id, _)| id).collect();
        let files = pictures::files().into_iter();
        let kept = files.filter(|(_, drawings)| self.has_generator || drawings.keys().any(|id| used.contains(id)));
        kept.map(|(name, _)| name).collect()
    }

    /// Whether it has the pictures' names in the language `code`.
    pub(super) fn has_picture_names(&self, code: &str) -> bool {
        self.has(|job| matches!(&job.source.gloss, Some(Gloss::PictureNames(own)) if own.eq_ignore_ascii_case(code)))
    }

    pub(super) fn modes(&self) -> impl Iterator<Item = Mode> {
        Mode::ALL.iter().copied().filter(|&mode| self.has(|job| job.variant.mode == mode))
    }

    pub(super) fn bundles(&self) -> impl Iterator<Item = Bundle> {
        let is_needed = |bundle: &Bundle| self.has_generator || ![Bundle::Generator, Bundle::Rules].contains(bundle);
        Bundle::ALL.into_iter().filter(is_needed)
    }
}
