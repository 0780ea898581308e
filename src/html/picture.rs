//! A user's picture, as a `data:` URL. Chrome loads nothing else while it prints.

use std::{fs, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use quick_xml::{Reader, events::Event};

use crate::problem::{Kind, Problem, Result};

/// A picture is in every sheet's HTML, so it must be small.
const MAX_BYTES: usize = 1 << 20;
/// How each kind of file begins, at which offset.
const SIGNATURES: [(&str, usize, &[u8]); 4] =
    [("png", 0, b"\x89PNG\r\n\x1a\n"), ("jpeg", 0, b"\xFF\xD8\xFF"), ("gif", 0, b"GIF8"), ("webp", 8, b"WEBP")];

pub(crate) fn data_url(path: &Path) -> Result<String> {
    let refuse = |why: &str, fix: &str| Problem::new(Kind::Input, format!("{} {why}", path.display())).hint(fix);
    let bytes = fs::read(path).map_err(|error| Problem::unreadable(path, &error))?;
    if bytes.len() > MAX_BYTES {
        return Err(refuse("is larger than the limit of 1 MB", "Scale it down: 600 pixels across are enough."));
    }
    let raster =
        SIGNATURES.iter().find(|(_, offset, start)| bytes.get(*offset..).is_some_and(|rest| rest.starts_with(start)));
    let kind = raster.map(|&(kind, ..)| kind).or_else(|| is_svg(&bytes).then_some("svg+xml")).ok_or_else(|| {
        let fix = "Use a PNG, JPEG, GIF or WebP file, or a whole SVG file with xmlns=\"http://www.w3.org/2000/svg\".";
        refuse("is no picture that a browser can show", fix)
    })?;
    Ok(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
}

/// A browser shows an SVG file only if it is well formed and names its namespace.
fn is_svg(bytes: &[u8]) -> bool {
    let mut reader = Reader::from_reader(bytes);
    let mut is_svg = false;
    let mut depth = 0;
    loop {
        match reader.read_event() {
            Ok(Event::Start(tag)) => {
                is_svg |=
                    depth == 0 && tag.local_name().as_ref() == "svg" && tag.contains("http://www.w3.org/2000/svg");
                depth += 1;
            }
            Ok(Event::End(_)) => depth -= 1,
            Ok(Event::Eof) => return is_svg && depth == 0,
            Ok(_) => {}
            Err(_) => return false,
        }
    }
}
