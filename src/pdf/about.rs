//! The metadata of a PDF.

/// What a PDF says about itself.
pub(crate) struct About {
    pub(crate) title: String,
    pub(crate) lang: String,
    /// Names and the indexes of their pages.
    pub(crate) bookmarks: Vec<(String, usize)>,
    pub(crate) date: Option<jiff::Timestamp>,
}
