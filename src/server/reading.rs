//! Reading a request's words in its turn, away from the threads that answer requests.

use std::sync::{Arc, LazyLock};

use tokio::{
    runtime::{Builder, Runtime},
    sync::oneshot,
    task::spawn_blocking,
};

use super::account::{Account, Cost, Lease, Size, Work};
use crate::{
    problem::{Problem, Result},
    words::{Allowance, Budget},
};

/// All large lists are read on one thread. The allocator keeps what a thread frees for that thread, so on the common
/// pool each thread in turn would come to hold a whole allowance.
static LARGE_READER: LazyLock<Runtime> = LazyLock::new(|| {
    Builder::new_current_thread().max_blocking_threads(1).build().expect("a runtime with no drivers can be built")
});

/// Does `work` with a budget to read on, and gives its result with a lease for the memory that the result has.
///
/// A file's size says little about its cost, so each is first tried on a small allowance. Only one that uses that up
/// waits for the full one, and a few such files cannot keep an ordinary list waiting.
pub(super) async fn read<T: Send + 'static>(
    account: &Arc<Account>,
    work: impl Fn(&Budget) -> Result<T> + Send + Sync + 'static,
    weight: fn(&T) -> usize,
) -> Result<(T, Lease)> {
    let work = Arc::new(work);
    for (size, allowance) in [(Size::Small, Allowance::SMALL), (Size::Large, Allowance::FULL)] {
        let mut lease = account.admit(Cost { work: Work::Reading, size, bytes: allowance.bytes }).await?;
        // The receiver is dropped with this request when its client hangs up, and that stops the work.
        let (client, _here) = oneshot::channel::<()>();
        let work = work.clone();
        let attempt = move || {
            let wanted = || !client.is_closed();
            let budget = Budget::new(allowance, &wanted);
            let result = work(&budget);
            if size == Size::Small && budget.is_used_up() {
                return None;
            }
            lease.keep(result.as_ref().map_or(0, weight));
            Some(result.map(|value| (value, lease)))
        };
        let attempt = match size {
            Size::Small => spawn_blocking(attempt),
            Size::Large => LARGE_READER.spawn_blocking(attempt),
        };
        if let Ok(Some(result)) = attempt.await {
            return result;
        }
    }
    Err(Problem::failure("reading the words failed"))
}
