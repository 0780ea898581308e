//! JavaScript and Rust give the same words, deal, check and sheets.

use std::{collections::BTreeSet, fs, path::Path};

use cluepad::{Job, Options, Press};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::Offline;
use crate::{
    kinds::files_of_each_form,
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

/// Plain lists and tables, most of them with a line or a gap that the program's reader has a rule for.
fn near_plain(count: usize) -> Vec<Vec<u8>> {
    let forms =
        ["@", "@", "@", "- @", "1. @", "@,Ein @", "@\t@e", "@;7", "@ - das @", "The @", "@, @s, @ed", "@ m", "№,@"];
    let others = "|||Word|Pets|PETS|Word,Meaning|Tier,Farbe|en\tde|Unit 4|Hi all|Thanks|cat, dog|cat, dog, owl|ice cream|R2-D2|\
        # note|Pets:|Слова|Wort;Zahl|a, b and c|Good luck|Anna|AC/DC|No.|Kind regards,|Ein,Zwei,Drei";
    let others: Vec<_> = others.split('|').collect();
    let words = lines(sample("clean.txt"));
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    let file = |_| {
        let form = forms.choose(&mut rng).unwrap();
        let count = *[1, 2, 4, 7, 12, 28].choose(&mut rng).unwrap();
        let line = |(at, word): (usize, &String)| form.replace('@', word).replace('№', &at.to_string());
        let mut lines: Vec<_> = words[..count].iter().enumerate().map(line).collect();
        for _ in 0..rng.random_range(0..4) {
            let at = *[0, 1, lines.len() / 2, lines.len()].choose(&mut rng).unwrap();
            lines.insert(at, (*others.choose(&mut rng).unwrap()).to_owned());
        }
        lines.join("\n").into_bytes()
    };
    (0..count).map(file).collect()
}

/// What the page reads in each file with its `column`: the words and whether it warns, or nothing if it refuses.
fn read_in_page(cases: &[(Vec<u8>, &str)]) -> Vec<Value> {
    let script = "map(([bytes, column]) => {
        try {
          const { text, codePage } = Decode.text(new Uint8Array(bytes));
          const { words, notes } = Read.text(text, { column });
          return { words, warns: Boolean(codePage) || notes.some((note) => note.isGuess), doubtful: Doubts.of(words).doubtful };
        } catch (error) {
          if (error instanceof Problem) return null;
          throw error;
        }
      })";
    let site = Offline::new();
    let page = site.open("print.html", 1280).with_modules();
    page.run(&format!("await settled(); return {}.{script}", json!(cases))).as_array().unwrap().clone()
}

#[test]
fn the_page_reads_the_same_words_as_the_server_or_says_that_it_may_not() {
    let folders = ["same-as-clean", "with-a-note", "hard-to-print", "refused", "as-people-keep-them", "kept-whole"];
    let mut files: Vec<_> = folders.map(samples).concat().iter().map(|path| fs::read(path).unwrap()).collect();
    files.retain(|bytes| !bytes.starts_with(b"PK") && !bytes.is_empty());
    files.extend(SHAPES.map(|shape| shape.as_bytes().to_vec()));
    files.extend(files_of_each_form().map(String::into_bytes));
    files.extend(in_code_pages().into_iter().map(|(bytes, _)| bytes));
    let mut cases: Vec<_> = files.into_iter().map(|bytes| (bytes, "")).collect();
    cases.extend(jumbles(600).into_iter().chain(near_plain(900)).zip(["", "", "", "2", "all"].into_iter().cycle()));
    let server = Server::start("--chrome none");
    let (mut compared, mut differences) = (0, Vec::new());
    for ((bytes, column), in_page) in cases.iter().zip(read_in_page(&cases)).filter(|(_, read)| read["warns"] == false)
    {
        let served: Value =
            serde_json::from_slice(&server.post(&format!("/words.json?column={column}"), bytes).body).unwrap();
        let is_doubted = |word: &Value| served["doubtful"].as_array().is_some_and(|all| all.contains(word));
        if in_page["words"] != served["words"] || !in_page["doubtful"].as_array().unwrap().iter().all(is_doubted) {
            differences.push(format!(
                "{column:?} of {:?}\n{}\n{}",
                String::from_utf8_lossy(bytes),
                in_page["words"],
                served["words"]
            ));
        }
        compared += 1;
    }
    assert!(differences.is_empty(), "{} differ:\n{}", differences.len(), differences.join("\n"));
    assert!(compared > 200, "the page warned of all but {compared}");
}

#[test]
fn the_page_reads_ordinary_lists_and_tables_without_a_warning_and_excels_csv_with_one() {
    let clean = lines(sample("clean.txt"));
    let each = |form: &str| clean.iter().map(|word| form.replace('@', word)).collect::<String>();
    let texts = ["@\n", "@, ", "- @\r\n", "@\tEin@\n", "@ - ein @\n", "@\n\n"].map(each);
    let mut files = Vec::from(texts.map(String::into_bytes));
    files.push(format!("Translation;Word\n{}", each("Ein @;@\n")).into_bytes());
    files.push(fs::read(sample("same-as-clean/utf-16.txt")).unwrap());
    files.push(fs::read(sample("same-as-clean/windows-1252.txt")).unwrap());
    let cases: Vec<_> = files.into_iter().map(|bytes| (bytes, "")).collect();
    for (at, read) in read_in_page(&cases).iter().enumerate() {
        assert_eq!((&read["words"], &read["warns"]), (&json!(clean), &json!(at + 1 == cases.len())), "{at}");
    }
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
        ("tz", _) => &["Asia/Tokyo", "america/new york"],
        ("worksheet", _) => &["1", "Unit 4"],
        ("column", _) => &["1", "all"],
        ("dpi", _) => &["50", "600"],
        ("games", _) => &["2", "3", "7"],
        ("gloss", _) => &["2", "de"],
        ("own", _) => &["1", "5"],
        ("skip", _) => &["anchor,Candle,🦊", "maße,\"a, b\",amber,zebra"],
        ("side", "coop") => &["all", "a", "b", "host"],
        ("side", "teams") => &["all", "red", "blue", "guessers", "host"],
        ("mix", "coop") => &["1,1,0,2,0,1", "0,4,2,0,3,0", "4,4,0,12,0,1"],
        ("mix", "teams" | "solo") => &["2,2,1,1", "6,5,0,3", "9,9,7,0"],
        // No mistake limit may be more than the turns.
        ("turns", _) => &["2", "5", "11", "20", "11*2, 9,7", "9*3"],
        ("mistakes", _) => &["0", "1", "2", "2,1*2,0"],
        ("level", _) => &["easy", "medium", "hard", "easy*2,Hard", "hard,easy"],
        ("paper", _) => &["a4", "letter", "a5", "half-letter", "a3", "6x9in", "200 × 150.5 MM", "9x13cm"],
        ("margin", _) => &["0", "12mm", "0.5in", "3cm"],
        ("names", _) => &["Ann", "Ann, <b>Ben</b>,,Çem\nDee，Eve"],
        ("title", _) => &["<b>4b</b> & ⟦page.id⟧ $&", "Übung", "Week {n}"],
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
            const tidy = (leaves) => leaves.map((leaf) => leaf.outerHTML).join('').replace(/\\n| (data-syllables|aria-label)=\"[^\"]*\"/g, '').replace(/(\\d)\\.0mm/g, '$1mm');
            for (const [query, html] of cases) {
              const job = await Job.resolve(new URLSearchParams(query)).catch((error) => error);
              if (job instanceof Problem === Boolean(html)) return [query, job.message];
              if (!html) continue;
              await Sheets.prepare(job);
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
