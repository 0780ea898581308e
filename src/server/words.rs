//! `/words.json`: the words that are read from a request's body.

use actix_web::{HttpRequest, HttpResponse, http::header, web::Payload};

use super::{State, upload};
use crate::{
    json::{self, Words},
    options::Options,
    problem::Result,
    words::Reading,
};

pub(super) async fn answer(state: &State, request: &HttpRequest, payload: Payload) -> Result<HttpResponse> {
    state.rate_limit.check(request)?;
    let mut options = Options::from_query(request.query_string(), &state.library)?;
    let (files, _held) = upload::files(state, request, payload, &mut options).await?;
    let read = move || {
        let reading = Reading::of(options.words.as_deref(), &files, options.column.as_deref())?;
        Ok(json::to_text(&Words::from(reading)))
    };
    let body = state.uploads.read(read).await?;
    Ok(HttpResponse::Ok()
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .content_type("application/json")
        .body(body))
}
