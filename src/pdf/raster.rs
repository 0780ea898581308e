//! The size and resolution of a page's PNG.

use flate2::Crc;

use super::Fault;

const CSS_PIXELS_AN_INCH: f64 = 96.0;
const METRES_AN_INCH: f64 = 0.0254;
/// Every PNG begins with its signature and its header chunk, which are this long together.
const HEADER_BYTES: usize = 33;
const RESOLUTION_CHUNK: &[u8] = b"pHYs";
/// That chunk's code for pixels a metre.
const BY_THE_METRE: u8 = 1;
/// Drawing this many pixels is about as much work as printing a page.
const PIXELS_A_PAGE: usize = 500_000;

#[derive(Clone, Copy)]
pub(crate) struct Raster {
    /// Width and height.
    pub(crate) pixels: (usize, usize),
    pub(crate) dpi: u32,
}

impl Raster {
    /// How many of its pixels go to one of the stylesheet's.
    pub(super) fn magnification(self) -> f64 {
        f64::from(self.dpi) / CSS_PIXELS_AN_INCH
    }

    /// How many printed pages are as much work.
    pub(super) fn pages(self) -> usize {
        (self.pixels.0 * self.pixels.1).div_ceil(PIXELS_A_PAGE)
    }

    /// Chrome's `png` with the resolution in it, from which a word processor takes its size on paper.
    pub(super) fn marked(self, png: &[u8]) -> Result<Vec<u8>, Fault> {
        let (header, rest) =
            png.split_at_checked(HEADER_BYTES).ok_or_else(|| Fault::browser("its picture is empty"))?;
        let a_metre = ((f64::from(self.dpi) / METRES_AN_INCH).round() as u32).to_be_bytes();
        let data = [&a_metre[..], &a_metre, &[BY_THE_METRE]].concat();
        let mut crc = Crc::new();
        crc.update(RESOLUTION_CHUNK);
        crc.update(&data);
        let length = (data.len() as u32).to_be_bytes();
        Ok([header, &length, RESOLUTION_CHUNK, &data, &crc.sum().to_be_bytes(), rest].concat())
    }
}
