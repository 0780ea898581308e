//! The API's description. `openapi/openapi.json` is its output, and a test keeps the two equal.

use utoipa::{
    OpenApi, ToSchema,
    openapi::{
        ArrayBuilder, ContentBuilder, HeaderBuilder, HttpMethod, KnownFormat, ObjectBuilder, Ref, RefOr, Required,
        ResponseBuilder, Schema, SchemaFormat, Type,
        path::{OperationBuilder, Parameter, ParameterBuilder, ParameterIn},
        request_body::RequestBodyBuilder,
        schema::AnyOfBuilder,
    },
};

use super::{errors, metrics, room, schedule};
use crate::{
    json::{Games, ListEntry, Words},
    options::{Also, FIELDS, Field, READING, Shape},
    press::Format,
};

#[derive(OpenApi)]
#[openapi(
    info(title = "Cluepad", description = "Sheets for a clue-giving word game. The same id gives the same game for ever."),
    servers((url = ".")),
    components(schemas(Games, ListEntry, Words, room::News, room::Post, errors::Details))
)]
struct Api;

/// The description of a server that takes packs of up to `most_games`.
pub(crate) fn openapi(most_games: u32) -> String {
    let game = |id: &str, summary: &str, content, redirect| {
        game(id, summary, content, redirect).parameters(Some(parameters(false, most_games)))
    };
    let mut api = Api::openapi();
    crate::json::describe_modes(api.components.get_or_insert_default());
    let mut add =
        |path: &str, method, operation: OperationBuilder| api.paths.add_path_operation(path, vec![method], operation);
    for format in Format::ALL {
        let ending = format.ending();
        let path = format!("/games/{{id}}.{}", format.ending());
        let (summary, content) = match format {
            Format::Pdf => ("The sheets as a PDF", ("application/pdf", binary())),
            Format::Html => ("The sheets as one self-contained page", ("text/html", text().into())),
            Format::Json => ("The words and keys", ("application/json", Ref::from_schema_name(Games::name()).into())),
            Format::Png => {
                ("A preview picture that shows no key, or with picture=sheet one side's sheet", ("image/png", binary()))
            }
            Format::Svg => ("The first page of one side's sheet as an SVG", ("image/svg+xml", text().into())),
        };
        add(&path, HttpMethod::Get, game(&format!("get_{ending}"), summary, content.clone(), "302"));
        let post = game(&format!("post_{ending}"), &format!("{summary}, from your own list"), content, "307");
        add(&path, HttpMethod::Post, with_list(post));
    }
    for (name, id, summary) in [
        ("", "get_page", "A page to link to, with code to paste into a blog"),
        ("game.html", "get_game_page", "The same page, at an address that holds on any static host too"),
        ("embed.html", "get_embed", "A page for an iframe"),
        ("answers.html", "get_answers", "A solo puzzle's answers, as a page"),
        ("sheets.html", "get_sheets", "The sheets as one page, at an address that holds on any static host too"),
    ] {
        add(&format!("/games/{{id}}/{name}"), HttpMethod::Get, game(id, summary, ("text/html", text().into()), "302"));
    }
    let feed = operation(
        "games",
        "get_feed",
        "An Atom feed with a game for each day or week",
        ("application/atom+xml", text().into()),
    )
    .parameters(Some(
        schedule::PARAMETERS.iter().map(|key| in_query(key, false)).chain(parameters(false, most_games).skip(1)),
    ))
    .response("400", problem("An option or the words cannot make a game"));
    add("/feed.xml", HttpMethod::Get, with_limits(feed));
    let object = utoipa::openapi::ObjectBuilder::new().into();
    let embedding = operation("games", "get_oembed", "oEmbed for a game's page", ("application/json", object))
        .parameters(Some(super::oembed::PARAMETERS.iter().map(|key| in_query(key, key.0 == "url"))))
        .response("400", problem("The address has an id or options that make no game"))
        .response("404", problem("The address is not that of a game's page on this server"));
    add("/oembed.json", HttpMethod::Get, with_limits(embedding));
    for (ending, id, summary, content) in [
        ("pdf", "get_side", "One side's sheets as a PDF", ("application/pdf", binary())),
        ("html", "get_side_html", "One side's sheets as one self-contained page", ("text/html", text().into())),
        ("png", "get_side_png", "The first page of one side's sheet as a PNG", ("image/png", binary())),
        ("svg", "get_side_svg", "The first page of one side's sheet as an SVG", ("image/svg+xml", text().into())),
    ] {
        let mut side = game(id, summary, content, "302").build();
        side.parameters = Some(parameters(true, most_games).map(RefOr::T).collect());
        add(&format!("/games/{{id}}/{{side}}.{ending}"), HttpMethod::Get, side.into());
    }

    let lists = ArrayBuilder::new().items(Ref::from_schema_name(ListEntry::name()));
    add(
        "/wordlists.json",
        HttpMethod::Get,
        operation("lists", "get_lists", "The lists that `list` can name", ("application/json", lists.into())),
    );
    let list = operation("lists", "get_list", "A list, one word a line", ("text/plain", text().into()));
    add(
        "/wordlists/{name}.txt",
        HttpMethod::Get,
        list.parameter(in_path("name", "A list's name", "en")).response("404", problem("There is no such list")),
    );

    let read = operation(
        "lists",
        "post_words",
        "The words that are read from your own list",
        ("application/json", Ref::from_schema_name(Words::name()).into()),
    )
    .parameters(Some(parameters(false, most_games).filter(|parameter| READING.contains(&parameter.name.as_str()))))
    .response("400", problem("The body is no word list"));
    add("/words.json", HttpMethod::Post, with_list(with_limits(read)));

    add("/room", HttpMethod::Get, listen_to_room());
    add("/room", HttpMethod::Post, post_to_room());

    let status = ObjectBuilder::new().property("status", text()).required("status");
    let health =
        operation("service", "get_health", "Whether the server can print", ("application/json", status.into()));
    add("/healthz", HttpMethod::Get, health.response("503", problem("Chrome cannot start; HTML and JSON still work")));
    add(
        "/metrics",
        HttpMethod::Get,
        operation("service", "get_metrics", "Figures for Prometheus", (metrics::CONTENT_TYPE, text().into())),
    );
    api.to_pretty_json().expect("the description serialises") + "\n"
}

