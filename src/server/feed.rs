//! `/feed.xml`: a game for each day or each week, with the options of the query.

use actix_web::{
    HttpRequest, HttpResponse,
    http::header,
    web::{self, Data, Payload},
};
use jiff::civil::Date;

use super::{State, games, resource::Resource, upload};
use crate::{
    fresh,
    game::Id,
    job::{Job, to_query},
    problem::{Problem, Result},
    site::{FEED_ENTRIES, Publish, date},
};

/// The keys that a feed takes beside the options, each with its help and an example.
pub(super) const PARAMETERS: [(&str, &str, &str); 2] = [
    ("publish", "daily, which is the default, or weekly", "daily"),
    (
        "start",
        "The date of the first game; by default the feed has always run, and a week begins on Monday",
        "2026-01-01",
    ),
];
const A_MONDAY: Date = Date::constant(2001, 1, 1);
const CACHE_FOR_TEN_MINUTES: &str = "public, max-age=600";

pub(super) async fn answer(state: &Data<State>, request: &HttpRequest, payload: Payload) -> Result<HttpResponse> {
    state.rate_limit.check(request)?;
    let given = |name: &str| {
        let mut pairs = url::form_urlencoded::parse(request.query_string().as_bytes());
        pairs.find(|(key, value)| key == name && !value.is_empty()).map(|(_, value)| value)
    };
    let publish = given("publish").map_or(Ok(Publish::Daily), |text| text.parse())?;
    let start = given("start").map_or(Ok(A_MONDAY), |text| date(&text).map_err(|problem| problem.about("start")))?;
    let asked = upload::asked(state, request, payload).await?;
    let mut pairs = asked.options.pairs();
    let options = games::after_path(&to_query(&pairs));
    pairs.extend(PARAMETERS.iter().filter_map(|&(name, ..)| Some((name, given(name)?.into_owned()))));
    let (job, lease) = games::resolve(state, Id::of_date(start).to_string(), asked).await?;

    let out = publish.games_out(start, fresh::today());
    let shared = state.clone();
    let write = move || {
        let (job, _lease) = (Job { step: publish.days(), ..job }, lease);
        let latest: Vec<_> =
            (0..out).rev().take(FEED_ENTRIES).map(|index| games::page(job.single(index), options.clone())).collect();
        shared.site().feed(job.summary(), &games::after_path(&to_query(&pairs)), &latest)
    };
    let feed = web::block(write).await.map_err(|_| Problem::failure("making the feed failed"))??;
    let mut response = HttpResponse::Ok();
    response.insert_header((header::CACHE_CONTROL, CACHE_FOR_TEN_MINUTES));
    Ok(Resource::new("xml", feed.into()).respond(request, response))
}
