//! The only user of Chrome. It takes HTML and knows no game.
//!
//! A [`Printer`] cuts a document into chunks. For each, [`pieces`] finds what is new, a kept tab of one supervised browser
//! prints that, and [`drawing`] reads it back. [`mod@file`] then writes one PDF from the drawings.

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

/// Which Chrome to use, and how hard.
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
    /// Starting again costs about as much as 100 pages, and the browser has grown little by then.
    pub(crate) const RECYCLE_AFTER: u64 = 4000;
}

impl Default for Settings {
    fn default() -> Self {
        let tabs = std::thread::available_parallelism().map_or(1, usize::from);
        Self { path: None, url: None, tabs, recycle_after: Self::RECYCLE_AFTER }
    }
}

/// An empty page that stays loaded in a tab. Its script defines `Tab`, as `static/js/tab.js` does.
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
    /// What must stand before some markup for it to be drawn. It takes no room.
    pub(crate) definitions: fn(&str) -> String,
    pub(crate) about: About,
}

/// A function that gives the leaf at an index: one element that fills the paper.
#[derive(Clone, Copy)]
pub(crate) enum Leaves<'a> {
    Whole(&'a (dyn Fn(usize) -> Result<String> + Sync)),
    /// These must keep the rules in [`pieces`].
    InPieces(&'a (dyn Fn(usize) -> Result<Piece> + Sync)),
}

/// Asked before each chunk, so that work nobody waits for any more is dropped.
pub(crate) type Wanted<'a> = &'a (dyn Fn() -> bool + Sync);
