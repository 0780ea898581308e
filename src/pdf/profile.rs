//! Chrome's profile folder, which must not outlive its owner for long.

use std::{
    env,
    fs::{self, File},
    io,
    path::Path,
};

use tempfile::TempDir;

const PREFIX: &str = "cluepad-chrome-";
const LOCK: &str = "owner.lock";

/// Making a profile takes far less time than this.
const ABANDONED_AFTER_SECONDS: u64 = 60;

/// It is removed when dropped. If its owner is killed the lock comes free, and the next profile's owner removes it.
pub(super) struct Profile {
    _lock: File,
    dir: TempDir,
}

impl Profile {
    pub(super) fn new() -> io::Result<Self> {
        sweep();
        let dir = tempfile::Builder::new().prefix(PREFIX).tempdir()?;
        // Locked before it has its name, so that no sweep finds it free.
        let unnamed = dir.path().join("new.lock");
        let lock = File::create(&unnamed)?;
        lock.lock()?;
        fs::rename(unnamed, dir.path().join(LOCK))?;
        Ok(Self { _lock: lock, dir })
    }

    pub(super) fn path(&self) -> &Path {
        self.dir.path()
    }
}

fn sweep() {
    for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
        let is_profile = entry.file_name().to_string_lossy().starts_with(PREFIX);
        // A folder with no lock is being made, or was half removed while its Chrome still wrote to it.
        let is_old = || {
            entry
                .metadata()
                .and_then(|found| found.modified())
                .is_ok_and(|time| time.elapsed().is_ok_and(|age| age.as_secs() > ABANDONED_AFTER_SECONDS))
        };
        if is_profile && File::open(entry.path().join(LOCK)).map_or_else(|_| is_old(), |lock| lock.try_lock().is_ok()) {
            // Another user's folder is not ours to remove, and may stay.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
