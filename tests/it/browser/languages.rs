//! The pages in the visitor's language.

use serde_json::json;

use super::{Offline, Served};
use crate::support::{Folder, Page, Server, host::Host, in_language, languages};

/// Gives the words in Latin letters that a page shows or names its parts with, beside names that no language changes.
const LATIN_WORDS: &str = "
    $$('details').forEach((each) => each.open = true);
    $$('select:not([name]), [name=list], [name=lang], [name=gloss], datalist, textarea[readonly], .miniature').forEach((each) => each.remove());
    const names = $$('[aria-label], [placeholder]').map((each) => `${each.getAttribute('aria-label') || ''} ${each.placeholder || ''}`);
    const text = [document.title, document.body.innerText, ...texts('option'), ...names].join(' ');
    // A random game's check may be three capitals.
    return (text.match(/[a-z]{3,}/gi) || []).filter((word) => !/^[A-Z]{3}$/.test(word) && !/^(Cluepad|API|PDF|HTML|JSON|Markdown|WordPress|Letter|Half|Atom|RSS|iframe)$/i.test(word))";

fn visit(page: &Page, url: &str) {
    page.go("about:blank");
    page.go(url);
}

#[test]
fn a_page_opens_in_its_game_s_language_or_else_the_browser_s_and_loads_no_other() {
    let site = Served::new();
    let page = site.open("healthz", 390);
    page.speak(&["ka", "es-MX", "de"]);
    let report = "await settled();
        const loaded = performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/locales\\/([^.]*)/)?.[1] || []);
        return [document.documentElement.lang, $('.leaf').lang, $('[name=list]').value, loaded]";
    visit(&page, &site.server.url);
    assert_eq!(page.run(report), json!(["es-419", "es-419", "es", ["es-419"]]));
    let first = page.run("return $$('[name=list] > option').map((each) => each.value)");
    assert_eq!(first, json!(["", "es", "es-kids", "de", "de-kids", "pictures"]));

    // Another list is another game, but the visitor still reads the same language, after a reload too.
    page.run("await choose('[name=list]', 'fr'); await choose('[name=lang]', ''); await settled()");
    page.reload();
    assert_eq!(page.run(report), json!(["es-419", "fr", "fr", ["es-419", "fr"]]));

    visit(&page, &format!("{}/print.html#id=42&list=he", site.server.url));
    assert_eq!(page.run(report), json!(["he", "he", "he", ["he"]]));
    assert_eq!(page.run("return [document.dir, $('.brand').getBoundingClientRect().left > 150]"), json!(["rtl", true]));
    visit(&page, &format!("{}/play.html", site.server.url));
    assert_eq!(
        page.run("await shown('#sides button'); return [document.documentElement.lang, $('#start-list').value]"),
        json!(["es-419", "es"])
    );
}

#[test]
fn the_switch_loses_nothing_and_holds_on_the_other_pages() {
    let site = Served::new();
    let page = site.open("print.html#id=42", 390);
    let script = "await settled();
        await type('#pasted', '- cat\\n- dog\\n- owl'); await shown('#words-problem');
        const said = () => [$('#words-problem').textContent, $('#own-notes').textContent, $('#print').textContent];
        const before = said();
        await choose('#language', 'ru'); await until(() => document.documentElement.lang == 'ru'); await settled();
        return [said().map((text, at) => text != before[at] && /^[^a-z]+$/i.test(text)), $$('#own-words .own-word').map((box) => box.value), $('[name=id]').value]";
    assert_eq!(page.run(script), json!([[true, true, true], ["cat", "dog", "owl"], "42"]));

    visit(&page, &format!("{}/games/42/game.html?list=de", site.server.url));
    let rules = page
        .run("await until(() => document.documentElement.lang == 'ru'); return $('#to-rules').getAttribute('href')");
    assert_eq!(rules, "../../rules.html#coop");
    visit(&page, &format!("{}/play.html#id=42&side=a", site.server.url));
    let script = "await shown('#board .tile'); await pick('amber');
        const russian = $('#undo').textContent;
        await click('#more'); await choose('#dialog-body select', 'de'); await until(() => $('#undo').textContent != russian); await shown('#board .tile');
        return [/^[^a-z]+$/i.test(russian), $('#undo').disabled]";
    assert_eq!(page.run(script), json!([true, false]));
}

