//! A piece as Chrome rendered it.

use std::sync::Arc;

use super::{
    object::Object,
    read::{Drawing, Unreadable},
    stack::Layout,
    text::{self, Text},
};
use crate::digest::Hashed;

/// The middle of a letter is about this far above its baseline, as a fraction of the font size.
const MIDDLE: f64 = 0.3;

pub(super) struct Rendered {
    pub(super) layout: Arc<Layout>,
    pub(super) artwork: Option<Hashed<Object>>,
    /// The text in each of the layout's blocks.
    pub(super) blocks: Vec<Arc<[Text]>>,
}

impl Rendered {
    /// Gives each of a drawing's texts to the block that it stands in. Text that stands in none is no part of our
    /// markup. It may be in a logo, where taking it out of the artwork could change the picture.
    pub(super) fn new(Drawing { artwork, texts }: Drawing, layout: Layout) -> Result<Self, Unreadable> {
        let mut blocks = vec![Vec::new(); layout.blocks.len()];
        for text in texts {
            let Some(letter) = text.glyphs().max_by(|a, b| a.advance().total_cmp(&b.advance())) else { continue };
            let x = letter.x + letter.advance() / 2.0;
            let y = letter.y - letter.size * MIDDLE;
            let holds =
                |&[left, top, right, bottom]: &[f64; 4]| (left..=right).contains(&x) && (top..=bottom).contains(&y);
            let index = layout.blocks.iter().position(holds).ok_or("some text is a part of a picture")?;
            blocks[index].push(text);
        }
        Ok(Self { layout: Arc::new(layout), artwork, blocks: blocks.into_iter().map(Arc::from).collect() })
    }

    /// The bytes that it keeps in memory.
    pub(super) fn weight(&self) -> usize {
        let artwork = self.artwork.as_ref().map_or(0, |artwork| artwork.weight());
        self.layout.weight() + artwork + text::weight(self.blocks.iter().flat_map(|block| block.iter()))
    }
}
