//! Making an answer that is not cached, in its turn and away from the threads that answer requests.

use actix_web::web;

use super::{
    State,
    account::{Cost, Lease, Size, Work},
    resource::Resource,
};
use crate::problem::{Problem, Result};

/// What a page takes while it is made, beside its links.
const PAGE_BYTES: usize = 1 << 20;
/// A link is held as a value, as a template's variable, in the text, and in the text with its labels.
const COPIES_OF_A_LINK: usize = 4;
/// A page that takes more than this is a large job.
const MOST_SMALL_BYTES: usize = 4 << 20;

/// The cost of a page or a feed whose links have `link_bytes` in all. A link repeats the query, which may be long.
pub(super) fn cost(link_bytes: usize) -> Cost {
    let bytes = PAGE_BYTES + link_bytes * COPIES_OF_A_LINK;
    Cost { work: Work::Writing, size: if bytes <= MOST_SMALL_BYTES { Size::Small } else { Size::Large }, bytes }
}

/// Does `work` on a thread of the pool. That thread holds `lease`, since the work outlasts a client that hangs up.
pub(super) async fn on_pool<T: Send + 'static>(
    lease: Lease,
    work: impl FnOnce(Lease) -> Result<T> + Send + 'static,
) -> Result<T> {
    web::block(move || work(lease)).await.map_err(|_| Problem::failure("making the answer failed"))?
}

/// Waits for room in the account, and gives the text that `write` makes. It is counted until its client has it.
pub(super) async fn resource(
    state: &State,
    cost: Cost,
    ending: &'static str,
    write: impl FnOnce() -> Result<String> + Send + 'static,
) -> Result<Resource> {
    let lease = state.account.admit(cost).await?;
    on_pool(lease, move |lease| Ok(Resource::new(ending, write()?.into()).counted_by(lease))).await
}
