//! Prints HTML to PDF. This is the only module that uses Chrome, and it knows nothing about games.
//!
//! A [`Printer`] cuts a document into chunks of pages. For each chunk, [`pieces`] finds the parts that are not cached
//! yet, a tab of the one supervised browser prints those, and [`drawing`] parses Chrome's PDF into drawings.
//! [`mod@file`] then writes a single PDF from all the drawings.

mod about;
mod advice;
mod browser;
mod drawing;
mod fault;
mod file;
mod find;
mod pieces;
#[cfg(unix)]
mod pipe;
mod printer;
mod process;
mod profile;
mod queue;
mod socket;
mod stack;
mod supervisor;
mod tab;

use std::{path::PathBuf, sync::Arc};

pub(crate) use about::About;
pub(crate) use fault::{Fault, Misfit};
pub(crate) use printer::Printer;
pub(crate) use queue::Priority;

use crate::{
    digest::{Digest, digest},
    html::Piece,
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
    pub(crate) leaves: Leaves<'a>,
    /// Returns the invisible markup that the given markup depends on, such as the SVG symbols for its pictures. It is
    /// put in front of that markup.
    pub(crate) definitions: fn(&str) -> String,
    pub(crate) about: About,
}

/// A function that gives the leaf at an index: one element that fills the paper.
#[derive(Clone, Copy)]
pub(crate) enum Leaves<'a> {
    Whole(&'a (dyn Fn(usize) -> Result<String> + Sync)),
    /// Each leaf is a tree of pieces, which must meet the conditions that [`pieces`] describes.
    InPieces(&'a (dyn Fn(usize) -> Result<Piece> + Sync)),
}

/// Tells whether anyone still waits for the result. It is called before each chunk, so that abandoned work stops.
pub(crate) type Wanted<'a> = &'a (dyn Fn() -> bool + Sync);
