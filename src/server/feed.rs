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
    options::Pairs,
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
    let (options, zone) = (parsed.options.pairs(), parsed.options.tz());
    let (job, lease) = games::resolve(state, Id::of_date(schedule.start).to_string(), parsed).await?;
    let job = Job { step: schedule.calendar.publish.days(), ..job };

    let query = after_path(&[options.clone(), schedule.pairs.clone()].concat());
    let cost = writing::cost(FEED_ENTRIES * LINKS_AN_ENTRY * query.len());
    let shared = state.clone();
    let write = move || {
        let _held_until_written = lease;
        let newest = (0..schedule.calendar.games_out(schedule.start)).rev().take(FEED_ENTRIES);
        let latest: Vec<_> = newest
            .map(|index| job.single(index))
            .map(|game| schedule.page(game.clone(), own_query(&game, &options)))
            .collect();
        shared.site().feed(job.summary(), &query, &latest, &zone, "")
    };
    let feed = writing::resource(state, cost, "xml", write).await?;
    let mut response = HttpResponse::Ok();
    response.insert_header((header::CACHE_CONTROL, CACHE_FOR_TEN_MINUTES));
    Ok(feed.respond(request, response))
}

/// The feed's options with one game's own value for each run, and its own title, so that its links last.
fn own_query(game: &Job, options: &Pairs) -> Pairs {
    let own = [game.variant.settings(), vec![("title", game.look.title.clone())]].concat();
    let varies = |name: &str| ["level", "turns", "mistakes", "title"].contains(&name);
    let value = |(name, value): &(&'static str, String)| {
        let own = own.iter().find(|(other, _)| other == name && varies(name));
        (*name, own.map_or(value, |(_, own)| own).clone())
    };
    options.iter().map(value).collect()
}
