//! A Chrome process of our own.

use std::{
    fs::{self, File},
    io,
    path::Path,
    process::{Child, Command, Stdio},
    sync::Mutex,
};

use super::{Fault, advice, lock, profile::Profile};

const FLAGS: [&str; 22] = [
    "--headless",
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-gpu",
    "--disable-extensions",
    "--disable-sync",
    "--disable-breakpad",
    "--disable-dev-shm-usage",
    "--hide-scrollbars",
    "--use-mock-keychain",
    "--password-store=basic",
    // Edge on Windows may otherwise start again as another process, which has lost its pipes. Chrome ignores the flag.
    "--edge-skip-compat-layer-relaunch",
    // A page to print needs no network, and gets none.
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    // Chrome slows down tabs in the background, and all our tabs but one are there.
    "--disable-renderer-backgrounding",
    "--disable-backgrounding-occluded-windows",
    // Text must measure on screen as it prints, and look the same on every machine.
    "--font-render-hinting=none",
    "--disable-lcd-text",
    "--force-color-profile=srgb",
    // Without this flag, each tab keeps 100 MB of discarded pages in memory, and prints no faster for it.
    "--enable-low-end-device-mode",
    // The first feature runs the network service without a process of its own. The second takes a screenshot without
    // waiting for the next frame.
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
];

/// Chrome creates a Unix socket under `TMPDIR`. A socket's path must fit in about 100 bytes, and Chrome's own part
/// takes nearly half of that, so a longer folder cannot serve as `TMPDIR`.
const LONGEST_TMPDIR: usize = 56;
const LOG: &str = "stderr.log";

pub(super) struct Process {
    /// It becomes `None` when the process is killed, since the system may then give its id to another process.
    child: Mutex<Option<Child>>,
    profile: Profile,
}

impl Process {
    /// Starts Chrome. `connect` adds the flags and file descriptors that the transport needs.
    pub(super) fn start(
        path: &Path,
        profile: Profile,
        connect: impl FnOnce(&mut Command) -> io::Result<()>,
    ) -> io::Result<Self> {
        let mut command = Command::new(path);
        command.args(FLAGS).arg(format!("--user-data-dir={}", profile.path().display()));
        // The GPU is disabled, so a separate GPU process would only waste memory.
        if cfg!(target_os = "linux") {
            command.arg("--in-process-gpu");
        }
        // From version 138, a Chrome that an administrator starts would exit and start again as another process.
        if cfg!(windows) {
            command.arg("--do-not-de-elevate");
        }
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(profile.path().join(LOG))?);
        // The full browser leaves a folder with a socket in `TMPDIR`. Inside the profile, that is removed along with
        // the rest.
        if profile.path().as_os_str().len() < LONGEST_TMPDIR {
            command.env("TMPDIR", profile.path());
        }
        #[cfg(unix)]
        {
            // Debian's Chrome is a shell script, so only ending the whole group ends the browser.
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            if rustix::process::geteuid().is_root() {
                command.arg("--no-sandbox");
            }
        }
        connect(&mut command)?;
        Ok(Self { child: Mutex::new(Some(command.spawn()?)), profile })
    }

    /// What it has written to standard error.
    pub(super) fn log(&self) -> String {
        fs::read_to_string(self.profile.path().join(LOG)).unwrap_or_default()
    }

    /// The reason why it did not start, if its log gives one.
    pub(super) fn logged_failure(&self) -> Option<Fault> {
        advice::cause_in_log(&self.log()).map(Fault::Browser)
    }

    pub(super) fn kill(&self) {
        let Some(mut child) = lock(&self.child).take() else { return };
        // Each of these fails only if the process has gone already.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&child),
            rustix::process::Signal::KILL,
        );
        let _ = child.kill();
        let _ = child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
