//! A run of values, one for each game of a pack, as in `easy*30,medium*40,hard*30`.

use std::fmt;

use super::{
    MAX_GAMES,
    value::{Also, COMMAS, Shape, Value, refuse},
};
use crate::problem::Result;

/// It has at least one value, and starts again when it ends.
#[derive(Clone, Debug)]
pub(crate) struct Run<T>(Vec<T>);

impl<T: Clone + PartialEq> Run<T> {
    pub(crate) fn of(value: T) -> Self {
        Self(vec![value])
    }

    /// The shortest run that gives `values`, of which there is at least one, over and over.
    pub(crate) fn repeating(mut values: Vec<T>) -> Self {
        let repeats = |&length: &usize| {
            values.len().is_multiple_of(length) && values[length..] == values[..values.len() - length]
        };
        let length = (1..values.len()).find(repeats).unwrap_or(values.len());
        values.truncate(length);
        Self(values)
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// The value for the game at `index`.
    pub(crate) fn at(&self, index: usize) -> T {
        self.0[index % self.0.len()].clone()
    }

    /// The same as text, unless every game has one value.
    pub(super) fn varying_at(&self, index: u32) -> Option<String>
    where
        T: fmt::Display,
    {
        (self.len() > 1).then(|| self.at(index as usize).to_string())
    }

    pub(crate) fn first(&self) -> T {
        self.at(0)
    }
}

impl<T: fmt::Display + PartialEq> fmt::Display for Run<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let part =
            |same: &[T]| if same.len() == 1 { same[0].to_string() } else { format!("{}*{}", same[0], same.len()) };
        f.write_str(&Vec::from_iter(self.0.chunk_by(PartialEq::eq).map(part)).join(","))
    }
}

impl<T: Value + Clone + PartialEq> Value for Run<T> {
    const ALSO: Option<Also> = Some(Also::Run);

    fn shape() -> Shape {
        T::shape()
    }

    fn parse(text: &str) -> Result<Self> {
        let mut values = Vec::new();
        for part in text.split(COMMAS) {
            let (value, count) = part.split_once('*').unwrap_or((part, "1"));
            let room = MAX_GAMES as usize - values.len();
            let count =
                count.trim().parse::<usize>().ok().filter(|count| (1..=room).contains(count)).ok_or_else(|| {
                    let hint = format!(
                        "Split its values by commas, and repeat one as in easy*30, for up to {MAX_GAMES} games."
                    );
                    refuse(text, "is not a run", hint)
                })?;
            values.resize(values.len() + count, T::parse(value)?);
        }
        Ok(Self::repeating(values))
    }
}
