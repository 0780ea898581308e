//! Firefox and WebKit, behind the few WebDriver commands that a visitor needs.

use std::{
    env,
    fs::{self, File},
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use rustix::process::{Pid, Signal, kill_process_group};
use serde_json::{Value, json};
use ureq::Agent;

use super::{Folder, Pdf, eventually};

/// The key under which WebDriver gives an element's id.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";
/// These only turn a hang into a failure.
const COMMAND_LIMIT: Duration = Duration::from_secs(120);
const WAIT_LIMIT: Duration = Duration::from_secs(30);
/// The pages take a second click within this time and these pixels for half of a double tap.
const DOUBLE_TAP: (Duration, f64) = (Duration::from_millis(550), 40.0);
const WINDOW: (u32, u32) = (500, 900);

/// Any free port for Marionette, no network beyond addresses in figures, and no processes kept in reserve.
const FIREFOX_PREFERENCES: &str = r#"
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("browser.newtab.preload", false);
user_pref("intl.accept_languages", "en");
"#;

pub(crate) struct Browser {
    link: Link,
    last_click: Option<(Instant, [f64; 2])>,
    _processes: Vec<Group>,
    _home: Folder,
}

enum Link {
    /// Firefox's own socket, which takes WebDriver's commands by name.
    Marionette(BufReader<TcpStream>),
    /// The address of a WebDriver session.
    Http(Agent, String),
}

/// A process, and all that it starts.
struct Group(Child);

impl Group {
    /// Starts `command` with all its files in `home`, and with no way to the user's desktop.
    fn start(command: &mut Command, home: &Folder) -> Self {
        for (name, _) in env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"XDG_")) {
            command.env_remove(name);
        }
        let log = File::options().create(true).append(true).open(home.path("log")).unwrap();
        command.envs(["HOME", "TMPDIR", "XDG_RUNTIME_DIR"].map(|name| (name, home.path(""))));
        command.envs([("LC_ALL", "C.UTF-8"), ("LANGUAGE", "en"), ("NO_AT_BRIDGE", "1"), ("no_proxy", "*")]);
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:").env_remove("WAYLAND_DISPLAY");
        let started = command.stdin(Stdio::null()).stderr(log).process_group(0).spawn();
        Self(started.unwrap_or_else(|error| panic!("scripts/test installs {:?}: {error}", command.get_program())))
    }

    fn has_ended(&mut self) -> bool {
        self.0.try_wait().unwrap().is_some()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if !self.has_ended() {
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
            let _ = self.0.wait();
        }
    }
}

/// One of Marionette's messages: its length, a colon and its JSON.
fn receive(socket: &mut BufReader<TcpStream>) -> Value {
    let mut length = Vec::new();
    socket.read_until(b':', &mut length).unwrap();
    let length = str::from_utf8(&length).unwrap().trim_end_matches(':').parse().expect("Firefox is running");
    let mut message = vec![0; length];
    socket.read_exact(&mut message).unwrap();
    serde_json::from_slice(&message).unwrap()
}

impl Link {
    /// Sends the command that has this `name` in Marionette and this `path` in WebDriver.
    #[track_caller]
    fn send(&mut self, name: &str, path: &str, parameters: Value) -> Value {
        let (error, mut reply) = match self {
            Self::Marionette(socket) => {
                let message = json!([0, 0, format!("WebDriver:{name}"), parameters]).to_string();
                socket.get_mut().write_all(format!("{}:{message}", message.len()).as_bytes()).unwrap();
                let mut reply = receive(socket);
                (reply[2].take(), reply[3].take())
            }
            Self::Http(agent, session) => {
                let response = agent.post(format!("{session}{path}")).send(parameters.to_string());
                let mut response = response.unwrap_or_else(|error| panic!("{name} {parameters}: {error}"));
                let reply: Value = serde_json::from_reader(response.body_mut().as_reader()).unwrap();
                if response.status().is_success() { (Value::Null, reply) } else { (reply, Value::Null) }
            }
        };
        assert!(error.is_null(), "{name} {parameters}: {error}");
        reply.get_mut("value").map(Value::take).unwrap_or_default()
    }
}

impl Browser {
    pub(crate) fn firefox() -> Self {
        let home = Folder::new();
        home.write("profile/user.js", FIREFOX_PREFERENCES);
        let mut command = Command::new(if which::which("firefox-esr").is_ok() { "firefox-esr" } else { "firefox" });
        command.args(["--headless", "--marionette", "--no-remote", "--profile"]).arg(home.path("profile"));
        command.env("MOZ_HEADLESS_WIDTH", WINDOW.0.to_string()).env("MOZ_HEADLESS_HEIGHT", WINDOW.1.to_string());
        let mut firefox = Group::start(command.env_remove("DISPLAY").stdout(Stdio::null()), &home);
        let port = || fs::read_to_string(home.path("profile/MarionetteActivePort")).ok()?.trim().parse::<u16>().ok();
        eventually("Firefox listened", || {
            assert!(!firefox.has_ended(), "Firefox cannot start: {}", home.text("log"));
            port().is_some()
        });
        let socket = TcpStream::connect(("127.0.0.1", port().unwrap())).unwrap();
        socket.set_read_timeout(Some(COMMAND_LIMIT)).unwrap();
        let mut socket = BufReader::new(socket);
        let _greeting = receive(&mut socket);
        let mut link = Link::Marionette(socket);
        link.send("NewSession", "", json!({}));
        Self { link, last_click: None, _processes: vec![firefox], _home: home }
    }

