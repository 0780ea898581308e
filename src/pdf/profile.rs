//! Chrome's temporary profile folder, and the removal of those that killed processes have left behind.

use std::{
    env,
    fs::{self, File},
    io,
    path::Path,
};

use tempfile::TempDir;

const PREFIX: &str = "cluepad-chrome-";
const LOCK: &str = "owner.lock";

/// A profile with no lock file counts as abandoned at this age. Creating one takes far less time.
const ABANDONED_AFTER_SECONDS: u64 = 60;

/// The folder is removed on drop. If this process is killed instead, the system releases the lock, and the next process
/// that creates a profile removes the folder.
pub(super) struct Profile {
    _lock: File,
    dir: TempDir,
}

impl Profile {
    pub(super) fn new() -> io::Result<Self> {
        sweep();
        let dir = tempfile::Builder::new().prefix(PREFIX).tempdir()?;
        // The file is locked before it gets its final name, so that another process never finds it unlocked and removes
        // the folder.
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
