//! Gaps, synonyms, matching puzzles and the words' language, in the browser.

use serde_json::json;

use super::{Offline, Served, players::PHONE};
use crate::{
    deal::games,
    own_clues::{GAPS, SYNONYMS, with_rows},
    puzzles::clues,
    support::{Folder, encoded},
    words_lang::{SHOWN, among_plain},
};

#[test]
fn the_browser_finds_the_same_gaps_synonyms_and_languages() {
    let mut cases = Vec::new();
    let gaps = GAPS.map(|[word, clue, _]| (with_rows(&[[word, clue]], 3), "1"));
    let synonyms = SYNONYMS.map(|(one, other, _)| (with_rows(&[["Auto", one], ["Wagen", other]], 45), "12"));
    for (words, count) in gaps.iter().chain(&synonyms) {
        let options = [
            ("mode", "solo"),
            ("clues", "2"),
            ("case", "as-is"),
            ("skip", "other1"),
            ("words", words),
            ("games", count),
        ];
        for puzzle in games("1", &options) {
            let texts: Vec<_> = clues(&puzzle).into_iter().map(|(text, _)| text).collect();
            cases.push(json!([puzzle["id"], options, [puzzle["check"], texts]]));
        }
    }
    let languages =
        SHOWN.map(|[words, lang, shown]| json!([{ "id": "1", "words": among_plain(words), "lang": lang }, shown]));
    let script = "const wrong = [];
        for (const [id, options, expected] of cases) {
          const { check, clues } = Job.deal(await Job.resolve(new URLSearchParams([['id', id], ...options])), 0);
          const got = [check, clues.map(({ face }) => face.word)];
          if (JSON.stringify(got) !== JSON.stringify(expected)) wrong.push([got, expected]);
        }
        for (const [options, shown] of languages) {
          if ((await Job.resolve(new URLSearchParams(options))).wordsLang !== shown) wrong.push(options);
        }
        return wrong";
    let site = Offline::new();
    let page = site.open("print.html", 1280).with_modules();
    assert_eq!(page.run(&format!("const [cases, languages] = {}; {script}", json!([cases, languages]))), json!([]));
}

#[test]
fn a_phone_and_a_frame_show_gaps_and_no_numbers() {
    let options = "--games 1 --mode solo --words-file @own-clues/example-sentences.csv --clues 2";
    let site = Offline::built(Folder::new(), options);
    for path in ["play.html#id=1", "games/1/embed.html"] {
        let page = site.open(path, PHONE);
        page.run("await says('#puzzle-clue', '_____')");
        let labels =
            page.run("return $$('#puzzle-clues button').map((button) => button.getAttribute('aria-label')).join()");
        assert!(!page.text("#puzzle-clue").contains("(1)") && !labels.to_string().contains("(1)"), "{path}");
        assert_eq!(labels.to_string().matches("_____").count(), 10);
    }
}

#[test]
fn the_words_language_goes_from_the_generator_to_the_phones() {
    let site = Served::new();
    let page = site.open(&format!("#id=3&mode=teams&words={}", encoded(&among_plain("niño,árbol"))), 1280);
    page.comes_to("$('#sheets .grid')?.lang === 'es'");
    page.run("await settled(); $('[name=words-lang]').closest('details').open = true");
    page.type_in("[name=words-lang]", "g");
    page.run("await says('#options', 'is not a language code')");
    page.run("await type('[name=words-lang]', 'gl')");
    page.comes_to("$('#sheets .grid')?.lang === 'gl'");
    let link = page.run("await settled(); return $('#play').href");
    for side in ["red", "guessers"] {
        let phone = site.chrome.open(&format!("{}&side={side}", link.as_str().unwrap()), PHONE);
        phone.comes_to("$('.tile bdi')?.lang === 'gl'");
    }
}
