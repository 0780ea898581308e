//! The site's pages, which the server sends too, and the files that `build` writes.
//!
//! Hosts differ in what they do with folders and with the ending `.html`. So a link leads only to a file that is not
//! named `index.html`, and that has no folder of its own name beside it.

mod build;
mod calendar;
mod catalogue;
mod config;
mod config_file;
mod data;
mod feed;
mod frame;
mod game_page;
mod home;
mod hosts;
mod lock;
mod manifest;
mod oembed;
mod pack;
mod pages;
mod palette;
mod pictures;
mod plan;
mod shared;
mod stock;
mod store;
mod xml;

use std::sync::Arc;

pub(crate) use self::{
    build::{Event, Progress, Shard, Task, build},
    calendar::{Calendar, Publish, date},
    config::{Config, Overrides},
    config_file::{CONFIG, Written},
    feed::FEED_ENTRIES,
    game_page::{GamePage, View},
    lock::{History, Lock, Redeal},
    pack::Pack,
    pages::{Onward, Trouble},
    shared::SharedFile,
};
use crate::{html::Theme, options::Options, words::Library};

/// What the pages of one site have in common.
pub(crate) struct Site<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) library: &'a Library,
    pub(crate) base_url: Option<Arc<str>>,
    /// What the generator opens with.
    pub(crate) defaults: &'a Options,
    /// A server has none.
    pub(crate) packs: &'a [Pack],
    /// Whether there are PDFs and pictures.
    pub(crate) printed: bool,
    /// Without the generator, a site has only what its packs use.
    pub(crate) has_generator: bool,
    /// A server's limit on a pack. A static site has none, as it has no server.
    pub(crate) max_games: Option<u32>,
}
