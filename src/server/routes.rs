//! Which request goes where, and what every response has.

use std::{collections::HashMap, sync::Arc, time::Instant};

use actix_web::{
    HttpRequest, HttpResponse,
    http::{
        Method,
        header::{self, HeaderValue},
    },
    web::{Data, Payload},
};
use percent_encoding::percent_decode_str;

use super::{
    State, errors, games, metrics, openapi,
    resource::{PAGE_POLICY, Resource},
    upload,
};
use crate::{
    json::{self, Words},
    options::Options,
    problem::{Kind, Problem, Result},
    site::Site,
    words::Reading,
};

pub(super) const READING: &str = "GET, HEAD, OPTIONS";
const SWAGGER_FILES: [&str; 2] = ["swagger-ui.css", "swagger-ui-bundle.js"];

/// The pages and files that never change, by their path.
pub(super) fn fixed(site: &Site) -> Result<HashMap<String, Resource>> {
    let mut files: Vec<(String, Vec<u8>)> =
        site.shared_files()?.into_iter().map(|(path, text)| (path, text.into())).collect();
    files.push(("openapi.json".into(), openapi().into()));
    files.push(("docs.html".into(), site.theme.render("docs.html", &serde_json::json!({}))?.into()));
    let config = Arc::new(utoipa_swagger_ui::Config::default());
    for name in SWAGGER_FILES {
        let file = utoipa_swagger_ui::serve(name, config.clone()).ok().flatten();
        let file = file.ok_or_else(|| Problem::failure(format!("{name} is missing from this build")))?;
        files.push((format!("docs/{name}"), file.bytes.into_owned()));
    }
    let resource = |(path, bytes): (String, _)| {
        let resource = Resource::new(path.rsplit('.').next().unwrap_or_default(), bytes);
        (path, resource)
    };
    Ok(files.into_iter().map(resource).collect())
}

pub(super) async fn answer(state: Data<State>, request: HttpRequest, payload: Payload) -> HttpResponse {
    let began = Instant::now();
    let path = request.path().strip_prefix('/').unwrap_or_default();
    let answered = match path.strip_prefix("games/") {
        Some(rest) => games::answer(&state, &request, rest, payload).await,
        None if path == "words.json" => words(&state, &request, payload).await,
        None => other(&state, &request, path),
    };
    let mut response = answered.unwrap_or_else(|problem| errors::respond(&state, &request, &problem));
    add_headers(&mut response, path);
    let status = response.status().as_u16();
    state.metrics.requests.get_or_create(&[("status", status)]).inc();
    // Not the query, which may hold a user's words.
    tracing::info!("{} {} {status} {:.1?}", request.method(), request.path(), began.elapsed());
    response
}

async fn words(state: &State, request: &HttpRequest, payload: Payload) -> Result<HttpResponse> {
    if let Some(response) = allow(state, request, "POST, OPTIONS") {
        return Ok(response);
    }
    state.rate_limit.check(request)?;
    let mut options = Options::from_query(request.query_string(), &state.library)?;
    let (files, _held) = upload::files(state, request, payload, &mut options).await?;
    let read = move || {
        let Reading { words, notes } = Reading::of(options.words.as_deref(), &files, options.column.as_deref())?;
        Ok(json::to_text(&Words { words, notes }))
    };
    let body = state.uploads.read(read).await?;
    Ok(HttpResponse::Ok()
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .content_type("application/json")
        .body(body))
}

fn other(state: &State, request: &HttpRequest, path: &str) -> Result<HttpResponse> {
    let path = percent_decode_str(path).decode_utf8_lossy();
    let fixed = state.fixed.get(match path.as_ref() {
        "" => "index.html",
        "docs" => "docs.html",
        path => path,
    });
    if fixed.is_none() && !matches!(path.as_ref(), "healthz" | "metrics" | "docs/") {
        return Err(not_found());
    }
    if let Some(response) = allow(state, request, READING) {
        return Ok(response);
    }
    let mut response = HttpResponse::Ok();
    // The files' names do not change with their contents, so a cache must ask; the ETag makes that cheap.
    response.insert_header((header::CACHE_CONTROL, if fixed.is_some() { "no-cache" } else { "no-store" }));
    Ok(match (fixed, path.as_ref()) {
        (Some(resource), _) => resource.respond(request, response),
        (_, "healthz") => state.health.check().map(|()| response.json(serde_json::json!({ "status": "ok" })))?,
        (_, "metrics") => response.content_type(metrics::CONTENT_TYPE).body(metrics::text(state)),
        _ => HttpResponse::Found().insert_header((header::LOCATION, "../docs")).finish(),
    })
}

pub(super) fn not_found() -> Problem {
    Problem::new(Kind::NotFound, "there is nothing at this address")
        .hint("A game is at /games/42.pdf, .html, .json or .png, and the lists are in /wordlists.json.")
}

/// The response for a method that is not to be served: a preflight, or a refusal.
pub(super) fn allow(state: &State, request: &HttpRequest, methods: &'static str) -> Option<HttpResponse> {
    let mut response = if request.method() == Method::OPTIONS {
        HttpResponse::NoContent()
            .insert_header((header::ACCESS_CONTROL_ALLOW_METHODS, methods))
            .insert_header((header::ACCESS_CONTROL_ALLOW_HEADERS, "*"))
            .insert_header((header::ACCESS_CONTROL_MAX_AGE, 86400))
            .finish()
    } else if methods.split(", ").any(|method| request.method() == method) {
        return None;
    } else {
        let problem = Problem::new(Kind::WrongMethod, "this address does not take that method");
        errors::respond(state, request, &problem.hint(format!("Use one of {methods}.")))
    };
    response.headers_mut().insert(header::ALLOW, HeaderValue::from_static(methods));
    Some(response)
}

fn add_headers(response: &mut HttpResponse, path: &str) {
    let headers = response.headers_mut();
    let is_page = headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    if is_page && !headers.contains_key(header::CONTENT_SECURITY_POLICY) {
        headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(PAGE_POLICY));
    }
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // Games and lists are public, and no request carries credentials.
    if !matches!(path, "metrics" | "healthz") {
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
        headers.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static("*"));
    }
}
