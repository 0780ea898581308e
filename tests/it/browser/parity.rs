//! JavaScript and Rust give the same words, deal, check and sheets.

use std::{collections::BTreeSet, fs, path::Path};

use cluepad::{Job, Options, Press};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::Offline;
use crate::{
    kinds::simple_files,
    own_clues::{GAPS, SYNONYMS},
    puzzles::table,
    reader::{SHAPES, in_code_pages},
    support::{Server, encoded, languages, lines, sample, samples, strings},
};

#[test]
fn draws_match_the_vectors() {
    let vectors: Value = serde_json::from_slice(&fs::read(sample("deal-vectors.json")).unwrap()).unwrap();
    let site = Offline::new();
    let script = "map((vector) => ({ ...vector, draw: Draw.board(Id.parse(vector.id), vector.mode == 'coop' ? 1 : 2, vector.list_length, vector.board) }))";
    assert_eq!(
        site.open("print.html", 1280).with_modules().run(&format!("return {}.{script}", vectors["draws"])),
        vectors["draws"]
    );
}

/// Lists made of the pieces that the reader has rules for.
fn jumbles(count: usize) -> Vec<Vec<u8>> {
    let pieces = [
        "cat",
        "Dog",
        "ice cream",
        "Word",
        "No.",
        "1",
        "2.",
        "3) ",
        "- ",
        "-",
        "•",
        "# ",
        "#",
        "//",
        "\"",
        "\"\"",
        "'",
        "**",
        ",",
        ", ",
        ";",
        "\t",
        "|",
        "、",
        ":",
        ": ",
        " - ",
        ".",
        " ",
        "\u{200B}",
        "\u{A0}",
        "é",
        "e\u{301}",
        "İ",
        "Σ",
        "🦊",
        "\u{FF5E}",
        "===",
        "=",
        " and ",
        "Unit 4",
        "  ",
        " (",
        "]",
        "a. ",
        "CAT",
        "[",
        "\r",
        "\n\n",
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let jumble = |_| {
        let some: Vec<_> = pieces.sample(&mut rng, 6).copied().collect();
        let shape: Vec<_> = (0..rng.random_range(1..6)).map(|_| *some.choose(&mut rng).unwrap()).collect();
        let line = |index| {
            let piece = |piece: &&str| match rng.random_range(0..8) {
                0 => (*pieces.choose(&mut rng).unwrap()).to_owned(),
                1..4 => format!("{piece}w{index}"),
                _ => (*piece).to_owned(),
            };
            shape.iter().map(piece).collect::<String>() + "\n"
        };
        (0..[2, 5, 9, 30][shape.len() % 4]).map(line).collect::<String>().into_bytes()
    };
    (0..count).map(jumble).collect()
}

/// The key of each of the page's refusals, and what the server says in its place.
const REFUSALS: [(&str, &str); 6] = [
    ("empty", "is empty"),
    ("not_a_list", "not a word list"),
    ("not_text", "a binary file"),
    ("running_text", "running text"),
    ("json", "looks like JSON"),
    ("no_column", "has no column"),
];

#[test]
fn text_files_give_the_same_words_notes_and_refusals() {
    let paths = ["same-as-clean", "with-a-note", "hard-to-print", "refused"].map(samples).concat();
    let mut files: Vec<_> = paths
        .iter()
        .map(|path| fs::read(path).unwrap())
        .filter(|bytes| !bytes.starts_with(b"PK") && !bytes.is_empty())
        .collect();
    files.extend(SHAPES.map(|shape| shape.as_bytes().to_vec()));
    files.extend(simple_files().map(String::into_bytes));
    files.extend(in_code_pages().into_iter().map(|(bytes, _)| bytes));
    let plain = files.len();
    files.extend(jumbles(900));
    let cases: Vec<_> = files
        .iter()
        .enumerate()
        .map(|(index, bytes)| (bytes, ["", "", "2", "all", "word"][if index < plain { 0 } else { index % 5 }]))
        .collect();
    let (site, server) = (Offline::new(), Server::start("--chrome none"));
    let script = "map(([bytes, column]) => {
        try {
          const file = Read.file(new Uint8Array(bytes), { column });
          const { words, notes } = Read.merge([file]);
          const warnings = Doubts.of(words).warnings.map((warning) => warning.text);
          return { words, notes: notes.map(Note.text), note_kinds: notes.map((note) => note.kind), warnings, table: file.table };
        } catch (error) {
          return error.key;
        }
      })";
    let in_page =
        site.open("print.html", 1280).with_modules().run(&format!("await settled(); return {}.{script}", json!(cases)));
    let (mut compared, mut differences) = (0, Vec::new());
    for ((bytes, column), in_page) in cases.iter().zip(in_page.as_array().unwrap()) {
        let read = |column| -> Value {
            serde_json::from_slice(&server.post(&format!("/words.json?column={column}"), bytes).body).unwrap()
        };
        let kinds = read("all")["note_kinds"].to_string() + &read(column)["note_kinds"].to_string();
        let is_left_to_the_server =
            ["marks", "separator", "format", "several-lists"].iter().any(|kind| kinds.contains(&format!("\"{kind}\"")));
        let mut in_rust = read(column);
        let fields = in_rust.as_object_mut().unwrap();
        let refusal = fields.remove("detail");
        fields.retain(|name, _| in_page.get(name).is_some());
        // The page has its own words for a refusal, but must give the same cause.
        let has_cause =
            |detail: &Value| REFUSALS.iter().any(|(key, cause)| in_page == key && detail.to_string().contains(cause));
        let in_rust = refusal.map_or(in_rust, |detail| if has_cause(&detail) { in_page.clone() } else { detail });
        // What the page does not read as the server does, it must refuse or doubt.
        let says_so = in_page.is_string() || in_page["warnings"] != json!([]);
        let is_excused = is_left_to_the_server && (says_so || in_page["words"] == in_rust["words"]);
        if *in_page != in_rust && !is_excused {
            differences
                .push(format!("column {column:?} of {:?}\n{in_page}\n{in_rust}", String::from_utf8_lossy(bytes)));
        }
        compared += usize::from(!is_left_to_the_server);
    }
    assert!(differences.is_empty(), "{} differ:\n{}", differences.len(), differences.join("\n"));
    assert!(compared * 4 > cases.len() * 3, "only {compared} are of the kinds that the browser reads");
}

