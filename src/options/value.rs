//! The kinds of value that an option can have.

use std::fmt;

use icu_locale_core::LanguageIdentifier;
use serde::Serialize;

use super::MAX_GAMES;
use crate::{
    locale::Locale,
    problem::{Kind, Problem, Result, choose_from, offer, quoted},
    words::{clean, is_piled_up, without_unseen},
};

/// What an option accepts, as the help, the OpenAPI file and the generator page need to know it.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Shape {
    Choice { values: Vec<&'static str> },
    Number { least: u32, most: u32 },
    Flag,
    Text { longest: Option<usize> },
}

/// What an option accepts beside one value of its shape.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Also {
    /// A run of such values.
    Run,
    /// Any size of paper.
    Size,
}

/// A value that is written as text, and reads back the same.
pub(super) trait Value: Sized + fmt::Display {
    const ALSO: Option<Also> = None;

    fn shape() -> Shape;
    fn parse(text: &str) -> Result<Self>;
}

pub(super) fn refuse(text: &str, why: &str, hint: String) -> Problem {
    Problem::new(Kind::Input, format!("{} {why}", quoted(text))).hint(hint)
}

pub(super) fn out_of_range(text: &str, least: u32, most: u32) -> Problem {
    refuse(text, "is not allowed", format!("Give a whole number from {least} to {most}."))
}

pub(super) fn choose(text: &str, names: &[&str]) -> Result<usize> {
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| refuse(text, "is not a choice", choose_from(text, names)))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Number<const LEAST: u32, const MOST: u32>(pub(crate) u32);

impl<const LEAST: u32, const MOST: u32> fmt::Display for Number<LEAST, MOST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<const LEAST: u32, const MOST: u32> Value for Number<LEAST, MOST> {
    fn shape() -> Shape {
        Shape::Number { least: LEAST, most: MOST }
    }

    fn parse(text: &str) -> Result<Self> {
        let number = text.trim().parse().ok().filter(|number| (LEAST..=MOST).contains(number));
        number.map(Self).ok_or_else(|| out_of_range(text, LEAST, MOST))
    }
}

impl Value for bool {
    fn shape() -> Shape {
        Shape::Flag
    }

    fn parse(text: &str) -> Result<Self> {
        Ok(choose(text, &["true", "false"])? == 0)
    }
}

impl Value for String {
    fn shape() -> Shape {
        Shape::Text { longest: None }
    }

    fn parse(text: &str) -> Result<Self> {
        Ok(text.to_owned())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Title(pub(crate) String);

impl Title {
    const LONGEST: usize = 60;
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Value for Title {
    fn shape() -> Shape {
        Shape::Text { longest: Some(Self::LONGEST) }
    }

    fn parse(text: &str) -> Result<Self> {
        let title = clean(&without_unseen(text)).replace(char::is_control, "");
        if is_piled_up(&title) {
            return Err(refuse(text, "has too many marks on one letter", "Type it again without them.".into()));
        }
        match title.chars().count() {
            ..=Self::LONGEST => Ok(Self(title)),
            count => Err(refuse(text, &format!("has {count} characters"), format!("Shorten it to {}.", Self::LONGEST))),
        }
    }
}

/// Names split by commas or line breaks. Each is checked as a title is.
#[derive(Clone, Debug)]
pub(crate) struct Names(pub(crate) Vec<String>);

impl fmt::Display for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.join(",").fmt(f)
    }
}

/// What splits names, and the values of a run, on any keyboard.
pub(super) const COMMAS: [char; 5] = [',', '，', '、', '،', '\n'];

impl Value for Names {
    fn shape() -> Shape {
        Shape::Text { longest: None }
    }

    fn parse(text: &str) -> Result<Self> {
        let typed = text.split(COMMAS).filter(|name| !name.trim().is_empty());
        if typed.clone().nth(MAX_GAMES as usize).is_some() {
            return Err(refuse(text, &format!("has more than {MAX_GAMES} names"), "Print them in parts.".into()));
        }
        Ok(Self(typed.map(|name| Ok(Title::parse(name)?.0)).collect::<Result<_>>()?))
    }
}

/// The code of a language that sheets exist in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lang(pub(crate) &'static str);

impl Lang {
    fn codes() -> Vec<&'static str> {
        Locale::all().keys().copied().collect()
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Value for Lang {
    fn shape() -> Shape {
        Shape::Choice { values: Self::codes() }
    }

    fn parse(text: &str) -> Result<Self> {
        let found = Locale::find(text).ok_or_else(|| refuse(text, "is not a choice", offer(None, &Self::codes())));
        Ok(Self(found?.code))
    }
}

/// The tag of any language, in its usual case and without extensions.
#[derive(Clone, Debug)]
pub(crate) struct LanguageTag(LanguageIdentifier);

impl fmt::Display for LanguageTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Value for LanguageTag {
    fn shape() -> Shape {
        Shape::Text { longest: None }
    }

    fn parse(text: &str) -> Result<Self> {
        let locale = text.trim().replace('_', "-").parse::<icu_locale_core::Locale>();
        let refusal = |_| refuse(text, "is not a language tag", "Give one such as es, la or zh-TW.".into());
        Ok(Self(locale.map_err(refusal)?.id))
    }
}
