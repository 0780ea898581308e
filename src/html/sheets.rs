//! A job's pages as HTML.

use std::{collections::BTreeSet, io::Write};

use serde::Serialize;
use tera::Context;

use super::{EXTRA, Theme, fonts};
use crate::{
    page::Page,
    pictures,
    problem::{Problem, Result},
    sheet::{Document, Style, Volume},
};

const STYLES: [&str; 2] = ["sheet.css", EXTRA];
/// The fonts and pictures come before the leaves but depend on them, so leaves past this many bytes are rendered twice rather
/// than kept. A pack of 200 games is under it.
const KEPT_BYTES: usize = 12 << 20;
/// Stands for the leaves while `document.html` is rendered. No user's text holds a NUL.
const GAP: &str = "\0leaves\0";

/// The variables of `document.html`.
#[derive(Serialize)]
struct Wrapper<'a> {
    title: &'a str,
    lang: &'a str,
    sheet: Option<&'a Style>,
    fonts: &'a str,
    stylesheet: &'a str,
    script: &'a str,
    leaves: &'a str,
    /// The label of the button that prints it.
    print: &'a str,
    /// What its script says of text that cannot be printed.
    too_small: &'a str,
    no_font: &'a str,
}

impl Theme {
    /// Writes one file, in memory that does not grow with the number of leaves. It is self-contained, unless it is given
    /// the way up to the `root` of a site whose styles and fonts it shares.
    pub(crate) fn write_document(
        &self,
        volume: &Volume,
        root: Option<&str>,
        wanted: &dyn Fn() -> bool,
        out: &mut dyn Write,
    ) -> Result<()> {
        let render = self.leaves(volume);
        let leaf = |index| if wanted() { render(index) } else { Err(Problem::unwanted()) };
        let mut write = |text: &str| out.write_all(text.as_bytes()).map_err(Problem::unwritten);

        let mut characters = BTreeSet::new();
        let mut drawings = BTreeSet::new();
        let mut kept = Vec::new();
        let mut bytes = 0;
        for index in 0..volume.leaf_count() {
            let mut markup = leaf(index)?;
            characters.extend(markup.chars().filter(|c| !c.is_ascii()));
            drawings.extend(pictures::used_in(&markup));
            bytes += markup.len();
            if bytes <= KEPT_BYTES || kept.is_empty() {
                markup.shrink_to_fit();
                kept.push(markup);
            }
        }
        let rest = kept.len()..volume.leaf_count();
        kept.insert(0, pictures::definitions(&drawings));
        let import = |name: &str| root.map(|root| format!("@import url({root}static/{name});"));
        let fonts = import(fonts::STYLESHEET).unwrap_or_else(|| fonts::needed_by(&String::from_iter(characters)));
        let styles = STYLES.map(|name| import(name).unwrap_or_else(|| self.assets[name].clone())).concat();
        let title = volume.title();
        let wrap = |leaves: &str| self.wrap(Some(volume), &title, [&fonts, &styles], self.document_script(), leaves);

        let frame = wrap(GAP);
        if self.overridden {
            // A template that puts the leaves through a filter needs them all at once.
            let mut leaves = kept.concat();
            let whole = wrap(&leaves)?;
            if !frame.as_ref().is_ok_and(|frame| frame.replace(GAP, &leaves) == whole) {
                for index in rest {
                    leaves += &leaf(index)?;
                }
                return write(&wrap(&leaves)?);
            }
        }
        for (gaps_before, piece) in frame?.split(GAP).enumerate() {
            if gaps_before > 0 {
                kept.iter().try_for_each(|markup| write(markup))?;
                rest.clone().try_for_each(|index| write(&leaf(index)?))?;
            }
            write(piece)?;
        }
        Ok(())
    }

    /// The one script in a self-contained file.
    pub(crate) fn document_script(&self) -> &str {
        self.script_named("document")
    }

    /// An empty page for the printer's tab to put leaves into. Without a `volume`, it suits any job.
    pub(crate) fn printer_shell(&self, volume: Option<&Volume>) -> Result<String> {
        // The built-in document prints no title, and without one a shell serves the next job too.
        let title = volume.filter(|_| self.overridden).map(Volume::title).unwrap_or_default();
        let fonts = self.own_fonts.clone().unwrap_or_else(fonts::all);
        self.wrap(volume, &title, [&fonts, &STYLES.map(|name| self.assets[name].as_str()).concat()], "", "")
    }

    /// The script that the printer's tab runs.
    pub(crate) fn printer_script(&self) -> String {
        self.script_named("printer").to_owned()
    }

    fn wrap(
        &self,
        volume: Option<&Volume>,
        title: &str,
        [fonts, stylesheet]: [&str; 2],
        script: &str,
        leaves: &str,
    ) -> Result<String> {
        let document = volume.map(Volume::first);
        let sheet = document.map(|document| &document.style);
        let lang = sheet.map_or("en", |sheet| sheet.lang);
        let text = |key| document.map_or("", |document| &document.strings[key]);
        let [print, too_small, no_font] = ["print", "too_small", "no_font"].map(text);
        self.render(
            "document.html",
            &Wrapper { title, lang, sheet, fonts, stylesheet, script, leaves, print, too_small, no_font },
        )
    }

    /// A function from a leaf's index to its markup.
    pub(crate) fn leaves<'a>(&'a self, volume: &'a Volume) -> impl Fn(usize) -> Result<String> + Sync + 'a {
        let shared: Vec<_> = volume.parts.iter().map(|part| self.shared(part)).collect();
        let leaves = volume.leaves();
        move |index| {
            let (part, leaf) = leaves[index];
            let document = &volume.parts[part];
            let mut context = shared[part].clone();
            let mut pages = String::new();
            context.insert("hand", document.hand(document.leaves[leaf][0]));
            for &spot in &document.leaves[leaf] {
                if let Some((sheet, strings)) = document.variables_at(spot) {
                    context.insert("sheet", &sheet);
                    context.insert("t", strings);
                }
                pages += &self.page(&mut context, &document.page(spot))?;
            }
            context.insert("pages", &pages);
            self.render_in("leaf.html", &context)
        }
    }

    /// One page of `document`, with no leaf around it.
    pub(crate) fn lone_page(&self, document: &Document, page: &Page) -> Result<String> {
        self.page(&mut self.shared(document), page)
    }

    fn page(&self, context: &mut Context, page: &Page) -> Result<String> {
        context.insert("page", page);
        self.render_in(&format!("{}.html", page.kind), context)
    }

    fn shared(&self, document: &Document) -> Context {
        let mut context = Context::new();
        context.insert("sheet", &document.style);
        context.insert("t", &document.strings);
        context.insert("site_title", self.brand.title());
        context
    }
}

/// The pictures that `markup` refers to, which must be in the same document.
pub(crate) fn definitions(markup: &str) -> String {
    pictures::definitions(&pictures::used_in(markup).collect())
}
