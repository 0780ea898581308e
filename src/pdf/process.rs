//! A Chrome process of our own.

use std::{
    fs::{self, File},
    io,
    path::Path,
    process::{Child, Command, Stdio},
    sync::Mutex,
};

use super::{Fault, advice, lock, profile::Profile};

const FLAGS: [&str; 21] = [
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
    // A page to print needs no network, and gets none.
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    // Every tab but one is in the background.
    "--disable-renderer-backgrounding",
    "--disable-backgrounding-occluded-windows",
    // Text must measure on screen as it prints, and look the same on every machine.
    "--font-render-hinting=none",
    "--disable-lcd-text",
    "--force-color-profile=srgb",
    // Left alone, each tab keeps 100 MB of dead pages, and prints no faster for it.
    "--enable-low-end-device-mode",
    // The first saves a process, and the second a frame's wait for each picture.
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
];

/// A socket's whole path must fit in about 100 bytes, and Chrome adds nearly half of that to this folder's.
const LONGEST_TMPDIR: usize = 56;
const LOG: &str = "stderr.log";

pub(super) struct Process {
    /// Taken when it is killed, since its id may then pass to another process.
    child: Mutex<Option<Child>>,
    profile: Profile,
}

impl Process {
    /// `connect` adds what the means of talking to it needs.
    pub(super) fn start(
        path: &Path,
        profile: Profile,
        connect: impl FnOnce(&mut Command) -> io::Result<()>,
    ) -> io::Result<Self> {
        let mut command = Command::new(path);
        command.args(FLAGS).arg(format!("--user-data-dir={}", profile.path().display()));
        // There is no GPU in use, so a process for it is only memory.
        if cfg!(target_os = "linux") {
            command.arg("--in-process-gpu");
        }
        // From version 138, a Chrome that an administrator starts would exit and start again as another process.
        if cfg!(windows) {
            command.arg("--do-not-de-elevate");
        }
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(profile.path().join(LOG))?);
        // The full browser leaves a folder with a socket behind, which is then removed with the profile.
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

    /// Why it did not start, if it said.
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
