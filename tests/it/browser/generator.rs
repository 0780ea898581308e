use std::fs;

use serde_json::json;

use super::Offline;
use crate::support::{Chrome, Folder, Page, Pdf, Server, lines, sample, squeezed, strings};

fn drop_sample(page: &Page, name: &str) {
    page.run(&format!(
        "await shown('.miniature'); drop({})",
        json!((name.rsplit('/').next(), fs::read(sample(name)).unwrap()))
    ));
}

#[test]
fn it_opens_on_a_finished_game_and_prints_the_sheets_alone() {
    let site = Offline::new();
    let page = site.open("index.html", 1280);
    let id = page.text("#sheets .id");
    assert_eq!(
        page.run(
            "window.print = () => window.printed = true; await click('#print'); return [window.printed, $('#download')]"
        ),
        json!([true, null])
    );
    let pages = page.print().pages();
    assert!(pages.len() == 2 && pages.iter().all(|text| text.contains(&id) && !text.contains("Copy link")));
}

#[test]
fn a_hidden_pack_of_200_prints_whole_and_a_booklet_prints_on_its_side() {
    let site = Offline::new();
    let page = site.open("index.html#id=1", 1280);
    page.run(
        "type('[name=games]', 200); await until(() => $('#place').textContent == '1–2 of 400'); await click('#later')",
    );
    assert_eq!(page.text("#sheets .id"), "2");
    assert_eq!(page.run("await click('#hide'); await shown('#covered'); return $$('.leaf').length"), 0);
    let (pages, games) = (page.print().pages(), Folder::new().json("200"));
    assert_eq!(pages.len(), 400);
    assert!(strings(&games["games"][0]["words"]).iter().all(|word| squeezed(&pages[399]).contains(word)));

    let page = site.open("index.html#id=1&games=5&layout=booklet&paper=letter", 360);
    page.text(".miniature");
    let pdf = page.print();
    assert!(pdf.pages().len() == 8 && pdf.info().contains("792 x 612"));
}

#[test]
fn an_awkward_file_is_read_and_a_bad_one_leaves_it_in_force() {
    let site = Offline::new();
    let page = site.open("index.html#id=42", 1280);
    drop_sample(&page, "same-as-clean/title-row-semicolons.csv");
    assert_eq!(page.text("#own-count"), "28 words of your own");
    assert_eq!(strings(&page.run("return texts('#own-words li')")), lines(sample("clean.txt")));
    assert!(page.text("#own-notes").contains("took column 2"));
    let check = page.text("#sheets .check b");
    assert_eq!(Folder::new().json("42 --words-file @clean.txt")["games"][0]["check"], check);
    for (name, cause) in [
        ("refused/picture.txt", "a PNG picture"),
        ("refused/24-words.txt", "24 different words"),
        ("same-as-clean/title-row.xlsx", "paste"),
    ] {
        drop_sample(&page, name);
        page.run(&format!("await until(() => $('#words-problem').innerText.includes('{cause}'))"));
        assert_eq!(page.text("#sheets .check b"), check);
    }
    page.reload();
    assert_eq!((page.text("#own-count"), page.text("#sheets .check b")), ("28 words of your own".into(), check));
}

#[test]
fn pasted_words_stay_text_and_another_column_can_be_chosen() {
    let site = Offline::new();
    let page = site.open("index.html#id=42&case=as-is", 1280);
    let words = lines(sample("hard-to-print/looks-like-code.txt"));
    page.run(&format!(
        "type('#pasted', {}); await click('#use-pasted'); await shown('#own-count')",
        json!(words.join("\n"))
    ));
    let grid = strings(&page.run("return texts('#sheets .grid .word')"));
    assert!(words.iter().all(|word| grid.contains(word)));
    drop_sample(&page, "with-a-note/two-columns-no-header.csv");
    page.run("(await shown('#column')).value = 2; $('#column').dispatchEvent(new Event('change')); await until(() => texts('#own-words li').includes('Anker'))");
}

