//! The metadata of a PDF.

/// The title, language, bookmarks and date that are written into a PDF.
pub(crate) struct About {
    pub(crate) title: String,
    pub(crate) lang: String,
    /// The title of each bookmark, with the index of the page that it leads to.
    pub(crate) bookmarks: Vec<(String, usize)>,
    pub(crate) date: Option<jiff::Timestamp>,
}
