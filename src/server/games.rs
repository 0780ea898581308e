//! Everything under `/games/`.

use actix_web::{
    HttpRequest, HttpResponse,
    http::{Method, StatusCode, header},
    web::{Data, Payload},
};
use percent_encoding::percent_decode_str;

use super::{
    State,
    account::Lease,
    cache, oembed, reading,
    resource::FRAME_POLICY,
    schedule::Schedule,
    upload::{self, ParsedRequest},
    writing,
};
use crate::{
    game::Id,
    job::{Job, after_path, to_query},
    options::{Mode, Options, Pairs, Picture},
    press::Format,
    problem::Result,
    sheet::path_segment,
    site::{GamePage, View},
    words::Budget,
};

/// A game never changes, but its look may with a new version.
const CACHE_FOR_A_DAY: &str = "public, max-age=86400";
/// Proxies refuse large headers. The JSON has all the notes.
const MAX_NOTES_HEADER: usize = 2000;
/// A game's page has up to about this many links to games and their files.
const LINKS_A_PAGE: usize = 24;
/// Checking a job looks at each word of its list. A list of up to this many is not worth a thread of the pool.
const SHORT_LIST: usize = 2000;

/// What a path asks for, beside the id.
#[derive(Clone, Copy)]
pub(super) enum Target {
    /// `42.pdf` and the other endings, and `42/sheets.html`.
    File(Format),
    /// `42/a.pdf` and the other endings: the sheets of one side.
    Side(Format),
    /// `42/game.html` and the other pages.
    Page(View),
    /// `42`, which lacks its slash.
    Bare,
}

/// A part of the path, by its name in the route. The router leaves `%`, `/` and `+` escaped.
fn part(request: &HttpRequest, name: &str) -> String {
    percent_decode_str(request.match_info().query(name)).decode_utf8_lossy().into_owned()
}

pub(super) async fn answer(
    state: &Data<State>,
    request: &HttpRequest,
    target: Target,
    payload: Payload,
) -> Result<HttpResponse> {
    state.rate_limit.check(request)?;
    let id = part(request, "id");
    let schedule = Schedule::of_game(request.query_string());
    if let Some(real) = schedule.stand_in(&id) {
        // A reserved id such as `today` is plain ASCII, and ends at the first dot or slash.
        let after_games = request.path().splitn(3, '/').last().unwrap_or_default();
        let rest = after_games.find(['.', '/']).map_or("", |end| &after_games[end..]);
        // Today's game is the feed's newest, and takes its place in any run. Of two keys alike, the later one counts.
        let options = Options::default().with_query(request.query_string(), &state.library).unwrap_or_default();
        let is_newest = id.eq_ignore_ascii_case("today") && options.games.is_none();
        let own = if is_newest { options.varying_at(schedule.newest()) } else { Pairs::new() };
        return Ok(redirect(request, &format!("{real}{rest}"), &own));
    }
    let mut parsed = upload::parse_request(state, request, payload).await?;
    match target {
        Target::Bare => Ok(redirect(request, &format!("{}/", path_segment(&Id::parse(&id)?)), &[])),
        Target::Page(view) => {
            if view == View::Answers {
                // Only a puzzle has a page of answers.
                parsed.options.mode = Some(Mode::Solo);
            }
            let query = parsed.options.pairs();
            let (job, lease) = resolve(state, id, parsed).await?;
            let cost = writing::cost(LINKS_A_PAGE * after_path(&query).len());
            let (shared, origin) = (state.clone(), Some(oembed::origin(request)));
            let write = move || {
                let _held_until_written = lease;
                shared.site().game_page(view, &GamePage { origin, ..schedule.page(job, query) })
            };
            let page = writing::resource(state, cost, "html", write).await?;
            let mut response = HttpResponse::Ok();
            response.insert_header((header::CACHE_CONTROL, "no-cache"));
            if view == View::Frame {
                response.insert_header((header::CONTENT_SECURITY_POLICY, FRAME_POLICY));
            }
            Ok(page.respond(request, response))
        }
        Target::Side(format) => {
            parsed.options.set("side", &part(request, "side"))?;
            if format == Format::Png {
                parsed.options.picture = Some(Picture::Sheet);
            }
            let (job, _lease) = &resolve(state, id, parsed).await?;
            file(state, request, job, format).await
        }
        Target::File(format) => {
            let (job, _lease) = &resolve(state, id, parsed).await?;
            file(state, request, job, format).await
        }
    }
}