#[test]
fn the_url_holds_the_state_and_the_mix_table_shows_its_totals() {
    let site = Offline::new();
    let page = site.open("index.html#id=42", 1280);
    assert_eq!(page.run("return DATA.options.filter(({ name }) => !$(`#options [name=${name}]`))"), json!([]));
    page.run("await shown('.miniature'); $$('details').forEach((each) => each.open = true); type('#mix-1', 6)");
    assert_eq!(page.text("#mix-totals"), "27 words, 17 to find. Each key has 10 targets, 14 neutral and 3 black.");
    assert_eq!(
        page.run("await until(() => $$('#sheets .card').length == 54); return location.hash"),
        "#id=42&mix=3,6,1,7,1,1"
    );
    page.run("type('#mix-3', 60)");
    assert!(page.text("#problem").contains("a board of 80 words") && page.run("return $('#print').disabled") == true);
    assert_eq!(page.run("await click('#mix-reset'); type('[name=list]', 'de'); await shown('#sheets [lang=de]'); return location.hash"), "#id=42&list=de");
    assert_eq!(
        page.run("history.back(); await shown('#sheets [lang=en]'); return [location.hash, $('[name=list]').value]"),
        json!(["#id=42", "en"])
    );
    let presets = "const found = []; for (const mode of ['teams', 'coop']) { $(`[value=${mode}]`).click(); for (const button of $$('#presets button')) found.push(Modes.named(mode).boardSize(Job.variant(new URLSearchParams({ mode, mix: button.value })).settings)) } return found";
    assert_eq!(page.run(presets), json!([16, 25, 25, 25, 16, 25, 25, 25]));
}

#[test]
fn a_mode_with_no_mix_and_no_turns_needs_only_to_register() {
    let site = Offline::new();
    let page = site.open("index.html#id=42", 1280);
    let found = page.run(
        "await shown('.miniature');
         DATA.modes.push({ name: 'bare', label: 'Bare', sides: ['a'], mix: null });
         DATA.options.find(({ name }) => name == 'mode').values.push('bare');
         Modes.register({
           name: 'bare', options: [], resets: [], sideLabels: {},
           settings: () => ({}), boardSize: () => 6, recipe: () => [], symbols: () => ({}), style: () => ({}),
           deal: (job, id) => Deal.of(id, 99, [{ roles: [], count: 6 }], job.entries),
           strings: (_, lang) => Locale.strings(lang, {}),
           badge: () => ({ letter: 'X', roles: [] }),
           page: () => ({ kind: 'guessers' }),
         });
         location.hash = 'id=42&mode=bare';
         await until(() => $$('#sheets .card').length == 6);
         return [$('#sheets .recipe').textContent, $('#mix-editor').hidden, $('[name=turns]').closest('label').hidden]",
    );
    assert_eq!(found, json!(["mode=bare", true, true]));
}

#[test]
fn with_a_server_a_workbook_is_read_and_a_pdf_is_downloaded() {
    let (server, chrome) = (Server::start(""), Chrome::start());
    let page = chrome.open(&format!("{}/#id=42&paper=letter", server.url), 1280);
    drop_sample(&page, "same-as-clean/title-row.xlsx");
    assert_eq!(page.text("#own-count"), "28 words of your own");
    // The server's note says that it chose among columns, so the page offers to choose another.
    assert!(page.text("#own-notes").contains("took column"));
    assert_eq!(page.run("return $('#own-column').hidden"), false);
    let bytes = page.run(
        "URL.createObjectURL = (blob) => (window.blob = blob, '#'); HTMLAnchorElement.prototype.click = () => {};
         await click('#download'); return [...new Uint8Array(await (await until(() => window.blob)).arrayBuffer())]",
    );
    assert!(
        Pdf::new(serde_json::from_value(bytes).unwrap()).bytes
            == Folder::new().print("42 --paper letter --words-file @clean.txt").bytes
    );
}
