//! The one table of her rows, and the lists that the browser keeps.

use serde_json::json;

use super::{
    Offline, Served,
    own_words::{chips, drop_sample, numbered, write},
};
use crate::support::{Page, lines, sample, strings};

/// Two columns, in which `oakaa` goes with `Eicheaa` and so on.
fn table(count: u8) -> String {
    numbered("oak", count)
        .iter()
        .zip(numbered("Eiche", count))
        .map(|(word, gloss)| format!("{word}\t{gloss}\n"))
        .collect()
}

/// The filled cells of each row, joined by `=`.
fn rows(page: &Page) -> Vec<String> {
    strings(&page.run(
        "await settled(); return $$('#own-words li').map((row) => $$('input', row).map((box) => box.value).filter(Boolean).join('='))",
    ))
}

/// Types into one cell of a row that counts from 1.
fn mend(page: &Page, row: usize, field: &str, text: &str) {
    page.run(&format!(
        "await type('#own-words li:nth-child({row}) .own-{field}', {}); await keys('Enter')",
        json!(text)
    ));
}

fn with_second_lines(page: &Page) {
    write(page, &table(26));
    page.run("await settled(); await choose('#gloss-column', 2); await shown('#sheets .gloss')");
}

#[test]
fn a_second_line_stays_with_its_word_through_every_kind_of_edit() {
    let (served, offline) = (Served::new(), Offline::new());
    for page in [served.open("#id=42", 390), offline.open("print.html#id=42", 390)] {
        with_second_lines(&page);
        write(&page, &table(26).replace("oakaa", "oak"));
        assert_eq!(rows(&page)[..2], ["oak=Eicheaa", "oakab=Eicheab"]);

        page.run("await press($('[name=mode][value=solo]').closest('label')); await settled(); await says('#sheets', 'Eiche')");
        page.run("await press($('[name=mode][value=coop]').closest('label')); await shown('#sheets .gloss')");

        mend(&page, 1, "gloss", "Eiche");
        page.run("await click('#own-words li:nth-child(2) .remover'); await choose('#column', 2)");
        assert_eq!(rows(&page)[..2], ["Eiche=oak", "Eicheac=oakac"]);
        page.run("await choose('#column', 1); await settled()");

        mend(&page, 2, "word", "oak");
        assert_eq!(rows(&page)[..2], ["oak=Eiche", "oak=Eicheac"]);
        assert!(page.text("#own-warnings").contains("repeated"));
        page.run("await click('#own-undo')");

        write(&page, "oakac\nOak\nelm");
        rows(&page);
        page.run("await click('#own-add'); await until(() => document.activeElement.matches('.own-word'))");
        mend(&page, 27, "word", "fir");
        mend(&page, 27, "gloss", "Tanne");
        write(&page, "ash\tEsche\n");
        let all = rows(&page);
        assert_eq!(
            (&all[..2], &all[25..]),
            (
                &strings(&json!(["oak=Eiche", "oakac=Eicheac"]))[..],
                &strings(&json!(["elm", "fir=Tanne", "ash=Esche"]))[..]
            )
        );
        page.run("await click('#own-undo')");
        write(&page, "ash - Esche\nyew - Eibe");
        assert_eq!(rows(&page)[27..], ["ash=Esche", "yew=Eibe"]);
        page.run("await choose('#column', 2)");
        assert_eq!(rows(&page)[26..], ["Tanne=fir", "Esche=ash", "Eibe=yew"]);
        assert_eq!(page.run("return document.documentElement.scrollWidth <= innerWidth"), true);
    }
}

#[test]
fn second_lines_can_be_seen_and_turned_off_after_a_reload_and_are_not_lost() {
    let site = Offline::new();
    let page = site.open("print.html#id=42", 1280);
    with_second_lines(&page);
    let before = rows(&page);
    page.reload();
    assert_eq!(rows(&page), before);
    page.run(
        "await click('#prints-glosses'); await until(() => !location.hash.includes('Eiche') && !$('#sheets .gloss'))",
    );
    page.reload();
    assert_eq!(rows(&page), before);
    page.run("await click('#prints-glosses'); await shown('#sheets .gloss')");
}

#[test]
fn a_column_that_she_has_not_asked_for_yet_is_kept_whole_and_not_printed() {
    let site = Served::new();
    let sentence = " stands in a sentence that is far too long to be the second line of any card.";
    for beside in ["", sentence] {
        let page = site.open("#id=42", 390);
        write(&page, &table(26).replace('\n', &format!("{beside}\n")));
        rows(&page);
        page.reload();
        assert_eq!(rows(&page)[0], format!("oakaa=Eicheaa{beside}"));
        assert_eq!(page.run("return location.hash.includes('Eiche')"), false);
        page.run(&format!("await press($('[name=mode][value=solo]').closest('label')); await says('#sheets', 'Eiche'); await says('#sheets', '{beside}')"));
    }
}

#[test]
fn her_lists_are_offered_on_the_home_page_and_can_be_renamed_and_deleted() {
    let site = Served::new();
    let page = site.open("#id=42", 390);
    drop_sample(&page, "clean.txt");
    chips(&page);
    mend(&page, 1, "word", "walnut");
    let mended = chips(&page);
    page.run("await click('nav a[data-t=print]')");
    assert_eq!(chips(&page), mended);

    page.leave("await click('.brand')");
    assert_eq!((chips(&page).len(), page.text("#recent-lists .opener")), (0, "clean.txt\n28".into()));
    page.run(
        "await click('#recent-lists .renamer'); await type('#recent-lists input', '<b>Week 9'); await keys('Enter')",
    );
    page.reload();
    page.run("await says('#recent-lists', '<b>Week 9'); await click('#recent-lists .opener')");
    assert_eq!(chips(&page), mended);
    page.run("window.confirm = () => true; await click('#recent-lists .remover')");
    assert_eq!(page.run("return [$('#recent').hidden, Object.keys(localStorage)]"), json!([true, []]));
}

