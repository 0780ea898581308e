//! A kept tab: its fonts and styles stay loaded, and only the pages are swapped.

use std::time::Duration;

use base64::{Engine, prelude::BASE64_STANDARD};
use headless_chrome::protocol::cdp::{Emulation, Page, Runtime};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::json;

use super::{
    Fault, Misfit, Printable, Raster, Shell,
    browser::{PATIENCE, Session, message},
    stack::{Batch, Layout, Order},
};
use crate::{
    digest::Digest,
    problem::{Kind, Problem},
};

/// Whatever a template or a word says, the page loads nothing and runs nothing of its own.
const POLICY: &str = "<meta http-equiv=\"Content-Security-Policy\" \
    content=\"default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; form-action 'none'\">";
/// The size that link previews expect.
const PICTURE: (usize, usize) = (1200, 630);
const MILLIMETRES_AN_INCH: f64 = 25.4;
const PATIENCE_A_PAGE: Duration = Duration::from_millis(250);

pub(super) struct Tab {
    session: Session,
    /// The id that DevTools knows the tab's document by.
    document_id: String,
    /// The digest of the shell that is loaded.
    shell: Option<Digest>,
    /// How many pages it has printed since the supervisor last looked.
    pub(super) printed: u64,
}

/// The browser is well, and another one would fail in the same way.
fn script_failure(description: &str) -> Problem {
    let cause = description.lines().next().unwrap_or("it gave no result");
    Problem::new(Kind::Template, format!("the script that lays out the sheets failed: {cause}")).hint(
        "Compare your templates with the built-in ones: document.html needs its element with id=\"leaves\", and each \
        element of class fit needs a child element.",
    )
}

impl Tab {
    pub(super) fn new(session: Session) -> Result<Self, Fault> {
        resize(&session, PICTURE)?;
        // Boxes are then measured in the styles that they print in.
        session.call(message::<Emulation::SetEmulatedMedia>(json!({ "media": "print" }))?, PATIENCE)?;
        let document_id = session.call(Page::GetFrameTree(None), PATIENCE)?.frame_tree.frame.id;
        Ok(Self { session, document_id, shell: None, printed: 0 })
    }

    pub(super) fn load(&mut self, shell: &Shell) -> Result<(), Fault> {
        if self.shell == Some(shell.digest) {
            return Ok(());
        }
        // If loading fails, the tab is kept but the old shell is gone.
        self.shell = None;
        // The policy must come before anything else but the doctype.
        let doctype = shell.html.find('>').filter(|_| shell.html.starts_with("<!")).map_or(0, |end| end + 1);
        let html = [&shell.html[..doctype], POLICY, &shell.html[doctype..]].concat();
        self.session.call(Page::SetDocumentContent { frame_id: self.document_id.clone(), html }, PATIENCE)?;
        let start = format!("{}\n printer.ready().then(() => 'true')", shell.script);
        self.evaluate::<bool>(start, PATIENCE)?;
        self.shell = Some(shell.digest);
        Ok(())
    }

    /// Evaluates a script whose value is a string of JSON.
    fn evaluate<T: DeserializeOwned>(&self, script: String, patience: Duration) -> Result<T, Fault> {
        let mut call: Runtime::Evaluate = message(json!({ "expression": "", "awaitPromise": true }))?;
        call.expression = script;
        let answer = self.session.call(call, patience)?;
        let text = answer.result.value.as_ref().and_then(|value| value.as_str());
        let text = text.ok_or_else(|| script_failure(answer.result.description.as_deref().unwrap_or_default()))?;
        serde_json::from_str(text).map_err(Fault::browser)
    }

