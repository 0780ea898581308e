//! Why a job could not be printed, and what its owner can do about it.

use icu_properties::{
    CodePointMapData, CodePointSetData, PropertyNamesLong,
    props::{ExtendedPictographic, Script},
};

use crate::{
    job::Job,
    pdf::{Fault, Misfit},
    problem::{Kind, Problem, counted, quoted},
    words::WordList,
};

/// Tamil, Thai and cuneiform, which few other sets of fonts have together.
const NOTO_CORE: &str = "அก𒀀";

/// `own_files` are the user's templates and styles for sheets. `can_draw` says whether the installed fonts have all of some text.
pub(super) fn explain(fault: Fault, job: &Job, own_files: &[String], can_draw: impl Fn(&str) -> bool) -> Problem {
    match fault {
        Fault::Other(problem) => problem,
        Fault::Browser(cause) => Problem::new(Kind::Unavailable, format!("Chrome keeps failing: {cause}"))
            .hint("Try again, or run cluepad doctor."),
        Fault::Unreadable(cause) => Problem::failure(format!("Chrome made a PDF that cannot be read: {cause}"))
            .hint("Give another browser's path with --chrome or CHROME, or print the HTML from your own."),
        Fault::PageCount { leaves, pages } => {
            let cause = if own_files.is_empty() { "this Chrome".into() } else { own_files.join(", ") };
            let counts = format!("{} came out on {}", counted(leaves, "sheet"), counted(pages, "page"));
            Problem::new(Kind::Template, format!("with {cause}, {counts}")).hint(
                "Each .leaf must fill one page. Look for a rule that hides it or changes its height, margin, border or \
                padding, and for anything that stands outside it. To make room, give .leaf > .page more padding.",
            )
        }
        Fault::Misfit(Misfit { text, character: Some(character) }) => {
            let code = format!("U+{:04X}", u32::from(character));
            let (field, other_way) = origin(character, job);
            let font = missing_font(character, can_draw).unwrap_or_else(|| format!("a font that has {code}"));
            Problem::input(field, format!("no installed font can draw {code} in {}", quoted(&text)))
                .hint(format!("{other_way}, or install {font}."))
        }
        Fault::Misfit(Misfit { text, character: None }) => {
            let layout = if job.look.layout.pages_a_leaf() == 1 { "" } else { "layout page, " };
            Problem::input(
                "paper",
                format!(
                    "{} would need type under {} pt on {} paper",
                    quoted(&text),
                    job.look.least_type(),
                    job.look.paper
                ),
            )
            .hint(format!("Choose {layout}larger paper or a smaller mix, or shorten that text."))
        }
    }
}

/// The field that put `character` on the page, and how to do without it. They are tried in the order of the page.
fn origin(character: char, job: &Job) -> (&'static str, &'static str) {
    // The sheet may have changed the character's case.
    let is_in = |text: &str| text.to_lowercase().contains(&character.to_lowercase().to_string());
    let in_words = |list: &WordList| list.iter().any(|entry| is_in(&entry.face.word));
    let beside_words = |list: &WordList| {
        list.iter().any(|entry| is_in(&entry.face.gloss) || entry.clues.iter().any(|clue| is_in(clue)))
    };
    let own = job.source.own.as_deref();
    if is_in(&job.look.title) {
        ("title", "Change the title")
    } else if job.names.list.iter().any(|name| is_in(name)) {
        ("names", "Change that name")
    } else if is_in(job.start.series()) {
        ("id", "Choose another id")
    } else if own.is_some_and(in_words) {
        ("words", "Take that word out of your list, name it in skip")
    } else if own.is_some_and(beside_words) {
        ("words", "Change that text in your table")
    } else if job.source.named.iter().any(|list| is_in(&list.title) || in_words(&list.words)) {
        ("list", "Choose another list")
    } else {
        ("lang", "Choose another language")
    }
}

/// The usual font for `character`, unless that is installed and lacks it too. A font is known by a sample of its letters.
fn missing_font(character: char, can_draw: impl Fn(&str) -> bool) -> Option<String> {
    let (font, package, sample) = match CodePointMapData::<Script>::new().get(character) {
        _ if CodePointSetData::new::<ExtendedPictographic>().contains(character) => {
            ("an emoji font".into(), "fonts-noto-color-emoji", "🦊")
        }
        Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul | Script::Bopomofo => {
            ("Noto Sans CJK".into(), "fonts-noto-cjk", "图あ한")
        }
        Script::Unknown => return None,
        Script::Common | Script::Inherited => ("the Noto fonts".into(), "fonts-noto-core", NOTO_CORE),
        script => {
            let name = PropertyNamesLong::<Script>::new().get(script).unwrap_or("its script").replace('_', " ");
            (format!("a font for {name}"), "fonts-noto-core", NOTO_CORE)
        }
    };
    (!can_draw(sample)).then(|| format!("{font} (on Debian: {package})"))
}
