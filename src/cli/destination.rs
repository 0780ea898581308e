//! Where `print` writes. It is opened before the work begins, so that a path that cannot be written costs no wait.

use std::{
    fs::{self, File, Metadata},
    io::{self, BufWriter, Seek, Write},
    path::{Path, PathBuf},
};

use crate::problem::{Problem, Result};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) struct Destination {
    /// What messages call it.
    name: PathBuf,
    sink: Sink,
    /// The first failure to write.
    error: Option<io::Error>,
}

enum Sink {
    /// Standard output, a FIFO or a device, which is written as it is.
    Stream(Box<dyn Write>),
    /// A file, which appears whole or not at all. The draft has no name, so an interrupted print leaves nothing.
    File { draft: BufWriter<File>, path: PathBuf, old: Option<Box<Metadata>> },
}

impl Destination {
    pub(super) fn standard_output() -> Self {
        Self { name: "standard output".into(), sink: Sink::Stream(Box::new(io::stdout())), error: None }
    }

    pub(super) fn open(path: &Path) -> Result<Self> {
        let unwritable = |error| Problem::unwritable(path, &error);
        let old = match fs::metadata(path) {
            Ok(old) => Some(Box::new(old)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(unwritable(error)),
        };
        if let Some(old) = &old {
            let refuse = |why: &str, fix: &str| Problem::failure(format!("{} {why}", path.display())).hint(fix);
            if old.is_dir() {
                return Err(refuse("is a folder", "Give the name of a file."));
            }
            // Root could write it all the same, but the mode says that it is to be kept.
            if old.permissions().readonly() {
                return Err(refuse("is read-only", "Choose another name, or make it writable."));
            }
            let file = File::options().write(true).open(path).map_err(unwritable)?;
            if !old.is_file() {
                return Ok(Self { name: path.into(), sink: Sink::Stream(Box::new(file)), error: None });
            }
        }
        let real = behind_links(path);
        let folder = real.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        if !folder.is_dir() {
            return Err(Problem::failure(format!(
                "cannot write {}: there is no folder {}",
                path.display(),
                folder.display()
            ))
            .hint("Make the folder first."));
        }
        let draft = BufWriter::new(tempfile::tempfile_in(folder).map_err(unwritable)?);
        Ok(Self { name: path.into(), sink: Sink::File { draft, path: real, old }, error: None })
    }

    /// Lets `write` give the contents. A reader that has seen enough, such as `head`, is no failure.
    pub(super) fn fill(mut self, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let written = write(&mut self);
        let finished = match self.error {
            Some(error) => Err(error),
            None => {
                written?;
                self.sink.finish()
            }
        };
        match finished {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Problem::unwritable(&self.name, &error)),
            _ => Ok(()),
        }
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Err(error) = self.sink.writer().write_all(bytes) {
            let kind = error.kind();
            self.error = Some(error);
            return Err(kind.into());
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.writer().flush()
    }
}

impl Sink {
    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::File { draft, .. } => draft,
        }
    }

    fn finish(mut self) -> io::Result<()> {
        self.writer().flush()?;
        let Self::File { mut draft, path, old } = self else { return Ok(()) };
        let folder = path.parent().unwrap_or(Path::new("."));
        // A file made in the usual way gets the usual mode, where a temporary one would be private.
        let mut copy = tempfile::Builder::new().prefix(".cluepad-").make_in(folder, |name| File::create_new(name))?;
        if let Some(old) = old {
            // Only root can give a file away, and some file systems keep neither owners nor modes.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(copy.as_file(), None, Some(old.gid()));
                let _ = fchown(copy.as_file(), Some(old.uid()), None);
            }
            let _ = copy.as_file().set_permissions(old.permissions());
        }
        draft.rewind()?;
        io::copy(draft.get_mut(), copy.as_file_mut())?;
        copy.persist(&path)?;
        Ok(())
    }
}

/// The file that `path` leads to, which need not exist yet.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}
