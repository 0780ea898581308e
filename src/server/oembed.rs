//! `/oembed.json`. It only reads the address that it is given, and fetches nothing.

use actix_web::{HttpRequest, HttpResponse, http::header, web::Data};
use percent_encoding::percent_decode_str;
use url::Url;

use super::{
    State, games,
    schedule::{Schedule, given},
    upload::ParsedRequest,
    writing,
};
use crate::{
    fresh,
    options::Options,
    problem::{Kind, Problem, Result},
    site::GamePage,
};

/// Each key with its help and an example. Only the first is needed.
pub(super) const PARAMETERS: [(&str, &str, &str); 3] = [
    ("url", "The address of a game's page on this server", "http://127.0.0.1:8080/games/42/game.html"),
    ("maxwidth", "The widest frame that is wanted, in pixels", "600"),
    ("maxheight", "The highest frame that is wanted, in pixels", "1000"),
];
/// The answer has the page's address, the frame's and the picture's.
const LINKS: usize = 3;
const PAGE_NAMES: [&str; 4] = ["", "game.html", "index.html", "embed.html"];

/// The server's address as the client sees it, unless a proxy adds a path.
pub(super) fn origin(request: &HttpRequest) -> String {
    let connection = request.connection_info();
    format!("{}://{}", connection.scheme(), connection.host())
}

/// The id in `url`, if that is a game's page at `address`. The scheme may differ, as people type either.
fn id_in(url: &Url, address: &str) -> Option<String> {
    let site = Url::parse(address).ok().filter(|site| site.authority() == url.authority())?;
    let rest = url.path().strip_prefix(site.path().trim_end_matches('/'))?.strip_prefix("/games/")?;
    let (id, name) = rest.split_once('/').unwrap_or((rest, ""));
    (PAGE_NAMES.contains(&name) && !id.contains('.')).then(|| percent_decode_str(id).decode_utf8_lossy().into_owned())
}

pub(super) async fn answer(state: &Data<State>, request: &HttpRequest) -> Result<HttpResponse> {
    state.rate_limit.check(request)?;
    let address = state.base_url.as_deref().map_or_else(|| origin(request), str::to_owned);
    let url = given(request.query_string(), "url").and_then(|url| Url::parse(&url).ok());
    let (id, url) = url.and_then(|url| Some((id_in(&url, &address)?, url))).ok_or_else(|| {
        Problem::new(Kind::NotFound, "url is not the address of a game's page on this server")
            .hint(format!("Give one such as {address}/games/42/game.html."))
    })?;
    let query = url.query().unwrap_or_default();
    let options = Options::up_to(state.limits.max_games).with_query(query, &state.library)?;
    let schedule = Schedule::of_game(query);
    let is_today = id.eq_ignore_ascii_case("today");
    let id = fresh::stand_in(&id, schedule.calendar.today).unwrap_or(id);
    let pairs = options.pairs();
    let (job, lease) = games::resolve(state, id, ParsedRequest::of(options)).await?;
    let most = |name| given(request.query_string(), name).and_then(|pixels| pixels.parse().ok()).unwrap_or(u32::MAX);
    let most = (most("maxwidth"), most("maxheight"));
    let shared = state.clone();
    let write = move || {
        let _held_until_written = lease;
        shared.site().oembed(&GamePage { is_today, ..schedule.page(job, pairs) }, &address, most)
    };
    let answer = writing::resource(state, writing::cost(LINKS * query.len()), "json", write).await?;
    let mut response = HttpResponse::Ok();
    response.insert_header((header::CACHE_CONTROL, "no-cache"));
    Ok(answer.respond(request, response))
}
