//! What a picture of a sheet shows, and how large it is.

use super::Job;
use crate::{
    options::{Layout, Picture, Side},
    problem::{Problem, Result},
};

const MILLIMETRES_AN_INCH: f64 = 25.4;
const MILLION: usize = 1_000_000;
/// A4 and Letter at 600 dpi are just under this.
const MOST_PIXELS: usize = 36 * MILLION;

impl Job {
    /// The job whose first page is this one's picture: one side of the first game, alone on its paper.
    pub(crate) fn lone_sheet(&self) -> Result<Self> {
        let mut job = Self { side: self.pictured_side()?, ..self.single(0) };
        if !job.has_sheet(job.side) {
            return Err(Problem::input("layout", format!("the side {} has no key to show", job.side))
                .hint("Choose another side, or another layout."));
        }
        job.look.picture = Picture::Sheet;
        job.look.rules = false;
        // Cards and keys are pages of their own kind. The other layouts only arrange the same sheets.
        if !matches!(job.look.layout, Layout::Cards | Layout::Keys) {
            job.look.layout = Layout::Page;
        }
        Ok(job)
    }

    /// Whether the job's layout has anything for `side`.
    pub(crate) fn has_sheet(&self, side: Side) -> bool {
        self.look.layout != Layout::Keys || !Self { side, ..self.clone() }.keyed_sides().is_empty()
    }

    fn pictured_side(&self) -> Result<Side> {
        match self.sides() {
            &[only] => Ok(only),
            _ if self.has_answers() => Ok(self.side_without_answers()),
            several => {
                let names: Vec<_> = several.iter().map(|side| side.name()).collect();
                Err(Problem::input("side", format!("a picture shows one side, and this game has {}", names.len()))
                    .hint(format!("Set side to {} or host.", names.join(", "))))
            }
        }
    }

    /// The width and height of its paper in pixels, at its `dpi`.
    pub(crate) fn pixels(&self) -> (usize, usize) {
        pixels(self.look.leaf_size(), self.look.dpi)
    }

    /// Refuses a PNG of its paper that would take too much memory.
    pub(crate) fn check_pixels(&self) -> Result<()> {
        let paper = self.look.leaf_size();
        let fits = |&dpi: &u32| {
            let (width, height) = pixels(paper, dpi);
            width * height <= MOST_PIXELS
        };
        let dpi = self.look.dpi;
        if fits(&dpi) {
            return Ok(());
        }
        let (width, height) = pixels(paper, dpi);
        let highest = (1..dpi).rfind(fits).unwrap_or(1);
        let limit = MOST_PIXELS / MILLION;
        Err(Problem::input("dpi", format!("a PNG of {width} by {height} pixels is past the limit of {limit} million"))
            .hint(format!("Set dpi to {highest} or less, choose smaller paper, or take the SVG.")))
    }
}

fn pixels((width, height): (f64, f64), dpi: u32) -> (usize, usize) {
    let count = |millimetres: f64| (millimetres / MILLIMETRES_AN_INCH * f64::from(dpi)).round() as usize;
    (count(width), count(height))
}
