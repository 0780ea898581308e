//! Makes neutral colours grey-scale. Chrome writes every colour as RGB, and a press would print such black in four inks.

use std::borrow::Cow;

/// `line` with the same colour in the DeviceGray colour space, if it sets the stroke and the fill to a shade of grey.
pub(super) fn grey_if_neutral(line: &[u8]) -> Cow<'_, [u8]> {
    let Some(colours) = line.strip_suffix(b" rg\n") else { return line.into() };
    let words: Vec<_> = colours.split(|&byte| byte == b' ').collect();
    match words[..] {
        [shade, _, _, b"RG", _, _, _] if words.iter().all(|&word| word == shade || word == b"RG") => {
            [shade, b" G ", shade, b" g\n"].concat().into()
        }
        _ => line.into(),
    }
}
