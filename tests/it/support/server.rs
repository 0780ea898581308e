//! The real server, on a free port.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    process::{Child, Stdio},
    time::Duration,
};

use serde_json::Value;
use ureq::{
    Agent,
    http::{HeaderMap, Request},
};

use super::{Folder, Pdf};

pub(crate) struct Server {
    pub(crate) process: Child,
    pub(crate) url: String,
    /// Its working folder. Chrome's profiles go under `tmp` in it.
    pub(crate) folder: Folder,
    agent: Agent,
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) body: Vec<u8>,
    headers: HeaderMap,
}

impl Server {
    pub(crate) fn start(arguments: &str) -> Self {
        Self::start_in(Folder::new(), arguments)
    }

    pub(crate) fn start_in(folder: Folder, arguments: &str) -> Self {
        Self::launch(folder, &format!("serve --port 0 {arguments}"))
    }

    /// `cluepad preview` of the site in `folder`.
    pub(crate) fn preview(folder: Folder, arguments: &str) -> Self {
        Self::launch(folder, &format!("preview --port 0 {arguments}"))
    }

    /// Kills it, does `meanwhile`, and starts a new one at the same address.
    pub(crate) fn restart(self, arguments: &str, meanwhile: impl FnOnce()) -> Self {
        let port = self.url.rsplit(':').next().unwrap().to_owned();
        drop(self);
        meanwhile();
        Self::launch(Folder::new(), &format!("serve --port {port} {arguments}"))
    }

    fn launch(folder: Folder, arguments: &str) -> Self {
        fs::create_dir_all(folder.path("tmp")).unwrap();
        let mut command = folder.command(arguments);
        command
            .env("TMPDIR", folder.path("tmp"))
            .stdout(Stdio::piped())
            .stderr(File::create(folder.path("log")).unwrap());
        let mut process = command.spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let url = line.split_whitespace().find(|word| word.starts_with("http://"));
        let url = url.unwrap_or_else(|| panic!("{}", folder.text("log"))).trim_end_matches('/').to_owned();
        // A kept connection could be reused just as the server closes it.
        let config =
            Agent::config_builder().max_idle_connections(0).http_status_as_error(false).max_redirects(0).proxy(None);
        Self { process, url, folder, agent: config.timeout_global(Some(Duration::from_secs(180))).build().into() }
    }

    pub(crate) fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Reply {
        let request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = if method == "POST" {
            self.agent.run(request.body(body).unwrap())
        } else {
            self.agent.run(request.body(()).unwrap())
        };
        let (head, mut body) = response.unwrap_or_else(|error| panic!("{method} {path}: {error}")).into_parts();
        Reply {
            status: head.status.as_u16(),
            headers: head.headers,
            body: body.with_config().limit(1 << 28).read_to_vec().unwrap(),
        }
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.send("GET", path, &[], &[])
    }

    pub(crate) fn post(&self, path: &str, body: &[u8]) -> Reply {
        self.send("POST", path, &[], body)
    }

    pub(crate) fn metric(&self, name: &str) -> u64 {
        let prefix = format!("cluepad_{name} ");
        self.get("/metrics").text().lines().find_map(|line| line.strip_prefix(&prefix)?.parse().ok()).expect(name)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Reply {
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    pub(crate) fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    #[track_caller]
    pub(crate) fn ok(self) -> Self {
        assert_eq!(self.status, 200, "{}", self.text());
        self
    }

    #[track_caller]
    pub(crate) fn json(self) -> Value {
        serde_json::from_slice(&self.ok().body).unwrap()
    }

    #[track_caller]
    pub(crate) fn pdf(self) -> Pdf {
        Pdf::new(self.ok().body)
    }

    #[track_caller]
    pub(crate) fn refused(self, status: u16, text: &str) -> Self {
        assert_eq!((self.status, self.header("content-type")), (status, "application/problem+json"), "{}", self.text());
        let problem: Value = serde_json::from_slice(&self.body).unwrap();
        assert!(
            problem["detail"].as_str().unwrap().contains(text) && problem["status"] == status,
            "expected {text:?} in {problem}"
        );
        self
    }
}
