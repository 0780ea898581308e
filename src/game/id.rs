//! A game's id: a series and a number.

use std::fmt;

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::{
    CodePointMapData,
    props::{GeneralCategory, GeneralCategoryGroup},
};
use jiff::{Span, civil::Date};

use crate::problem::{Problem, Result, quoted};

/// The series is the seed of the generator.
const MAX_SERIES_BYTES: usize = 32;
/// A longer run of digits is a part of the series.
const MAX_DIGITS: usize = 9;
const MAX_NUMBER: u32 = 10_u32.pow(MAX_DIGITS as u32) - 1;

#[derive(Clone, Debug, Hash, PartialEq, Eq)]
pub(crate) struct Id {
    series: String,
    number: u32,
    /// How many digits the number was written with: none in `tiger`.
    width: usize,
}

impl Id {
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let refuse = |why: &str| {
            Err(Problem::input("id", format!("{} is not a game id: {why}", quoted(text)))
                .hint("Use letters and digits joined by single hyphens, such as 42 or tiger-3."))
        };
        let nfc = ComposingNormalizerBorrowed::new_nfc();
        let id = nfc.normalize(&nfc.normalize(text).to_lowercase()).into_owned();
        if id.split('-').any(str::is_empty) {
            return refuse("it has an empty part");
        }
        if !id.split('-').all(is_part) {
            return refuse("it has a character that is neither a letter nor a digit");
        }
        if id == "random" || id == "today" {
            return refuse("that word is reserved");
        }
        let (series, last) = id.rsplit_once('-').unwrap_or(("", &id));
        let (series, number, width) = match last.parse() {
            Ok(number) if last.len() <= MAX_DIGITS => (series, number, last.len()),
            _ => (id.as_str(), 1, 0),
        };
        if series.len() > MAX_SERIES_BYTES {
            return refuse("the part before its number is longer than the limit of 32 bytes");
        }
        Ok(Self { series: series.to_owned(), number, width })
    }

    pub(crate) fn series(&self) -> &str {
        &self.series
    }

    pub(crate) fn number(&self) -> u32 {
        self.number
    }

    /// All of it that decides a game. `7` and `007` have the same.
    pub(crate) fn deal_key(&self) -> (String, u32) {
        (self.series.clone(), self.number)
    }

    /// The id that was likely meant, if this one has digits other than 0 to 9.
    pub(crate) fn in_plain_digits(&self) -> Option<String> {
        let text = self.to_string();
        let plain: String = text.chars().map(|c| plain_digit(c).unwrap_or(c)).collect();
        (plain != text).then_some(plain)
    }

    /// The day that the id names, if it is one such as `2026-12-25`.
    pub(crate) fn date(&self) -> Option<Date> {
        let (year, month) = self.series.split_once('-').filter(|(year, month)| (year.len(), month.len()) == (4, 2))?;
        Date::new(year.parse().ok()?, month.parse().ok()?, self.number.try_into().ok()?).ok()
    }

    /// How many games `later` comes after this id, in the same series or by the calendar.
    pub(crate) fn steps_to(&self, later: &Self) -> i64 {
        match self.date().zip(later.date()) {
            Some((from, to)) => (to - from).get_days().into(),
            None => i64::from(later.number) - i64::from(self.number),
        }
    }

    /// The id `steps` games on, if the numbers reach that far. A date counts on by the calendar.
    pub(crate) fn after(&self, steps: u32) -> Option<Self> {
        if let Some(date) = self.date() {
            return Some(Self {
                width: self.width,
                ..Self::of_date(date.checked_add(Span::new().try_days(steps).ok()?).ok()?)
            });
        }
        let number = self.number.checked_add(steps).filter(|&number| number <= MAX_NUMBER)?;
        Some(Self { series: self.series.clone(), number, width: self.width.max(usize::from(steps > 0)) })
    }

    /// The id `steps` games back, if there is one.
    pub(crate) fn before(&self, steps: u32) -> Option<Self> {
        match self.date() {
            Some(date) => {
                Some(Self::of_date(date.checked_sub(Span::new().days(steps)).ok().filter(|date| date.year() >= 0)?))
            }
            None => Some(Self { number: self.number.checked_sub(steps).filter(|&number| number > 0)?, ..self.clone() }),
        }
    }

    pub(crate) fn of_date(date: Date) -> Self {
        Self {
            series: format!("{:04}-{:02}", date.year(), date.month()),
            number: date.day().unsigned_abs().into(),
            width: 2,
        }
    }
}

fn is(c: char, group: GeneralCategoryGroup) -> bool {
    group.contains(CodePointMapData::<GeneralCategory>::new().get(c))
}

/// Unicode has each script's digits in a row from zero, and where two such rows touch, each is ten long.
fn plain_digit(digit: char) -> Option<char> {
    let run = ('\0'..=digit).rev().take_while(|&c| is(c, GeneralCategoryGroup::DecimalNumber)).count();
    char::from_digit(run.checked_sub(1)? as u32 % 10, 10)
}

/// Letters and digits, with the marks that many scripts write on them.
fn is_part(part: &str) -> bool {
    part.char_indices().all(|(index, c)| {
        is(c, GeneralCategoryGroup::Letter)
            || is(c, GeneralCategoryGroup::DecimalNumber)
            || (index > 0 && is(c, GeneralCategoryGroup::Mark))
    })
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { series, number, width } = self;
        match width {
            0 => f.write_str(series),
            _ if series.is_empty() => write!(f, "{number:0width$}"),
            _ => write!(f, "{series}-{number:0width$}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn three(first: &str) -> [String; 3] {
        [0, 1, 2].map(|steps| Id::parse(first).unwrap().after(steps).unwrap().to_string())
    }

    #[test]
    fn counting_on_keeps_the_width() {
        assert_eq!(three("Tiger"), ["tiger", "tiger-2", "tiger-3"]);
        assert_eq!(three("008"), ["008", "009", "010"]);
        assert_eq!(three("2026-01-09"), ["2026-01-09", "2026-01-10", "2026-01-11"]);
        assert_eq!(Id::parse("999999999").unwrap().after(1), None);
    }

    #[test]
    fn a_real_date_counts_on_by_the_calendar() {
        assert_eq!(three("2026-12-30"), ["2026-12-30", "2026-12-31", "2027-01-01"]);
        assert_eq!(three("2028-02-28"), ["2028-02-28", "2028-02-29", "2028-03-01"]);
        assert_eq!(three("2026-02-30"), ["2026-02-30", "2026-02-31", "2026-02-32"]);
        assert_eq!(Id::parse("9999-12-31").unwrap().after(1), None);
    }

    #[test]
    fn any_script_makes_an_id_and_accents_are_composed() {
        assert_eq!(Id::parse("CAFE\u{301}-2"), Id::parse("café-2"));
        assert_eq!(Id::parse("हाथी-3").unwrap().series(), "हाथी");
    }

    #[test]
    fn digits_of_other_scripts_have_a_plain_spelling() {
        let plain = |id| Id::parse(id).unwrap().in_plain_digits();
        assert_eq!(["٤٢", "４２", "fox-९০"].map(|id| plain(id).unwrap()), ["42", "42", "fox-90"]);
        assert_eq!(plain("été-42"), None);
    }

    #[test]
    fn what_is_not_an_id_is_refused() {
        for text in ["", "-1", "a--b", "a-", "a b", "a_b", "../x", "+5", "🦊", "Random", &"я".repeat(17)] {
            assert_eq!(Id::parse(text).unwrap_err().field(), Some("id"), "{text}");
        }
    }
}