fn text() -> ObjectBuilder {
    ObjectBuilder::new().schema_type(Type::String)
}

fn binary() -> RefOr<Schema> {
    text().format(Some(SchemaFormat::KnownFormat(KnownFormat::Binary))).into()
}

fn response(description: &str, (kind, schema): (&str, RefOr<Schema>)) -> ResponseBuilder {
    ResponseBuilder::new().description(description).content(kind, ContentBuilder::new().schema(Some(schema)).build())
}

fn problem(description: &str) -> ResponseBuilder {
    response(description, (errors::CONTENT_TYPE, Ref::from_schema_name(errors::Details::name()).into()))
}

fn operation(tag: &str, id: &str, summary: &str, content: (&str, RefOr<Schema>)) -> OperationBuilder {
    OperationBuilder::new()
        .tag(tag)
        .operation_id(Some(id))
        .summary(Some(summary))
        .response("200", response(summary, content))
}

fn game(id: &str, summary: &str, content: (&str, RefOr<Schema>), redirect: &str) -> OperationBuilder {
    let header = |about| HeaderBuilder::new().schema(Some(text())).description(Some(about)).build();
    let found = response(summary, content.clone())
        .header("Cluepad-Notes", header("What was skipped or merged in your words: a JSON array"))
        .header("Cluepad-Warnings", header("Signs that the games are not what you meant: a JSON array"));
    let operation = operation("games", id, summary, content)
        .response("200", found)
        .response(
            redirect,
            ResponseBuilder::new().description("The id was `random` or `today`: this leads to the real one"),
        )
        .response("400", problem("The id, an option or the words cannot make a game that fits the page"))
        .response("404", problem("The path names no game"));
    let for_caches = [
        ("206", "The bytes that `Range` asked for"),
        ("304", "`If-None-Match` has the current ETag"),
        ("412", "`If-Match` lacks the current ETag"),
        ("416", "`Range` is past the end"),
    ];
    let for_caches = for_caches.into_iter().filter(|_| id.starts_with("get"));
    for_caches.fold(with_limits(operation), |operation, (status, why)| {
        operation.response(status, ResponseBuilder::new().description(why))
    })
}

fn with_limits(operation: OperationBuilder) -> OperationBuilder {
    operation
        .response("413", problem("The list is past a limit"))
        .response("414", problem("The address is longer than 64 KB"))
        .response("429", problem("The client is over the server's rate limit; see `Retry-After`"))
        .response("503", problem("The queue is full or Chrome cannot start; see `Retry-After`"))
}

