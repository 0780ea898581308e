//! A job's pages as HTML.

use serde::Serialize;
use tera::Context;

use super::{Theme, fonts};
use crate::{
    options::Side,
    problem::{Problem, Result},
    sheet::{Document, Spot, Style},
};

/// The variables of `document.html`.
#[derive(Serialize)]
struct Shell<'a> {
    title: &'a str,
    lang: &'a str,
    sheet: Option<&'a Style>,
    fonts: &'a str,
    stylesheet: &'a str,
    script: &'a str,
    leaves: &'a str,
}

impl Theme {
    /// One self-contained file.
    pub(crate) fn document(&self, document: &Document, wanted: &dyn Fn() -> bool) -> Result<String> {
        let leaf = self.leaves(document);
        let leaves =
            (0..document.leaves.len()).map(|index| if wanted() { leaf(index) } else { Err(Problem::unwanted()) });
        let leaves = leaves.collect::<Result<String>>()?;
        self.shell(Some(document), &fonts::needed_by(&leaves), &self.document_script(), &leaves)
    }

    /// The one script in a self-contained file.
    pub(crate) fn document_script(&self) -> String {
        ["js/fit.js", "js/document.js"].map(|name| self.assets[name].as_str()).concat()
    }

    /// An empty page for the printer's tab to put leaves into. Without a `document`, it suits any job.
    pub(crate) fn printer_shell(&self, document: Option<&Document>) -> Result<String> {
        self.shell(document, &self.assets["fonts.css"], "", "")
    }

    /// The scripts that the printer's tab runs.
    pub(crate) fn printer_script(&self) -> String {
        ["js/fit.js", "js/tab.js"].map(|name| self.assets[name].as_str()).concat()
    }

    fn shell(&self, document: Option<&Document>, fonts: &str, script: &str, leaves: &str) -> Result<String> {
        let title = &document.map(Document::title).unwrap_or_default();
        let sheet = document.map(|document| &document.style);
        let lang = sheet.map_or("en", |sheet| sheet.lang);
        self.render(
            "document.html",
            &Shell { title, lang, sheet, fonts, stylesheet: &self.assets["sheet.css"], script, leaves },
        )
    }

    /// A function from a leaf's index to its markup.
    pub(crate) fn leaves<'a>(&'a self, document: &'a Document) -> impl Fn(usize) -> Result<String> + Sync + 'a {
        let shared = shared(document);
        move |index| {
            let mut context = shared.clone();
            let mut pages = String::new();
            for &spot in &document.leaves[index] {
                let page = document.page(spot);
                context.insert("page", &page);
                pages += &self.render_in(&format!("{}.html", page.kind), &context)?;
            }
            context.insert("pages", &pages);
            self.render_in("leaf.html", &context)
        }
    }

    /// The markup of the preview picture. It is made from the guessers' page, which holds no key.
    pub(crate) fn card(&self, document: &Document) -> Result<String> {
        self.lone_page("card.html", document, Spot::Sheet(0, Side::Guessers))
    }

    /// One page through `template`, with no leaf around it.
    pub(crate) fn lone_page(&self, template: &str, document: &Document, spot: Spot) -> Result<String> {
        let mut context = shared(document);
        context.insert("page", &document.page(spot));
        self.render_in(template, &context)
    }
}

fn shared(document: &Document) -> Context {
    let mut context = Context::new();
    context.insert("sheet", &document.style);
    context.insert("t", &document.strings);
    context
}
