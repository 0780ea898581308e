//! Which path and method lead to which answer.

use actix_web::{
    HttpRequest, HttpResponse, guard,
    http::{
        Method,
        header::{self, HeaderValue},
    },
    web::{self, Data, Payload, ServiceConfig},
};

use super::{State, errors, feed, fixed, games, health, metrics, oembed, room, words};
use crate::{
    options::Side,
    press::Format,
    problem::{Kind, Problem},
    site::View,
};

/// How long a browser may remember the answer to a preflight: a day.
const PREFLIGHT_SECONDS: u32 = 86_400;

/// What a path answers with.
#[derive(Clone, Copy)]
enum Endpoint {
    Game(games::Target),
    /// The same as the game's `.html`, at an address that no static host takes for its folder.
    Sheets,
    Feed,
    Oembed,
    Words,
    Room,
    Health,
    Metrics,
    /// A page or file that never changes.
    Fixed,
    /// A redirect to this address, relative to the one asked for.
    Elsewhere(&'static str),
}

/// The routes that the OpenAPI file describes, spelt as they are there.
const API: [(&str, Endpoint); 22] = [
    ("/games/{id}.pdf", Endpoint::Game(games::Target::File(Format::Pdf))),
    ("/games/{id}.html", Endpoint::Game(games::Target::File(Format::Html))),
    ("/games/{id}.json", Endpoint::Game(games::Target::File(Format::Json))),
    ("/games/{id}.png", Endpoint::Game(games::Target::File(Format::Png))),
    ("/games/{id}.svg", Endpoint::Game(games::Target::File(Format::Svg))),
    ("/games/{id}/", Endpoint::Game(games::Target::Page(View::Game))),
    ("/games/{id}/embed.html", Endpoint::Game(games::Target::Page(View::Frame))),
    ("/games/{id}/game.html", Endpoint::Game(games::Target::Page(View::Game))),
    ("/games/{id}/answers.html", Endpoint::Game(games::Target::Page(View::Answers))),
    ("/games/{id}/sheets.html", Endpoint::Sheets),
    ("/feed.xml", Endpoint::Feed),
    ("/oembed.json", Endpoint::Oembed),
    ("/games/{id}/{side}.pdf", Endpoint::Game(games::Target::Side(Format::Pdf))),
    ("/games/{id}/{side}.html", Endpoint::Game(games::Target::Side(Format::Html))),
    ("/games/{id}/{side}.png", Endpoint::Game(games::Target::Side(Format::Png))),
    ("/games/{id}/{side}.svg", Endpoint::Game(games::Target::Side(Format::Svg))),
    ("/words.json", Endpoint::Words),
    ("/wordlists.json", Endpoint::Fixed),
    ("/wordlists/{name}.txt", Endpoint::Fixed),
    ("/room", Endpoint::Room),
    ("/healthz", Endpoint::Health),
    ("/metrics", Endpoint::Metrics),
];

/// Where a built site has its catalogue. A server has every game, so these lead to the generator.
const CATALOGUE: [(&str, Endpoint); 4] = [
    ("/games", Endpoint::Elsewhere("print.html")),
    ("/games/", Endpoint::Elsewhere("../print.html")),
    ("/games/index.html", Endpoint::Elsewhere("../print.html")),
    ("/catalogue.html", Endpoint::Elsewhere("print.html")),
];

/// Other spellings of the API's paths, and then the site's own pages and files.
const OTHERS: [(&str, Endpoint); 4] = [
    ("/games/{id}", Endpoint::Game(games::Target::Bare)),
    ("/games/{id}/index.html", Endpoint::Game(games::Target::Page(View::Game))),
    ("/docs/", Endpoint::Elsewhere("../docs")),
    ("/{file:.*}", Endpoint::Fixed),
];

impl Endpoint {
    /// Every path takes OPTIONS beside these.
    fn methods(self) -> Vec<Method> {
        match self {
            Self::Game(games::Target::File(_)) => vec![Method::GET, Method::HEAD, Method::POST],
            Self::Words => vec![Method::POST],
            Self::Room => vec![Method::GET, Method::POST],
            _ => vec![Method::GET, Method::HEAD],
        }
    }

