//! A request's options, and the word list in its body within limits of size and time.

use std::{
    convert::Infallible,
    time::{Duration, Instant},
};

use actix_web::{
    HttpRequest,
    http::{
        Method,
        header::{self, HeaderName},
    },
    web::{Data, Payload},
};
use bytes::{Bytes, BytesMut};
use futures_util::{StreamExt, stream};
use tokio::time::timeout;

use super::{
    State,
    account::{Cost, Lease, Size, Work},
    json_body,
    pace::TICK,
    writing,
};
use crate::{
    options::Options,
    problem::{Kind, Problem, Result},
    words::{Library, MAX_BYTES, WordFile, too_many_bytes},
};

/// A list of the largest size, and multipart's wrapping.
const MAX_BODY: usize = MAX_BYTES + (64 << 10);
/// Nearly every real list is smaller than this. A body that outgrows it waits for one of the few large places.
const SMALL_BODY: usize = 256 << 10;
const MAX_PARTS: usize = 100;

/// What a request asks for.
pub(super) struct ParsedRequest {
    pub(super) options: Options,
    pub(super) files: Vec<WordFile>,
    /// This counts the files' bytes.
    _lease: Option<Lease>,
}

impl ParsedRequest {
    /// A closure that calls this method captures the whole request, and so keeps its lease. One that named the fields
    /// would capture only those, and the lease would be dropped too early.
    /// One with no body.
    pub(super) fn of(options: Options) -> Self {
        Self { options, files: Vec::new(), _lease: None }
    }

    pub(super) fn parts(&self) -> (&Options, &[WordFile]) {
        (&self.options, &self.files)
    }
}

/// The options in the query, and what a POST has in its body. A field of a form or a JSON object sets the option of its name.
pub(super) async fn parse_request(
    state: &Data<State>,
    request: &HttpRequest,
    payload: Payload,
) -> Result<ParsedRequest> {
    let mut options = Options::up_to(state.limits.max_games).with_query(request.query_string(), &state.library)?;
    if request.method() != Method::POST {
        return Ok(ParsedRequest::of(options));
    }
    let (body, lease) = body(state, request, payload, MAX_BODY, too_many_bytes).await?;
    if let Some(boundary) =
        header_text(request, header::CONTENT_TYPE).and_then(|value| multer::parse_boundary(value).ok())
    {
        let files = parts(body, boundary, &mut options).await?;
        return with_files(options, files, lease);
    }
    if body.len() <= SMALL_BODY {
        return with_body(options, body, &state.library, lease);
    }
    // A large body may be megabytes of JSON. Its lease is one of the few large places, which bounds these threads.
    let shared = state.clone();
    writing::on_pool(lease, move |lease| with_body(options, body, &shared.library, lease)).await
}

/// A request whose body is a file, or options in JSON, or both.
fn with_body(mut options: Options, body: Bytes, library: &Library, lease: Lease) -> Result<ParsedRequest> {
    if body.is_empty() {
        return with_files(options, Vec::new(), lease);
    }
    let file =
        json_body::take_options(body, &mut options, library)?.map(|bytes| WordFile { name: String::new(), bytes });
    Ok(ParsedRequest { options, files: Vec::from_iter(file), _lease: Some(lease) })
}

fn with_files(options: Options, files: Vec<WordFile>, lease: Lease) -> Result<ParsedRequest> {
    if files.is_empty() && options.words.is_none() {
        return Err(Problem::input("words", "the body is empty")
            .hint("Send a word list in it, or use GET for a built-in list."));
    }
    Ok(ParsedRequest { options, files, _lease: Some(lease) })
}

fn header_text(request: &HttpRequest, name: HeaderName) -> Option<&str> {
    request.headers().get(name)?.to_str().ok()
}

fn broken(cause: impl std::fmt::Display) -> Problem {
    Problem::input("words", format!("the body cannot be read: {cause}"))
        .hint("Send the file's bytes, or a multipart form.")
}

/// Takes in a request's body, and refuses one of more than `most` bytes as `too_large`.
pub(super) async fn body(
    state: &State,
    request: &HttpRequest,
    mut payload: Payload,
    most: usize,
    too_large: fn() -> Problem,
) -> Result<(Bytes, Lease)> {
    let length = header_text(request, header::CONTENT_LENGTH).and_then(|length| length.parse::<u64>().ok());
    if length.is_some_and(|length| length > most as u64) {
        return Err(too_large());
    }
    let length = length.map_or(most, |length| length as usize);
    let admit = |size, bytes| state.account.admit(Cost { work: Work::Receiving, size, bytes });
    let mut lease = admit(Size::Small, length.min(SMALL_BODY)).await?;
    let mut body = BytesMut::new();
    let mut pace = state.pace();
    let mut waited = Duration::ZERO;
    loop {
        let began = Instant::now();
        let chunk = match timeout(TICK, payload.next()).await {
            Ok(Some(chunk)) => chunk.map_err(broken)?,
            Ok(None) => return Ok((body.freeze(), lease)),
            Err(_) => Bytes::new(),
        };
        // Only the time spent waiting for the client counts against it, and not the wait for a place.
        waited += began.elapsed();
        pace.waited(began.elapsed());
        pace.moved(chunk.len());
        if waited >= state.limits.body_timeout() || pace.is_too_slow() {
            let seconds = waited.as_secs();
            return Err(Problem::new(
                Kind::TooSlow,
                format!("the body did not arrive within the limit of {seconds} s"),
            )
            .hint("Send a shorter list, or try again."));
        }
        let size = body.len() + chunk.len();
        if size > most {
            return Err(too_large());
        }
        if body.len() <= SMALL_BODY && size > SMALL_BODY {
            lease = admit(Size::Large, length).await?;
            body.reserve(length.saturating_sub(body.len()));
        }
        body.extend_from_slice(&chunk);
    }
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
