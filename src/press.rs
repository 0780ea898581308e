//! The way from a job to a finished file, which `print`, `serve` and `build` all use.

use std::{io::Write, sync::Arc};

use icu_properties::{
    CodePointMapData, CodePointSetData, PropertyNamesLong,
    props::{ExtendedPictographic, Script},
};
use jiff::Timestamp;

use crate::{
    html::{Brand, Piece, Theme, definitions},
    job::Job,
    pdf::{About, Fault, Leaves, Misfit, Printable, Printer, Settings, Shell, Wanted},
    problem::{Kind, Problem, Result, quoted},
    sheet::Document,
    words::WordList,
};

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub(crate) enum Format {
    Pdf,
    Html,
    Json,
    Png,
}

impl Format {
    pub(crate) const ALL: [Self; 4] = [Self::Pdf, Self::Html, Self::Json, Self::Png];

    pub(crate) fn ending(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Html => "html",
            Self::Json => "json",
            Self::Png => "png",
        }
    }

    pub(crate) fn from_ending(ending: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.ending().eq_ignore_ascii_case(ending))
    }

    pub(crate) fn needs_chrome(self) -> bool {
        matches!(self, Self::Pdf | Self::Png)
    }
}

/// Makes a job's sheets. It starts Chrome for the first PDF and keeps it until it is dropped, so make one and share it.
pub struct Press {
    pub(crate) theme: Theme,
    pub(crate) printer: Printer,
    shell: Arc<Shell>,
    /// The date in each PDF. Without one a PDF has none, so that equal jobs give equal bytes.
    pub(crate) date: Option<Timestamp>,
}

impl Press {
    /// A press with the built-in templates, and the Chrome in `CHROME` or else one in the usual places.
    ///
    /// # Errors
    ///
    /// If the templates cannot be prepared. A missing browser shows only when a PDF is asked for.
    pub fn new() -> Result<Self> {
        Self::with(Theme::new(None, Brand::default())?, Settings::default())
    }

    pub(crate) fn with(theme: Theme, settings: Settings) -> Result<Self> {
        // An overriding template may use any variable, and a shell for no job in particular has none.
        let html = if theme.overridden { String::new() } else { theme.printer_shell(None)? };
        Ok(Self { shell: Shell::new(html, theme.printer_script()), theme, printer: Printer::new(settings), date: None })
    }

    /// The sheets as one self-contained page.
    ///
    /// # Errors
    ///
    /// If a template fails.
    pub fn html(&self, job: &Job) -> Result<String> {
        let bytes = self.make(job, Format::Html, &|| true)?;
        String::from_utf8(bytes).map_err(|error| Problem::failure(error.to_string()))
    }

    /// The sheets as a PDF. It blocks until Chrome has printed them.
    ///
    /// # Errors
    ///
    /// If there is no working Chrome, a word would need type under 6 pt, or no installed font can draw it.
    pub fn pdf(&self, job: &Job) -> Result<Vec<u8>> {
        self.make(job, Format::Pdf, &|| true)
    }

    pub(crate) fn make(&self, job: &Job, format: Format, wanted: Wanted) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(job, format, wanted, &mut bytes)?;
        // A cache weighs a file by its length.
        bytes.shrink_to_fit();
        Ok(bytes)
    }

    /// HTML is written a leaf at a time, and the other formats when they are complete.
    pub(crate) fn write(&self, job: &Job, format: Format, wanted: Wanted, out: &mut dyn Write) -> Result<()> {
        let made = match format {
            Format::Json => Ok(job.to_json().into()),
            Format::Html => return self.theme.write_document(&Document::new(job), wanted, out),
            Format::Pdf => self.print(&Document::new(job), wanted),
            Format::Png => {
                let document = Document::new(job);
                let poster = self.theme.lone_page(&document, &document.poster())?;
                self.printer.picture(&*self.shell_for(&document)?, &(definitions(&poster) + &poster), wanted)
            }
        };
        out.write_all(&made.map_err(|fault| explain(fault, job))?).map_err(Problem::unwritten)
    }

    fn shell_for(&self, document: &Document) -> Result<Arc<Shell>> {
        if self.theme.overridden {
            return Ok(Shell::new(self.theme.printer_shell(Some(document))?, self.theme.printer_script()));
        }
        Ok(self.shell.clone())
    }

    fn print(&self, document: &Document, wanted: Wanted) -> Result<Vec<u8>, Fault> {
        let whole = self.theme.leaves(document);
        let in_pieces = |index| Piece::rendered(|| whole(index));
        let printable = Printable {
            shell: &*self.shell_for(document)?,
            paper: (document.style.width, document.style.height),
            pages: document.leaves.len(),
            leaves: if self.theme.overridden { Leaves::Whole(&whole) } else { Leaves::InPieces(&in_pieces) },
            definitions,
            about: About {
                title: document.title(),
                lang: document.style.lang.into(),
                bookmarks: document.bookmarks(),
                date: self.date,
            },
        };
        self.printer.print(&printable, wanted)
    }
}

fn explain(fault: Fault, job: &Job) -> Problem {
    match fault {
        Fault::Other(problem) => problem,
        Fault::Browser(cause) => Problem::new(Kind::Unavailable, format!("Chrome keeps failing: {cause}"))
            .hint("Try again, or run cluepad doctor."),
        Fault::Misfit(Misfit { text, character: Some(character) }) => {
            let (code, (field, other_way)) = (u32::from(character), origin(character, job));
            Problem::input(field, format!("no installed font can draw U+{code:04X} in {}", quoted(&text)))
                .hint(format!("Install {}, or {other_way}.", font_for(character)))
        }
        Fault::Misfit(Misfit { text, character: None }) => {
            let layout = if job.look.layout.pages_a_leaf() == 1 { "" } else { "layout page, " };
            Problem::input("paper", format!("{} would need type under 6 pt on {} paper", quoted(&text), job.look.paper))
                .hint(format!("Choose {layout}larger paper or a smaller mix, or shorten that text."))
        }
    }
}

/// The field that put `character` on the page, and how to do without it. They are tried in the order of the page.
fn origin(character: char, job: &Job) -> (&'static str, &'static str) {
    // The sheet may have changed the character's case.
    let is_in = |text: &str| text.to_lowercase().contains(&character.to_lowercase().to_string());
    let has = |list: &WordList| {
        list.iter().any(|entry| {
            is_in(&entry.face.word) || is_in(&entry.face.gloss) || entry.clues.iter().any(|clue| is_in(clue))
        })
    };
    if is_in(&job.look.title) {
        ("title", "change the title")
    } else if is_in(job.start.series()) {
        ("id", "choose another id")
    } else if job.source.own.as_deref().is_some_and(has) {
        ("words", "leave that word out")
    } else if job.source.named.iter().any(|list| is_in(&list.title) || has(&list.words)) {
        ("list", "choose another list")
    } else {
        ("lang", "choose another language")
    }
}

fn font_for(character: char) -> String {
    if CodePointSetData::new::<ExtendedPictographic>().contains(character) {
        return "an emoji font (on Debian: fonts-noto-color-emoji)".into();
    }
    match CodePointMapData::<Script>::new().get(character) {
        Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul | Script::Bopomofo => {
            "Noto Sans CJK (on Debian: fonts-noto-cjk)".into()
        }
        Script::Common | Script::Inherited | Script::Unknown => {
            "a font that has it (on Debian, try fonts-noto-core)".into()
        }
        script => {
            let name = PropertyNamesLong::<Script>::new().get(script).unwrap_or("its script").replace('_', " ");
            format!("a font for {name} (on Debian: fonts-noto-core)")
        }
    }
}
