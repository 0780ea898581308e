//! Prints HTML to PDF. This is the only module that uses Chrome, and it knows nothing about games.
//!
//! A [`Printer`] cuts a document into chunks of pages, and gets each chunk's pages in one of two ways. With the built-in
//! styles, [`compose`] puts them together from pieces that Chrome renders once. With any others, or if Chrome's PDF
//! cannot be taken apart, Chrome prints them whole. [`mod@write`] then makes a single tagged PDF of all the pages.

mod about;
mod advice;
mod browser;
mod compose;
mod fault;
mod find;
mod flate;
mod object;
mod page;
#[cfg(unix)]
mod pipe;
mod printer;
mod process;
mod profile;
mod queue;
mod raster;
mod read;
mod rendered;
mod socket;
mod stack;
mod supervisor;
mod svg;
mod tab;
mod text;
mod truetype;
mod typeset;
mod write;

use std::{path::PathBuf, sync::Arc};

pub(crate) use about::{About, Duplex};
pub(crate) use fault::{Fault, Misfit};
pub(crate) use printer::Printer;
pub(crate) use queue::Priority;
pub(crate) use raster::Raster;
pub(crate) use svg::svg_of;

use crate::{
    digest::{Digest, digest},
    parallel::lock,
    problem::Result,
};

/// Which Chrome to use, how many tabs to print in, and when to restart it.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub(crate) path: Option<PathBuf>,
    /// The DevTools address of a Chrome that runs elsewhere.
    pub(crate) url: Option<String>,
    pub(crate) tabs: usize,
    /// The browser is replaced after this many pages.
    pub(crate) recycle_after: u64,
}

impl Settings {
    /// A restart takes about as long as printing 100 pages. At this interval that cost is small, and the browser's
    /// memory has not yet grown much.
    pub(crate) const RECYCLE_AFTER: u64 = 4000;
}

impl Default for Settings {
    fn default() -> Self {
        let tabs = std::thread::available_parallelism().map_or(1, usize::from);
        Self { path: None, url: None, tabs, recycle_after: Self::RECYCLE_AFTER }
    }
}

/// An empty page that stays loaded in a tab. Its script defines `printer`, as `static/js/pages/printer.js` does.
#[derive(Debug, Hash, PartialEq, Eq)]
pub(crate) struct Shell {
    html: String,
    script: String,
    digest: Digest,
}

impl Shell {
    pub(crate) fn new(html: String, script: String) -> Arc<Self> {
        Arc::new(Self { digest: digest((&html, &script)), html, script })
    }
}

/// A document to print.
pub(crate) struct Printable<'a> {
    pub(crate) shell: &'a Shell,
    /// Width and height in millimetres.
    pub(crate) paper: (f64, f64),
    pub(crate) pages: usize,
    /// How many of them are printed together.
    pub(crate) chunk_pages: usize,
    /// Gives the leaf at an index, which is one element that fills the paper.
    pub(crate) leaf: &'a (dyn Fn(usize) -> Result<String> + Sync),
    /// Whether the leaves are known to meet the conditions that [`compose`] describes.
    pub(crate) is_composable: bool,
    /// Returns the invisible markup that the given markup depends on, such as the SVG symbols for its pictures. It is
    /// put in front of that markup.
    pub(crate) definitions: fn(&str) -> String,
    pub(crate) about: About,
}

impl Printable<'_> {
    fn priority(&self) -> Priority {
        Priority::of(self.pages)
    }
}

/// Tells whether anyone still waits for the result. It is called before each chunk, so that abandoned work stops.
pub(crate) type Wanted<'a> = &'a (dyn Fn() -> bool + Sync);
