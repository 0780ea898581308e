//! A finished body, and how caches expect it to be sent: ETag, 304, Range and gzip.

use std::{io::Write, sync::Arc};

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder,
    http::{
        Method, StatusCode,
        header::{self, AcceptEncoding, Encoding, EntityTag, IfMatch, IfNoneMatch, Range},
    },
};
use base64::{
    Engine,
    prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD},
};
use bytes::Bytes;
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

use super::{
    account::Lease,
    body::{Pieces, counted},
};

/// This much of a digest never collides in practice, and is a whole number of Base64 letters.
const TAG_BYTES: usize = 18;
/// A middle level, since a client waits while its file is compressed.
const GZIP_LEVEL: u32 = 4;
/// About what the cache spends on an entry beside its body.
const BOOKKEEPING_BYTES: usize = 512;

/// What the site's pages may load: the site's own files, and nothing from another host.
pub(super) const PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; \
    font-src 'self' data:; img-src 'self' data: blob:; connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'self'";

/// In a sandboxed frame WebKit takes nothing to be `'self'`, and behind a proxy the server may not know its own name.
/// So a frame's policy names no host. It still runs no script that stands in the page.
pub(super) const FRAME_POLICY: &str = "default-src 'none'; script-src *; style-src * 'unsafe-inline'; \
    font-src * data:; img-src * data:; base-uri 'none'; form-action 'none'";

/// A self-contained sheet loads nothing, and runs only `script`.
pub(super) fn sheet_policy(script: &str) -> String {
    let hash = BASE64_STANDARD.encode(Sha256::digest(script));
    format!("default-src 'none'; script-src 'sha256-{hash}'; style-src 'unsafe-inline'; font-src data:; img-src data:")
}

pub(super) fn content_type(ending: &str) -> &'static str {
    match ending {
        "pdf" => "application/pdf",
        "png" => "image/png",
        "json" => "application/json",
        "xml" => "application/atom+xml; charset=utf-8",
        "ttf" => "font/ttf",
        "svg" => "image/svg+xml",
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        _ => "text/plain; charset=utf-8",
    }
}

pub(super) struct Resource {
    content_type: &'static str,
    plain: Body,
    gzip: Option<Body>,
}

struct Body {
    bytes: Bytes,
    tag: EntityTag,
}

impl Body {
    fn new(bytes: Vec<u8>) -> Self {
        let tag = EntityTag::new_strong(BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(&bytes)[..TAG_BYTES]));
        Self { bytes: bytes.into_boxed_slice().into(), tag }
    }
}

fn gzip(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(GZIP_LEVEL));
    encoder.write_all(bytes)?;
    encoder.finish()
}

impl Resource {
    pub(super) fn new(ending: &str, bytes: Vec<u8>) -> Self {
        let is_packed = matches!(ending, "pdf" | "png");
        let gzip = if is_packed { None } else { gzip(&bytes).ok() };
        Self { content_type: content_type(ending), gzip: gzip.map(Body::new), plain: Body::new(bytes) }
    }

    /// Makes `lease` count its bytes until the cache and every response have let go of them.
    pub(super) fn counted_by(mut self, mut lease: Lease) -> Self {
        lease.keep(self.weight() as usize);
        let lease = Arc::new(lease);
        for body in self.gzip.iter_mut().chain([&mut self.plain]) {
            body.bytes = counted(body.bytes.clone(), lease.clone());
        }
        self
    }

    /// Its bytes, and something for the bookkeeping, so that tiny files cannot pile up.
    pub(super) fn weight(&self) -> u32 {
        (self.plain.bytes.len() + self.gzip.as_ref().map_or(0, |body| body.bytes.len()) + BOOKKEEPING_BYTES)
            .try_into()
            .unwrap_or(u32::MAX)
    }

    pub(super) fn respond(&self, request: &HttpRequest, mut response: HttpResponseBuilder) -> HttpResponse {
        let has = |name| request.headers().contains_key(name);
        // Ranges are defined for GET alone.
        let wants_range = request.method() == Method::GET && has(header::RANGE);
        let takes_gzip = || {
            let offered = [Encoding::gzip(), Encoding::identity()];
            let chosen = request.get_header::<AcceptEncoding>().and_then(|accepted| accepted.negotiate(offered.iter()));
            chosen == Some(Encoding::gzip()) && !wants_range
        };
        let gzip = self.gzip.as_ref().filter(|_| takes_gzip());
        let Body { bytes, tag } = gzip.unwrap_or(&self.plain);
        response.insert_header(header::ETag(tag.clone())).insert_header((header::ACCEPT_RANGES, "bytes"));
        if self.gzip.is_some() {
            response.insert_header((header::VARY, "Accept-Encoding"));
        }
        let reads = request.method() != Method::POST;
        let is_expected = || match request.get_header() {
            Some(IfMatch::Items(tags)) => tags.iter().any(|expected| expected.strong_eq(tag)),
            any => any.is_some(),
        };
        if reads && has(header::IF_MATCH) && !is_expected() {
            return response
                .status(StatusCode::PRECONDITION_FAILED)
                .insert_header((header::CACHE_CONTROL, "no-store"))
                .finish();
        }
        let is_known = || match request.get_header() {
            Some(IfNoneMatch::Items(tags)) => tags.iter().any(|known| known.weak_eq(tag)),
            any => any.is_some(),
        };
        if reads && has(header::IF_NONE_MATCH) && is_known() {
            return response.status(StatusCode::NOT_MODIFIED).finish();
        }
        response.insert_header((header::CONTENT_TYPE, self.content_type));
        if gzip.is_some() {
            response.insert_header((header::CONTENT_ENCODING, "gzip"));
        }
        let is_same = || request.headers().get(header::IF_RANGE).is_none_or(|known| *known == tag.to_string());
        let range = if wants_range && is_same() { request.get_header() } else { None };
        let length = bytes.len();
        match range {
            // Several ranges at once may be answered with the whole.
            Some(Range::Bytes(ranges)) if ranges.len() == 1 => match ranges[0].to_satisfiable_range(length as u64) {
                Some((first, last)) => response
                    .status(StatusCode::PARTIAL_CONTENT)
                    .insert_header((header::CONTENT_RANGE, format!("bytes {first}-{last}/{length}")))
                    .body(Pieces(bytes.slice(first as usize..=last as usize))),
                None => response
                    .status(StatusCode::RANGE_NOT_SATISFIABLE)
                    .insert_header((header::CACHE_CONTROL, "no-store"))
                    .insert_header((header::CONTENT_RANGE, format!("bytes */{length}")))
                    .finish(),
            },
            _ => response.body(Pieces(bytes.clone())),
        }
    }
}
