//! The ways in which printing can fail.

use crate::problem::Problem;

#[derive(Debug)]
pub(crate) enum Fault {
    /// The page's script found text that cannot be printed.
    Misfit(Misfit),
    /// The browser exited, hung or gave an answer that cannot be read. The job may succeed in a new browser.
    Browser(String),
    /// The browser is well, but its PDF is not as expected, for this reason.
    Unreadable(String),
    /// The styles did not keep each leaf to one page.
    PageCount {
        leaves: usize,
        pages: usize,
    },
    Other(Problem),
}

#[derive(Debug, serde::Deserialize)]
pub(crate) struct Misfit {
    pub(crate) text: String,
    /// The character that no font has. Without one, the text is too long for its box.
    pub(crate) character: Option<char>,
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::Other(problem)
    }
}

impl Fault {
    pub(super) fn browser(cause: impl ToString) -> Self {
        Self::Browser(cause.to_string())
    }
}
