//! A response's bytes, which stay in the account until the client has them.

use std::{
    convert::Infallible,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
};

use actix_web::body::{BodySize, MessageBody};
use bytes::Bytes;

use super::account::Lease;

/// One game's PDF still goes out in a single write.
const PIECE_BYTES: usize = 128 << 10;

/// Actix copies whatever it is given into the connection's buffer, where no account would see a whole file.
pub(super) struct Pieces(pub(super) Bytes);

impl MessageBody for Pieces {
    type Error = Infallible;

    fn size(&self) -> BodySize {
        BodySize::Sized(self.0.len() as u64)
    }

    fn poll_next(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<Option<Result<Bytes, Infallible>>> {
        let length = self.0.len().min(PIECE_BYTES);
        Poll::Ready((length > 0).then(|| Ok(self.0.split_to(length))))
    }
}

struct Counted {
    bytes: Bytes,
    _lease: Arc<Lease>,
}

impl AsRef<[u8]> for Counted {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// The same bytes, which keep `lease` for as long as anything holds a part of them.
pub(super) fn counted(bytes: Bytes, lease: Arc<Lease>) -> Bytes {
    Bytes::from_owner(Counted { bytes, _lease: lease })
}
