//! `/words.json`: the words that are read from a request's body.

use actix_web::{
    HttpRequest, HttpResponse,
    http::header,
    web::{Data, Payload},
};

use super::{
    State,
    body::{Pieces, counted},
    reading, upload,
};
use crate::{
    json::{self, Words},
    problem::Result,
    words::{Budget, Reading},
};

pub(super) async fn answer(state: &Data<State>, request: &HttpRequest, payload: Payload) -> Result<HttpResponse> {
    state.rate_limit.check(request)?;
    let parsed = upload::parse_request(state, request, payload).await?;
    let read = move |budget: &Budget| {
        let (options, files) = parsed.parts();
        let reading = Reading::of(options.words.as_deref(), files, options.reading(), budget)?;
        Ok(json::to_text(&Words::from(reading)))
    };
    let (body, lease) = reading::read(&state.account, read, String::capacity).await?;
    Ok(HttpResponse::Ok()
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .content_type("application/json")
        .body(Pieces(counted(body.into(), lease.into()))))
}