    async fn answer(self, state: Data<State>, request: HttpRequest, payload: Payload) -> HttpResponse {
        let answered = match self {
            Self::Game(target) => games::answer(&state, &request, target, payload).await,
            Self::Sheets => games::answer(&state, &request, games::Target::File(Format::Html), payload).await,
            Self::Feed => feed::answer(&state, &request, payload).await,
            Self::Oembed => oembed::answer(&state, &request).await,
            Self::Words => words::answer(&state, &request, payload).await,
            Self::Room => room::answer(&state, &request, payload).await,
            Self::Health => health::answer(&state),
            Self::Metrics => Ok(metrics::answer(&state)),
            Self::Fixed => fixed::answer(&state, &request),
            Self::Elsewhere(to) => Ok(HttpResponse::Found().insert_header((header::LOCATION, to)).finish()),
        };
        match answered {
            Ok(response) => response,
            Err(problem) => errors::respond(&state, &request, &problem).await,
        }
    }

    /// Answers a method that it does not serve: a preflight, or a refusal.
    async fn answer_other_method(self, state: Data<State>, request: HttpRequest) -> HttpResponse {
        let methods = self.methods();
        let allowed = methods.iter().map(Method::as_str).chain(["OPTIONS"]).collect::<Vec<_>>().join(", ");
        let mut response = if request.method() == Method::OPTIONS {
            HttpResponse::NoContent()
                .insert_header((header::ACCESS_CONTROL_ALLOW_METHODS, allowed.as_str()))
                .insert_header((header::ACCESS_CONTROL_ALLOW_HEADERS, "*"))
                .insert_header((header::ACCESS_CONTROL_MAX_AGE, PREFLIGHT_SECONDS))
                .finish()
        } else {
            let problem = Problem::new(Kind::WrongMethod, "this address does not take that method");
            errors::respond(&state, &request, &problem.hint(format!("Use one of {allowed}."))).await
        };
        let allowed = HeaderValue::from_str(&allowed).expect("the names of methods are ASCII");
        response.headers_mut().insert(header::ALLOW, allowed);
        response
    }
}

/// The router's pattern for a path. An id ends at the first dot, and the ending that follows it may be in capitals.
fn pattern(path: &str) -> String {
    let path = match path.split_once("{id}.") {
        Some((start, ending)) => format!("{start}{{id}}.{{ending:(?i:{ending})}}"),
        None => path.to_owned(),
    };
    // A game's folder has other pages too, so only a side's name leads to that side's HTML.
    let sides: Vec<_> = Side::ALL.iter().map(|side| side.name()).collect();
    path.replace("{id}", "{id:[^./]+}").replace("{side}.html", &format!("{{side:(?i:{})}}.html", sides.join("|")))
}

pub(super) fn configure(config: &mut ServiceConfig, state: &Data<State>) {
    for (path, endpoint) in CATALOGUE.into_iter().chain(API).chain(OTHERS) {
        let mut resource = web::resource(pattern(path));
        if matches!(endpoint, Endpoint::Fixed) {
            // A file that does not exist is not found, whatever the method.
            let state = state.clone();
            resource = resource.guard(guard::fn_guard(move |request| fixed::exists(&state, request.head().uri.path())));
        }
        for method in endpoint.methods() {
            let answer = move |state, request, payload| endpoint.answer(state, request, payload);
            resource = resource.route(web::method(method).to(answer));
        }
        let other_method = move |state, request| endpoint.answer_other_method(state, request);
        config.service(resource.default_service(web::to(other_method)));
    }
    config.app_data(state.clone()).default_service(web::to(not_found));
}

async fn not_found(state: Data<State>, request: HttpRequest) -> HttpResponse {
    errors::respond(&state, &request, &errors::not_found()).await
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{API, Method};

    #[test]
    fn the_api_routes_are_exactly_those_that_openapi_describes() {
        let mut routed = BTreeSet::new();
        for (path, endpoint) in API {
            // HEAD goes with every GET, and is not described.
            for method in endpoint.methods().into_iter().filter(|method| method != Method::HEAD) {
                routed.insert(format!("{method} {path}"));
            }
        }
        let description: serde_json::Value = serde_json::from_str(&crate::server::openapi(1)).unwrap();
        let mut described = BTreeSet::new();
        for (path, operations) in description["paths"].as_object().unwrap() {
            for method in operations.as_object().unwrap().keys() {
                described.insert(format!("{} {path}", method.to_uppercase()));
            }
        }
        assert_eq!(routed, described);
    }
}
