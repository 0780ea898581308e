//! Turns Twemoji's drawings into the table that `src/pictures.rs` reads. It is a part of the build script.

use twemoji_assets::svg::SvgTwemojiAsset;

/// A fill that is darker than this, of 255, stays dark on a photocopy. Such fills are mostly eyes, wheels and holes.
const DARK: u32 = 70;

/// One line for each emoji, skin tones aside: its id, a tab, and its drawing as an SVG symbol.
pub(crate) fn table() -> String {
    let mut lines = Vec::new();
    for emoji in emojis::iter() {
        let bare = emoji.as_str().replace('\u{FE0F}', "");
        let Some(asset) = SvgTwemojiAsset::from_emoji(emoji.as_str()).or(SvgTwemojiAsset::from_emoji(&bare)) else {
            continue;
        };
        let id = bare.chars().map(|c| format!("{:x}", u32::from(c))).collect::<Vec<_>>().join("-");
        lines.push(format!("{id}\t{}\n", symbol(&id, asset)));
    }
    lines.concat()
}

fn symbol(id: &str, svg: &str) -> String {
    let start = svg.find("<svg").and_then(|open| Some(open + svg[open..].find('>')? + 1)).unwrap_or(0);
    let mut shapes = svg[start..].replace("</svg>", "").replace(['\n', '\t'], " ");
    // Many drawings share one page, so the names inside each must be its own.
    for naming in [" id=\"", "url(#", "href=\"#"] {
        shapes = shapes.replace(naming, &format!("{naming}part-{id}-"));
    }
    let mut pieces = shapes.split("fill=\"#");
    let mut recoloured = pieces.next().unwrap_or_default().to_owned();
    // A stylesheet can then replace the light and the dark fills, for printing without colour.
    for (colour, rest) in pieces.filter_map(|piece| piece.split_once('"')) {
        let tone = if brightness(colour) < DARK { "dark" } else { "light" };
        recoloured += &format!("fill=\"var(--{tone},#{colour})\"{rest}");
    }
    format!("<symbol id=\"picture-{id}\" viewBox=\"0 0 36 36\" overflow=\"visible\">{recoloured}</symbol>")
}

/// How bright a colour of three or six hexadecimal digits looks, by the weights of ITU-R BT.601.
fn brightness(colour: &str) -> u32 {
    const THOUSANDTHS: [u32; 3] = [299, 587, 114];
    let digits = colour.len() / 3;
    let channel = |index: usize| u32::from_str_radix(&colour[index * digits..][..digits].repeat(2 / digits), 16);
    (0..3).map(|index| THOUSANDTHS[index] * channel(index).unwrap_or(0)).sum::<u32>() / 1000
}
