//! A word list in a request's body, within limits of size, time and memory.

use std::{convert::Infallible, sync::Arc, time::Duration};

use actix_web::{
    HttpRequest,
    http::header,
    web::{self, Payload},
};
use bytes::{Bytes, BytesMut};
use futures_util::{StreamExt, stream};
use tokio::sync::{Semaphore, SemaphorePermit};

use super::{State, cache::busy};
use crate::{
    options::Options,
    problem::{Kind, Problem, Result},
    words::{MAX_BYTES, WordFile, too_many_bytes},
};

/// A list of the largest size, and multipart's wrapping.
const MAX_BODY: usize = MAX_BYTES + (64 << 10);
const MAX_PARTS: usize = 100;

pub(super) struct Uploads {
    /// A permit for each byte that all uploads together may hold.
    bytes: Semaphore,
    /// Reading a list takes many times its size in memory, so few are read at once.
    readers: Arc<Semaphore>,
}

impl Default for Uploads {
    fn default() -> Self {
        Self { bytes: Semaphore::new(4 * MAX_BODY), readers: Semaphore::new(2).into() }
    }
}

impl Uploads {
    /// Does `work`, which reads words, in its turn and away from the threads that answer requests.
    pub(super) async fn read<T: Send + 'static>(&self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        // The permit goes with the work, which does not stop when its client hangs up.
        let reader = self.readers.clone().acquire_owned().await;
        web::block(move || (work(), drop(reader)).0).await.map_err(|_| Problem::failure("reading the words failed"))?
    }
}

/// The files in the body, and their share of the memory. A multipart field that is named as an option sets it.
pub(super) async fn files<'a>(
    state: &'a State,
    request: &HttpRequest,
    payload: Payload,
    options: &mut Options,
) -> Result<(Vec<WordFile>, SemaphorePermit<'a>)> {
    let header = |name| request.headers().get(name).and_then(|value| value.to_str().ok());
    if header(header::CONTENT_LENGTH)
        .and_then(|length| length.parse::<u64>().ok())
        .is_some_and(|length| length > MAX_BODY as u64)
    {
        return Err(too_many_bytes());
    }
    let seconds = state.limits.body_timeout;
    let (body, held) = tokio::time::timeout(Duration::from_secs(seconds.into()), receive(&state.uploads, payload))
        .await
        .map_err(|_| {
            Problem::new(Kind::TooSlow, format!("the body did not arrive within the limit of {seconds} s"))
                .hint("Send a shorter list, or try again.")
        })??;
    let files = match header(header::CONTENT_TYPE).and_then(|value| multer::parse_boundary(value).ok()) {
        Some(boundary) => parts(body, boundary, options).await?,
        None => Vec::from_iter((!body.is_empty()).then(|| WordFile { name: String::new(), bytes: body })),
    };
    if files.is_empty() && options.words.is_none() {
        return Err(Problem::input("words", "the body is empty")
            .hint("Send a word list in it, or use GET for a built-in list."));
    }
    Ok((files, held))
}

fn broken(cause: impl std::fmt::Display) -> Problem {
    Problem::input("words", format!("the body cannot be read: {cause}"))
        .hint("Send the file's bytes, or a multipart form.")
}

async fn receive(uploads: &Uploads, mut payload: Payload) -> Result<(Bytes, SemaphorePermit<'_>)> {
    let hold = |bytes: usize| uploads.bytes.try_acquire_many(bytes as u32).map_err(|_| busy());
    let (mut body, mut held) = (BytesMut::new(), hold(0)?);
    while let Some(chunk) = payload.next().await.transpose().map_err(broken)? {
        if body.len() + chunk.len() > MAX_BODY {
            return Err(too_many_bytes());
        }
        held.merge(hold(chunk.len())?);
        body.extend_from_slice(&chunk);
    }
    Ok((body.freeze(), held))
}

async fn parts(body: Bytes, boundary: String, options: &mut Options) -> Result<Vec<WordFile>> {
    let mut multipart = multer::Multipart::new(stream::iter([Ok::<_, Infallible>(body)]), boundary);
    let mut files = Vec::new();
    for _ in 0..=MAX_PARTS {
        let Some(part) = multipart.next_field().await.map_err(broken)? else { return Ok(files) };
        let option = Options::names().find(|&name| part.name() == Some(name) && part.file_name().is_none());
        let name = part.file_name().unwrap_or_default().chars().take(80).collect::<String>();
        let bytes = part.bytes().await.map_err(broken)?;
        match option {
            Some(option) => options.set(option, &String::from_utf8_lossy(&bytes))?,
            // A form sends this for a file box that was left empty.
            None if bytes.is_empty() && name.is_empty() => {}
            None => files.push(WordFile { name, bytes }),
        }
    }
    Err(Problem::new(Kind::TooLarge, format!("the form has more than the limit of {MAX_PARTS} parts"))
        .hint("Join the files first."))
}
