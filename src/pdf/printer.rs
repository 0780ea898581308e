//! A whole document, printed in chunks.

use std::{
    ops::Range,
    sync::{Once, atomic::Ordering},
};

use super::{
    Fault, Printable, Raster, Settings, Shell, Wanted, compose::Compositor, page::Page, queue::Priority,
    read::whole_pages, supervisor::Supervisor, write::File,
};
use crate::{
    html::Piece,
    parallel::in_order,
    problem::{Problem, Result},
};

/// Prints documents and pictures. It starts no browser until there is something to print.
pub(crate) struct Printer {
    supervisor: Supervisor,
    compositor: Compositor,
    has_warned: Once,
}

impl Printer {
    pub(crate) fn new(settings: Settings) -> Self {
        Self { supervisor: Supervisor::new(settings), compositor: Compositor::new(), has_warned: Once::new() }
    }

    pub(crate) fn print(&self, printable: &Printable, wanted: Wanted) -> Result<Vec<u8>, Fault> {
        let Printable { pages, chunk_pages, .. } = *printable;
        let mut file = File::new(&printable.about, printable.paper, pages);
        // A document queues at most one chunk for each tab at a time, so other documents can print between its chunks.
        in_order(
            pages.div_ceil(chunk_pages),
            self.supervisor.tabs(),
            |chunk| self.print_chunk(printable, chunk * chunk_pages..pages.min((chunk + 1) * chunk_pages), wanted),
            |pages| {
                pages.iter().for_each(|page| file.add(page));
                Ok(())
            },
        )?;
        Ok(file.finish())
    }

    fn print_chunk(&self, printable: &Printable, pages: Range<usize>, wanted: Wanted) -> Result<Vec<Page>, Fault> {
        if !wanted() {
            return Err(Problem::unwanted().into());
        }
        if printable.is_composable {
            match self.compose(printable, pages.clone(), wanted) {
                Err(Fault::Unreadable(cause)) => self.has_warned.call_once(|| {
                    tracing::warn!("some pages are printed whole, which is slower: in Chrome's PDF, {cause}");
                }),
                composed => return composed,
            }
        }
        self.print_whole(printable, pages, wanted)
    }

    fn compose(&self, printable: &Printable, pages: Range<usize>, wanted: Wanted) -> Result<Vec<Page>, Fault> {
        let leaves = pages.map(|index| Piece::rendered(|| (printable.leaf)(index))).collect::<Result<Vec<_>>>()?;
        self.compositor.pages(&leaves, printable, &|orders| {
            self.supervisor.in_tab(printable.shell, printable.priority(), wanted, |tab| tab.stack(orders, printable))
        })
    }

    fn print_whole(&self, printable: &Printable, pages: Range<usize>, wanted: Wanted) -> Result<Vec<Page>, Fault> {
        let leaves = pages.clone().map(printable.leaf).collect::<Result<Vec<_>>>()?;
        let pdf = self
            .supervisor
            .in_tab(printable.shell, printable.priority(), wanted, |tab| tab.print(&leaves, printable))?;
        let printed = whole_pages(&pdf, pages.start)?;
        if printed.len() != leaves.len() {
            return Err(Fault::PageCount { leaves: leaves.len(), pages: printed.len() });
        }
        Ok(printed)
    }

    pub(crate) fn picture(&self, shell: &Shell, markup: &str, wanted: Wanted) -> Result<Vec<u8>, Fault> {
        self.supervisor.in_tab(shell, Priority::Single, wanted, |tab| tab.picture(markup))
    }

    /// A PNG of one leaf.
    pub(crate) fn raster(&self, shell: &Shell, leaf: &str, raster: Raster, wanted: Wanted) -> Result<Vec<u8>, Fault> {
        raster.marked(
            &self.supervisor.in_tab(shell, Priority::of(raster.pages()), wanted, |tab| tab.raster(leaf, raster))?,
        )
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