#[test]
fn the_browser_reads_each_text_sample_rightly_or_says_that_it_may_not() {
    let site = Offline::new();
    let page = site.open("print.html", 1280).with_modules();
    let mut silent = Vec::new();
    for path in samples("as-people-keep-them") {
        let bytes = fs::read(&path).unwrap();
        if bytes.starts_with(b"PK") || path.extension().unwrap() == "expected" {
            continue;
        }
        let script = "
            const keys = (words) => [...new Set(words.map(WordList.key))].sort().join();
            try {
              const { words, table } = Read.file(new Uint8Array(bytes), {});
              const columns = range(table?.rows[0].length || 0).map((at) => Read.file(new Uint8Array(bytes), { column: `${at + 1}` }).words);
              return [words, ...columns].map(keys).includes(keys(expected)) || Doubts.of(words).warnings.length > 0;
            } catch (error) {
              return error instanceof Problem;
            }";
        let given = json!([bytes, lines(path.with_extension("expected"))]);
        if page.run(&format!("const [bytes, expected] = {given}; {script}")) != true {
            silent.push(path);
        }
    }
    assert!(silent.is_empty(), "{silent:?}");
}

/// Values for an option that the declaration does not list, or of which a mode accepts only some.
fn sample_values(name: &str, mode: &str) -> Option<Vec<String>> {
    let values: &[&str] = match (name, mode) {
        ("list", "solo") => &["en", "en-kids", "de", "fr", "es", "ja"],
        ("words", "solo") => {
            let row = |([word, clue, _], (one, other, _)): (&[&str; 3], &(&str, &str, bool))| {
                format!("{word}\t{clue}\t{}\n", if word.len() % 2 == 0 { one } else { other })
            };
            let sentences = GAPS.iter().zip(SYNONYMS.iter().cycle()).map(row).collect();
            return Some(vec![table(12, 4), table(40, 7) + "🦊\tfox\t🐺\nword1\t\"a\t<b>\n", sentences]);
        }
        ("layout", "solo") => &["page", "two-up", "booklet", "duplex"],
        ("side", "solo") => &["all", "all", "puzzle", "answers", "host"],
        ("clues", _) => &["2", "3"],
        ("list", _) => {
            let mut lists: Vec<_> = languages().iter().map(|code| code.to_lowercase()).collect();
            lists.retain(|code| Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("wordlists/{code}.txt")).exists());
            lists.extend(["en-kids", "de,fr", "ja,ko,zh", "pictures", "pictures,en-food"].map(String::from));
            return Some(lists);
        }
        ("words", _) => {
            let files = [
                "clean.txt",
                "hard-to-print/long-german.txt",
                "hard-to-print/looks-like-code.txt",
                "hard-to-print/mixed-scripts.txt",
            ];
            let table = lines(sample("clean.txt")).iter().map(|word| format!("{word}\t<{word}, twice>\n")).collect();
            return Some(
                files
                    .map(|name| lines(sample(name)).join("\n") + "\nMaße\nMasse\nijs\n\"a, b\"\n2\n10\n🦊\n🇸🇪\n👋🏽")
                    .into_iter()
                    .chain([table, lines(sample("clean.txt")).join("\n") + "\nışık\ndağ\nçay\ninci"])
                    .collect(),
            );
        }
        ("words-lang", _) => &["tr", "sv", "ZH_tw", "la", "de-CH-1996", "es-u-co-trad"],
        ("worksheet", _) => &["1", "Unit 4"],
        ("column", _) => &["1", "all"],
        ("games", _) => &["2", "3", "7"],
        ("gloss", _) => &["2", "de"],
        ("own", _) => &["1", "5"],
        ("skip", _) => &["anchor,Candle,🦊", "maße,\"a, b\",amber,zebra"],
        ("side", "coop") => &["all", "a", "b", "host"],
        ("side", "teams") => &["all", "red", "blue", "guessers", "host"],
        ("mix", "coop") => &["1,1,0,2,0,1", "0,4,2,0,3,0", "4,4,0,12,0,1"],
        ("mix", "teams" | "solo") => &["2,2,1,1", "6,5,0,3", "9,9,7,0"],
        // No mistake limit may be more than the turns.
        ("turns", _) => &["2", "5", "11", "20"],
        ("mistakes", _) => &["0", "1", "2"],
        ("title", _) => &["<b>4b</b> & ⟦page.id⟧ $&", "Übung"],
        _ => return None,
    };
    Some(values.iter().map(ToString::to_string).collect())
}

