//! What every response gets: the common headers, a count and a line in the log.

use std::time::Instant;

use actix_web::{
    HttpResponse,
    body::BoxBody,
    dev::{ServiceRequest, ServiceResponse},
    http::header::{self, HeaderValue},
    middleware::Next,
    web::Data,
};

use super::{State, resource::PAGE_POLICY};

pub(super) async fn finish(
    state: Data<State>,
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let began = Instant::now();
    let (request, mut response) = next.call(request).await?.into_parts();
    add_headers(&mut response, request.match_info().as_str());
    let status = response.status().as_u16();
    state.metrics.requests.get_or_create(&[("status", status)]).inc();
    // The query is left out, as it may hold a user's words.
    tracing::info!("{} {} {status} {:.1?}", request.method(), request.path(), began.elapsed());
    Ok(ServiceResponse::new(request, response))
}

fn add_headers(response: &mut HttpResponse, path: &str) {
    let headers = response.headers_mut();
    let is_page = headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    if is_page && !headers.contains_key(header::CONTENT_SECURITY_POLICY) {
        headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(PAGE_POLICY));
    }
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // Games and lists are public, and no request carries credentials.
    if !matches!(path, "/metrics" | "/healthz") {
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
        headers.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static("*"));
    }
}