    pub(crate) fn webkit() -> Self {
        let home = Folder::new();
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-terminate", "-screen", "0", "1280x1024x24"]);
        let mut screen = Group::start(command.stdout(Stdio::piped()), &home);
        let mut display = String::new();
        BufReader::new(screen.0.stdout.as_mut().unwrap()).read_line(&mut display).unwrap();
        assert!(!display.is_empty(), "Xvfb cannot start: {}", home.text("log"));

        // The driver cannot say which port it got, so it is given one that was free a moment ago.
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut command = Command::new("WebKitWebDriver");
        command.args(["--host=127.0.0.1".to_owned(), format!("--port={}", address.port())]).stdout(Stdio::null());
        // Without a GPU, compositing is only slow.
        command.env("DISPLAY", format!(":{}", display.trim())).env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        let mut driver = Group::start(&mut command, &home);
        eventually("WebKit's driver listened", || {
            assert!(!driver.has_ended(), "WebKit's driver cannot start: {}", home.text("log"));
            TcpStream::connect(address).is_ok()
        });
        let config = Agent::config_builder().max_idle_connections(0).http_status_as_error(false).proxy(None);
        let agent: Agent = config.timeout_global(Some(COMMAND_LIMIT)).build().into();
        let sessions = format!("http://{address}/session");
        let session = Link::Http(agent.clone(), sessions.clone()).send("NewSession", "", json!({ "capabilities": {} }));
        let mut link = Link::Http(agent, format!("{sessions}/{}", session["sessionId"].as_str().unwrap()));
        link.send("SetWindowRect", "/window/rect", json!({ "width": WINDOW.0, "height": WINDOW.1 }));
        Self { link, last_click: None, _processes: vec![driver, screen], _home: home }
    }

    #[track_caller]
    pub(crate) fn go(&mut self, url: &str) {
        self.link.send("Navigate", "/url", json!({ "url": url }));
    }

    /// Turns to the page's first frame, until the next `go`.
    pub(crate) fn enter_frame(&mut self) {
        self.link.send("SwitchToFrame", "/frame", json!({ "id": 0 }));
    }

    /// Runs the body of a function.
    #[track_caller]
    pub(crate) fn run(&mut self, script: &str) -> Value {
        self.link.send("ExecuteScript", "/execute/sync", json!({ "script": script, "args": [] }))
    }

    /// The text of each element that `selector` names and that is on show.
    #[track_caller]
    pub(crate) fn texts(&mut self, selector: &str) -> Vec<String> {
        super::strings(&self.run(&format!("return {}.map((each) => each.innerText)", shown(selector))))
    }

    /// Waits until `script` returns something true, and gives that.
    #[track_caller]
    pub(crate) fn until(&mut self, script: &str) -> Value {
        let began = Instant::now();
        loop {
            let value = self.run(&format!("return (() => {{ {script} }})() || null"));
            if !value.is_null() {
                return value;
            }
            if began.elapsed() > WAIT_LIMIT {
                panic!("never true: {script}\nThe page says: {}", self.run("return document.body.innerText"));
            }
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// Waits until an element that `selector` names is on show with `text` in it.
    #[track_caller]
    pub(crate) fn says(&mut self, selector: &str, text: &str) {
        self.until(&format!("return {}.some((each) => each.innerText.includes({}))", shown(selector), json!(text)));
    }

    /// A real click on the first element that `selector` names, once that is on show.
    #[track_caller]
    pub(crate) fn click(&mut self, selector: &str) {
        self.click_on(&format!("{}[0]", shown(selector)));
    }

    /// A real click on the button inside `selector` that shows `word`, in any case.
    #[track_caller]
    pub(crate) fn click_word(&mut self, selector: &str, word: &str) {
        let (buttons, word) = (shown(&format!("{selector} button")), json!(word.to_lowercase()));
        self.click_on(&format!("{buttons}.find((each) => each.innerText.trim().toLowerCase() === {word})"));
    }

    /// Clicks the element that `expression` comes to give, and returns its id.
    #[track_caller]
    fn click_on(&mut self, expression: &str) -> String {
        let found = self.until(&format!(
            "const element = {expression};
             if (!element) return;
             element.scrollIntoView({{ block: 'center' }});
             const {{ left, top, width, height }} = element.getBoundingClientRect();
             return [element, left + width / 2, top + height / 2]"
        ));
        let [x, y] = [1, 2].map(|index| found[index].as_f64().unwrap());
        if let Some((when, [last_x, last_y])) = self.last_click
            && (x - last_x).hypot(y - last_y) < DOUBLE_TAP.1
        {
            thread::sleep(DOUBLE_TAP.0.saturating_sub(when.elapsed()));
        }
        let id = found[0][ELEMENT].as_str().unwrap().to_owned();
        self.link.send("ElementClick", &format!("/element/{id}/click"), json!({ "id": id }));
        self.last_click = Some((Instant::now(), [x, y]));
        id
    }

    /// Types `text` with real keys, in place of what a box holds.
    #[track_caller]
    pub(crate) fn type_in(&mut self, selector: &str, text: &str) {
        const SELECT_ALL: &str = "\u{E009}a\u{E000}";
        let id = self.click_on(&format!("{}[0]", shown(selector)));
        for keys in [SELECT_ALL, text] {
            self.link.send("ElementSendKeys", &format!("/element/{id}/value"), json!({ "id": id, "text": keys }));
        }
    }

    /// The browser's own print, with background graphics off. WebKit's driver has no such command.
    pub(crate) fn print(&mut self) -> Pdf {
        let pdf = self.link.send("Print", "/print", json!({ "page": { "width": 21.0, "height": 29.7 } }));
        Pdf::new(BASE64_STANDARD.decode(pdf.as_str().unwrap()).unwrap())
    }
}

/// An expression for the elements that `selector` names and that are on show.
fn shown(selector: &str) -> String {
    format!("[...document.querySelectorAll({})].filter((each) => each.getClientRects().length)", json!(selector))
}