    /// Calls one of the functions that replace the page's contents, which are as much work as so many `pages`.
    fn show(&mut self, function: &str, contents: &impl Serialize, pages: usize) -> Result<Vec<Layout>, Fault> {
        #[derive(Deserialize)]
        struct Shown {
            misfit: Option<Misfit>,
            pieces: Vec<Layout>,
        }
        self.printed += pages as u64;
        let contents = serde_json::to_string(contents).map_err(Fault::browser)?;
        let Shown { misfit, pieces } = self.evaluate(format!("printer.{function}({contents})"), patience(pages))?;
        misfit.map_or(Ok(pieces), |misfit| Err(Fault::Misfit(misfit)))
    }

    fn pdf(&self, (width, height): (f64, f64), pages: usize, is_tagged: bool) -> Result<Vec<u8>, Fault> {
        let settings = json!({
            "paperWidth": width / MILLIMETRES_AN_INCH, "paperHeight": height / MILLIMETRES_AN_INCH,
            "marginTop": 0, "marginBottom": 0, "marginLeft": 0, "marginRight": 0,
            "preferCSSPageSize": true, "generateTaggedPDF": is_tagged,
        });
        let pdf = self.session.call(message::<Page::PrintToPDF>(settings)?, patience(pages))?.data;
        BASE64_STANDARD.decode(pdf).map_err(Fault::browser)
    }

    /// Prints some whole leaves of `printable`.
    pub(super) fn print(&mut self, leaves: &[String], printable: &Printable) -> Result<Vec<u8>, Fault> {
        let markup = leaves.concat();
        self.show("show", &((printable.definitions)(&markup) + &markup), leaves.len())?;
        self.pdf(printable.paper, leaves.len(), true)
    }

    /// Prints some pieces of `printable` stacked on one page, and measures them.
    pub(super) fn stack(&mut self, orders: &[Order], printable: &Printable) -> Result<(Vec<u8>, Vec<Layout>), Fault> {
        let batch = Batch::new(orders, printable.definitions);
        let layouts = self.show("stack", &batch, batch.pages())?;
        Ok((self.pdf(printable.paper, batch.pages(), false)?, layouts))
    }

    /// A PNG of `markup`.
    pub(super) fn picture(&mut self, markup: &str) -> Result<Vec<u8>, Fault> {
        self.show("show", &markup, 1)?;
        self.screenshot(1)
    }

    /// A PNG of one leaf. It is laid out as for print and then magnified, so that its lines break as the PDF's do.
    pub(super) fn raster(&mut self, leaf: &str, raster: Raster) -> Result<Vec<u8>, Fault> {
        self.show("show", &leaf, raster.pages())?;
        let png = self.magnified_screenshot(raster);
        // A tab that has failed is not kept. Any other must be as it was.
        if !matches!(png, Err(Fault::Browser(_))) {
            resize(&self.session, PICTURE)?;
            self.evaluate::<bool>("printer.restore()".into(), PATIENCE)?;
        }
        png
    }

    fn magnified_screenshot(&self, raster: Raster) -> Result<Vec<u8>, Fault> {
        self.evaluate::<bool>(format!("printer.magnify({})", raster.magnification()), PATIENCE)?;
        resize(&self.session, raster.pixels)?;
        self.screenshot(raster.pages())
    }

    /// A PNG of the window, which is as much work as so many `pages`.
    fn screenshot(&self, pages: usize) -> Result<Vec<u8>, Fault> {
        // The quick encoder takes a third off the time, and adds a quarter to the size.
        let settings = json!({ "format": "png", "optimizeForSpeed": true });
        let png = self.session.call(message::<Page::CaptureScreenshot>(settings)?, patience(pages))?.data;
        BASE64_STANDARD.decode(png).map_err(Fault::browser)
    }
}

/// Sets the width and height of a tab's window, in pixels.
fn resize(session: &Session, (width, height): (usize, usize)) -> Result<(), Fault> {
    let size = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
    session.call(message::<Emulation::SetDeviceMetricsOverride>(size)?, PATIENCE)?;
    Ok(())
}

fn patience(pages: usize) -> Duration {
    PATIENCE + PATIENCE_A_PAGE * pages as u32
}
