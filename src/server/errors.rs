//! The one place where a problem becomes a response.

use std::time::Duration;

use actix_web::{
    HttpRequest, HttpResponse,
    http::{StatusCode, Uri, header},
    web::Data,
};
use serde::Serialize;
use tokio::time::timeout;
use utoipa::ToSchema;

use super::{
    State,
    account::Lease,
    body::{Pieces, counted},
    repair::Link,
    resource::content_type,
    writing,
};
use crate::{
    json,
    problem::{Kind, Problem, Result},
    site::{Onward, Trouble},
};

pub(super) const CONTENT_TYPE: &str = "application/problem+json";

/// A full queue moves on, and Chrome starts again, within about this long.
const RETRY_SECONDS: u32 = 2;
/// A problem may be that the server is busy, so its page waits only this long for a place. Then it is sent as JSON.
const LONGEST_WAIT_FOR_A_PAGE: Duration = Duration::from_secs(2);
/// A problem's page shows the address, and leads on to a few others like it.
const LINKS_A_PAGE: usize = 4;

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
        .hint("A game is at /games/42.pdf, .html, .json, .png or .svg, and the lists are in /wordlists.json.")
}

pub(super) async fn respond(state: &Data<State>, request: &HttpRequest, problem: &Problem) -> HttpResponse {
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
        && let Some(page) = page_in_turn(state, request.uri().clone(), problem.clone()).await
    {
        return response.content_type(content_type("html")).body(page);
    }
    response.content_type(CONTENT_TYPE).json(details)
}

async fn page_in_turn(state: &Data<State>, uri: Uri, problem: Problem) -> Option<Pieces> {
    let cost = writing::cost(LINKS_A_PAGE * uri.to_string().len());
    let lease = timeout(LONGEST_WAIT_FOR_A_PAGE, state.account.admit(cost)).await.ok()?.ok()?;
    let shared = state.clone();
    let write = move |mut lease: Lease| {
        let page = page(&shared, &uri, &problem)?;
        lease.keep(page.capacity());
        Ok(Pieces(counted(page.into(), lease.into())))
    };
    writing::on_pool(lease, write).await.ok()
}

/// The problem for a reader, who wants the game and cannot mend the server.
fn page(state: &State, uri: &Uri, problem: &Problem) -> Result<String> {
    let link = Link::mended(state, uri.path(), uri.query().unwrap_or_default());
    let mut trouble = Trouble { heading: "site_failed", detail: problem.to_string(), ..Trouble::default() };
    match problem.kind {
        Kind::Input | Kind::NotFound => {
            let is_new = |path: &String| uri.path_and_query().is_none_or(|asked| asked.as_str()[1..] != *path);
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
    state.site().problem_page(&trouble, uri.path().matches('/').count().saturating_sub(1))
}

/// A whole response as text, for a request that never reached the router.
pub(super) fn raw_response(problem: &Problem) -> String {
    let status = status(problem.kind);
    let body = json::to_text(&Details::of(problem));
    let headers = format!("content-type: {CONTENT_TYPE}\r\ncontent-length: {}\r\nconnection: close", body.len());
    format!("HTTP/1.1 {status}\r\n{headers}\r\naccess-control-allow-origin: *\r\n\r\n{body}")
}