#[test]
fn no_page_is_left_with_english_on_it() {
    let folder = Folder::new();
    let config = "title = 'Слова'\n[defaults]\nlist = 'ru'\n[[pack]]\nname = 'Набор'\nstart = '1'\ngames = 2\n\
        [[pack]]\nname = 'День'\nstart = '2027-01-30'\npublish = 'daily'";
    folder.write("cluepad.toml", config).run("build --no-pdf --today 2027-02-02").succeeds();
    let (host, site) = (Host::Plain.serve(folder.path("site")), Served::new());
    let page = site.open("healthz", 390);
    page.speak(&["ru"]);
    for (path, last) in [
        ("index.html", ".around"),
        ("print.html", ".miniature"),
        ("print.html#id=1&list=ru&mode=teams&turns=99", "#blocked"),
        ("rules.html", "#solo .pin"),
        ("play.html", "#sides button"),
        ("catalogue.html", "time"),
        ("archive/день-2027-01.html", "time"),
        ("games/1/game.html", ".snippet"),
        ("games/1/embed.html", ".button"),
        ("games/3/game.html", "#home"),
    ] {
        visit(&page, &format!("{host}/{path}"));
        let script = format!(
            "await inLanguage('ru'); await shown('{last}');
            $$('[dir=ltr]').forEach((each) => each.matches('html') || each.remove()); {LATIN_WORDS}"
        );
        assert_eq!(page.run(&script), json!([]), "{path}");
    }
    // The server's own message stays in English, below a heading and above buttons that do not.
    visit(&page, &format!("{}/games/1.pdf?paper=a44", site.server.url));
    assert_eq!(page.run(&format!("await inLanguage('ru'); $('.cause').remove(); {LATIN_WORDS}")), json!([]));
}

#[test]
fn a_game_s_page_and_its_code_are_in_its_language_without_a_script() {
    let page = Server::start("--chrome none").get("/games/42/game.html?list=de").text();
    assert!(page.contains("<html lang=\"de\"") && page.contains("<title>Spiel 42") && page.contains(">Drucken</a>"));
    assert!(!page.contains("Print game"));
}

#[test]
fn every_language_fits_a_phone_and_has_the_program_s_order_and_plurals() {
    let (site, server) = (Offline::new(), Server::start("--chrome none"));
    let page = site.open("print.html#id=1", 360).with_modules();
    let case = |code: &&str| {
        let query = format!("{}&games=6&mix=64,0,0,0,0,0&case=as-is", in_language(code));
        let games = server.get(&format!("/games/1.json?{query}")).json()["games"].take();
        let heading = |turns| {
            let html = server.get(&format!("/games/1.html?lang={code}&turns={turns}&side=a")).text();
            (turns, html.split("<h2 class=\"fit\"><span>").nth(1).unwrap().split('<').next().unwrap().to_owned())
        };
        let headings = [1, 2, 3, 11].map(heading);
        json!([code, query, games, headings])
    };
    let script = "const faults = [];
        $$('details').forEach((each) => each.open = true);
        for (const [code, query, games, headings] of cases) {
          await choose('#language', code); await inLanguage(code); await settled(); await drawn();
          const spills = (each) => each.scrollWidth > each.clientWidth + 1;
          if (spills(document.documentElement) || $$('.switch span, .launch button, .presets button').some(spills)) faults.push(`${code} is too wide`);
          const job = await Job.resolve(new URLSearchParams(`id=1&${query}`));
          if (games.some(({ words }, at) => Job.deal(job, at).cards.map(({ face }) => face.word).join() != words.join())) faults.push(`${code} has another order`);
          const text = (html) => new DOMParser().parseFromString(html, 'text/html').body.textContent;
          if (headings.some(([turns, html]) => Locale.strings(code, { targets: 15, turns }).goal != text(html))) faults.push(`${code} has other plurals`);
        }
        return faults";
    let cases: Vec<_> = languages().iter().map(case).collect();
    assert_eq!(page.run(&format!("const cases = {}; {script}", json!(cases))), json!([]));
}
