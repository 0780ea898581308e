//! The generator's panel for a user's own words.

use std::fs;

use serde_json::json;

use super::{Offline, Served};
use crate::support::{Folder, Page, files, lines, sample, squeezed, strings};

/// Different words of letters alone: `oakaa`, `oakab` and so on.
pub(super) fn numbered(stem: &str, count: u8) -> Vec<String> {
    let letter = |place| char::from(b'a' + place);
    (0..count).map(|number| format!("{stem}{}{}", letter(number / 26), letter(number % 26))).collect()
}

/// The check of game 42, as the command line deals it from exactly these words.
fn check_of(words: &[String], flags: &str) -> String {
    let folder = Folder::new();
    let game = folder.write("words.json", json!(words).to_string()).json(&format!("42 --words-file words.json{flags}"));
    game["games"][0]["check"].as_str().unwrap().to_owned()
}

fn drop_bytes(page: &Page, name: &str, bytes: &[u8]) {
    page.run(&format!("await shown('.miniature'); drop({})", json!((name, bytes))));
}

pub(super) fn drop_sample(page: &Page, name: &str) {
    drop_bytes(page, name.rsplit('/').next().unwrap(), &fs::read(sample(name)).unwrap());
}

pub(super) fn write(page: &Page, text: &str) {
    page.run(&format!("await shown('.miniature'); await type('#pasted', {})", json!(text)));
}

/// The words on the screen, once nothing is being read.
pub(super) fn chips(page: &Page) -> Vec<String> {
    strings(&page.run("await settled(); return $$('#own-words .own-word').map((box) => box.value)"))
}

/// A table with a heading row, whose first column has only 10 different words.
fn short_first_column() -> String {
    let rows = numbered("tree", 30).into_iter().zip(numbered("kind", 10).into_iter().cycle());
    rows.fold("Word,Example\n".to_owned(), |table, (tree, kind)| format!("{table}{kind},{tree}\n"))
}

#[test]
fn an_awkward_file_is_read_and_a_bad_one_stops_everything_until_it_is_dismissed() {
    let site = Offline::new();
    let page = site.open("print.html#id=42", 1280);
    drop_sample(&page, "same-as-clean/title-row-semicolons.csv");
    assert_eq!(chips(&page), lines(sample("clean.txt")));
    assert_eq!(page.text("#table-rows th.taken"), "Word");
    let check = page.text("#sheets .check b");
    assert_eq!(Folder::new().json("42 --words-file @clean.txt")["games"][0]["check"], check);
    for (name, cause) in [("refused/picture.txt", "a PNG file"), ("same-as-clean/title-row.xlsx", "paste")] {
        drop_sample(&page, name);
        assert_eq!(page.run("await settled(); return $('#print').disabled"), true);
        assert!(page.text("#words-problem").contains(cause));
        let after = page.run(
            "await click('#own-dismiss'); await settled(); return [$('#print').disabled, $('#words-problem').hidden]",
        );
        assert_eq!((after, page.text("#sheets .check b")), (json!([false, true]), check.clone()));
    }
}

#[test]
fn pasted_words_stay_text() {
    let site = Offline::new();
    let page = site.open("print.html#id=42&case=as-is", 1280);
    let words = lines(sample("hard-to-print/looks-like-code.txt"));
    write(&page, &words.join("\n"));
    assert_eq!(chips(&page).len(), words.len());
    let grid = strings(&page.run("return texts('#sheets .grid .word')"));
    assert!(words.iter().all(|word| grid.contains(word)));
}

