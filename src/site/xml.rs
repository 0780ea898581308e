//! The site's XML files, which are well formed whatever text they are given.

use serde::Serialize;

use super::Site;
use crate::problem::Result;

/// The production `Char` of XML 1.0. No escape can stand for any other character.
fn is_allowed(character: char) -> bool {
    matches!(character, '\t' | '\n' | '\r' | ' '..='\u{D7FF}' | '\u{E000}'..='\u{FFFD}' | '\u{10000}'..)
}

impl Site<'_> {
    /// The same as [`Self::page`], without the characters that XML forbids.
    pub(super) fn xml(&self, template: &str, root: &str, own: impl Serialize) -> Result<String> {
        let mut text = self.page(template, root, own)?;
        text.retain(is_allowed);
        Ok(text)
    }
}
