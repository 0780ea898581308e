//! `cluepad words`

use std::path::PathBuf;

use clap::Args;

use super::{flags::ReadingFlags, output, tell};
use crate::{
    files::word_files,
    problem::Result,
    words::{Budget, Reading},
};

#[derive(Args)]
pub(super) struct Words {
    /// Text, CSV, JSON, YAML, xlsx, ods, docx or odt; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    options: ReadingFlags,
}

impl Words {
    pub(super) fn run(self) -> Result<()> {
        let options = self.options.check()?;
        let reading = Reading::of(None, &word_files(&self.files)?, options.reading(), &Budget::full())?;
        tell("", &reading.notes, &reading.warnings);
        output((reading.words.join("\n") + "\n").as_bytes())
    }
}
