//! The one place where a problem becomes a response.

use actix_web::{
    HttpRequest, HttpResponse,
    http::{StatusCode, header},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::{State, repair::Link, resource::content_type};
use crate::{
    json,
    problem::{Kind, Problem, Result},
    site::{Onward, Trouble},
};

pub(super) const CONTENT_TYPE: &str = "application/problem+json";

/// A full queue moves on, and Chrome starts again, within about this long.
const RETRY_SECONDS: u32 = 2;

/// An error, as in RFC 9457.
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub(super) struct Details {
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// The cause and the fix.
    detail: String,
    /// The option at fault, or `id`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    field: Option<&'static str>,
}

impl Details {
    fn of(problem: &Problem) -> Self {
        let status = status(problem.kind);
        let title = status.canonical_reason().unwrap_or("Error");
        Self {
            r#type: "about:blank",
            title,
            status: status.as_u16(),
            detail: problem.to_string(),
            field: problem.field,
        }
    }
}

fn status(kind: Kind) -> StatusCode {
    match kind {
        Kind::Input => StatusCode::BAD_REQUEST,
        Kind::NotFound => StatusCode::NOT_FOUND,
        Kind::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
        Kind::TooSlow => StatusCode::REQUEST_TIMEOUT,
        Kind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Kind::TooLong => StatusCode::URI_TOO_LONG,
        Kind::TooOften => StatusCode::TOO_MANY_REQUESTS,
        Kind::Template | Kind::Failure => StatusCode::INTERNAL_SERVER_ERROR,
        Kind::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}

pub(super) fn not_found() -> Problem {
    Problem::new(Kind::NotFound, "there is nothing at this address")
        .hint("A game is at /games/42.pdf, .html, .json or .png, and the lists are in /wordlists.json.")
}

pub(super) fn respond(state: &State, request: &HttpRequest, problem: &Problem) -> HttpResponse {
    let status = status(problem.kind);
    let mut response = HttpResponse::build(status);
    response.insert_header((header::CACHE_CONTROL, "no-store")).insert_header((header::VARY, "Accept"));
    match problem.kind {
        Kind::Unavailable => {
            response.insert_header((header::RETRY_AFTER, RETRY_SECONDS));
        }
        Kind::TooOften => {
            response.insert_header((header::RETRY_AFTER, state.limits.seconds_a_request()));
        }
        // The rest of the body is not worth reading.
        Kind::TooSlow | Kind::TooLarge => {
            response.force_close();
        }
        // Only these are logged with their message: the others may quote a user's words.
        Kind::Template | Kind::Failure => tracing::error!("{problem}"),
        _ => {}
    }
    let details = Details::of(problem);
    let accepts = request.headers().get(header::ACCEPT).and_then(|value| value.to_str().ok()).unwrap_or_default();
    if accepts.starts_with("text/html")
        && let Ok(page) = page(state, request, problem)
    {
        return response.content_type(content_type("html")).body(page);
    }
    response.content_type(CONTENT_TYPE).json(details)
}

/// The problem for a reader, who wants the game and cannot mend the server.
fn page(state: &State, request: &HttpRequest, problem: &Problem) -> Result<String> {
    let link = Link::mended(state, request.path(), request.query_string());
    let mut trouble = Trouble { heading: "site_failed", detail: problem.to_string(), ..Trouble::default() };
    match problem.kind {
        Kind::Input | Kind::NotFound => {
            let is_new =
                |path: &String| request.uri().path_and_query().is_none_or(|asked| asked.as_str()[1..] != *path);
            let corrected = link.as_ref().filter(|link| link.works).map(Link::path).filter(is_new);
            trouble.heading = if corrected.is_some() { "site_slip" } else { "site_broken_link" };
            if let Some(path) = corrected {
                if problem.field.is_none() {
                    trouble.advice = Some("site_meant");
                    trouble.detail = format!("/{path}");
                }
                trouble.ways.push(Onward { label: "site_corrected", path });
            }
        }
        Kind::Unavailable | Kind::Failure | Kind::Template => {
            let page = link.as_ref().and_then(Link::as_page);
            let advice = Some(if page.is_some() { "site_prints_in_browser" } else { "site_try_again" });
            let ways = Vec::from_iter(page.map(|page| Onward { label: "site_open_as_page", path: page.path() }));
            trouble = Trouble { heading: "site_not_now", advice, detail: String::new(), ways };
        }
        _ => {}
    }
    trouble.ways.extend(link.map(|link| Onward { label: "site_change_options", path: link.generator() }));
    state.site().problem_page(&trouble, request.path().matches('/').count().saturating_sub(1))
}

/// A whole response as text, for a request that never reached the router.
pub(super) fn raw_response(problem: &Problem) -> String {
    let status = status(problem.kind);
    let body = json::to_text(&Details::of(problem));
    let headers = format!("content-type: {CONTENT_TYPE}\r\ncontent-length: {}\r\nconnection: close", body.len());
    format!("HTTP/1.1 {status}\r\n{headers}\r\naccess-control-allow-origin: *\r\n\r\n{body}")
}
