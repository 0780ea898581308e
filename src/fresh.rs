//! The reserved ids, which need a clock or chance.

use jiff::{Timestamp, civil::Date};

use crate::options::Zone;

/// The real id that `random` or `today` stands for on the day `today`.
pub(crate) fn stand_in(id: &str, today: Date) -> Option<String> {
    if id.eq_ignore_ascii_case("random") {
        // Digits are easy to say on the phone and spell nothing rude. A pack from number 1 repeats no word.
        Some(format!("{}-1", rand::random_range(100_000..1_000_000)))
    } else if id.eq_ignore_ascii_case("today") {
        Some(today.to_string())
    } else {
        None
    }
}

pub(crate) fn today(zone: &Zone) -> Date {
    zone.date_at(Timestamp::now())
}

pub(crate) fn is_reserved(id: &str) -> bool {
    stand_in(id, Date::ZERO).is_some()
}
