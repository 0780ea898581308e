//! A browser to use the pages with. Tests that run at the same time share its process, and each has a profile of its own.

use std::{
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{Arc, LazyLock, Mutex},
    thread,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use super::{Folder, Pdf, Shared, devtools::DevTools};

const HELPERS: &str = include_str!("helpers.js");
const MODULES: &str = include_str!("modules.bundle.js");
const FLAGS: [&str; 10] = [
    "--headless",
    "--remote-debugging-port=0",
    "--no-first-run",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-background-timer-throttling",
    "--disable-component-update",
    "--disable-ipc-flooding-protection",
    "--font-render-hinting=none",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];
/// A page that deals games has more to load once its document is complete.
const IS_READY: &str =
    "!document.querySelector('#options, #first-screen') || (document.body.dataset.state ?? 'busy') !== 'busy'";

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

pub(crate) struct Browser {
    process: Child,
    /// Its `ws://` address.
    pub(crate) url: String,
    connection: Mutex<DevTools>,
    _folder: Folder,
}

impl Browser {
    pub(crate) fn start() -> Self {
        let folder = Folder::new();
        let mut command = Command::new(chrome_path());
        command.args(FLAGS).arg(format!("--user-data-dir={}", folder.path("").display())).stderr(Stdio::piped());
        #[cfg(unix)]
        command.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        let mut process = command.spawn().unwrap();
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let url = log.find_map(|line| Some(line.strip_prefix("DevTools listening on ")?.to_owned())).unwrap();
        // Chrome would stall on a full pipe.
        thread::spawn(move || log.count());
        Self { process, connection: Mutex::new(DevTools::connect(&url)), url, _folder: folder }
    }

    fn call(&self, method: &str, params: Value) -> Value {
        self.connection.lock().unwrap().call(method, params)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // The process may be a script around the browser, which killing it would leave running.
        if let Ok(connection) = self.connection.get_mut() {
            connection.send("Browser.close", json!({}));
            let _ = self.process.wait();
        }
    }
}

/// One person's browser: a profile with its own storage.
pub(crate) struct Chrome {
    browser: Arc<Browser>,
    profile: Value,
}

pub(crate) struct Page(Mutex<DevTools>);

impl Chrome {
    pub(crate) fn start() -> Self {
        static BROWSER: Shared<Browser> = Shared::new();
        let browser = BROWSER.get(Browser::start);
        let profile = browser.call("Target.createBrowserContext", json!({}))["browserContextId"].take();
        Self { browser, profile }
    }

    pub(crate) fn open(&self, url: &str, width: u32) -> Page {
        let tab = json!({ "url": "about:blank", "browserContextId": self.profile });
        let id = self.browser.call("Target.createTarget", tab)["targetId"].take();
        let (address, _) = self.browser.url.split_once("/devtools").unwrap();
        let page = Page(Mutex::new(DevTools::connect(&format!("{address}/devtools/page/{}", id.as_str().unwrap()))));
        page.call("Page.enable", json!({}));
        page.call("Runtime.enable", json!({}));
        page.call("Runtime.addBinding", json!({ "name": "requestInput" }));
        page.call("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
        page.before_each_document(HELPERS);
        page.resize(width, 800);
        page.go(url);
        page
    }
}

impl Drop for Chrome {
    fn drop(&mut self) {
        if let Ok(mut connection) = self.browser.connection.lock() {
            let _ = connection.try_call("Target.disposeBrowserContext", json!({ "browserContextId": self.profile }));
        }
    }
}

impl Page {
    #[track_caller]
    fn call(&self, method: &str, params: Value) -> Value {
        self.0.lock().unwrap().call(method, params)
    }

    fn before_each_document(&self, source: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }

    pub(crate) fn go(&self, url: &str) {
        self.call("Page.navigate", json!({ "url": url }));
        self.comes_to("true");
    }

    /// Sets the browser's languages for the pages that follow.
    pub(crate) fn speak(&self, tags: &[&str]) {
        let tags = json!(tags);
        self.before_each_document(&format!(
            "Object.defineProperty(navigator, 'languages', {{ value: {tags}, configurable: true }})"
        ));
    }

    pub(crate) fn resize(&self, width: u32, height: u32) {
        let size = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", size);
    }

    /// Sets the system's colours to `light` or `dark`.
    pub(crate) fn prefer(&self, scheme: &str) {
        let features = json!([{ "name": "prefers-color-scheme", "value": scheme }]);
        self.call("Emulation.setEmulatedMedia", json!({ "features": features }));
    }

    /// Gives the page a copy of the modules in `modules.js`, for a test of their results and not of the page.
    pub(crate) fn with_modules(self) -> Self {
        self.run(&format!("{MODULES}\nawait loadModules()"));
        self
    }

    /// Taps the element that `selector` names, once that is on show.
    #[track_caller]
    pub(crate) fn tap(&self, selector: &str) {
        self.run(&format!("await click({})", json!(selector)));
    }

    /// Types `text` in place of what a box holds.
    #[track_caller]
    pub(crate) fn type_in(&self, selector: &str, text: &str) {
        self.run(&format!("await type({}, {})", json!(selector), json!(text)));
    }

    /// Two taps on the element that `script` gives, a fifth of a second apart.
    #[track_caller]
    pub(crate) fn double_tap(&self, script: &str) {
        self.run(&format!("await doubleTap(await ({script}))"));
    }

    pub(crate) fn reload(&self) {
        self.run("window.stale = true");
        self.call("Page.reload", json!({}));
        self.comes_to("!window.stale");
    }

    /// Runs a script that leads to another page, and waits for that.
    pub(crate) fn leave(&self, script: &str) {
        let expression = format!("window.stale = true; void (async () => {{ {script} }})()");
        self.call("Runtime.evaluate", json!({ "expression": expression }));
        self.comes_to("!window.stale");
    }

    /// Waits until the tab has a whole page of which `condition` is true, whatever pages it passes through.
    #[track_caller]
    pub(crate) fn comes_to(&self, condition: &str) {
        let expression = format!("document.readyState == 'complete' && ({IS_READY}) && Boolean({condition})");
        super::eventually(condition, || {
            let reply = self.0.lock().unwrap().try_call("Runtime.evaluate", json!({ "expression": expression }));
            reply.is_ok_and(|reply| reply["result"]["value"] == true)
        });
    }

    /// Runs the body of an async function, with `helpers.js` at hand. Any error in the page fails the test.
    #[track_caller]
    pub(crate) fn run(&self, script: &str) -> Value {
        let expression = format!(
            "(async () => {{ {script} }})().then((value) => JSON.stringify({{ value, errors }}), (error) => JSON.stringify({{ errors: [error.stack] }}))"
        );
        let reply = self.call("Runtime.evaluate", json!({ "expression": expression, "awaitPromise": true }));
        let text = reply["result"]["value"].as_str().unwrap_or_else(|| panic!("{reply}"));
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
        let reply = self.call("Page.printToPDF", json!({ "preferCSSPageSize": true, "generateTaggedPDF": false }));
        Pdf::new(BASE64_STANDARD.decode(reply["data"].as_str().unwrap()).unwrap())
    }
}