/// The options as the program declares them, each with its schema, so that a new one cannot go untested.
struct Declared(Vec<(String, Value)>);

impl Declared {
    fn new() -> Self {
        let api = Server::start("--chrome none").get("/openapi.json").json();
        let parameters = api["paths"]["/games/{id}.html"]["get"]["parameters"].as_array().unwrap();
        let in_query = parameters.iter().filter(|parameter| parameter["in"] == "query");
        Self(in_query.map(|option| (option["name"].as_str().unwrap().to_owned(), option["schema"].clone())).collect())
    }

    fn values(&self, name: &str, mode: &str) -> Vec<String> {
        if let Some(values) = sample_values(name, mode) {
            return values;
        }
        let (_, schema) = self.0.iter().find(|(declared, _)| declared == name).unwrap();
        if schema["type"] == "boolean" {
            return vec!["true".into(), "false".into()];
        }
        assert!(schema["enum"].is_array(), "add values of {name} for the mode {mode} to sample_values");
        strings(&schema["enum"])
    }

    /// An id and options. Some options are empty, which must leave them unset.
    fn random_job(&self, rng: &mut ChaCha8Rng) -> (String, Vec<(&str, String)>) {
        let mode = self.values("mode", "").choose(rng).unwrap().clone();
        let mut options = vec![("mode", mode.clone())];
        for (name, _) in self.0.iter().filter(|(name, _)| name != "mode") {
            let values = self.values(name, &mode);
            // These suit only some words, and a puzzle's words need clues.
            let has_words = options.iter().any(|(name, value)| *name == "words" && !value.is_empty());
            let chance = match name.as_str() {
                "clues" if mode == "solo" => {
                    if has_words {
                        0.95
                    } else {
                        0.05
                    }
                }
                "clues" | "gloss" | "own" => 0.2,
                _ => 0.4,
            };
            if rng.random_bool(chance) {
                options.push((name, values.choose(rng).unwrap().clone()));
            } else if rng.random_bool(0.1) {
                options.push((name, String::new()));
            }
        }
        let series = ["", "Tiger-", "кошка-", "2026-01-"].choose(rng).unwrap();
        // Some of these are real dates, near the end of their month.
        let numbers = if series.starts_with("2026") { 26..34 } else { 0..99_999 };
        (format!("{series}{:03}", rng.random_range(numbers)), options)
    }
}

