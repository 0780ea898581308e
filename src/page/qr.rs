//! A link as a QR code.

use std::fmt::Write;

use fast_qr::{ECL, QRBuilder};
use serde::Serialize;

/// Phones and office printers do not manage smaller squares.
const SMALLEST_MODULE_MM: f64 = 0.4;

#[derive(Serialize)]
pub(crate) struct Qr {
    /// Its width, in modules.
    size: usize,
    /// The dark modules, as an SVG path.
    path: String,
}

impl Qr {
    /// The code for `link`, unless it would not scan at a width of `room` millimetres.
    pub(crate) fn new(link: String, room: f64) -> Option<Self> {
        let code = QRBuilder::new(link).ecl(ECL::L).build().ok()?;
        if room / (code.size as f64) < SMALLEST_MODULE_MM {
            return None;
        }
        let mut path = String::new();
        for (y, row) in code.data[..code.size * code.size].chunks(code.size).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a.value() == b.value()) {
                if run[0].value() {
                    let _ = write!(path, "M{x} {y}h{0}v1h-{0}z", run.len());
                }
                x += run.len();
            }
        }
        Some(Self { size: code.size, path })
    }
}
