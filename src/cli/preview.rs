//! `cluepad preview`

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::{Duration, SystemTime},
};

use clap::Args;

use super::{build::SiteFlags, note, output, say};
use crate::{
    parallel::lock,
    problem::{Problem, Result},
    server::{self, Shown},
};

/// How often the site's files are looked at.
const PAUSE: Duration = Duration::from_millis(300);

#[derive(Args)]
pub(super) struct Preview {
    /// The port to listen on; 0 is any free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
    #[command(flatten)]
    site: SiteFlags,
}

/// The file at `path`, or each one in that folder, with the time of its last change.
fn stamps(path: &Path) -> Vec<(PathBuf, Option<SystemTime>)> {
    let mut paths: Vec<_> = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.push(path.to_owned());
    paths.into_iter().map(|path| (path.clone(), path.metadata().and_then(|file| file.modified()).ok())).collect()
}

impl Preview {
    pub(super) fn run(self) -> Result<()> {
        let Self { port, site } = self;
        let scratch = tempfile::tempdir().map_err(|error| Problem::unwritable(&std::env::temp_dir(), &error))?;
        let build = || site.clone().build(Some(scratch.path()), None).map(drop);
        let look = |sources: &[PathBuf]| Vec::from_iter(sources.iter().flat_map(|path| stamps(path)));
        let mut sources = site.sources();
        let mut seen = look(&sources);
        build()?;
        let shown = Arc::new(Mutex::new(Shown::default()));
        let (serving, stopped) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let (site, status) = (&site, &shown);
            scope.spawn(move || {
                while stopped.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
                    if look(&sources) == seen {
                        continue;
                    }
                    sources = site.sources();
                    seen = look(&sources);
                    let problem = build().err().map(|problem| format!("error: {problem}"));
                    say(problem.as_deref().unwrap_or("Built again"));
                    let mut status = lock(status);
                    *status = Shown { builds: status.builds + 1, problem };
                }
            });
            let served = server::preview(scratch.path(), port, shown.clone(), |address| {
                output(format!("Open http://{address}/ and edit your files; Ctrl-C stops\n").as_bytes())
                    .unwrap_or_else(note);
            });
            drop(serving);
            served
        })
    }
}
