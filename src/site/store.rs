//! The output folder. It changes only files that the manifest shows to be its own, byte for byte.

use std::{
    collections::{BTreeMap, HashMap},
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use jiff::civil::Date;
use sha2::{Digest, Sha256};

use super::manifest::{self, Entry};
use crate::{
    digest::hex,
    files::write_whole,
    json::to_text,
    problem::{Kind, Problem, Result, counted},
};

const SCRATCH: &str = ".cluepad-scratch";

pub(super) struct Store {
    dir: PathBuf,
    manifest: PathBuf,
    /// Every manifest that was found, other shards' too.
    found: Vec<PathBuf>,
    /// The files that are there and are as they were written.
    owned: BTreeMap<String, Entry>,
    /// The day up to which the features are built.
    today: Option<Date>,
    journal: File,
    /// Another build into the same folder waits for this one.
    _lock: Option<File>,
}

impl Store {
    /// Opens `dir` for writing `paths`. It changes nothing if one of them, or a stale file, is someone else's.
    pub(super) fn open<'a>(
        dir: &Path,
        manifest_name: &str,
        today: Option<Date>,
        paths: impl Iterator<Item = &'a str>,
        before_waiting: impl FnOnce(),
    ) -> Result<Self> {
        let unwritable = |error| Problem::unwritable(dir, &error);
        fs::create_dir_all(dir).map_err(unwritable)?;
        let lock = lock_folder(dir, before_waiting);
        let found = manifest::all_in(dir).map_err(unwritable)?;
        let mut recorded = HashMap::<String, Vec<Entry>>::new();
        for path in &found {
            for entry in manifest::read(path)? {
                recorded.entry(entry.path.clone()).or_default().push(entry);
            }
        }
        for path in paths {
            recorded.entry(path.to_owned()).or_default();
        }
        let mut owned = BTreeMap::new();
        let mut foreign = Vec::new();
        for (path, entries) in recorded {
            let file = dir.join(&path);
            match fs::symlink_metadata(&file) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                found => {
                    let sum = found
                        .is_ok_and(|found| found.is_file())
                        .then(|| fs::read(&file).ok())
                        .flatten()
                        .map(|bytes| sha256(&bytes));
                    match entries.into_iter().rfind(|entry| Some(&entry.sha256) == sum.as_ref()) {
                        Some(entry) => {
                            owned.insert(path, entry);
                        }
                        None => foreign.push(file),
                    }
                }
            }
        }
        if let Some(first) = foreign.iter().min() {
            let others = if foreign.len() > 1 {
                format!(" (and {})", counted(foreign.len() - 1, "other file"))
            } else {
                String::new()
            };
            return Err(Problem::new(
                Kind::Input,
                format!(
                    "{}{others} was not written by cluepad, or was changed since; nothing was touched",
                    first.display()
                ),
            )
            .hint("Move or delete it, or choose another folder with --out."));
        }
        let manifest = dir.join(manifest_name);
        write_whole(&manifest, &dir.join(SCRATCH), manifest::text(manifest::last_day(dir), owned.values()).as_bytes())?;
        let journal = File::options().append(true).open(&manifest).map_err(unwritable)?;
        Ok(Self { dir: dir.to_owned(), manifest, found, owned, today, journal, _lock: lock })
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.owned.contains_key(path)
    }

    pub(super) fn is_fresh(&self, path: &str, input: &str) -> bool {
        self.owned.get(path).is_some_and(|entry| entry.input == input)
    }

    pub(super) fn put(&mut self, path: &str, input: String, bytes: &[u8]) -> Result<()> {
        let entry = Entry { path: path.to_owned(), input, sha256: sha256(bytes) };
        let file = self.dir.join(path);
        if !self.owned.contains_key(path) && fs::symlink_metadata(&file).is_ok() {
            return Err(Problem::failure(format!("{} appeared during the build", file.display()))
                .hint("Move it, and build again."));
        }
        self.journal
            .write_all(to_text(&entry).as_bytes())
            .map_err(|error| Problem::unwritable(&self.manifest, &error))?;
        fs::create_dir_all(file.parent().unwrap_or(&self.dir)).map_err(|error| Problem::unwritable(&file, &error))?;
        write_whole(&file, &self.dir.join(SCRATCH), bytes)?;
        self.owned.insert(entry.path.clone(), entry);
        Ok(())
    }

    /// Removes those of its files that are `unwanted`, and says how many went.
    pub(super) fn remove(&mut self, unwanted: impl Fn(&str) -> bool) -> Result<usize> {
        let stale: Vec<_> =
            self.owned.extract_if(.., |path, _| unwanted(path)).map(|(path, _)| self.dir.join(path)).collect();
        for file in &stale {
            fs::remove_file(file).map_err(|error| Problem::unwritable(file, &error))?;
            for folder in file.ancestors().skip(1) {
                // Only an empty folder can be removed.
                if folder == self.dir || fs::remove_dir(folder).is_err() {
                    break;
                }
            }
        }
        Ok(stale.len())
    }

    /// Tidies the manifest. A build of the whole site takes over those of any shards.
    pub(super) fn finish(self, is_whole: bool) -> Result<()> {
        drop(self.journal);
        write_whole(
            &self.manifest,
            &self.dir.join(SCRATCH),
            manifest::text(self.today, self.owned.values()).as_bytes(),
        )?;
        for other in self.found.iter().filter(|&other| is_whole && *other != self.manifest) {
            fs::remove_file(other).map_err(|error| Problem::unwritable(other, &error))?;
        }
        Ok(())
    }
}

/// Windows cannot open a folder, and some file systems have no locks. They go without.
fn lock_folder(dir: &Path, before_waiting: impl FnOnce()) -> Option<File> {
    let folder = File::open(dir).ok()?;
    if let Err(TryLockError::WouldBlock) = folder.try_lock() {
        before_waiting();
        folder.lock().ok()?;
    }
    Some(folder)
}

fn sha256(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes))
}
