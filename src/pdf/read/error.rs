//! The error for a PDF from Chrome that cannot be read.

use crate::pdf::fault::Fault;

/// Why a PDF cannot be read.
pub(in crate::pdf) struct Unreadable(String);

pub(super) type Result<T> = std::result::Result<T, Unreadable>;

impl From<lopdf::Error> for Unreadable {
    fn from(error: lopdf::Error) -> Self {
        Self(error.to_string())
    }
}

impl From<&str> for Unreadable {
    fn from(cause: &str) -> Self {
        Self(cause.to_owned())
    }
}

impl From<Unreadable> for Fault {
    fn from(Unreadable(cause): Unreadable) -> Self {
        Self::Unreadable(cause)
    }
}