#[test]
fn print_play_and_copy_take_the_box_as_it_stands() {
    let site = Offline::new();
    let page = site.open("print.html#id=42", 1280);
    let [oaks, elms, firs] = ["oak", "elm", "fir"].map(|stem| json!(numbered(stem, 25).join("\n")));
    let printed = page.run(&format!(
        "await settled(); window.print = () => window.printed = $('#paper').textContent;
         await type('#pasted', {oaks}); await press($('#print')); return until(() => window.printed)"
    ));
    assert!(printed.as_str().unwrap().contains("Oakaa"));
    let copied = page.run(&format!(
        "navigator.clipboard.writeText = async (text) => window.copied = text;
         await type('#pasted', {elms}); await press($('#copy')); return until(() => window.copied)"
    ));
    assert!(copied.as_str().unwrap().ends_with(&format!("print.html#id=42&words={}", numbered("elm", 25).join(","))));
    page.leave(&format!("await type('#pasted', {firs}); await click('#play')"));
    page.comes_to("location.href.includes('play.html#id=42&words=firaa,')");
}

#[test]
fn download_waits_for_an_edit_and_for_a_change_of_column_on_a_slow_line() {
    let site = Served::new();
    let page = site.open("#id=42", 1280);
    write(&page, &numbered("oak", 25).join("\n"));
    chips(&page);
    let edit = format!("await type('#pasted', {}); await press($('#download'))", json!(numbered("elm", 25).join(", ")));
    assert!(squeezed(&Served::download(&page, &edit).pages()[0]).contains("elmaa"));

    drop_sample(&page, "with-a-note/two-columns-no-header.csv");
    chips(&page);
    let slowly = "const release = holdRequests(); await choose('#column', 2); await press($('#download'));
        await shown('#own-reading'); await until(() => requests.length); release()";
    let text = squeezed(&Served::download(&page, slowly).pages()[0]);
    assert!(text.contains("kerze") && !text.contains("candle"), "{text}");
}

#[test]
fn after_a_reload_the_table_has_the_words_and_a_new_one_joins_them() {
    let site = Offline::new();
    // The reader would take some of these for a title, a comment or a table if it saw them afresh.
    let mut words = ["// note", "Words", "Unit 4", "Paris, Texas"].map(String::from).to_vec();
    words.extend(numbered("oak", 25));
    let quoted: Vec<_> = words.iter().map(|word| format!("\"{word}\"")).collect();
    let page = site.open(&format!("print.html#id=42&words={}", quoted.join(",")), 1280);
    page.reload();
    assert_eq!(chips(&page), words);
    write(&page, "walnut");
    words.push("walnut".into());
    assert_eq!(chips(&page), words);
    assert_eq!(page.text("#sheets .check b"), check_of(&words, ""));
}

#[test]
fn doubtful_words_come_first_and_any_word_can_be_removed_or_corrected() {
    let site = Offline::new();
    let mut words = numbered("oak", 40);
    let stray = "see https://example.org/a?b=1";
    let page = site.open(&format!("print.html#id=42&words={},{}", words.join(","), stray.replace('=', "%3D")), 390);
    assert_eq!(page.run("await settled(); return $('#own-words li:first-child.doubtful input').value"), stray);
    assert!(page.text("#own-warnings").contains("example.org"));
    page.run("await click('#own-remove-doubtful')");
    assert_eq!((chips(&page), page.run("return $('#own-doubts').hidden")), (words.clone(), json!(true)));

    let focused =
        page.run("await click('#own-words .remover'); await settled(); return document.activeElement.ariaLabel");
    assert_eq!(focused, "Remove “oakab”");
    page.run("await type('#own-words input', ' holm  oak');await keys('Enter')");
    words.splice(..2, ["holm oak".to_owned()]);
    assert_eq!(chips(&page), words);
    assert_eq!(page.text("#sheets .check b"), check_of(&words, ""));

    let remove = "$('#own-remove').focus(); await click('#own-remove'); await settled(); return [location.hash, document.activeElement.id]";
    assert_eq!(page.run(remove), json!(["#id=42", "own-undo"]));
    page.run("await click('#own-undo')");
    assert_eq!(chips(&page), words);
}

