//! A whole document, printed in chunks.

use std::{
    ops::Range,
    sync::{Arc, atomic::Ordering},
};

use moka::sync::Cache;

use super::{
    Fault, Printable, Settings, Shell, Wanted,
    form::{Forms, Split},
    join::{Chunk, Joined, Underlay},
    printed::Printed,
    queue::Priority,
    supervisor::Supervisor,
};
use crate::{parallel::in_order, problem::Result};

/// Long documents are slower by the page, and a single game waits for one chunk; each chunk embeds its fonts again.
/// It is fixed so that a job's bytes do not depend on the machine, and a multiple of 2 and 3 sides.
const CHUNK_PAGES: usize = 36;
const FORM_CACHE_BYTES: u64 = 8 << 20;

/// Starts no browser until there is something to print.
pub(crate) struct Printer {
    supervisor: Supervisor,
    forms: Cache<[u8; 32], Arc<Forms>>,
}

impl Printer {
    pub(crate) fn new(settings: Settings) -> Self {
        let forms = Cache::builder()
            .eviction_policy(moka::policy::EvictionPolicy::lru())
            .weigher(|_, forms: &Arc<Forms>| forms.weight)
            .max_capacity(FORM_CACHE_BYTES);
        Self { supervisor: Supervisor::new(settings), forms: forms.build() }
    }

    pub(crate) fn print(&self, printable: &Printable, wanted: Wanted) -> Result<Vec<u8>, Fault> {
        let pages = |chunk: usize| chunk * CHUNK_PAGES..printable.pages.min((chunk + 1) * CHUNK_PAGES);
        let mut joined = Joined::new();
        // A document holds at most one place in the queue for each tab, so others get in between its chunks.
        in_order(
            printable.pages.div_ceil(CHUNK_PAGES),
            self.supervisor.tabs(),
            |chunk| self.print_chunk(printable, pages(chunk), wanted),
            |chunk| Ok(joined.add(&chunk)?),
        )?;
        Ok(joined.finish(&printable.about)?)
    }

    fn print_chunk(&self, printable: &Printable, pages: Range<usize>, wanted: Wanted) -> Result<Chunk, Fault> {
        let pages = pages.map(printable.page).collect::<Result<Vec<_>>>()?;
        let split = printable.shares_forms.then(|| Split::new(&pages));
        let (pdf, underlay) =
            self.supervisor.in_tab(printable.shell, Priority::of(printable.pages), wanted, |tab| {
                let Some(split) = &split else { return Ok((tab.print(&pages, printable)?, None)) };
                let key = split.key(printable);
                let forms = match self.forms.get(&key) {
                    Some(forms) => forms,
                    None => {
                        let forms = Arc::new(split.print_forms(tab, printable)?);
                        self.forms.insert(key, forms.clone());
                        forms
                    }
                };
                let pdf = tab.print(&split.fillings(&forms), printable)?;
                Ok((pdf, Some(Underlay { key, forms, indexes: split.form_indexes() })))
            })?;
        Ok(Chunk { printed: Printed::parse(&pdf, pages.len())?, underlay })
    }

    pub(crate) fn picture(&self, shell: &Shell, markup: &str, wanted: Wanted) -> Result<Vec<u8>, Fault> {
        self.supervisor.in_tab(shell, Priority::Single, wanted, |tab| tab.picture(markup))
    }

    /// Starts the browser unless it runs, and says which it is.
    pub(crate) fn describe(&self) -> Result<String> {
        self.supervisor.describe()
    }

    /// How many browsers it has started.
    pub(crate) fn starts(&self) -> u64 {
        self.supervisor.starts.load(Ordering::Relaxed)
    }

    pub(crate) fn tabs(&self) -> usize {
        self.supervisor.tabs()
    }

    /// Ends the browser, once the work in it is done.
    pub(crate) fn stop(&self) {
        self.supervisor.stop();
    }
}
