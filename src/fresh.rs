//! The reserved ids, which need a clock or chance.

use jiff::{Timestamp, civil::Date, tz::Offset};

/// The real id that `random` or `today` stands for just now.
pub(crate) fn stand_in(id: &str) -> Option<String> {
    if id.eq_ignore_ascii_case("random") {
        // Digits are easy to say on the phone and spell nothing rude. A pack from number 1 repeats no word.
        Some(format!("{}-1", rand::random_range(100_000..1_000_000)))
    } else if id.eq_ignore_ascii_case("today") {
        Some(today().to_string())
    } else {
        None
    }
}

/// The date in UTC.
pub(crate) fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}
