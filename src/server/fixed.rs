//! The pages and files that never change while the server runs.

use std::{collections::HashMap, sync::Arc};

use actix_web::{HttpRequest, HttpResponse, http::header};
use percent_encoding::percent_decode_str;
use serde::Serialize;

use super::{State, errors::not_found, openapi, resource::Resource};
use crate::{
    html::Bundle,
    problem::{Problem, Result},
    site::{SharedFile, Site},
};

const SWAGGER_STYLES: &str = "swagger-ui.css";
const SWAGGER_FILES: [&str; 2] = [SWAGGER_STYLES, "swagger-ui-bundle.js"];
/// A year is the longest that caches are asked to keep anything.
const CACHE_FOR_GOOD: &str = "public, max-age=31536000, immutable";
/// A cache must ask about a file whose name does not change with its contents. The ETag makes that cheap.
const ASK_FIRST: &str = "no-cache";

pub(super) struct Fixed {
    resource: Resource,
    cache_control: &'static str,
}

/// The variables of `docs.html`.
#[derive(Serialize)]
struct Docs {
    script_path: String,
}

/// Every such file, by its path without the first slash.
pub(super) fn all(site: &Site, most_games: u32) -> Result<HashMap<String, Fixed>> {
    let mut files = site.shared_files()?;
    files.push(SharedFile::changing("openapi.json", openapi(most_games)));
    let docs = Docs { script_path: site.theme.script_path(Bundle::Docs) };
    files.push(SharedFile::changing("docs.html", site.theme.render("docs.html", &docs)?));
    let config = Arc::new(utoipa_swagger_ui::Config::default());
    for name in SWAGGER_FILES {
        let file = utoipa_swagger_ui::serve(name, config.clone()).ok().flatten();
        let file = file.ok_or_else(|| Problem::failure(format!("{name} is missing from this build")))?;
        if name == SWAGGER_STYLES {
            files.push(SharedFile::changing("docs/swagger-ui-dark.css", always_dark(&file.bytes)));
        }
        files.push(SharedFile::changing(format!("docs/{name}"), file.bytes));
    }
    let fixed = |SharedFile { path, bytes, is_permanent }| {
        let resource = Resource::new(path.rsplit('.').next().unwrap_or_default(), bytes);
        (path, Fixed { resource, cache_control: if is_permanent { CACHE_FOR_GOOD } else { ASK_FIRST } })
    };
    Ok(files.into_iter().map(fixed).collect())
}

/// Swagger UI's dark rules wait for a class. In this copy they apply at once, so a link's media query can choose them.
fn always_dark(styles: &[u8]) -> String {
    String::from_utf8_lossy(styles).replace("html.dark-mode", "html:root")
}

fn find<'a>(state: &'a State, path: &str) -> Option<&'a Fixed> {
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
    let Fixed { resource, cache_control } = find(state, request.path()).ok_or_else(not_found)?;
    let mut response = HttpResponse::Ok();
    response.insert_header((header::CACHE_CONTROL, *cache_control));
    Ok(resource.respond(request, response))
}
