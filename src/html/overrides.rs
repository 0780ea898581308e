//! The files in a user's templates folder.

use std::{collections::BTreeMap, fmt, fs, path::Path, sync::LazyLock};

use regex::{Captures, Regex};

use super::picture::data_url;
use crate::problem::{Kind, Problem, Result, quoted};

/// These styles are added to the built-in ones.
pub(super) const EXTRA: &str = "extra.css";
const SHEET: &str = "sheet.css";
const BASE: &str = "base.html";
const ICON: &str = "icon.svg";

/// The address of a picture in a tag or a style, after what leads to it. One that a template works out is not matched.
static PICTURE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(<img\b[^>]*?\ssrc=["']?|<image\b[^>]*?href=["']|url\(\s*["']?)([^"'(){}<>\s\#][^"'(){}<>\s]*)"#)
        .expect("the pattern is valid")
});

/// A sign that the templates will not do what their owner meant.
#[derive(Debug)]
pub(crate) enum Warning {
    /// A file refers to a picture that a sheet cannot load.
    Unloadable { file: String, address: String },
    /// The generator cannot fill this file in, because of this part of it.
    Unfillable { file: String, part: String },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unloadable { file, address } => {
                write!(f, "{file} refers to {}, which sheets cannot load; ", quoted(address))?;
                f.write_str("put the picture in the templates folder, and give its name alone")
            }
            Self::Unfillable { file, part } => {
                write!(
                    f,
                    "the generator cannot work out {} in {file}, so it shows the built-in sheets; ",
                    quoted(part)
                )?;
                f.write_str("PDFs and the games' own files have yours")
            }
        }
    }
}

/// Whether a file can change how a sheet looks, as against the pages around the sheets.
pub(super) fn is_for_sheets(name: &str, text: &str) -> bool {
    let is_page = name == BASE || text.contains("\"base.html\"");
    [SHEET, EXTRA].contains(&name) || (name.ends_with(".html") && !is_page)
}

/// Whether some styles use a counter, or pick leaves or pages by their place.
pub(super) fn counts_pages(text: &str) -> bool {
    static COUNTING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"counters?\(|(\.leaf|section|@page\s*)[^\s,{]*:(first|last|nth|only)")
            .expect("the pattern is valid")
    });
    COUNTING.is_match(text)
}

/// The text of each file in `dir` that is an override, with the pictures that it names written into it.
pub(super) fn read(dir: &Path, warnings: &mut Vec<Warning>) -> Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(dir).map_err(|error| Problem::unreadable(dir, &error))? {
        let path = entry.map_err(|error| Problem::unreadable(dir, &error))?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if name == ICON {
            data_url(&path)?;
        }
        if (name.ends_with(".html") || name.ends_with(".css") || name == ICON) && !name.starts_with('.') {
            files.insert(name, fs::read_to_string(&path).map_err(|error| Problem::unreadable(&path, &error))?);
        }
    }
    for (name, text) in files.iter_mut().filter(|(name, _)| *name != ICON) {
        *text = with_pictures(name, text, dir, warnings);
    }
    let lacks = |name: &str, part: &str| files.get(name).is_some_and(|text| !text.contains(part));
    let refuse =
        |name: &str, why: &str, fix: &str| Err(Problem::new(Kind::Template, format!("{name} {why}")).hint(fix));
    if lacks(SHEET, ".leaf") {
        let why = "takes the place of all the sheets' styles, and has no rule for .leaf";
        return refuse(SHEET, why, "To add to the built-in styles, rename it extra.css.");
    }
    if lacks(BASE, "script_path") {
        return refuse(
            BASE,
            "does not load the page's script",
            "Copy the built-in one afresh, and make your changes again.",
        );
    }
    Ok(files)
}

fn with_pictures(name: &str, text: &str, dir: &Path, warnings: &mut Vec<Warning>) -> String {
    let inlined = PICTURE.replace_all(text, |found: &Captures| {
        let address = &found[2];
        let url = if address.starts_with("data:") { Ok(address.to_owned()) } else { data_url(&dir.join(address)) };
        // The site's pages may load what they like, but a sheet loads nothing.
        if url.is_err() && is_for_sheets(name, text) {
            warnings.push(Warning::Unloadable { file: name.to_owned(), address: address.to_owned() });
        }
        format!("{}{}", &found[1], url.as_deref().unwrap_or(address))
    });
    inlined.into_owned()
}
