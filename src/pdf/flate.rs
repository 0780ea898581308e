//! The compression of streams.
//!
//! Each thread reuses one compressor and one decompressor. Allocating them for each stream fragments the heap between
//! the cache's small pieces, so that glibc cannot reuse the memory and a server grows by 200 KB a game.

use std::cell::RefCell;

use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};
use lopdf::{Object, Stream};

use super::read::Unreadable;

/// Higher levels take twice as long, and make the output only 5% smaller.
const LEVEL: Compression = Compression::new(2);
/// The output grows by at least this many bytes whenever it is full.
const STEP: usize = 1024;

thread_local! {
    static COMPRESSOR: RefCell<Compress> = RefCell::new(Compress::new(LEVEL, true));
    static DECOMPRESSOR: RefCell<Decompress> = RefCell::new(Decompress::new(true));
}

pub(super) fn deflate(bytes: &[u8]) -> Box<[u8]> {
    COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        // Even bytes that cannot be compressed fit into this.
        let mut packed = Vec::with_capacity(bytes.len() + bytes.len() / 4 + STEP);
        let status = compressor.compress_vec(bytes, &mut packed, FlushCompress::Finish);
        assert!(matches!(status, Ok(Status::StreamEnd)), "there is room for the whole stream");
        // Shrinking the buffer in place would leave a hole behind each small stream.
        packed.as_slice().into()
    })
}

/// The bytes of a stream as they were before Chrome compressed them.
pub(super) fn inflate(stream: &Stream) -> Result<Vec<u8>, Unreadable> {
    if !stream.dict.get(b"Filter").and_then(Object::as_name).is_ok_and(|name| name == b"FlateDecode") {
        return Ok(stream.get_plain_content()?);
    }
    DECOMPRESSOR.with_borrow_mut(|decompressor| {
        decompressor.reset(true);
        let mut plain = Vec::new();
        loop {
            plain.reserve(stream.content.len() + STEP);
            let rest = &stream.content[decompressor.total_in() as usize..];
            match decompressor.decompress_vec(rest, &mut plain, FlushDecompress::None) {
                Ok(Status::StreamEnd) => return Ok(plain),
                Ok(Status::Ok) => {}
                _ => return Err("a stream is damaged".into()),
            }
        }
    })
}
