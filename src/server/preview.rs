//! Serves a built folder to this computer alone, and has its pages reload when it is built again.

use std::{
    fs,
    net::{Ipv4Addr, SocketAddr},
    path::{Component, Path},
    sync::{Arc, Mutex},
};

use actix_web::{App, HttpRequest, HttpResponse, HttpServer, http::StatusCode, http::header, rt::System, web};
use percent_encoding::percent_decode_str;
use serde::Serialize;

use super::resource::content_type;
use crate::{
    parallel::lock,
    problem::{Problem, Result},
};

/// `static/js/pages/preview.js` asks here.
const STATUS_PATH: &str = "/.preview.json";
const SCRIPT: &str = include_str!("../../static/bundles/preview.js");

/// How the last build went.
#[derive(Default, Serialize)]
pub(crate) struct Shown {
    pub(crate) builds: u64,
    pub(crate) problem: Option<String>,
}

fn answer(dir: &Path, shown: &Shown, request: &HttpRequest) -> HttpResponse {
    if request.path() == STATUS_PATH {
        return HttpResponse::Ok().json(shown);
    }
    let path = percent_decode_str(request.path().trim_start_matches('/')).decode_utf8_lossy();
    let name = if path.is_empty() || path.ends_with('/') { format!("{path}index.html") } else { path.into_owned() };
    let is_inside = Path::new(&name).components().all(|part| matches!(part, Component::Normal(_)));
    let (status, ending, mut bytes) = match is_inside.then(|| fs::read(dir.join(&name)).ok()).flatten() {
        Some(bytes) => (StatusCode::OK, name.rsplit('.').next().unwrap_or_default(), bytes),
        None => (StatusCode::NOT_FOUND, "html", fs::read(dir.join("404.html")).unwrap_or_default()),
    };
    if ending == "html" {
        bytes.extend(format!("<script data-builds=\"{}\">{SCRIPT}</script>", shown.builds).bytes());
    }
    let mut response = HttpResponse::build(status);
    response.content_type(content_type(ending)).insert_header((header::CACHE_CONTROL, "no-store")).body(bytes)
}

/// Serves `dir` until a signal ends it.
pub(crate) fn preview(dir: &Path, port: u16, shown: Arc<Mutex<Shown>>, listening: impl Fn(SocketAddr)) -> Result<()> {
    let dir: Arc<Path> = dir.into();
    let handler = move |request: HttpRequest| std::future::ready(answer(&dir, &lock(&shown), &request));
    let app = move || App::new().default_service(web::to(handler.clone()));
    System::new().block_on(async {
        let server = HttpServer::new(app).workers(1).shutdown_timeout(0).bind((Ipv4Addr::LOCALHOST, port));
        let server = server.map_err(|error| {
            Problem::failure(format!("cannot listen on port {port}: {error}")).hint("Choose another --port.")
        })?;
        server.addrs().into_iter().for_each(listening);
        server.run().await.map_err(|error| Problem::failure(format!("the server failed: {error}")))
    })
}
