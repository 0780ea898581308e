//! Users' files: reading theirs, and writing ours so that they appear whole or not at all.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use crate::{
    job::Job,
    options::Options,
    problem::{Problem, Result},
    words::{Library, MAX_BYTES, WordFile},
};

/// Writes `bytes` to `scratch`, which is on the same disk, and then gives them their name.
pub(crate) fn write_whole(path: &Path, scratch: &Path, bytes: &[u8]) -> Result<()> {
    let written: io::Result<()> = fs::write(scratch, bytes).and_then(|()| fs::rename(scratch, path));
    written.map_err(|error| {
        // There may be nothing to remove.
        let _ = fs::remove_file(scratch);
        Problem::unwritable(path, &error)
    })
}

/// Reads a file, or standard input for `-`, but no further than it takes to see that it is too large.
pub(crate) fn word_file(path: &Path) -> Result<WordFile> {
    let read = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = if path == Path::new("-") {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    // The name alone, since notes end up in published files.
    let name = path.file_name().filter(|&name| name != "-").unwrap_or_default().to_string_lossy().into_owned();
    Ok(WordFile { name, bytes: bytes.map_err(|error| Problem::unreadable(path, &error))?.into() })
}

pub(crate) fn word_files(paths: &[PathBuf]) -> Result<Vec<WordFile>> {
    paths.iter().map(|path| word_file(path)).collect()
}

impl Job {
    /// The same as [`Job::new`], with your own words from a file of any kind that `--words-file` takes. Options such as
    /// `column` and `clues` say how to read it, and [`Job::notes`] and [`Job::warnings`] say how that went.
    ///
    /// # Errors
    ///
    /// If the file cannot be read or holds no list, and wherever [`Job::new`] fails.
    pub fn from_file(id: &str, options: &Options, path: impl AsRef<Path>) -> Result<Self> {
        Self::resolve(id, options, &[word_file(path.as_ref())?], Library::built_in(), None)
    }
}
