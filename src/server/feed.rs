//! `/feed.xml`: a game for each day or each week, with the options of the query.

use actix_web::{
    HttpRequest, HttpResponse,
    http::header,
    web::{Data, Payload},
};

use super::{State, games, schedule::Schedule, upload, writing};
use crate::{
    game::Id,
    job::{Job, after_path},
    options::{Options, Pairs},
    problem::Result,
    site::FEED_ENTRIES,
};

const CACHE_FOR_TEN_MINUTES: &str = "public, max-age=600";
/// An entry has a link to each file of its game.
const LINKS_AN_ENTRY: usize = 6;

pub(super) async fn answer(state: &Data<State>, request: &HttpRequest, payload: Payload) -> Result<HttpResponse> {
    state.rate_limit.check(request)?;
    let schedule = Schedule::of_feed(request.query_string())?;
    let parsed = upload::parse_request(state, request, payload).await?;
    let options = parsed.options.clone();
    let (job, lease) = games::resolve(state, Id::of_date(schedule.start).to_string(), parsed).await?;
    let job = Job { step: schedule.calendar.publish.days(), ..job };

    let query = after_path(&[options.pairs(), schedule.pairs.clone()].concat());
    let cost = writing::cost(FEED_ENTRIES * LINKS_AN_ENTRY * query.len());
    let shared = state.clone();
    let write = move || {
        let _held_until_written = lease;
        let newest = (0..schedule.calendar.games_out(schedule.start)).rev().take(FEED_ENTRIES);
        let latest: Vec<_> = newest.map(|index| schedule.page(job.single(index), own_query(&options, index))).collect();
        shared.site().feed(job.summary(), &query, &latest, &options.tz(), "")
    };
    let feed = writing::resource(state, cost, "xml", write).await?;
    let mut response = HttpResponse::Ok();
    response.insert_header((header::CACHE_CONTROL, CACHE_FOR_TEN_MINUTES));
    Ok(feed.respond(request, response))
}

/// The feed's options with one game's own value for each run, and its own title, so that its links last.
fn own_query(options: &Options, index: u32) -> Pairs {
    let own = options.varying_at(index);
    let in_force = |pair: (&'static str, String)| own.iter().find(|(name, _)| *name == pair.0).cloned().unwrap_or(pair);
    options.pairs().into_iter().map(in_force).collect()
}
