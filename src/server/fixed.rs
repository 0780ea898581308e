//! The pages and files that never change while the server runs.

use std::{collections::HashMap, sync::Arc};

use actix_web::{HttpRequest, HttpResponse, http::header};
use percent_encoding::percent_decode_str;

use super::{State, errors::not_found, openapi, resource::Resource};
use crate::{
    problem::{Problem, Result},
    site::Site,
};

const SWAGGER_FILES: [&str; 2] = ["swagger-ui.css", "swagger-ui-bundle.js"];

/// Every such file, by its path without the first slash.
pub(super) fn all(site: &Site, most_games: u32) -> Result<HashMap<String, Resource>> {
    let mut files: Vec<(String, Vec<u8>)> =
        site.shared_files()?.into_iter().map(|(path, text)| (path, text.into())).collect();
    files.push(("openapi.json".into(), openapi(most_games).into()));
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

fn find<'a>(state: &'a State, path: &str) -> Option<&'a Resource> {
    let path = percent_decode_str(path.strip_prefix('/')?).decode_utf8_lossy();
    state.fixed.get(match path.as_ref() {
        "" => "index.html",
        "docs" => "docs.html",
        path => path,
    })
}

pub(super) fn exists(state: &State, path: &str) -> bool {
    find(state, path).is_some()
}

pub(super) fn answer(state: &State, request: &HttpRequest) -> Result<HttpResponse> {
    let resource = find(state, request.path()).ok_or_else(not_found)?;
    let mut response = HttpResponse::Ok();
    // The files' names do not change with their contents, so a cache must ask; the ETag makes that cheap.
    response.insert_header((header::CACHE_CONTROL, "no-cache"));
    Ok(resource.respond(request, response))
}