#[test]
fn a_table_offers_its_columns_and_its_heading_even_when_the_first_guess_is_too_short() {
    let site = Offline::new();
    let page = site.open("print.html#id=42", 390);
    write(&page, &short_first_column());
    assert_eq!(chips(&page).len(), 10);
    assert!(page.text("#words-problem").contains("needs 25 different words, and the list has 10"));
    assert_eq!(
        page.run("return [texts('#table-rows th'), $('#headings').checked]"),
        json!([["Word", "Example"], true])
    );
    page.run("await click('#table-rows th:last-child')");
    assert_eq!(chips(&page), numbered("tree", 30));
    assert_eq!(page.run("return [$('#words-problem').hidden, $('#print').disabled]"), json!([true, false]));
    // A word that she removed stays out when the table is read again.
    page.run("await click('#own-words .remover'); await click('#headings')");
    assert_eq!(chips(&page)[..2], ["Example", "treeab"]);
    assert_eq!(page.run("return document.documentElement.scrollWidth <= innerWidth"), true);
}

#[test]
fn a_choice_of_column_stays_out_of_the_link_and_away_from_the_next_file() {
    let site = Offline::new();
    let page = site.open("print.html#id=42&column=Missing&headings=true&worksheet=9", 1280);
    for _ in 0..2 {
        drop_sample(&page, "with-a-note/two-columns-no-header.csv");
        assert_eq!(chips(&page)[0], "anchor");
        page.run("await choose('#column', 2)");
        assert_eq!(chips(&page)[0], "Anker");
        assert_eq!(page.run("return [...new URLSearchParams(location.hash.slice(1)).keys()]"), json!(["id", "words"]));
    }
}

#[test]
fn too_few_words_can_have_a_smaller_board_or_a_list_and_no_list_joins_in_silence() {
    let site = Offline::new();
    let page = site.open("print.html#id=42&list=de", 1280);
    page.run("await choose('#language', 'en'); await inLanguage('en')");
    write(&page, &numbered("oak", 20).join("\n"));
    assert_eq!(chips(&page).len(), 20);
    assert!(page.text("#words-problem").contains("Add 5 more"));
    page.run("await choose('[name=list]', 'en')");
    assert!(page.text("#own-share").contains("Most boards will have none of yours"));
    assert_eq!(page.run("return $('#words-problem').hidden"), true);
    assert_eq!(page.text("#sheets .check b"), check_of(&numbered("oak", 20), " --list en"));
    page.run("await choose('[name=list]', ''); await click('#smaller-board'); await settled()");
    let grid = strings(&page.run("return texts('#sheets .miniature:first-child .grid .word')"));
    assert!(grid.len() == 16 && grid.iter().all(|word| word.starts_with("Oak")));
    let list = page
        .run("await click('#own-remove'); await settled(); return [$('[name=list]').value, $('#own-share').hidden]");
    assert_eq!(list, json!(["de", true]));
}

#[test]
fn a_list_too_long_for_a_link_can_be_searched_and_added_to_but_not_copied() {
    let site = Offline::new();
    let page = site.open("print.html#id=42", 1280);
    page.run(
        "await settled(); navigator.clipboard.writeText = async (text) => window.copied = text;
         const spell = (number) => [...String(number).padStart(6, 0)].map((digit) => 'aeioubdklm'[digit]).join('');
         drop(['long.txt', new TextEncoder().encode(range(140000).map(spell).join('\\n'))])",
    );
    assert_eq!((chips(&page).len(), page.text("#own-count")), (100, "140,000 words of your own".into()));
    page.run("await click('#own-more')");
    assert_eq!(chips(&page).len(), 600);
    page.run("await type('#pasted', 'walnut'); await settled(); await type('#own-find', 'WALN')");
    assert_eq!((chips(&page), page.text("#own-count")), (vec!["walnut".into()], "140,001 words of your own".into()));
    page.run("await click('#copy')");
    assert!(page.text("#action-problem").contains("too long for a link"));
    assert_eq!(
        page.run("return [window.copied, $('#copy').textContent, location.hash]"),
        json!([null, "Copy link", "#id=42"])
    );
}

