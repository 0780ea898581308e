//! One side's sheet as an SVG or a PNG.

use std::slice;

use super::{Format, Press};
use crate::{
    html::definitions,
    job::Job,
    options::{Options, Picture},
    pdf::{Fault, Raster, Wanted, svg_of},
    problem::Result,
    sheet::Volume,
};

impl Format {
    pub(crate) fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Svg)
    }

    /// Whether a job's file of this format is a picture of a sheet.
    pub(crate) fn shows_sheet(self, job: &Job) -> bool {
        self == Self::Svg || (self == Self::Png && job.look.picture == Picture::Sheet)
    }

    /// The job that a picture of a sheet is made from. It takes no work to find, so a refusal comes at once.
    pub(crate) fn sheet_of(self, job: &Job) -> Result<Job> {
        let mut sheet = job.lone_sheet()?;
        if self == Self::Png {
            sheet.check_pixels()?;
        } else {
            // An SVG is the same at any resolution, so it is cached and built once for all of them.
            sheet.look.dpi = Options::default().dpi().0;
        }
        Ok(sheet)
    }
}

impl Press {
    /// The first page of `job`, as [`Format::sheet_of`] chooses it.
    pub(super) fn sheet_picture(&self, job: &Job, format: Format, wanted: Wanted) -> Result<Vec<u8>> {
        let sheet = format.sheet_of(job)?;
        let mut volume = Volume::of(slice::from_ref(&sheet));
        volume.parts[0].leaves.truncate(1);
        let made = match format {
            Format::Svg => self.print(&volume, wanted).and_then(svg_of),
            _ => self.sheet_png(&volume, wanted),
        };
        made.map_err(|fault| self.explain(fault, &sheet))
    }

    fn sheet_png(&self, volume: &Volume, wanted: Wanted) -> Result<Vec<u8>, Fault> {
        let document = volume.first();
        let leaf = self.theme.leaves(volume)(0)?;
        let raster = Raster { pixels: document.job.pixels(), dpi: document.job.look.dpi };
        self.printer.raster(&*self.shell_for(volume)?, &(definitions(&leaf) + &leaf), raster, wanted)
    }
}
