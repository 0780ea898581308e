//! Halves the size of a preview picture, which is otherwise half of what a daily puzzle adds to a site.

use std::{collections::HashMap, error::Error, io::Cursor};

use color_quant::NeuQuant;
use png::{ColorType, Compression, Decoder, Encoder, Filter, Transformations};

const COLOURS: usize = 256;
/// The palette is learnt from one pixel in so many.
const SAMPLING: i32 = 10;
const RGBA_BYTES: usize = 4;

/// The same PNG with a palette of colours.
pub(super) fn indexed(png: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut decoder = Decoder::new(Cursor::new(png));
    decoder.set_transformations(Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut pixels)?;
    let palette = NeuQuant::new(SAMPLING, COLOURS, &pixels);
    let mut known = HashMap::new();
    let mut indexes = Vec::new();
    for same in pixels.as_chunks::<RGBA_BYTES>().0.chunk_by(PartialEq::eq) {
        let index = *known.entry(same[0]).or_insert_with(|| palette.index_of(&same[0]) as u8);
        indexes.resize(indexes.len() + same.len(), index);
    }
    let mut out = Vec::new();
    let mut encoder = Encoder::new(&mut out, frame.width, frame.height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(palette.color_map_rgb());
    encoder.set_compression(Compression::High);
    encoder.set_filter(Filter::NoFilter);
    encoder.write_header()?.write_image_data(&indexes)?;
    Ok(out)
}