#[test]
fn a_server_reads_workbooks_and_the_page_reads_text_when_the_server_is_gone() {
    let site = Served::new();
    let page = site.open("#id=42&paper=letter", 1280);
    drop_sample(&page, "same-as-clean/title-row.xlsx");
    assert_eq!(chips(&page), lines(sample("clean.txt")));
    let pdf = Served::download(&page, "await press($('#download'))");
    assert!(pdf.bytes == Folder::new().print("42 --paper letter --words-file @clean.txt").bytes);

    let worksheet = |name: &str| {
        let row = |word| {
            format!("<table:table-row><table:table-cell><text:p>{word}</text:p></table:table-cell></table:table-row>")
        };
        let rows: String = numbered(name, 25).into_iter().map(row).collect();
        format!(r#"<table:table table:name="{name}">{rows}</table:table>"#)
    };
    drop_bytes(&page, "trees.ods", &files::ods(&(worksheet("oak") + &worksheet("elm"))));
    assert_eq!(chips(&page), numbered("oak", 25));
    page.run("await shown('#worksheet'); await choose('#worksheet', 'elm')");
    assert_eq!(chips(&page), numbered("elm", 25));

    page.run("window.fetch = () => Promise.reject(new TypeError('offline'))");
    write(&page, &numbered("fir", 25).join("; "));
    assert_eq!(chips(&page)[25..], numbered("fir", 25));
}

#[test]
fn a_second_line_is_chosen_from_the_table_and_reaches_the_link_the_pdf_and_the_phone() {
    let site = Served::new();
    let page = site.open("#id=42&case=as-is", 390);
    drop_sample(&page, "with-a-note/two-columns-no-header.csv");
    chips(&page);
    let check = page.text("#sheets .check b");
    page.run("await choose('#gloss-column', 2); await shown('#sheets .gloss')");
    page.reload();
    let glosses = strings(&page.run("await settled(); return texts('#sheets .gloss')"));
    assert!(glosses.contains(&"Kerze".to_owned()) && page.text("#sheets .check b") == check);
    assert!(Served::download(&page, "await press($('#download'))").pages()[0].contains("Kerze"));
    let play = page.run("return $('#play').href");
    let phone = site.chrome.open(&format!("{}&side=a", play.as_str().unwrap()), 390);
    assert!(strings(&phone.run("await shown('.tile'); return texts('#board .gloss')")).contains(&"Kerze".to_owned()));
}

#[test]
fn a_press_on_a_word_in_the_preview_replaces_it_until_it_is_taken_back() {
    let site = Offline::new();
    for list in ["en&case=upper", "pictures&gloss=de"] {
        let page = site.open(&format!("print.html#id=42&list={list}"), 1280);
        let grid = "await settled(); return $$('#sheets .miniature:first-child .grid .word > *').map((each) => each.ariaLabel || each.textContent)";
        let before = strings(&page.run(grid));
        page.run("await press($('#sheets .grid .word'))");
        let after = strings(&page.run(grid));
        assert_eq!(before.iter().filter(|word| !after.contains(word)).collect::<Vec<_>>(), [&before[0]]);
        page.run("await click('#unskip')");
        assert_eq!(strings(&page.run(grid)), before);
    }
}

#[test]
fn own_words_can_be_put_on_every_board() {
    let site = Offline::new();
    let page = site.open("print.html#id=42", 390);
    write(&page, "Bride\nGroom");
    page.run(
        "await settled(); await choose('[name=list]', 'en'); await shown('[name=own]'); await type('[name=own]', 2); await settled()",
    );
    assert_eq!(page.text("#sheets .check b"), check_of(&["Bride".into(), "Groom".into()], " --own 2"));
}

#[test]
fn a_double_tap_removes_one_word_and_replaces_one() {
    let site = Offline::new();
    let page = site.open("print.html#id=42", 1280);
    write(&page, &numbered("oak", 30).join("\n"));
    chips(&page);
    page.double_tap("$('#own-words .remover')");
    assert_eq!(chips(&page), numbered("oak", 30)[1..]);
    page.double_tap("$('#sheets .grid .word')");
    assert_eq!(page.run("await settled(); return $('#skipped').innerText.split(',').length"), 1);
    assert!(page.text("#skipped").starts_with("Left out: oak"));
}
