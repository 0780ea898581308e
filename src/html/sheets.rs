//! A job's pages as HTML.

use serde::Serialize;
use tera::Context;

use super::{Theme, fonts};
use crate::{
    page::Page,
    problem::{Problem, Result},
    sheet::{Document, Style},
};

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
}

impl Theme {
    /// One self-contained file.
    pub(crate) fn document(&self, document: &Document, wanted: &dyn Fn() -> bool) -> Result<String> {
        let leaf = self.leaves(document);
        let leaves =
            (0..document.leaves.len()).map(|index| if wanted() { leaf(index) } else { Err(Problem::unwanted()) });
        let leaves = leaves.collect::<Result<String>>()?;
        self.wrap(Some(document), &fonts::needed_by(&leaves), &self.document_script(), &leaves)
    }

    /// The one script in a self-contained file.
    pub(crate) fn document_script(&self) -> String {
        ["js/fit.js", "js/document.js"].map(|name| self.assets[name].as_str()).concat()
    }

    /// An empty page for the printer's tab to put leaves into. Without a `document`, it suits any job.
    pub(crate) fn printer_shell(&self, document: Option<&Document>) -> Result<String> {
        self.wrap(document, &self.assets["fonts.css"], "", "")
    }

    /// The scripts that the printer's tab runs.
    pub(crate) fn printer_script(&self) -> String {
        ["js/fit.js", "js/tab.js"].map(|name| self.assets[name].as_str()).concat()
    }

    fn wrap(&self, document: Option<&Document>, fonts: &str, script: &str, leaves: &str) -> Result<String> {
        let title = &document.map(Document::title).unwrap_or_default();
        let sheet = document.map(|document| &document.style);
        let lang = sheet.map_or("en", |sheet| sheet.lang);
        self.render(
            "document.html",
            &Wrapper { title, lang, sheet, fonts, stylesheet: &self.assets["sheet.css"], script, leaves },
        )
    }

    /// A function from a leaf's index to its markup.
    pub(crate) fn leaves<'a>(&'a self, document: &'a Document) -> impl Fn(usize) -> Result<String> + Sync + 'a {
        let shared = shared(document);
        move |index| {
            let mut context = shared.clone();
            let mut pages = String::new();
            for &spot in &document.leaves[index] {
                pages += &self.page(&mut context, &document.page(spot))?;
            }
            context.insert("pages", &pages);
            self.render_in("leaf.html", &context)
        }
    }

    /// One page of `document`, with no leaf around it.
    pub(crate) fn lone_page(&self, document: &Document, page: &Page) -> Result<String> {
        self.page(&mut shared(document), page)
    }

    fn page(&self, context: &mut Context, page: &Page) -> Result<String> {
        context.insert("page", page);
        self.render_in(&format!("{}.html", page.kind), context)
    }
}

fn shared(document: &Document) -> Context {
    let mut context = Context::new();
    context.insert("sheet", &document.style);
    context.insert("t", &document.strings);
    context
}
