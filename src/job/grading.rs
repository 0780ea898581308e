//! The variant of each game in a pack, where `level`, `turns` or `mistakes` is a run of values.

use std::{collections::HashMap, sync::Arc};

use crate::{
    mode::Variant,
    options::{MAX_GAMES, Options, Pairs, Run},
    problem::{Problem, Result},
};

#[derive(Clone, Debug, Hash)]
pub(crate) struct Grading {
    /// Each variant once.
    pub(crate) variants: Arc<[Variant]>,
    /// The index of each game's variant, until the runs all start again together.
    order: Arc<[usize]>,
    /// Where the job's first game is in that order.
    offset: usize,
}

impl Grading {
    pub(super) fn resolve(options: &Options) -> Result<Self> {
        let levels = options.level();
        let turns = options.turns();
        let lengths = [levels.len(), turns.len(), options.mistakes.as_ref().map_or(1, Run::len)];
        let ends_all = |period: &usize| lengths.iter().all(|&length| period.is_multiple_of(length));
        let period = (1..=MAX_GAMES as usize).find(ends_all).ok_or_else(|| {
            Problem::input("turns", format!("the runs would not start again together within {MAX_GAMES} games"))
                .hint("Give them the same length.")
        })?;
        let mut options = Options { words: None, skip: None, names: None, ..options.clone() };
        let limits = options.mistakes.take();
        let mut variants = Vec::new();
        let mut indexes = HashMap::new();
        let mut order = Vec::with_capacity(period);
        for game in 0..period {
            options.level = Some(Run::of(levels.at(game)));
            options.turns = Some(Run::of(turns.at(game)));
            options.mistakes = limits.as_ref().map(|limits| Run::of(limits.at(game)));
            let variant = Variant::resolve(&options)?;
            order.push(*indexes.entry(variant.settings()).or_insert_with(|| {
                variants.push(variant);
                variants.len() - 1
            }));
        }
        Ok(Self { variants: variants.into(), order: order.into(), offset: 0 })
    }

    pub(super) fn constant(variant: Variant) -> Self {
        Self { variants: [variant].into(), order: [0].into(), offset: 0 }
    }

    pub(crate) fn varies(&self) -> bool {
        self.variants.len() > 1
    }

    /// The index among the variants of the one for the game at `index`.
    pub(crate) fn index_at(&self, index: u32) -> usize {
        self.order[(self.offset + index as usize) % self.order.len()]
    }

    pub(super) fn at(&self, index: u32) -> &Variant {
        &self.variants[self.index_at(index)]
    }

    /// The same runs for a pack that starts so many games later, or earlier.
    pub(super) fn shifted(&self, games: i64) -> Self {
        Self { offset: (self.offset as i64 + games).rem_euclid(self.order.len() as i64) as usize, ..self.clone() }
    }

    /// The variants' settings, with a run for each that varies.
    pub(super) fn settings(&self) -> Pairs {
        let all: Vec<_> = self.variants.iter().map(|variant| variant.settings()).collect();
        let run = |(setting, (name, _)): (usize, &(&'static str, String))| {
            let values = (0..self.order.len() as u32).map(|game| &all[self.index_at(game)][setting].1);
            (*name, Run::repeating(values.collect()).to_string())
        };
        all[0].iter().enumerate().map(run).collect()
    }
}
