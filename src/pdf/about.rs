//! The metadata of a PDF.

/// What a PDF says about itself.
pub(crate) struct About {
    pub(crate) title: String,
    pub(crate) lang: String,
    /// The title of each bookmark, with the index of the page that it leads to.
    pub(crate) bookmarks: Vec<(String, usize)>,
    pub(crate) date: Option<jiff::Timestamp>,
    pub(crate) duplex: Duplex,
}

/// Whether to print on both sides of the paper, and on which edge to turn it. A viewer presets its print dialog by this.
#[derive(Clone, Copy)]
pub(crate) enum Duplex {
    OneSided,
    LongEdge,
    ShortEdge,
}
