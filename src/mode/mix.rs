//! The `mix` option: how many words a board has of each role. A mode says what each number counts.

use std::{iter::repeat_n, ops::RangeInclusive};

use crate::{
    game::Role,
    options::Pairs,
    problem::{Problem, Result, counted, quoted},
};

pub(crate) const BOARD_SIZES: RangeInclusive<usize> = 6..=64;

/// Pairs of roles, each with its number of words, in the order of the draw.
pub(super) type Counts = Vec<([Role; 2], usize)>;

/// What one mode's mix of `N` numbers must be like.
pub(super) struct MixRule<const N: usize> {
    pub(super) standard: [usize; N],
    /// What the numbers mean, to follow "Give".
    pub(super) meaning: &'static str,
    pub(super) board: fn([usize; N]) -> usize,
    /// How many words the side with the fewest has to find.
    pub(super) fewest_to_find: fn([usize; N]) -> usize,
}

impl<const N: usize> MixRule<N> {
    /// Reads the option's value, or gives the standard mix if it has none.
    pub(super) fn read(&self, text: Option<&str>) -> Result<[usize; N]> {
        let Some(text) = text else { return Ok(self.standard) };
        let refuse = |why: String| {
            let hint = format!("Give {}. The standard is {}.", self.meaning, to_text(&self.standard));
            Err(Problem::input("mix", why).hint(hint))
        };
        let numbers: Option<Vec<usize>> =
            text.split(',').map(|part| part.trim().parse::<u16>().ok().map(usize::from)).collect();
        let Some(Ok(mix)) = numbers.map(<[usize; N]>::try_from) else {
            return refuse(format!("{} is not a mix for this game", quoted(text)));
        };
        let board = (self.board)(mix);
        let shown = to_text(&mix);
        if !BOARD_SIZES.contains(&board) {
            let words = counted(board, "word");
            let least = BOARD_SIZES.start();
            let most = BOARD_SIZES.end();
            return refuse(format!("the mix {shown} makes a board of {words}, and a board has {least} to {most}"));
        }
        if (self.fewest_to_find)(mix) == 0 {
            return refuse(format!("the mix {shown} leaves a side with 0 words to find, and each needs at least 1"));
        }
        Ok(mix)
    }

    /// The option that gives `mix`, or nothing for the standard one.
    pub(super) fn setting(&self, mix: [usize; N]) -> Pairs {
        if mix == self.standard { Vec::new() } else { vec![("mix", to_text(&mix))] }
    }
}

pub(crate) fn to_text(mix: &[usize]) -> String {
    mix.iter().map(usize::to_string).collect::<Vec<_>>().join(",")
}

/// One pair of roles for each word of the board.
pub(super) fn each_word(counts: Counts) -> Vec<[Role; 2]> {
    counts.into_iter().flat_map(|(roles, count)| repeat_n(roles, count)).collect()
}
