//! The usual PDF service's way: a new tab of a running Chrome for each document, over a direct DevTools pipe.
//!
//! It shares no code with Cluepad's printer, so that tuning the one cannot change the other.

use std::{
    io::{self, BufRead, BufReader, PipeReader, PipeWriter, Write},
    process::{Child, Command, Stdio},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use command_fds::{CommandFdExt, FdMapping};
use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) struct Baseline {
    chrome: Child,
    output: PipeWriter,
    input: BufReader<PipeReader>,
    calls: u64,
    _profile: TempDir,
}

impl Baseline {
    pub(crate) fn start(chrome: &str) -> Self {
        let (their_input, output) = io::pipe().unwrap();
        let (input, their_output) = io::pipe().unwrap();
        let profile = TempDir::new().unwrap();
        let mut command = Command::new(chrome);
        command.args([
            "--headless",
            "--remote-debugging-pipe",
            "--disable-gpu",
            "--no-first-run",
            "--font-render-hinting=none",
        ]);
        command.args(["--disable-background-networking", "--disable-component-update"]);
        command.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        command.arg(format!("--user-data-dir={}", profile.path().display())).stderr(Stdio::null());
        let ends = [(their_input.into(), 3), (their_output.into(), 4)]
            .map(|(parent_fd, child_fd)| FdMapping { parent_fd, child_fd });
        let chrome = command.fd_mappings(ends.into()).unwrap().spawn().unwrap();
        Self { chrome, output, input: BufReader::new(input), calls: 0, _profile: profile }
    }

    pub(crate) fn call(&mut self, session: Option<&Value>, method: &str, params: &Value) -> Value {
        self.calls += 1;
        let mut message = json!({ "id": self.calls, "method": method, "params": params });
        if let Some(session) = session {
            message["sessionId"] = session.clone();
        }
        self.output.write_all(format!("{message}\0").as_bytes()).unwrap();
        let messages =
            (&mut self.input).split(0).map(|bytes| serde_json::from_slice::<Value>(&bytes.unwrap()).unwrap());
        let mut answer = messages.into_iter().find(|message| message["id"] == self.calls).unwrap();
        assert!(answer["error"].is_null(), "{answer}");
        answer["result"].take()
    }

    pub(crate) fn print(&mut self, html: &str) -> Vec<u8> {
        let target = self.call(None, "Target.createTarget", &json!({ "url": "about:blank" }))["targetId"].take();
        let session =
            self.call(None, "Target.attachToTarget", &json!({ "targetId": target, "flatten": true }))["sessionId"]
                .take();
        let tab = Some(&session);
        self.call(tab, "Page.setDocumentContent", &json!({ "frameId": target, "html": html }));
        self.call(
            tab,
            "Runtime.evaluate",
            &json!({ "expression": "document.fonts.ready.then(() => 0)", "awaitPromise": true }),
        );
        let pdf = self.call(tab, "Page.printToPDF", &json!({ "preferCSSPageSize": true, "generateTaggedPDF": false }));
        self.call(None, "Target.closeTarget", &json!({ "targetId": target }));
        BASE64_STANDARD.decode(pdf["data"].as_str().unwrap()).unwrap()
    }
}

impl Drop for Baseline {
    fn drop(&mut self) {
        self.call(None, "Browser.close", &json!({}));
        self.chrome.wait().unwrap();
    }
}
