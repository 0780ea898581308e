//! Ids, the mix and the deal. Everything here is frozen: `docs/deal.md` is its specification.

mod deal;
mod id;
mod mix;

pub(crate) use deal::{Card, Deal};
pub(crate) use id::Id;
pub(crate) use mix::{BOARD_SIZES, Mix, Role};
