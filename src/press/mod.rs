//! The way from a job to a finished file, which `print`, `serve` and `build` all use.

mod advice;
mod load;
mod picture;

use std::{io::Write, slice, sync::Arc};

use jiff::Timestamp;

pub(crate) use self::load::{is_large, memory};
use crate::{
    html::{Brand, Theme, definitions},
    job::Job,
    options::Layout,
    pdf::{About, Duplex, Fault, Printable, Printer, Settings, Shell, Wanted},
    problem::{Problem, Result},
    sheet::{Proof, Volume},
};

/// The least that the printer's script needs.
const BARE_SHELL: &str = r#"<!doctype html><main id="leaves"></main>"#;

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub(crate) enum Format {
    Pdf,
    Html,
    Json,
    Png,
    Svg,
}

impl Format {
    pub(crate) const ALL: [Self; 5] = [Self::Pdf, Self::Html, Self::Json, Self::Png, Self::Svg];

    pub(crate) fn ending(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Html => "html",
            Self::Json => "json",
            Self::Png => "png",
            Self::Svg => "svg",
        }
    }

    pub(crate) fn from_ending(ending: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.ending().eq_ignore_ascii_case(ending))
    }

    pub(crate) fn needs_chrome(self) -> bool {
        matches!(self, Self::Pdf | Self::Png | Self::Svg)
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
        let html = if theme.overridden { BARE_SHELL.into() } else { theme.printer_shell(None)? };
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
        self.write_volume(slice::from_ref(job), format, wanted, out)
    }

    /// The same for several jobs in a row. JSON and a picture hold only the first.
    pub(crate) fn write_volume(&self, jobs: &[Job], format: Format, wanted: Wanted, out: &mut dyn Write) -> Result<()> {
        let made = match format {
            Format::Json => Ok(jobs[0].json_while(wanted)?.into()),
            Format::Html => return self.theme.write_document(&Volume::of(jobs), None, wanted, out),
            Format::Pdf => self.print(&Volume::of(jobs), wanted),
            Format::Png if !format.shows_sheet(&jobs[0]) => {
                let volume = Volume::of(jobs);
                let poster = self.theme.lone_page(volume.first(), &volume.first().poster())?;
                self.printer.picture(&*self.shell_for(&volume)?, &(definitions(&poster) + &poster), wanted)
            }
            Format::Png | Format::Svg => Ok(self.sheet_picture(&jobs[0], format, wanted)?),
        };
        out.write_all(&made.map_err(|fault| self.explain(fault, &jobs[0]))?).map_err(Problem::unwritten)
    }

    /// Fails if some word of the job cannot be printed, whether or not its games have that word.
    pub(crate) fn prove(&self, job: &Job) -> Result<()> {
        let printed = self.print(&Proof::of(job).volume(), &|| true);
        printed.map_err(|fault| self.explain(fault, job))?;
        Ok(())
    }

    fn explain(&self, fault: Fault, job: &Job) -> Problem {
        advice::explain(fault, job, &self.theme.sheet_files, |sample| {
            self.printer.picture(&self.shell, sample, &|| true).is_ok()
        })
    }

    fn shell_for(&self, volume: &Volume) -> Result<Arc<Shell>> {
        // The user's styles may depend on anything in the document, such as the size of its pages.
        if !self.theme.sheet_files.is_empty() {
            return Ok(Shell::new(self.theme.printer_shell(Some(volume))?, self.theme.printer_script()));
        }
        Ok(self.shell.clone())
    }

    fn print(&self, volume: &Volume, wanted: Wanted) -> Result<Vec<u8>, Fault> {
        let style = &volume.first().style;
        let printable = Printable {
            shell: &*self.shell_for(volume)?,
            paper: (style.width, style.height),
            pages: volume.leaf_count(),
            chunk_pages: if self.theme.counts_pages {
                volume.leaf_count()
            } else {
                load::chunk_pages(volume.first().job)
            },
            leaf: &self.theme.leaves(volume),
            is_composable: self.theme.sheet_files.is_empty(),
            definitions,
            about: About {
                title: volume.title(),
                lang: style.lang.into(),
                bookmarks: volume.bookmarks(),
                date: self.date,
                duplex: duplex(volume.first().job),
            },
        };
        self.printer.print(&printable, wanted)
    }
}

/// How a job goes onto paper. Two players' keys never share a piece, but for the two faces of one key card.
fn duplex(job: &Job) -> Duplex {
    match job.look.layout {
        Layout::Duplex | Layout::Book => Duplex::LongEdge,
        Layout::Keys if job.sides_by_key().len() > 1 => Duplex::LongEdge,
        Layout::Booklet => Duplex::ShortEdge,
        Layout::Page | Layout::TwoUp | Layout::Cards | Layout::Keys => Duplex::OneSided,
    }
}
