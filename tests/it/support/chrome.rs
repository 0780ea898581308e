//! A browser to use the pages with.

use std::{
    path::PathBuf,
    sync::{
        Arc, LazyLock,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use headless_chrome::{
    Browser, LaunchOptions, Tab,
    protocol::cdp::{Emulation, Input, Page::AddScriptToEvaluateOnNewDocument},
    types::PrintToPdfOptions,
};
use serde_json::{Value, json};

use super::{Folder, Pdf};

const HELPERS: &str = include_str!("helpers.js");

pub(crate) struct Chrome(pub(crate) Browser);

pub(crate) struct Page(pub(crate) Arc<Tab>);

/// The browser that the program settles on, since the first one on the path may be unable to start.
pub(crate) fn chrome_path() -> PathBuf {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| {
        // Templates that fail at once spare the doctor's trial prints.
        let folder = Folder::new();
        let report = folder.write("own/leaf.html", "{{ missing }}").run("doctor --templates own").out;
        let found = report.lines().find_map(|line| line.strip_prefix("ok    browser: ")?.split_once(" at "));
        found.unwrap_or_else(|| panic!("scripts/test installs Chrome: {report}")).1.into()
    });
    PATH.clone()
}

impl Chrome {
    pub(crate) fn start() -> Self {
        #[cfg(unix)]
        let sandbox = !rustix::process::geteuid().is_root();
        #[cfg(not(unix))]
        let sandbox = true;
        let flags = [
            "--font-render-hinting=none",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ];
        let options = LaunchOptions {
            path: Some(chrome_path()),
            sandbox,
            port: Some(0),
            args: flags.map(AsRef::as_ref).to_vec(),
            idle_browser_timeout: Duration::from_secs(600),
            ..LaunchOptions::default()
        };
        Self(Browser::new(options).unwrap())
    }

    pub(crate) fn open(&self, url: &str, width: u32) -> Page {
        let tab = self.0.new_tab().unwrap();
        tab.set_default_timeout(Duration::from_secs(60));
        tab.call_method(
            serde_json::from_value::<AddScriptToEvaluateOnNewDocument>(json!({ "source": HELPERS })).unwrap(),
        )
        .unwrap();
        let page = Page(tab);
        page.resize(width, 800);
        page.go(url);
        page
    }
}

impl Page {
    pub(crate) fn go(&self, url: &str) {
        self.0.navigate_to(url).unwrap().wait_until_navigated().unwrap();
    }

    /// Sets the browser's languages for the pages that follow.
    pub(crate) fn speak(&self, tags: &[&str]) {
        let source =
            format!("Object.defineProperty(navigator, 'languages', {{ value: {}, configurable: true }})", json!(tags));
        let script = serde_json::from_value::<AddScriptToEvaluateOnNewDocument>(json!({ "source": source }));
        self.0.call_method(script.unwrap()).unwrap();
    }

    pub(crate) fn resize(&self, width: u32, height: u32) {
        let size = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.0.call_method(serde_json::from_value::<Emulation::SetDeviceMetricsOverride>(size).unwrap()).unwrap();
    }

    /// A real click on the element that `selector` names, once that is on show.
    pub(crate) fn tap(&self, selector: &str) {
        self.taps(&format!("shown({})", json!(selector)), &[0.0]);
    }

    /// Types `text` in place of what a box holds, a character at a time.
    pub(crate) fn type_in(&self, selector: &str, text: &str) {
        self.tap(selector);
        self.run("document.activeElement.select()");
        for character in text.chars() {
            self.0.call_method(Input::InsertText { text: character.into() }).unwrap();
        }
    }

    /// Two real clicks on the element that `script` gives, a fifth of a second apart.
    pub(crate) fn double_tap(&self, script: &str) {
        self.taps(script, &[0.0, 0.2]);
    }

    /// Clicks carry their own times, so that those of two calls are never taken for a double tap.
    fn taps(&self, script: &str, seconds: &[f64]) {
        static TAPS: AtomicU32 = AtomicU32::new(0);
        let place = self.run(&format!("return middleOf(await ({script}))"));
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs_f64();
        let first = now + f64::from(TAPS.fetch_add(1, Ordering::Relaxed));
        for time in seconds.iter().map(|later| first + later) {
            for kind in ["mousePressed", "mouseReleased"] {
                let event = json!({ "type": kind, "x": place[0], "y": place[1], "button": "left", "clickCount": 1, "timestamp": time });
                self.0.call_method(serde_json::from_value::<Input::DispatchMouseEvent>(event).unwrap()).unwrap();
            }
            // The second tap must find whatever the first has led to.
            self.run("await new Promise((resolve) => setTimeout(resolve, 150))");
        }
    }

    pub(crate) fn reload(&self) {
        self.run("window.stale = true");
        self.0.reload(false, None).unwrap();
        self.comes_to("!window.stale");
    }

    /// Runs a script that leads to another page, and waits for that.
    pub(crate) fn leave(&self, script: &str) {
        self.run(&format!("window.stale = true; void (async () => {{ {script} }})()"));
        self.comes_to("!window.stale");
    }

    /// Waits until the tab has a whole page of which `condition` is true, whatever pages it passes through.
    pub(crate) fn comes_to(&self, condition: &str) {
        let test = format!("document.readyState == 'complete' && Boolean({condition})");
        super::eventually(condition, || {
            self.0.evaluate(&test, false).is_ok_and(|result| result.value == Some(true.into()))
        });
    }

    /// Runs the body of an async function, with `helpers.js` at hand. Any error in the page fails the test.
    #[track_caller]
    pub(crate) fn run(&self, script: &str) -> Value {
        let wrapped = format!(
            "(async () => {{ {script} }})().then((value) => JSON.stringify({{ value, errors }}), (error) => JSON.stringify({{ errors: [error.stack] }}))"
        );
        let result = self.0.evaluate(&wrapped, true).unwrap();
        let text = result.value.as_ref().and_then(Value::as_str).unwrap_or_else(|| panic!("{result:?}"));
        let mut outcome: Value = serde_json::from_str(text).unwrap();
        assert_eq!(outcome["errors"], json!([]), "in {script:.300}");
        outcome["value"].take()
    }

    /// The text of an element, once it is on show.
    #[track_caller]
    pub(crate) fn text(&self, selector: &str) -> String {
        self.run(&format!("return (await shown({})).innerText", json!(selector))).as_str().unwrap().to_owned()
    }

    /// The browser's own print, with background graphics off.
    pub(crate) fn print(&self) -> Pdf {
        Pdf::new(
            self.0
                .print_to_pdf(Some(PrintToPdfOptions { prefer_css_page_size: Some(true), ..Default::default() }))
                .unwrap(),
        )
    }
}
