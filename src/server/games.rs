//! Everything under `/games/`.

use actix_web::{
    HttpRequest, HttpResponse,
    http::{Method, StatusCode, header},
    web::{Data, Payload},
};
use percent_encoding::percent_decode_str;

use super::{
    State, cache,
    resource::Resource,
    routes::{READING, allow, not_found},
    upload,
};
use crate::{
    fresh,
    job::{Job, to_query},
    options::Options,
    press::Format,
    problem::{Problem, Result},
    sheet::path_segment,
    site::GamePage,
    words::WordFile,
};

/// A game never changes, but its look may with a new version.
const CACHE_FOR_A_DAY: &str = "public, max-age=86400";
/// Proxies refuse large headers. The JSON has all the notes.
const MAX_NOTES_HEADER: usize = 2000;

/// What a path asks for, beside the id.
enum Target<'a> {
    /// `42.pdf`, or `42/a.pdf` for one side.
    File(Format, Option<&'a str>),
    /// `42/` and `42/embed.html`, by their templates.
    Page(&'static str),
    /// `42`, which lacks its slash.
    Bare,
}

/// Splits what follows `/games/` into the id and the rest.
fn parse(path: &str) -> Option<(&str, Target<'_>)> {
    let (id, rest) = path.split_at(path.find(['.', '/']).unwrap_or(path.len()));
    let target = match rest {
        "" => Target::Bare,
        "/" | "/index.html" => Target::Page("game.html"),
        "/embed.html" => Target::Page("embed.html"),
        _ => match rest.strip_prefix('/') {
            Some(file) => Target::File(Format::Pdf, Some(file.strip_suffix(".pdf").filter(|side| !side.is_empty())?)),
            None => Target::File(Format::from_ending(&rest[1..])?, None),
        },
    };
    (!id.is_empty()).then_some((id, target))
}

pub(super) async fn answer(
    state: &Data<State>,
    request: &HttpRequest,
    path: &str,
    payload: Payload,
) -> Result<HttpResponse> {
    let (raw_id, target) = parse(path).ok_or_else(not_found)?;
    let takes_body = matches!(target, Target::File(format, None) if format != Format::Png);
    if let Some(response) = allow(state, request, if takes_body { "GET, HEAD, POST, OPTIONS" } else { READING }) {
        return Ok(response);
    }
    state.rate_limit.check(request)?;
    let id = percent_decode_str(raw_id).decode_utf8_lossy();
    let rest = &path[raw_id.len()..];
    if let Some(real) = fresh::stand_in(&id) {
        return Ok(redirect(request, path, &format!("{real}{rest}")));
    }
    let mut options = Options::from_query(request.query_string(), &state.library)?;
    match target {
        Target::Bare => Ok(redirect(request, path, &format!("{}/", path_segment(&crate::game::Id::parse(&id)?)))),
        Target::Page(template) => {
            let query = &after_path(&to_query(&options.pairs()));
            let job = &resolve(state, id.into_owned(), options, Vec::new()).await?;
            let page = state.site().game_page(template, &GamePage { job, query, printed: true })?;
            let mut response = HttpResponse::Ok();
            response.insert_header((header::CACHE_CONTROL, "no-cache"));
            Ok(Resource::new("html", page.into()).respond(request, response))
        }
        Target::File(format, side) => {
            side.map_or(Ok(()), |side| options.set("side", side))?;
            // The upload's share of memory is held to the end, as its words are.
            let (files, _held) = match *request.method() {
                Method::POST => upload::files(state, request, payload, &mut options)
                    .await
                    .map(|(files, held)| (files, Some(held)))?,
                _ => (Vec::new(), None),
            };
            let job = resolve(state, id.into_owned(), options, files).await?;
            file(state, request, &job, format).await
        }
    }
}

/// A query with its `?`, or nothing.
fn after_path(query: &str) -> String {
    if query.is_empty() { String::new() } else { format!("?{query}") }
}

/// Relative, so that it holds behind a proxy that adds a path.
fn redirect(request: &HttpRequest, from: &str, to: &str) -> HttpResponse {
    let up = "../".repeat(from.matches('/').count() + 1);
    // 307 keeps the body of a POST.
    HttpResponse::build(if request.method() == Method::POST {
        StatusCode::TEMPORARY_REDIRECT
    } else {
        StatusCode::FOUND
    })
    .insert_header((header::LOCATION, format!("{up}games/{to}{}", after_path(request.query_string()))))
    .insert_header((header::CACHE_CONTROL, "no-store"))
    .finish()
}

async fn resolve(state: &Data<State>, id: String, options: Options, files: Vec<WordFile>) -> Result<Job> {
    let most = state.limits.max_games;
    if let Some(games) = options.games.map(|games| games.0).filter(|&games| games > most) {
        return Err(Problem::input("games", format!("{games} games are more than this server's limit of {most}"))
            .hint("Ask for them in parts, or use cluepad print."));
    }
    let is_slow =
        !files.is_empty() || options.words.is_some() || options.list.as_ref().is_some_and(|names| names.contains(','));
    let shared = state.clone();
    let resolve = move || Job::resolve(&id, &options, &files, &shared.library, shared.base_url.clone());
    if !is_slow {
        return resolve();
    }
    state.uploads.read(resolve).await
}

async fn file(state: &Data<State>, request: &HttpRequest, job: &Job, format: Format) -> Result<HttpResponse> {
    // A picture shows the first game's words, whatever the pack and the side.
    let first = (format == Format::Png).then(|| Job { side: crate::options::Side::All, ..job.single(0) });
    let (resource, was_cached) = cache::get(state, first.as_ref().unwrap_or(job), format).await?;
    let name = format!("{}.{}", job.file_stem(), format.ending());
    let disposition = if name.is_ascii() {
        format!("inline; filename=\"{name}\"")
    } else {
        format!(
            "inline; filename=\"cluepad.{0}\"; filename*=UTF-8''{1}.{0}",
            format.ending(),
            path_segment(&job.file_stem())
        )
    };
    let mut response = HttpResponse::Ok();
    response
        .insert_header((
            header::CACHE_CONTROL,
            if request.method() == Method::POST { "no-store" } else { CACHE_FOR_A_DAY },
        ))
        .insert_header((header::CONTENT_DISPOSITION, disposition))
        .insert_header((header::CACHE_STATUS, if was_cached { "cluepad; hit" } else { "cluepad; fwd=miss" }));
    if format == Format::Html {
        response.insert_header((header::CONTENT_SECURITY_POLICY, state.sheet_policy.as_str()));
    }
    if !job.notes().is_empty() {
        response.insert_header(("cluepad-notes", notes_header(job.notes())));
    }
    Ok(resource.respond(request, response))
}

/// A JSON array in plain ASCII, of as many notes as fit.
fn notes_header(notes: &[String]) -> String {
    let ascii = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ b' '..=b'~') => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    let mut room = MAX_NOTES_HEADER;
    let escaped =
        notes.iter().map(|note| serde_json::json!(note).to_string().encode_utf16().map(ascii).collect::<String>());
    let mut kept: Vec<_> =
        escaped.take_while(|note| room.checked_sub(note.len()).inspect(|&left| room = left).is_some()).collect();
    if kept.len() < notes.len() {
        kept.push(format!("\"and {} more notes\"", notes.len() - kept.len()));
    }
    format!("[{}]", kept.join(", "))
}
