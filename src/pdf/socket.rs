//! DevTools over a websocket, through the client of `headless_chrome`. It is used for a remote Chrome, and on Windows.

use std::{
    fmt::Debug,
    net::ToSocketAddrs,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use headless_chrome::{Browser, protocol::cdp::types::Method};
use serde::{Deserialize, Serialize};
use url::Url;

use super::Fault;

/// The crate ends a connection for good once it has been idle this long.
const IDLE: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) struct Socket(Option<Browser>);

pub(super) struct SocketTab(Arc<headless_chrome::Tab>);

/// Runs `call` with a time limit. The crate's calls have none, so each runs on a thread that is abandoned if it hangs.
fn within<T: Send + 'static>(
    patience: Duration,
    call: impl FnOnce() -> Result<T, Fault> + Send + 'static,
) -> Result<T, Fault> {
    let (sender, answer) = mpsc::channel();
    thread::Builder::new().spawn(move || sender.send(call()).is_ok()).map_err(Fault::browser)?;
    answer.recv_timeout(patience).map_err(|_| Fault::browser("it did not answer in time"))?
}

impl Socket {
    /// `address` is a `ws://` DevTools address, or an `http://` address at which Chrome can be asked for that.
    pub(super) fn connect(address: &str, patience: Duration) -> Result<Self, Fault> {
        let address = Url::parse(address).map_err(Fault::browser)?;
        within(patience, move || {
            let address = if address.scheme() == "http" { discover(address, patience)? } else { address.into() };
            Ok(Self(Some(Browser::connect_with_timeout(address, IDLE).map_err(Fault::browser)?)))
        })
    }

    #[cfg(not(unix))]
    pub(super) fn start(
        path: &std::path::Path,
        profile: super::profile::Profile,
        patience: Duration,
    ) -> Result<(super::process::Process, Self), Fault> {
        let process = super::process::Process::start(path, profile, |command| {
            command.arg("--remote-debugging-port=0");
            Ok(())
        });
        let process = process.map_err(Fault::browser)?;
        let pause = Duration::from_millis(50);
        for _ in 0..patience.as_millis() / pause.as_millis() {
            if let Some(address) = process.log().split_whitespace().find(|word| word.starts_with("ws://")) {
                return Ok((process, Self::connect(address, patience)?));
            }
            thread::sleep(pause);
        }
        Err(process.logged_failure().unwrap_or_else(|| Fault::browser("it did not start in time")))
    }

    fn browser(&self) -> Result<Browser, Fault> {
        self.0.clone().ok_or_else(|| Fault::browser("the connection is closed"))
    }

    pub(super) fn version(&self, patience: Duration) -> Result<String, Fault> {
        let browser = self.browser()?;
        within(patience, move || Ok(browser.get_version().map_err(Fault::browser)?.product))
    }

    pub(super) fn open_tab(&self, patience: Duration) -> Result<SocketTab, Fault> {
        let browser = self.browser()?;
        within(patience, move || browser.new_tab().map(SocketTab).map_err(Fault::browser))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        // Dropping the crate's client blocks while its Chrome hangs.
        let browser = self.0.take();
        thread::spawn(move || drop(browser));
    }
}

/// Asks for the websocket's address, which is new each time that Chrome starts.
fn discover(mut address: Url, patience: Duration) -> Result<String, Fault> {
    #[derive(Deserialize)]
    struct Version {
        #[serde(rename = "webSocketDebuggerUrl")]
        address: String,
    }
    // Chrome refuses a request whose `Host` header is a host name, so the name is resolved to an IP address first.
    let mut places = (address.host_str().unwrap_or_default(), 0).to_socket_addrs().into_iter().flatten();
    if let Some(place) = places.find(std::net::SocketAddr::is_ipv4) {
        let _ = address.set_ip_host(place.ip());
    }
    address.set_path("/json/version");
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).timeout_global(Some(patience)).build().into();
    let answer = agent.get(address.as_str()).call().and_then(|mut answer| answer.body_mut().read_to_string());
    Ok(serde_json::from_str::<Version>(&answer.map_err(Fault::browser)?).map_err(Fault::browser)?.address)
}

impl SocketTab {
    pub(super) fn call<M>(&self, method: M, patience: Duration) -> Result<M::ReturnObject, Fault>
    where
        M: Method<ReturnObject: Send> + Serialize + Debug + Send + 'static,
    {
        let tab = self.0.clone();
        within(patience, move || tab.call_method(method).map_err(Fault::browser))
    }
}

impl Drop for SocketTab {
    /// Closes the tab. A remote browser outlives this process, and would otherwise keep the tab open for ever.
    fn drop(&mut self) {
        let tab = self.0.clone();
        let _ = within(Duration::from_secs(1), move || tab.close_target().map_err(Fault::browser));
    }
}
