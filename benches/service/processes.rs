//! The programs that are measured, and their memory.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    net::{TcpListener, TcpStream},
    os::unix::fs::PermissionsExt,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

pub(crate) const CLUEPAD: &str = env!("CARGO_BIN_EXE_cluepad");

/// A server on loopback, which writes its request log to a file.
pub(crate) struct Service {
    pub(crate) process: Child,
    pub(crate) url: String,
    agent: ureq::Agent,
    _folder: TempDir,
}

impl Service {
    fn new(process: Child, url: String, folder: TempDir) -> Self {
        // Cluepad closes a connection that has been idle for 5 s.
        let agent = ureq::Agent::config_builder().proxy(None).max_idle_age(Duration::from_secs(2)).build().into();
        Self { process, url, agent, _folder: folder }
    }

    pub(crate) fn cluepad(chrome: &str) -> Self {
        Self::styled(chrome, None)
    }

    /// A server with these `extra` styles, if there are any.
    pub(crate) fn styled(chrome: &str, extra: Option<&str>) -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = Command::new(CLUEPAD);
        if let Some(styles) = extra {
            fs::write(folder.path().join("extra.css"), styles).unwrap();
            command.env("CLUEPAD_TEMPLATES", folder.path());
        }
        command.args(["serve", "--port", "0", "--chrome", chrome]).stdout(Stdio::piped());
        let mut process = command.stderr(File::create(folder.path().join("log")).unwrap()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self::new(process, line.trim().trim_start_matches("Listening on ").to_owned(), folder)
    }

    /// nginx with Debian's settings, serving `pdf` as `/games/42.pdf`.
    pub(crate) fn nginx(pdf: &[u8]) -> Self {
        let folder = TempDir::new().unwrap();
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
        let dir = folder.path().display();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|name| format!("{name}_temp_path {dir}/{name};"))
            .concat();
        let config = format!(
            "daemon off; worker_processes auto; pid {dir}/pid; events {{}}
             http {{ sendfile on; tcp_nopush on; access_log {dir}/log; {scratch}
                     server {{ listen {address}; location /games/ {{ alias {dir}/; }} }} }}"
        );
        fs::write(folder.path().join("42.pdf"), pdf).unwrap();
        fs::write(folder.path().join("nginx.conf"), config).unwrap();
        let process = Command::new("nginx").args(["-e", "stderr", "-c", &format!("{dir}/nginx.conf")]).spawn().unwrap();
        while TcpStream::connect(address).is_err() {
            thread::sleep(Duration::from_millis(20));
        }
        Self::new(process, format!("http://{address}"), folder)
    }

    pub(crate) fn get(&self, path: &str) -> Vec<u8> {
        self.agent
            .get(format!("{}{path}", self.url))
            .call()
            .unwrap()
            .body_mut()
            .with_config()
            .limit(1 << 28)
            .read_to_vec()
            .unwrap()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        kill_process(Pid::from_child(&self.process), Signal::TERM).unwrap();
        self.process.wait().unwrap();
    }
}

/// A field of `smaps_rollup`, such as `Pss`, for one process, in MB.
pub(crate) fn megabytes(pid: u32, field: &str) -> f64 {
    let rollup = fs::read_to_string(format!("/proc/{pid}/smaps_rollup")).unwrap_or_default();
    let kilobytes = rollup
        .lines()
        .find_map(|line| line.strip_prefix(field)?.strip_prefix(':')?.split_whitespace().next()?.parse::<f64>().ok());
    kilobytes.unwrap_or(0.0) * 1024.0 / 1e6
}

/// The same for a process and all that it started.
pub(crate) fn megabytes_with_children(pid: u32, field: &str) -> f64 {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let children: String =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect();
    megabytes(pid, field)
        + children.split_whitespace().map(|child| megabytes_with_children(child.parse().unwrap(), field)).sum::<f64>()
}
