//! What making a job's file takes: its memory, and how many of its pages are printed together.

use super::Format;
use crate::{job::Job, pdf::Priority};

/// Chrome takes longer for each page of a long document, and a single game may have to wait for one chunk, so chunks
/// are short. Their size follows from the job alone, so that its bytes do not depend on the machine.
const MOST_CHUNK_PAGES: usize = 36;
/// A chunk is made shorter if it could have more different glyphs than this.
const MOST_CHUNK_GLYPHS: usize = 2000;
/// Each character may be needed in both weights of its font.
const WEIGHTS: usize = 2;

/// The memory that a page takes while its file is made, for each word of the board. The rest of the page counts as
/// [`PAGE_IN_WORDS`] words more.
const HTML_BYTES_A_WORD: usize = 800;
const PDF_BYTES_A_WORD: usize = 1600;
const PAGE_IN_WORDS: usize = 10;
/// Any file has its fonts and styles beside its pages.
const FILE_BYTES: usize = 1 << 20;
/// The memory that a Chinese glyph takes in the file that is being written, and in a chunk that is being read from
/// Chrome's PDF.
const WRITTEN_GLYPH_BYTES: usize = 1500;
const READ_GLYPH_BYTES: usize = 6000;
/// An SVG has the outline of each glyph and picture as text. It is held as it is drawn, as it is sent, and compressed.
const SVG_BYTES: usize = 8 << 20;
/// Chrome draws a whole PNG in memory, with this many bytes for each pixel.
const BYTES_A_PIXEL: usize = 4;
/// A PNG of more pixels than this waits with the packs. A4 at 200 dpi is under it.
const MOST_SMALL_PIXELS: usize = 4_000_000;

fn pages(job: &Job) -> usize {
    job.games as usize * job.sides().len()
}

/// The most different glyphs that so many of a job's pages can have.
fn glyphs(job: &Job, pages: usize) -> usize {
    let letters = job.source.letters();
    usize::min(letters.distinct * WEIGHTS, pages * job.variant.board() * letters.most_an_entry)
}

pub(super) fn chunk_pages(job: &Job) -> usize {
    (1..=MOST_CHUNK_PAGES).rfind(|&pages| glyphs(job, pages) <= MOST_CHUNK_GLYPHS).unwrap_or(1)
}

/// The pixels of a sheet's PNG. No other file has enough to count.
fn pixels(job: &Job, format: Format) -> usize {
    let (width, height) = job.pixels();
    if format == Format::Png && format.shows_sheet(job) { width * height } else { 0 }
}

/// Whether a job's file is so much work that single games go before it.
pub(crate) fn is_large(job: &Job, format: Format) -> bool {
    Priority::of(pages(job)) != Priority::Single || pixels(job, format) > MOST_SMALL_PIXELS
}

/// An estimate of the bytes of memory that making a job's file takes, with so many `tabs` to print in.
pub(crate) fn memory(job: &Job, format: Format, tabs: usize) -> usize {
    let pages = pages(job);
    let words = pages * (job.variant.board() + PAGE_IN_WORDS);
    if !format.needs_chrome() {
        return FILE_BYTES + words * HTML_BYTES_A_WORD;
    }
    let chunk_pages = chunk_pages(job).min(pages);
    let chunks_at_once = pages.div_ceil(chunk_pages).min(tabs);
    let reading = chunks_at_once * glyphs(job, chunk_pages) * READ_GLYPH_BYTES;
    let picture = if format == Format::Svg { SVG_BYTES } else { pixels(job, format) * BYTES_A_PIXEL };
    FILE_BYTES + words * PDF_BYTES_A_WORD + glyphs(job, pages) * WRITTEN_GLYPH_BYTES + reading + picture
}