/// The new address is relative, so that it holds behind a proxy that adds a path.
fn redirect(request: &HttpRequest, to: &str, added: &[(&str, String)]) -> HttpResponse {
    let up = "../".repeat(request.path().matches('/').count() - 1);
    let added = if added.is_empty() { String::new() } else { format!("&{}", to_query(added)) };
    let query = request.uri().query().filter(|query| !query.is_empty()).map(|query| format!("?{query}{added}"));
    // 307 keeps the body of a POST.
    HttpResponse::build(if request.method() == Method::POST {
        StatusCode::TEMPORARY_REDIRECT
    } else {
        StatusCode::FOUND
    })
    .insert_header((header::LOCATION, format!("{up}games/{to}{}", query.unwrap_or_default())))
    .insert_header((header::CACHE_CONTROL, "no-store"))
    .finish()
}

/// The job, with a lease for its words unless they are one of the library's short lists.
pub(super) async fn resolve(state: &Data<State>, id: String, parsed: ParsedRequest) -> Result<(Job, Option<Lease>)> {
    let Options { words, list, skip, gloss, .. } = &parsed.options;
    let is_long = state.library.get(parsed.options.list().trim()).is_ok_and(|list| list.words.len() > SHORT_LIST);
    let makes_a_list = !parsed.files.is_empty()
        || words.is_some()
        || skip.is_some()
        || gloss.is_some()
        || list.as_ref().is_some_and(|names| names.contains(','));
    let shared = state.clone();
    let resolve = move |budget: &Budget| {
        let (options, files) = parsed.parts();
        Job::resolve_within(&id, options, files, &shared.library, shared.base_url.clone(), budget)
    };
    if !makes_a_list && !is_long {
        return Ok((resolve(&Budget::full())?, None));
    }
    let (job, lease) = reading::read(&state.account, resolve, |job| job.source.weight()).await?;
    Ok((job, Some(lease)))
}

async fn file(state: &Data<State>, request: &HttpRequest, job: &Job, format: Format) -> Result<HttpResponse> {
    let sheet = format.shows_sheet(job).then(|| format.sheet_of(job)).transpose()?;
    let job = sheet.as_ref().unwrap_or(job);
    // A preview shows the first game's words, whatever the pack.
    let first = (format == Format::Png && sheet.is_none()).then(|| Job { side: job.poster_side(), ..job.single(0) });
    let (resource, was_cached) = cache::get(state, first.as_ref().unwrap_or(job), format).await?;
    let stem = file_stem(state, job).await?;
    let ending = format.ending();
    let disposition = if stem.is_ascii() {
        format!("inline; filename=\"{stem}.{ending}\"")
    } else {
        format!("inline; filename=\"cluepad.{ending}\"; filename*=UTF-8''{}.{ending}", path_segment(&stem))
    };
    let mut response = HttpResponse::Ok();
    response
        .insert_header((
            header::CACHE_CONTROL,
            if request.method() == Method::POST { "no-store" } else { CACHE_FOR_A_DAY },
        ))
        .insert_header((header::CONTENT_DISPOSITION, disposition))
        .insert_header((header::CACHE_STATUS, if was_cached { "cluepad; hit" } else { "cluepad; fwd=miss" }));
    if matches!(format, Format::Html | Format::Svg) {
        response.insert_header((header::CONTENT_SECURITY_POLICY, state.sheet_policy.as_str()));
    }
    for (name, texts) in [("notes", job.notes()), ("warnings", job.warnings())] {
        if !texts.is_empty() {
            response.insert_header((format!("cluepad-{name}"), list_header(texts, name)));
        }
    }
    Ok(resource.respond(request, response))
}

/// A side that must not learn the id has checks in its file's name. Those take a deal, which may shuffle a long list.
async fn file_stem(state: &State, job: &Job) -> Result<String> {
    if !job.hides_id(job.side) {
        return Ok(job.file_stem());
    }
    let job = job.clone();
    let lease = state.account.admit(writing::cost(0)).await?;
    writing::on_pool(lease, move |_lease| Ok(job.file_stem())).await
}

/// A JSON array in plain ASCII, of as many notes or warnings as fit.
fn list_header(notes: &[String], noun: &str) -> String {
    let ascii = |unit: u16| match u8::try_from(unit) {
        Ok(byte @ b' '..=b'~') => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    let mut kept = Vec::new();
    let mut length = 0;
    for note in notes {
        let escaped: String = serde_json::json!(note).to_string().encode_utf16().map(ascii).collect();
        length += escaped.len();
        if length > MAX_NOTES_HEADER {
            break;
        }
        kept.push(escaped);
    }
    if kept.len() < notes.len() {
        kept.push(format!("\"and {} more {noun}\"", notes.len() - kept.len()));
    }
    format!("[{}]", kept.join(", "))
}
