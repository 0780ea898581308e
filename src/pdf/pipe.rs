//! DevTools over a pipe: JSON messages, each ended by a NUL, on Chrome's descriptors 3 and 4.
//!
//! A call takes microseconds here, and 100 ms through the websocket client of `headless_chrome`. A pipe also opens no
//! port, and Chrome exits when the pipe closes.

use std::{
    collections::HashMap,
    io::{self, BufRead, BufReader, PipeReader, Write},
    path::Path,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU32, Ordering},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use command_fds::{CommandFdExt, FdMapping};
use headless_chrome::protocol::cdp::types::Method;
use serde::Serialize;
use serde_json::Value;

use super::{Fault, lock, process::Process, profile::Profile};

/// The channel for the answer to each pending call, by the call's id. It becomes `None` when the browser is gone, which
/// closes the channels and so wakes every caller.
type Waiting = Mutex<Option<HashMap<u64, Sender<Value>>>>;

pub(super) struct Pipe {
    outbox: Sender<Vec<u8>>,
    waiting: Arc<Waiting>,
    calls: AtomicU32,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Call<'a, C> {
    #[serde(flatten)]
    call: C,
    #[serde(skip_serializing_if = "Option::is_none")]
    session_id: Option<&'a str>,
}

impl Pipe {
    pub(super) fn start(path: &Path, profile: Profile) -> io::Result<(Process, Self)> {
        let (their_input, mut output) = io::pipe()?;
        let (input, their_output) = io::pipe()?;
        let process = Process::start(path, profile, |command| {
            let ends = [(their_input.into(), 3), (their_output.into(), 4)];
            let ends = ends.map(|(parent_fd, child_fd)| FdMapping { parent_fd, child_fd });
            command.arg("--remote-debugging-pipe").fd_mappings(ends.into()).map_err(io::Error::other)?;
            Ok(())
        })?;
        let (outbox, messages) = mpsc::channel::<Vec<u8>>();
        // Messages are written on a thread of their own, because a write to a frozen Chrome blocks and the caller must
        // still be able to time out.
        thread::Builder::new().spawn(move || messages.iter().try_for_each(|message| output.write_all(&message)))?;
        let waiting = Arc::new(Mutex::new(Some(HashMap::new())));
        let answered = waiting.clone();
        thread::Builder::new().spawn(move || listen(input, &answered))?;
        Ok((process, Self { outbox, waiting, calls: AtomicU32::new(0) }))
    }

    pub(super) fn is_open(&self) -> bool {
        lock(&self.waiting).is_some()
    }

    /// Calls a method of the browser, or of the tab that `session` is attached to.
    pub(super) fn call<M: Method + Serialize>(
        &self,
        session: Option<&str>,
        method: M,
        patience: Duration,
    ) -> Result<M::ReturnObject, Fault> {
        let gone = || Fault::browser("it exited or its tab crashed");
        let id = self.calls.fetch_add(1, Ordering::Relaxed) % i32::MAX as u32;
        let mut message = serde_json::to_vec(&Call { call: method.to_method_call(id), session_id: session })
            .map_err(Fault::browser)?;
        message.push(0);
        let (sender, answer) = mpsc::channel();
        lock(&self.waiting).as_mut().ok_or_else(gone)?.insert(id.into(), sender);
        self.outbox.send(message).map_err(|_| gone())?;
        let mut answer = answer.recv_timeout(patience).map_err(|error| match error {
            RecvTimeoutError::Timeout => Fault::browser(format!("it did not answer {} in time", M::NAME)),
            RecvTimeoutError::Disconnected => gone(),
        })?;
        if let Some(error) = answer["error"]["message"].as_str() {
            return Err(Fault::browser(format!("{}: {error}", M::NAME)));
        }
        serde_json::from_value(answer["result"].take()).map_err(Fault::browser)
    }
}

fn listen(input: PipeReader, waiting: &Waiting) {
    for message in BufReader::with_capacity(1 << 16, input).split(0).map_while(Result::ok) {
        let Ok(message) = serde_json::from_slice::<Value>(&message) else { break };
        // A crashed tab would never answer its pending calls, so the whole browser is treated as gone.
        if message["method"] == "Inspector.targetCrashed" {
            break;
        }
        if let Some(caller) = message["id"].as_u64().and_then(|id| lock(waiting).as_mut()?.remove(&id)) {
            // The caller may have given up.
            let _ = caller.send(message);
        }
    }
    *lock(waiting) = None;
}
