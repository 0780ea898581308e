//! Who makes way when the relay is full.
//!
//! A client may use whatever is free, so a whole school or an untrusted proxy is not held to one client's share of an
//! idle server. Once nothing is free, the client that has most gives way to any that has less: max-min fairness.

use std::collections::HashMap;

use crate::server::client::Client;

/// A limit on rooms or on phones.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub(super) most: usize,
    /// A client that has no more than this never gives way, however many others ask.
    protected: usize,
}

impl Limit {
    /// A limit that protects what `a_class` needs, unless that is over half of all there is.
    pub(super) fn new(most: usize, a_class: usize) -> Self {
        Self { most, protected: a_class.min(most / 2) }
    }

    /// The client that must give up one place to `newcomer`, if any must. `holders` has the client of each place.
    pub(super) fn who_gives_way(self, holders: impl Iterator<Item = Client>, newcomer: Client) -> Option<Client> {
        let mut counts = HashMap::<Client, usize>::new();
        for holder in holders {
            *counts.entry(holder).or_default() += 1;
        }
        // The newcomer must not end up with more than the other, or the two would keep taking the place back.
        let wanted = counts.get(&newcomer).map_or(1, |count| count + 1);
        let (greatest, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        (count > wanted.max(self.protected)).then_some(greatest)
    }
}
