//! Digests, which stand for values in caches and wherever each value is to be kept once.

use std::{
    fmt::Write,
    hash::{Hash, Hasher},
    ops::Deref,
    sync::Arc,
};

use sha2::Sha256;

/// A 64-bit hash would let a collision hand one client another's game.
pub(crate) type Digest = [u8; 32];

/// Stands for `value` within one build of the program.
pub(crate) fn digest(value: impl Hash) -> Digest {
    let mut hasher = Sha256Hasher::default();
    value.hash(&mut hasher);
    sha2::Digest::finalize(hasher.0).into()
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut text, byte| {
        let _ = write!(text, "{byte:02x}");
        text
    })
}

#[derive(Default)]
struct Sha256Hasher(Sha256);

impl Hasher for Sha256Hasher {
    fn write(&mut self, bytes: &[u8]) {
        sha2::Digest::update(&mut self.0, bytes);
    }

    fn finish(&self) -> u64 {
        sha2::Digest::finalize(self.0.clone()).iter().take(8).fold(0, |hash, &byte| hash << 8 | u64::from(byte))
    }
}

/// A shared value with its digest, which is worked out once.
pub(crate) struct Hashed<T>(Arc<(Digest, T)>);

impl<T: Hash> Hashed<T> {
    pub(crate) fn new(value: T) -> Self {
        Self(Arc::new((digest(&value), value)))
    }
}

impl<T> Hashed<T> {
    pub(crate) fn digest(&self) -> &Digest {
        &self.0.0
    }
}

impl<T> Clone for Hashed<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Deref for Hashed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.1
    }
}

impl<T> Hash for Hashed<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(self.digest());
    }
}
