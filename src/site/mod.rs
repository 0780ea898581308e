//! The site's pages, which the server sends too, and the files that `build` writes.

mod build;
mod config;
mod config_file;
mod data;
mod manifest;
mod pages;
mod plan;
mod store;

use std::sync::Arc;

pub(crate) use build::{Event, Progress, Shard, build};
pub(crate) use config::{Config, Overrides};
pub(crate) use pages::GamePage;

use crate::{html::Theme, options::Options, words::Library};

/// What the pages of one site have in common.
pub(crate) struct Site<'a> {
    pub(crate) theme: &'a Theme,
    pub(crate) library: &'a Library,
    pub(crate) title: &'a str,
    pub(crate) base_url: Option<Arc<str>>,
    /// What the generator opens with.
    pub(crate) defaults: &'a Options,
    /// A server's limit on a pack. A static site has none, as it has no server.
    pub(crate) max_games: Option<u32>,
}

pub(crate) const DEFAULT_TITLE: &str = "Cluepad";
