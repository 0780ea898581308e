//! Owns the browser: it starts one when needed, and replaces it when it fails or has printed its quota of pages.

use std::{
    path::PathBuf,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use super::{
    Fault, Settings, Shell, Wanted,
    browser::Browser,
    lock,
    queue::{Priority, Queue},
    tab::Tab,
};
use crate::problem::{Problem, Result};

/// Two attempts are too few, because another job's failure may kill the new browser just as this job is retried.
const ATTEMPTS: usize = 3;
/// After a failed start, jobs get the same error for this long. Otherwise each job in a full queue would try to start a
/// browser in turn.
const START_AGAIN_AFTER: Duration = Duration::from_millis(500);

pub(super) struct Supervisor {
    settings: Settings,
    queue: Queue,
    /// Held during a start, so that one browser starts however many jobs want one.
    state: Mutex<State>,
    /// The path of the last browser that started. It is tried first, so that a restart does not wait for broken ones
    /// again.
    last_working: Mutex<Option<PathBuf>>,
    pub(super) starts: AtomicU64,
}

enum State {
    Stopped,
    Running(Arc<Running>),
    Failed(Instant, Problem),
}

/// A browser and its idle tabs. Jobs share it, so after it is retired it keeps running until the last of them ends.
struct Running {
    idle: Mutex<Vec<Tab>>,
    browser: Browser,
    printed: AtomicU64,
}

impl Supervisor {
    pub(super) fn new(settings: Settings) -> Self {
        Self {
            queue: Queue::new(settings.tabs),
            settings,
            state: Mutex::new(State::Stopped),
            last_working: Mutex::default(),
            starts: AtomicU64::new(0),
        }
    }

    pub(super) fn tabs(&self) -> usize {
        self.settings.tabs
    }

    /// Starts the browser unless it runs, and says which it is.
    pub(super) fn describe(&self) -> Result<String> {
        let running = self.running()?;
        if !running.browser.answers() {
            tracing::warn!("replacing Chrome: it does not answer");
            self.retire(&running);
            running.browser.kill();
        }
        Ok(self.running()?.browser.description.clone())
    }

    pub(super) fn stop(&self) {
        *lock(&self.state) = State::Stopped;
    }

    /// Waits for a place in the queue, and then does `work` in a tab that has `shell` loaded. If the browser fails, the
    /// work is retried in a new one.
    pub(super) fn in_tab<T>(
        &self,
        shell: &Shell,
        priority: Priority,
        wanted: Wanted,
        work: impl Fn(&mut Tab) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let _turn = self.queue.wait(priority);
        let mut cause = String::new();
        for _ in 0..ATTEMPTS {
            if !wanted() {
                return Err(Problem::unwanted().into());
            }
            let running = self.running()?;
            match running.in_tab(shell, &work) {
                Err(Fault::Browser(why)) => {
                    tracing::warn!("replacing Chrome: {why}");
                    self.retire(&running);
                    running.browser.kill();
                    cause = why;
                }
                result => {
                    if running.printed.load(Relaxed) >= self.settings.recycle_after {
                        self.retire(&running);
                    }
                    return result;
                }
            }
        }
        Err(Fault::Browser(cause))
    }

    fn running(&self) -> Result<Arc<Running>> {
        let mut state = lock(&self.state);
        match &*state {
            State::Running(running) if !running.browser.is_gone() => return Ok(running.clone()),
            State::Failed(when, problem) if when.elapsed() < START_AGAIN_AFTER => return Err(problem.clone()),
            _ => *state = State::Stopped,
        }
        let browser = match Browser::start(&self.settings, &mut lock(&self.last_working)) {
            Ok(browser) => browser,
            Err(problem) => {
                *state = State::Failed(Instant::now(), problem.clone());
                return Err(problem);
            }
        };
        self.starts.fetch_add(1, Relaxed);
        let running = Arc::new(Running { idle: Mutex::default(), browser, printed: AtomicU64::new(0) });
        *state = State::Running(running.clone());
        Ok(running)
    }

    /// Gives `old` no more work. Another job may have replaced it already.
    fn retire(&self, old: &Arc<Running>) {
        let mut state = lock(&self.state);
        if matches!(&*state, State::Running(running) if Arc::ptr_eq(running, old)) {
            *state = State::Stopped;
        }
    }
}

impl Running {
    fn in_tab<T>(&self, shell: &Shell, work: impl Fn(&mut Tab) -> Result<T, Fault>) -> Result<T, Fault> {
        let idle = lock(&self.idle).pop();
        let mut tab = match idle {
            Some(tab) => tab,
            None => Tab::new(self.browser.open_tab()?)?,
        };
        let result = tab.load(shell).and_then(|()| work(&mut tab));
        self.printed.fetch_add(std::mem::take(&mut tab.printed), Relaxed);
        if !matches!(result, Err(Fault::Browser(_))) {
            lock(&self.idle).push(tab);
        }
        result
    }
}
