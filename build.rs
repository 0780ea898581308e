//! Cuts the bundled font into one piece for each writing system, so that a page embeds only those it uses; prepares the
//! pictures; and fingerprints the sources, so that `cluepad build` notices a changed program.

#[path = "pictures/prepare.rs"]
mod pictures;

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    fmt::Write,
    fs,
    hash::{DefaultHasher, Hasher},
    io,
    path::{Path, PathBuf},
};

use skera::{DEFAULT_DROP_TABLES, DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};
use skrifa::raw::{
    FontRef,
    collections::IntSet,
    types::{NameId, Tag},
};

/// The code points of each piece. The first is the one that every page needs.
const PIECES: [&[(u32, u32)]; 4] = [
    &[(0x20, 0x17F), (0x2BC, 0x2BC), (0x2010, 0x2044), (0x20AC, 0x20AC), (0x2212, 0x2212)],
    &[(0x180, 0x2BB), (0x2BD, 0x36F), (0x1E00, 0x1EFF)],
    &[(0x370, 0x3FF)],
    &[(0x400, 0x52F), (0x2116, 0x2116)],
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut sources = DefaultHasher::new();
    for path in ["build.rs", "locales", "pictures", "src", "static", "templates", "wordlists"] {
        // `include_dir!` cannot tell Cargo which files it reads.
        println!("cargo::rerun-if-changed={path}");
        hash_files(Path::new(path), &mut sources)?;
    }
    println!("cargo::rustc-env=CLUEPAD_SOURCES={:016x}", sources.finish());
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("pictures.tsv"), pictures::table())?;
    let mut faces = String::from("[");
    for (index, ranges) in PIECES.iter().enumerate() {
        for (weight, font) in [(400, notosans::REGULAR_TTF), (700, notosans::BOLD_TTF)] {
            let path = out.join(format!("face-{index}-{weight}.ttf"));
            fs::write(&path, subset(font, ranges)?)?;
            write!(faces, "Face {{ weight: {weight}, ranges: &{ranges:?}, font: include_bytes!({path:?}) }},")?;
        }
    }
    fs::write(out.join("faces.rs"), faces + "]")?;
    Ok(())
}

fn hash_files(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_file() {
        return fs::read(path).map(|bytes| hasher.write(&bytes));
    }
    let paths = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<BTreeSet<_>>>()?;
    paths.iter().try_for_each(|path| hash_files(path, hasher))
}

fn subset(font: &[u8], ranges: &[(u32, u32)]) -> Result<Vec<u8>, Box<dyn Error>> {
    let font = FontRef::new(font)?;
    // Without ligatures, text read back from a PDF is the text that went in.
    let features = DEFAULT_LAYOUT_FEATURES.iter().copied().filter(|tag| tag != "liga");
    // This font's GDEF calls ` ´ and ʼ combining marks, which sets them on top of the next letter.
    let dropped = DEFAULT_DROP_TABLES.iter().copied().chain([Tag::new(b"GDEF")]);
    // Names up to 14 hold the copyright and the licence.
    let names = (0..=14).map(NameId::new);
    let plan = Plan::new(
        &IntSet::empty(),
        &ranges.iter().flat_map(|&(first, last)| first..=last).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &dropped.collect(),
        &IntSet::all(),
        &features.collect(),
        &names.collect(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}