#[test]
fn a_saved_list_loses_neither_another_tabs_words_nor_a_cell_that_is_being_typed_in() {
    let site = Served::new();
    let page = site.open("#id=42", 390);
    write(&page, "cat\ndog");
    chips(&page);
    // Another tab shows only in what it has stored.
    page.run(
        "const [key] = Object.keys(localStorage), saved = JSON.parse(localStorage[key]);
         localStorage[key] = JSON.stringify({ ...saved, rows: [...saved.rows, ['owl', '', '']] })",
    );
    mend(&page, 1, "word", "cow");
    page.run("await settled(); await type('#own-words .own-word', 'yak')");
    page.reload();
    let names = page.run("await shown('#recent summary'); return texts('#recent-lists bdi').sort()");
    assert_eq!(names, json!(["cat, dog, owl", "yak, dog"]));
}

#[test]
fn a_list_that_was_saved_in_format_1_opens_whole() {
    let site = Offline::new();
    let page = site.open("rules.html", 1280);
    let saved = r#"{"format":1,"name":"Pets","file":"","rows":[["cat","Katze","purrs"],["dog","",""]],"printsGlosses":false,"time":1}"#;
    page.run(&format!("localStorage.setItem('cluepad-list:1-1', {})", json!(saved)));
    page.leave("await click('nav a[data-t=print]')");
    page.run("await click('#recent-lists .opener')");
    assert_eq!(
        (rows(&page), page.run("return $('#prints-glosses').checked")),
        (strings(&json!(["cat=Katze=purrs", "dog"])), json!(false))
    );
}

#[test]
fn what_was_left_out_is_shown_and_one_press_puts_it_back() {
    let site = Served::new();
    let page = site.open("#id=42", 390);
    let list: String = lines(sample("clean.txt")).iter().map(|word| format!("- {word} (n.)\n")).collect();
    write(&page, &(list + "walnut"));
    assert_eq!(chips(&page), lines(sample("clean.txt")));
    assert!(page.text("#own-warnings").contains("walnut"));
    page.run("await click('#left-out-items .doubtful button')");
    assert_eq!(
        (chips(&page).pop().unwrap(), page.run("return $('#own-doubts').hidden")),
        ("walnut".into(), json!(true))
    );

    page.run("await click('#own-remove')");
    write(&page, &lines(sample("clean.txt")).iter().map(|word| format!("{word} n.\n")).collect::<String>());
    chips(&page);
    page.run("await click('#left-out-items button')");
    assert!(chips(&page).contains(&"anchor n.".to_owned()));
}

#[test]
fn a_remover_works_while_a_cell_is_being_typed_in_and_a_typed_line_of_words_is_split() {
    let site = Offline::new();
    let page = site.open("print.html#id=42", 390);
    write(&page, &(numbered("oak", 26).join("\n") + "\ncat, dog, owl"));
    assert_eq!(chips(&page)[26..], ["cat", "dog", "owl"]);
    page.run("await type('#own-words .own-word', 'elm'); await press($('#own-words li:nth-child(2) .remover'))");
    assert_eq!(chips(&page)[..2], ["elm", "oakac"]);
}

#[test]
fn a_small_board_grows_with_the_list() {
    let site = Offline::new();
    let page = site.open("print.html#id=42", 1280);
    let board = "await settled(); return $$('#sheets .miniature:first-child .grid .word').length";
    write(&page, &numbered("oak", 20).join("\n"));
    page.run("await settled(); await click('#smaller-board')");
    assert_eq!(page.run(board), 16);
    page.reload();
    write(&page, &numbered("elm", 5).join("\n"));
    assert_eq!(page.run(board), 25);
}

#[test]
fn games_stop_at_the_servers_limit_and_a_download_that_hangs_ends() {
    let site = Served::new();
    let page = site.open("#id=42", 1280);
    page.run("await settled(); await type('[name=games]', 500); await says('#games-problem', '200'); await type('[name=games]', 1)");
    page.run(
        "await settled(); const wait = setTimeout; window.setTimeout = (then, time) => wait(then, time > 60000 ? 0 : time);
         window.fetch = (_, { signal }) => new Promise((_, fail) => signal.addEventListener('abort', fail));
         await press($('#download')); await says('#action-problem', 'cannot be reached')",
    );
    assert_eq!(page.run("return $('#progress').hidden"), true);
}

#[test]
fn the_game_follows_the_pages_language_for_pictures_and_otherwise_when_she_agrees() {
    let site = Offline::new();
    let page = site.open("print.html#id=42", 1280);
    page.run("await settled(); await type('[name=games]', 2); await choose('#language', 'de'); await shown('#follow-language')");
    assert_eq!(page.run("return $('[name=list]').value"), "en");
    page.run("await click('#follow-language'); await settled()");
    assert_eq!(page.run("return [$('[name=list]').value, $('#follow-language').hidden]"), json!(["de", true]));
    page.run("await choose('[name=list]', 'pictures'); await choose('#picture-names', 'de'); await settled()");
    assert_eq!(page.run("return $('#lang').value"), "de");
}
