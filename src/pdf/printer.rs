//! A whole document, printed in chunks.

use std::{ops::Range, sync::atomic::Ordering};

use super::{
    Fault, Leaves, Printable, Settings, Shell, Wanted,
    drawing::{Page, Printed},
    file::File,
    pieces::Pieces,
    queue::Priority,
    supervisor::Supervisor,
};
use crate::{
    parallel::in_order,
    problem::{Problem, Result},
};

/// Chrome takes longer for each page of a long document, and a single game may have to wait for one chunk, so chunks
/// are short. The size is fixed so that a job's bytes do not depend on the machine. It is a multiple of 2 and of 3,
/// which are the numbers of sides that a game may have.
const CHUNK_PAGES: usize = 36;

/// Prints documents and pictures. It starts no browser until there is something to print.
pub(crate) struct Printer {
    supervisor: Supervisor,
    pieces: Pieces,
}

impl Printer {
    pub(crate) fn new(settings: Settings) -> Self {
        Self { supervisor: Supervisor::new(settings), pieces: Pieces::new() }
    }

    pub(crate) fn print(&self, printable: &Printable, wanted: Wanted) -> Result<Vec<u8>, Fault> {
        let pages = |chunk: usize| chunk * CHUNK_PAGES..printable.pages.min((chunk + 1) * CHUNK_PAGES);
        let mut file = File::new();
        // A document queues at most one chunk for each tab at a time, so other documents can print between its chunks.
        in_order(
            printable.pages.div_ceil(CHUNK_PAGES),
            self.supervisor.tabs(),
            |chunk| self.print_chunk(printable, pages(chunk), wanted),
            |pages| {
                pages.iter().for_each(|page| file.add(page));
                Ok(())
            },
        )?;
        Ok(file.finish(&printable.about)?)
    }

    fn print_chunk(&self, printable: &Printable, pages: Range<usize>, wanted: Wanted) -> Result<Vec<Page>, Fault> {
        if !wanted() {
            return Err(Problem::unwanted().into());
        }
        let shell = printable.shell;
        let priority = Priority::of(printable.pages);
        match printable.leaves {
            Leaves::Whole(leaf) => {
                let leaves = pages.map(leaf).collect::<Result<Vec<_>>>()?;
                let pdf = self.supervisor.in_tab(shell, priority, wanted, |tab| tab.print(&leaves, printable))?;
                Ok(Printed::parse(&pdf, leaves.len())?.pages()?)
            }
            Leaves::InPieces(leaf) => {
                let leaves = pages.map(leaf).collect::<Result<Vec<_>>>()?;
                self.pieces.pages(&leaves, printable, &|orders| {
                    self.supervisor.in_tab(shell, priority, wanted, |tab| tab.stack(orders, printable))
                })
            }
        }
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