/// The markup holds the words, their roles, the check and every label, so it is compared whole.
#[test]
fn four_hundred_random_jobs_give_the_same_sheets() {
    let (mut rng, press, site) = (ChaCha8Rng::seed_from_u64(5), Press::new().unwrap(), Offline::new());
    let page = site.open("print.html", 1280).with_modules();
    let (declared, mut tried) = (Declared::new(), BTreeSet::new());
    for _ in 0..20 {
        let case = |_| {
            let (id, pairs) = declared.random_job(&mut rng);
            let options =
                pairs.iter().fold(Options::default(), |options, (name, value)| options.with(name, value).unwrap());
            let query: String = pairs.iter().map(|(name, value)| format!("&{name}={}", encoded(value))).collect();
            // Options that contradict each other must be refused by both.
            let Ok(job) = Job::new(&id, &options) else { return (format!("id={id}{query}"), String::new()) };
            tried.extend(pairs.iter().map(|(name, value)| (*name, value.is_empty())));
            let html = press.html(&job).unwrap();
            (
                format!("id={id}{query}"),
                html[html.find("<section class=\"leaf").unwrap()..html.find("</main>").unwrap()].to_owned(),
            )
        };
        let cases: Vec<_> = (0..20).map(case).collect();
        let script = "
            const tidy = (leaves) => leaves.map((leaf) => leaf.outerHTML).join('').replace(/\\n| data-syllables=\"[^\"]*\"/g, '').replace(/(\\d)\\.0mm/g, '$1mm');
            for (const [query, html] of cases) {
              const job = await Job.resolve(new URLSearchParams(query)).catch((error) => error);
              if (job instanceof Problem === Boolean(html)) return [query, job.message];
              if (!html) continue;
              const sheets = Sheets.of(job);
              const [ours, theirs] = [range(sheets.count).map((index) => sheets.leaf(index)), $$('.leaf', new DOMParser().parseFromString(html, 'text/html'))].map(tidy);
              const at = range(Math.max(ours.length, theirs.length)).find((index) => ours[index] != theirs[index]);
              if (at !== undefined) return [query, ...[ours, theirs].map((text) => text.slice(Math.max(0, at - 80), at + 80))];
            }
            return cases.length";
        assert_eq!(page.run(&format!("const cases = {}; {script}", json!(cases))), 20);
    }
    for (name, _) in declared.0.iter().filter(|(name, _)| name != "mode") {
        assert!(tried.contains(&(name, false)) && tried.contains(&(name, true)), "{name} was not both set and empty");
    }
}

#[test]
fn a_game_is_dealt_once_for_all_of_its_pages() {
    let script = "
        const job = await Job.resolve(new URLSearchParams('id=1&mode=teams&games=4&order=side'));
        const { deal } = job.mode;
        let deals = 0;
        job.mode = { ...job.mode, deal: (...given) => (deals++, deal(...given)) };
        const sheets = Sheets.of(job);
        return [range(sheets.count).map((index) => sheets.leaf(index)).length, deals]";
    assert_eq!(Offline::new().open("print.html", 1280).with_modules().run(script), json!([12, 4]));
}