fn with_list(operation: OperationBuilder) -> OperationBuilder {
    let content = |schema: RefOr<Schema>| ContentBuilder::new().schema(Some(schema)).build();
    let files = ArrayBuilder::new().items(binary()).description(Some("One or more files; a part of any name is one"));
    let multipart = ObjectBuilder::new().property("file", files);
    let json = ObjectBuilder::new()
        .description(Some("The words; any other key that has an option's name sets that option"))
        .property("words", ArrayBuilder::new().items(text()));
    let body = RequestBodyBuilder::new()
        .description(Some(
            "A word list of up to 8 MB: text, CSV, JSON, YAML, xlsx, ods, docx or odt, whatever the content type says",
        ))
        .required(Some(Required::True))
        .content("application/octet-stream", content(binary()))
        .content("text/plain", content(text().into()))
        .content("application/json", content(json.into()))
        .content("multipart/form-data", content(multipart.into()));
    operation.request_body(Some(body.build())).response("408", problem("The body came too slowly"))
}

fn listen_to_room() -> OperationBuilder {
    let news = ("application/json", Ref::from_schema_name(room::News::name()).into());
    for_room(operation("rooms", "get_room", "Join a room, and wait for its news", news), &room::PARAMETERS)
}

fn post_to_room() -> OperationBuilder {
    let post = ContentBuilder::new().schema(Some(Ref::from_schema_name(room::Post::name()))).build();
    let body = RequestBodyBuilder::new().required(Some(Required::True)).content("application/json", post);
    let operation = OperationBuilder::new()
        .tag("rooms")
        .operation_id(Some("post_room"))
        .summary(Some("Send messages to everyone in a room"))
        .request_body(Some(body.build()))
        .response("204", ResponseBuilder::new().description("The room has the messages, or is past their round"))
        .response("408", problem("The body came too slowly"))
        .response("413", problem("A message is over 24 KB, or the round would pass 1,000 messages or 64 KB"));
    for_room(operation, &room::PARAMETERS[..1])
}

fn in_query(&(name, help, example): &(&str, &str, &str), is_required: bool) -> Parameter {
    ParameterBuilder::new()
        .name(name)
        .parameter_in(ParameterIn::Query)
        .required(if is_required { Required::True } else { Required::False })
        .description(Some(help))
        .schema(Some(text()))
        .example(Some(example.into()))
        .build()
}

fn for_room(operation: OperationBuilder, keys: &[(&str, &str, &str)]) -> OperationBuilder {
    operation
        .parameters(Some(keys.iter().map(|key| in_query(key, key.0 != "after"))))
        .response("400", problem("The query or the body is not allowed"))
        .response("429", problem("The room or the client is over its rate; see `Retry-After`"))
        .response("503", problem("The room or the server is full; see `Retry-After`"))
}

fn in_path(name: &str, description: &str, example: &str) -> Parameter {
    let parameter = ParameterBuilder::new().name(name).parameter_in(ParameterIn::Path).required(Required::True);
    parameter.description(Some(description)).schema(Some(text())).example(Some(example.into())).build()
}

fn parameters(side_in_path: bool, most_games: u32) -> impl Iterator<Item = Parameter> {
    let id = in_path("id", "Letters and digits in parts joined by hyphens; or `random`, or `today`", "42");
    let option = move |field: &Field| {
        let in_path = side_in_path && field.name == "side";
        ParameterBuilder::new()
            .name(field.name)
            .parameter_in(if in_path { ParameterIn::Path } else { ParameterIn::Query })
            .required(if in_path { Required::True } else { Required::False })
            .description(Some(field.help))
            .schema(Some(schema(field, most_games)))
            .build()
    };
    [id].into_iter().chain(FIELDS.iter().map(option))
}

fn schema(Field { name, shape, default, also, .. }: &Field, most_games: u32) -> Schema {
    let schema = match shape {
        Shape::Choice { values } => text().enum_values(Some(values.clone())),
        Shape::Text { longest } => text().max_length(*longest),
        Shape::Flag => ObjectBuilder::new().schema_type(Type::Boolean),
        Shape::Number { least, most } => {
            let most = if *name == "games" { most_games } else { *most };
            ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(*least)).maximum(Some(most))
        }
    };
    // `list` gets no default. A client that sent it back with its own words would have the English list merged in.
    let default = default.as_deref().filter(|_| *name != "list");
    let default = default.map(|text| text.parse().unwrap_or_else(|_| text.into()));
    let pattern = match also {
        None => return schema.default(default).into(),
        Some(Also::Run) => r"^\w+(\*\d+)?(,\w+(\*\d+)?)*$",
        Some(Also::Size) => r"^[\d.]+x[\d.]+(mm|cm|in)$",
    };
    AnyOfBuilder::new().item(schema).item(text().pattern(Some(pattern))).default(default).into()
}
