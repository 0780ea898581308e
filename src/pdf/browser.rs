//! One running Chrome, behind one interface for both transports: a pipe and a websocket.

use std::{
    fmt::Debug,
    path::{Path, PathBuf},
    time::Duration,
};

use headless_chrome::protocol::cdp::types::Method;
use serde::{Serialize, de::DeserializeOwned};
#[cfg(unix)]
use {
    super::pipe::Pipe,
    headless_chrome::protocol::cdp::{Browser::GetVersion, Inspector, Target},
    serde_json::json,
    std::sync::Arc,
};

use super::{
    Fault, Settings, advice,
    find::candidates,
    process::Process,
    profile::Profile,
    socket::{Socket, SocketTab},
};
use crate::problem::{Kind, Problem, Result};

/// The time limit for starting. It is long because Chrome builds the font cache on its first start.
const START: Duration = Duration::from_secs(30);
/// The time limit for one call. It is far longer than any call takes, but short enough that a hang is noticed within 10
/// s.
pub(super) const PATIENCE: Duration = Duration::from_secs(8);

pub(super) struct Browser {
    process: Option<Process>,
    link: Link,
    /// Its version, and where it is.
    pub(super) description: String,
}

enum Link {
    #[cfg(unix)]
    Pipe(Arc<Pipe>),
    Socket(Socket),
}

/// The connection to one tab.
pub(super) enum Session {
    #[cfg(unix)]
    Pipe(Arc<Pipe>, String),
    Socket(SocketTab),
}

/// Builds one of `headless_chrome`'s message types from JSON, so that its many optional fields can be left out.
pub(super) fn message<M: DeserializeOwned>(fields: serde_json::Value) -> Result<M, Fault> {
    serde_json::from_value(fields).map_err(Fault::browser)
}

impl Browser {
    /// Tries each browser on the machine until one starts. `last_working` is the one that started last time, and goes first.
    pub(super) fn start(settings: &Settings, last_working: &mut Option<PathBuf>) -> Result<Self> {
        let cause = |fault: Fault| if let Fault::Browser(cause) = fault { cause } else { format!("{fault:?}") };
        if let Some(url) = &settings.url {
            return Self::connect(url).map_err(|fault| {
                Problem::new(Kind::Unavailable, format!("cannot reach the Chrome at --chrome-url: {}", cause(fault)))
                    .hint("Check that it runs with --remote-debugging-port.")
            });
        }
        let mut paths = candidates(settings.path.as_deref())?;
        paths.sort_by_key(|path| Some(path) != last_working.as_ref());
        let mut failures = Vec::new();
        for path in paths {
            let profile = Profile::new().map_err(|error| advice::no_profile(&error))?;
            match Self::launch(&path, profile) {
                Ok(browser) => {
                    *last_working = Some(path);
                    return Ok(browser);
                }
                Err(fault) => failures.push((path, cause(fault))),
            }
        }
        Err(advice::none_started(&failures))
    }

    fn connect(url: &str) -> Result<Self, Fault> {
        let socket = Socket::connect(url, PATIENCE)?;
        Ok(Self {
            description: format!("{} at {url}", socket.version(PATIENCE)?),
            process: None,
            link: Link::Socket(socket),
        })
    }

    #[cfg(unix)]
    fn launch(path: &Path, profile: Profile) -> Result<Self, Fault> {
        let (process, pipe) = Pipe::start(path, profile).map_err(Fault::browser)?;
        let version =
            pipe.call(None, GetVersion(None), START).map_err(|fault| process.logged_failure().unwrap_or(fault))?;
        let description = format!("{} at {}", version.product, path.display());
        Ok(Self { process: Some(process), link: Link::Pipe(Arc::new(pipe)), description })
    }

    #[cfg(not(unix))]
    fn launch(path: &Path, profile: Profile) -> Result<Self, Fault> {
        let (process, socket) = Socket::start(path, profile, START)?;
        let description = format!("{} at {}", socket.version(PATIENCE)?, path.display());
        Ok(Self { process: Some(process), link: Link::Socket(socket), description })
    }

    pub(super) fn open_tab(&self) -> Result<Session, Fault> {
        match &self.link {
            #[cfg(unix)]
            Link::Pipe(pipe) => {
                let create: Target::CreateTarget = message(json!({ "url": "about:blank", "newWindow": true }))?;
                let target_id = pipe.call(None, create, PATIENCE)?.target_id;
                let session =
                    pipe.call(None, Target::AttachToTarget { target_id, flatten: Some(true) }, PATIENCE)?.session_id;
                pipe.call(Some(&session), Inspector::Enable(None), PATIENCE)?;
                Ok(Session::Pipe(pipe.clone(), session))
            }
            Link::Socket(socket) => socket.open_tab(PATIENCE).map(Session::Socket),
        }
    }

    /// Whether it is known to have exited or crashed.
    pub(super) fn is_gone(&self) -> bool {
        match &self.link {
            #[cfg(unix)]
            Link::Pipe(pipe) => !pipe.is_open(),
            Link::Socket(_) => false,
        }
    }

    /// Sends a call to check that the browser still answers. There is no other way to notice that an idle one has
    /// frozen.
    pub(super) fn answers(&self) -> bool {
        match &self.link {
            #[cfg(unix)]
            Link::Pipe(pipe) => pipe.call(None, GetVersion(None), PATIENCE).is_ok(),
            Link::Socket(socket) => socket.version(PATIENCE).is_ok(),
        }
    }

    /// Ends it at once, which also fails the calls under way in its other tabs.
    pub(super) fn kill(&self) {
        if let Some(process) = &self.process {
            process.kill();
        }
    }
}

impl Session {
    pub(super) fn call<M>(&self, method: M, patience: Duration) -> Result<M::ReturnObject, Fault>
    where
        M: Method<ReturnObject: Send> + Serialize + Debug + Send + 'static,
    {
        match self {
            #[cfg(unix)]
            Self::Pipe(pipe, session) => pipe.call(Some(session), method, patience),
            Self::Socket(tab) => tab.call(method, patience),
        }
    }
}
