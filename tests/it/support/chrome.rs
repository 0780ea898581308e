//! A browser to use the pages with.

use std::{
    path::PathBuf,
    sync::{Arc, LazyLock},
    time::Duration,
};

use headless_chrome::{
    Browser, LaunchOptions, Tab,
    protocol::cdp::{Emulation, Page::AddScriptToEvaluateOnNewDocument},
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
        let size = json!({ "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false });
        tab.call_method(serde_json::from_value::<Emulation::SetDeviceMetricsOverride>(size).unwrap()).unwrap();
        tab.call_method(
            serde_json::from_value::<AddScriptToEvaluateOnNewDocument>(json!({ "source": HELPERS })).unwrap(),
        )
        .unwrap();
        let page = Page(tab);
        page.go(url);
        page
    }
}

impl Page {
    pub(crate) fn go(&self, url: &str) {
        self.0.navigate_to(url).unwrap().wait_until_navigated().unwrap();
    }

    pub(crate) fn reload(&self) {
        self.run("window.stale = true");
        self.0.reload(false, None).unwrap();
        let is_new = || {
            self.0
                .evaluate("!window.stale && document.readyState == 'complete'", false)
                .is_ok_and(|result| result.value == Some(true.into()))
        };
        super::eventually("the page reloaded", is_new);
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
