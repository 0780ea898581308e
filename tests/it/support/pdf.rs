//! PDFs, read back with poppler.

use std::{io::Write, process::Command};

use tempfile::NamedTempFile;

pub(crate) struct Pdf {
    pub(crate) bytes: Vec<u8>,
    file: NamedTempFile,
}

/// A word on a page, with its box in points from the top left.
#[derive(Debug)]
pub(crate) struct Placed {
    pub(crate) text: String,
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) right: f64,
}

pub(crate) struct Picture {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) grey: Vec<u8>,
}

/// Lower case with no spaces, hyphens or direction marks, so that a wrapped word is found whole.
pub(crate) fn squeezed(text: &str) -> String {
    text.replace(
        |c: char| c.is_whitespace() || matches!(c, '-' | '\u{AD}') || ('\u{202A}'..='\u{202E}').contains(&c),
        "",
    )
    .to_lowercase()
}

/// Whether `page` has each of these texts after the one before.
pub(crate) fn has_in_order(page: &str, texts: impl IntoIterator<Item = String>) -> bool {
    let page = squeezed(page);
    texts.into_iter().try_fold(&page[..], |rest, text| Some(rest.split_once(&squeezed(&text))?.1)).is_some()
}

impl Pdf {
    pub(crate) fn new(bytes: Vec<u8>) -> Self {
        let mut file = NamedTempFile::new().unwrap();
        file.write_all(&bytes).unwrap();
        Self { bytes, file }
    }

    fn poppler(&self, tool: &str, arguments: &str) -> Vec<u8> {
        let mut command = Command::new(tool);
        command.args(arguments.split_whitespace()).arg(self.file.path()).args((tool == "pdftotext").then_some("-"));
        let output = command.output().expect("poppler is installed; scripts/test installs it");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    fn text(&self, arguments: &str) -> String {
        String::from_utf8(self.poppler("pdftotext", arguments)).unwrap()
    }

    pub(crate) fn info(&self) -> String {
        String::from_utf8(self.poppler("pdfinfo", "-isodates")).unwrap()
    }

    /// The tags in reading order, as poppler finds them. Each line is an element with its depth, or some text in quotes.
    pub(crate) fn tags(&self) -> String {
        String::from_utf8(self.poppler("pdfinfo", "-struct-text")).unwrap()
    }

    /// Each page's text, in the order in which it is drawn.
    pub(crate) fn pages(&self) -> Vec<String> {
        self.text("-raw").split_terminator('\u{C}').map(str::to_owned).collect()
    }

    /// Each page's text, in the order in which it is read.
    pub(crate) fn read_pages(&self) -> Vec<String> {
        self.text("").split_terminator('\u{C}').map(str::to_owned).collect()
    }

    /// Each page's width and height in points, and its words.
    pub(crate) fn placed(&self) -> Vec<((f64, f64), Vec<Placed>)> {
        let number = |tag: &str, name: &str| {
            tag.split(&format!("{name}=\"")).nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
        };
        let word = |tag: &str| Placed {
            text: tag.split(['>', '<']).nth(1).unwrap().replace("&apos;", "'"),
            left: number(tag, "xMin"),
            top: number(tag, "yMin"),
            right: number(tag, "xMax"),
        };
        let page = |page: &str| {
            ((number(page, "width"), number(page, "height")), page.split("<word").skip(1).map(word).collect())
        };
        self.text("-bbox").split("<page").skip(1).map(page).collect()
    }

    /// The page at `index`, in grey.
    pub(crate) fn picture(&self, index: usize, dpi: u32) -> Picture {
        self.drawn(&format!("-r {dpi} -f {0} -l {0}", index + 1)).remove(0)
    }

    /// Every page, in grey.
    pub(crate) fn pictures(&self, dpi: f64) -> Vec<Picture> {
        self.drawn(&format!("-r {dpi}"))
    }

    fn drawn(&self, arguments: &str) -> Vec<Picture> {
        let files = self.poppler("pdftoppm", &format!("-gray {arguments}"));
        let (mut pictures, mut rest) = (Vec::new(), &files[..]);
        while !rest.is_empty() {
            let parts: Vec<_> = rest.splitn(5, u8::is_ascii_whitespace).collect();
            let [width, height] = [1, 2].map(|index| str::from_utf8(parts[index]).unwrap().parse().unwrap());
            let grey;
            (grey, rest) = parts[4].split_at(width * height);
            pictures.push(Picture { width, height, grey: grey.to_vec() });
        }
        pictures
    }
}
