//! `cluepad serve`

use clap::Args;

use super::{flags::Setup, log, note, output, warn};
use crate::{
    problem::Result,
    server::{self, Limits},
};

/// Each tab costs about 100 MB, and a large host is often shared.
const MOST_TABS: usize = 4;

pub(super) const EXAMPLES: &str = "\
Examples:
  cluepad serve                                                  for this computer, on port 8080
  cluepad serve --host 0.0.0.0 --base-url https://games.example  for everyone, with QR codes on the sheets";

#[derive(Args)]
pub(super) struct Serve {
    /// The address to listen on; 0.0.0.0 is every one
    #[arg(long, env = "CLUEPAD_HOST", default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 is any free one
    #[arg(long, env = "CLUEPAD_PORT", default_value_t = 8080)]
    port: u16,
    /// What to log: warn leaves out the line for each request
    #[arg(long, env = "CLUEPAD_LOG", default_value = "info", value_parser = ["off", "error", "warn", "info"])]
    log: String,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    setup: Setup,
}

impl Serve {
    pub(super) fn run(self) -> Result<()> {
        // Only our own lines, since a library's might quote a request.
        log(&format!("off,cluepad={}", self.log)).init();
        let library = self.setup.library()?;
        let press = self.setup.press(MOST_TABS)?;
        warn(press.theme.stencil_warning());
        server::serve((&self.host, self.port), press, library, self.setup.base_url, self.limits, |address| {
            output(format!("Listening on http://{address}\n").as_bytes()).unwrap_or_else(note);
        })
    }
}
