//! The shortcut: what pages have in common is printed once, and laid under each of them.
//!
//! A page marks what varies with `<sheet-slot>` elements. Without their contents it is its *form*. Printing the form
//! also measures the slots, and from then on Chrome prints only their contents, each at its measured place. That
//! gives the same picture as long as slots do not nest, take no size from their contents, and are styled by their own
//! classes, their page's outermost element and what they inherit.

use sha2::{Digest, Sha256};

use super::{Fault, Printable, printed::Printed, tab::Tab};

const OPEN: &str = "<sheet-slot";
const CLOSE: &str = "</sheet-slot>";

/// The pages of one chunk, taken apart.
pub(super) struct Split<'a> {
    /// The different forms, sorted. Chunks of one pack mostly have the same ones.
    forms: Vec<String>,
    /// For each page, the index of its form and its slots' contents.
    pages: Vec<(usize, Vec<&'a str>)>,
}

/// Some forms, printed together so that they share their fonts.
pub(super) struct Forms {
    pub(super) printed: Printed,
    /// For each form, the markup that goes before, between and after its slots' contents to print them alone.
    wrappers: Vec<Vec<String>>,
    pub(super) weight: u32,
}

/// Users' text is escaped, so every `<` here is a template's.
fn take_apart(page: &str) -> (String, Vec<&str>) {
    let (mut form, mut contents, mut rest) = (String::with_capacity(page.len()), Vec::new(), page);
    while let Some((before, after)) = rest.split_once(CLOSE) {
        let start =
            before.rfind(OPEN).and_then(|open| Some(open + before[open..].find('>')? + 1)).unwrap_or(before.len());
        form.extend([&before[..start], CLOSE]);
        contents.push(&before[start..]);
        rest = after;
    }
    (form + rest, contents)
}

impl<'a> Split<'a> {
    pub(super) fn new(pages: &'a [String]) -> Self {
        let apart: Vec<_> = pages.iter().map(|page| take_apart(page)).collect();
        let mut forms: Vec<_> = apart.iter().map(|(form, _)| form.clone()).collect();
        forms.sort();
        forms.dedup();
        let pages = apart
            .into_iter()
            .map(|(form, contents)| (forms.partition_point(|other| *other < form), contents))
            .collect();
        Self { forms, pages }
    }

    /// Stands for the printed forms. They depend on nothing else, so a job's bytes do not depend on what came before.
    pub(super) fn key(&self, printable: &Printable) -> [u8; 32] {
        let hasher = Sha256::new().chain_update(printable.shell.digest).chain_update(format!("{:?}", printable.paper));
        self.forms.iter().fold(hasher, Digest::chain_update).finalize().into()
    }

    pub(super) fn print_forms(&self, tab: &mut Tab, printable: &Printable) -> Result<Forms, Fault> {
        let pdf = tab.print(&self.forms, printable)?;
        let wrappers = tab.wrappers()?;
        let weight = (pdf.len() + wrappers.iter().flatten().map(String::len).sum::<usize>()) as u32;
        Ok(Forms { printed: Printed::parse(&pdf, self.forms.len())?, wrappers, weight })
    }

    /// For each page, the index of its form.
    pub(super) fn form_indexes(&self) -> Vec<usize> {
        self.pages.iter().map(|&(form, _)| form).collect()
    }

    /// Pages that hold the slots' contents and nothing else.
    pub(super) fn fillings(&self, forms: &Forms) -> Vec<String> {
        let filling = |(form, contents): &(usize, Vec<&str>)| {
            let contents = contents.iter().copied().chain([""]);
            forms.wrappers[*form].iter().zip(contents).flat_map(|(wrapper, content)| [wrapper, content]).collect()
        };
        self.pages.iter().map(filling).collect()
    }
}
