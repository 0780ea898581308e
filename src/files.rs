//! Writing a file so that it appears whole or not at all.

use std::{fs, io, path::Path};

use crate::problem::{Problem, Result};

/// Writes `bytes` to `scratch`, which is on the same disk, and then gives them their name.
pub(crate) fn write_whole(path: &Path, scratch: &Path, bytes: &[u8]) -> Result<()> {
    let written: io::Result<()> = fs::write(scratch, bytes).and_then(|()| fs::rename(scratch, path));
    written.map_err(|error| {
        // There may be nothing to remove.
        let _ = fs::remove_file(scratch);
        Problem::unwritable(path, &error)
    })
}
