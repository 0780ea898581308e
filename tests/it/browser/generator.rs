use serde_json::json;

use super::{Offline, Served};
use crate::support::{Folder, squeezed, strings};

#[test]
fn it_opens_on_a_finished_game_and_prints_the_sheets_alone() {
    let site = Offline::new();
    let page = site.open("print.html", 1280);
    let id = page.text("#sheets .id");
    assert_eq!(
        page.run(
            "window.print = () => window.printed = true; await click('#print'); return [await until(() => window.printed), $('#download')]"
        ),
        json!([true, null])
    );
    let pages = page.print().pages();
    assert!(pages.len() == 2 && pages.iter().all(|text| text.contains(&id) && !text.contains("Copy link")));
}

#[test]
fn keys_and_answers_are_veiled_until_they_are_asked_for_and_again_for_a_new_game() {
    let site = Offline::new();
    let page = site.open("print.html", 390);
    let secrets = "await settled(); return $$('#sheets :is(.group, .answered) :is(bdi:not(.veiled), .art), #sheets :is(.marked, .hosted, .square) .mark:not(.veiled)').length";
    for options in ["", "mode=teams", "mode=solo", "side=host&list=pictures", "layout=cards", "layout=keys"] {
        page.go("about:blank");
        page.go(&site.url(&format!("print.html#id=42&{options}")));
        assert_eq!(page.run(secrets), 0, "{options}");
        page.tap("#unveil");
        assert!(page.run(secrets).as_u64() >= Some(15), "{options}");
        assert_eq!(
            page.run("return location.hash").as_str().unwrap().trim_end_matches('&'),
            format!("#id=42&{options}").trim_end_matches('&')
        );
        page.tap("#shuffle");
        assert_eq!(page.run(secrets), 0, "{options}");
    }
    let page = site.open("print.html#id=42", 390);
    page.run("await says('#sheets', 'YH1')");
    assert!(page.print().pages().iter().all(|text| text.matches("Amber").count() == 2));
}

#[test]
fn a_veiled_pack_of_200_prints_whole_and_a_booklet_prints_on_its_side() {
    let site = Offline::new();
    let page = site.open("print.html#id=1", 1280);
    page.run(
        "await type('[name=games]', 200); await until(() => $('#place').textContent == '1–2 of 400'); await click('#later')",
    );
    assert_eq!(page.text("#sheets .id"), "2");
    let (pages, games) = (page.print().pages(), Folder::new().json("200"));
    assert_eq!(pages.len(), 400);
    assert!(strings(&games["games"][0]["words"]).iter().all(|word| squeezed(&pages[399]).contains(word)));

    let page = site.open("print.html#id=1&games=5&layout=booklet&paper=letter", 360);
    page.text(".miniature");
    let pdf = page.print();
    assert!(pdf.pages().len() == 8 && pdf.info().contains("792 x 612"));
}

#[test]
fn the_url_holds_the_state_and_the_mix_table_shows_its_totals() {
    let site = Offline::new();
    let page = site.open("print.html#id=42", 1280);
    assert_eq!(
        page.run(
            "return JSON.parse($('#data').textContent).options.filter(({ name }) => !$(`#options [name=${name}]`))"
        ),
        json!([])
    );
    page.run("await shown('.miniature'); $$('details').forEach((each) => each.open = true); await type('#mix-1', 6)");
    assert_eq!(page.text("#mix-totals"), "27 words, 17 to find. Each key has 10 targets, 14 neutral and 3 traps.");
    assert_eq!(
        page.run("await until(() => $$('#sheets .card').length == 54); return location.hash"),
        "#id=42&mix=3,6,1,7,1,1"
    );
    page.run("await type('#mix-3', 60)");
    assert!(page.text("#mix-problem").contains("make 80") && page.run("return $('#print').disabled") == true);
    assert_eq!(page.run("await click('#mix-reset'); await choose('[name=list]', 'de'); await shown('#sheets [lang=de]'); return location.hash"), "#id=42&list=de");
    assert_eq!(
        page.run("history.back(); await shown('#sheets [lang=en]'); return [location.hash, $('[name=list]').value]"),
        json!(["#id=42", "en"])
    );
    let presets = "const found = [];
        for (const mode of ['teams', 'coop']) {
          await click(`[value=${mode}]`);
          for (const button of $$('#presets button')) {
            await press(button); await settled();
            found.push($$('#sheets .miniature:first-child .card').length);
          }
        }
        return found";
    assert_eq!(page.run(presets), json!([16, 25, 25, 25, 16, 25, 25, 25]));
}

#[test]
fn a_mode_with_no_mix_and_no_turns_needs_only_to_be_listed() {
    let site = Offline::new();
    let page = site.open("print.html#id=42&mode=solo", 1280).with_modules();
    let found = page.run(
        "DATA.modes.push({ name: 'bare', label: 'Bare', sides: ['a'], mix: null });
         DATA.options.find(({ name }) => name == 'mode').values.push('bare');
         Modes.ALL.push({
           name: 'bare', options: [], resets: [], sideLabels: {},
           settings: () => ({}), boardSize: () => 6, recipe: () => [], style: () => ({}),
           deal: (job, id) => Deal.of(id, 99, [{ roles: [], count: 6 }], job.supply), key: () => undefined, tracker: () => undefined, hidesId: () => false, lines: () => ({}),
           strings: (_, lang) => Locale.strings(lang, {}),
           badge: () => ({ letter: 'X', roles: [] }),
           page: () => ({ kind: 'guessers' }),
         });
         for (const stencil of $$('[id^=stencil-teams-]')) stencil.id = stencil.id.replace('teams', 'bare');
         const leaf = Sheets.of(await Job.resolve(new URLSearchParams('id=42&mode=bare'))).leaf(0);
         return [$$('.card', leaf).length, $$('.recipe', leaf)[0].textContent, $('#mix-editor').hidden, $('[name=turns]').closest('label').hidden]",
    );
    assert_eq!(found, json!([6, "mode=bare", true, true]));
}

#[test]
fn a_message_stands_at_its_field_and_nothing_prints_or_plays_until_it_is_mended() {
    let site = Offline::new();
    let page = site.open("print.html#id=42", 390);
    page.run("await settled(); $$('details').forEach((each) => each.open = true)");
    let status = "[$('#print').disabled, $('#copy').disabled, !$('#play').href, !$('#blocked').hidden]";
    for (control, field, bad, good, advice) in [
        ("[name=turns]", "turns", "50", "9", "Give a whole number from 1 to 20."),
        ("[name=mistakes]", "mistakes", "12", "", "The mistake limit cannot be more"),
        ("#mix-3", "mix", "60", "7", "A board has"),
        ("#mix-0", "mix", "-1", "3", "Each count must be"),
        ("[name=games]", "games", "0", "1", "Give a whole number"),
        ("[name=id]", "id", "a b", "42", "\"a b\" is not a game id"),
    ] {
        let found = page.run(&format!(
            "$('{control}').focus(); await type('{control}', '{bad}'); await settled();
             return [inSight($('{control}')), inSight($('#{field}-problem')), ...{status}]"
        ));
        assert_eq!(found, json!([true, true, true, true, true, true]), "{control}");
        assert!(page.text(&format!("#{field}-problem")).starts_with(advice), "{control}");
        let found = page.run(&format!(
            "await type('{control}', '{good}'); await settled(); return [!$('#{field}-problem').hidden, ...{status}]"
        ));
        assert_eq!(found, json!([false, false, false, false, false]), "{control}");
    }
    // The browser's own Print cannot be stopped, so it gets no game.
    page.run("await type('[name=turns]', 0); await settled()");
    assert!(matches!(&page.print().pages()[..], [only] if only.trim().starts_with("The game is not ready")));
}

#[test]
fn a_link_with_several_mistakes_opens_their_folds_and_leads_to_the_first() {
    let site = Offline::new();
    let page = site.open("print.html#id=42&turns=99&mix=0,0,0,0,0,1&ink=gold", 390);
    for field in ["turns", "mix", "ink"] {
        page.text(&format!("#{field}-problem"));
    }
    let found = page.run("await click('#reveal'); return [document.activeElement.name, inSight($('#turns-problem'))]");
    assert_eq!(found, json!(["turns", true]));
}

#[test]
fn each_game_type_keeps_its_own_mix() {
    let site = Offline::new();
    let page = site.open("print.html#id=42&mix=3,6,1,7,1,1&mistakes=2", 1280);
    let switch = |mode| page.run(&format!("await settled(); await click('[value={mode}]'); return location.hash"));
    assert_eq!(switch("teams"), "#id=42&mode=teams");
    page.run("await type('#mix-2', 3)");
    assert_eq!(switch("coop"), "#id=42&mix=3,6,1,7,1,1&mistakes=2");
    assert_eq!(switch("teams"), "#id=42&mix=9,8,3,1&mode=teams");
}

#[test]
fn on_a_phone_download_is_always_in_reach_shows_progress_and_keeps_the_focus() {
    let site = Served::new();
    let page = site.open("#id=42", 390);
    let pdf = Served::download(
        &page,
        "await settled(); const release = holdRequests(); scrollTo(0, document.body.scrollHeight);
         window.seen = [scrollY > 0, inSight($('#download'))];
         $('#download').focus(); await press($('#download')); await press($('#download'));
         seen.push(inSight(await shown('#progress'))); release()",
    );
    assert_eq!(pdf.pages().len(), 2);
    let found =
        page.run("await until(() => $('#progress').hidden); return [seen, requests.length, document.activeElement.id]");
    assert_eq!(found, json!([[true, true, true], 1, "download"]));
    page.run("window.fetch = () => Promise.reject(new TypeError('offline')); await click('#download')");
    assert!(page.text("#action-problem").contains("cannot be reached"));
}

#[test]
fn the_guessers_download_has_no_id_in_its_name() {
    let site = Served::new();
    let page = site.open("#id=42&mode=teams&side=guessers", 390);
    Served::download(&page, "await settled(); await click('#download')");
    assert_eq!(page.run("return savedAs"), "cluepad-V5R-guessers.pdf");
}

#[test]
fn the_starting_points_make_a_campaign_a_graded_book_and_a_class_set() {
    let site = Offline::new();
    let page = site.open("print.html#id=1", 390);
    page.run("await click('#starts [value=campaign]'); await settled(); await says('#sheets', 'Side A')");
    assert!(page.print().pages().iter().any(|text| text.contains("7 turns")));
    let book = "await click('#starts [value=book]'); await says('#sheets', 'Word puzzles'); return location.hash";
    let link = page.run(book).to_string();
    assert!(link.contains("level=easy*30,medium*40,hard*30") && !link.contains("turns"), "{link}");
    page.run("await type('[name=games]', 20); await until(() => location.hash.includes('easy*6,medium*8,hard*6'))");
    page.run("await type('#typed-paper', '6x9'); await until(() => $('#typed-paper').matches('[aria-invalid=true]'))");
    page.run(
        "await click('#starts [value=class]'); await type('#names', 'Ana\\nBo\\nCy'); await says('#sheets', 'Ana')",
    );
    assert!(page.print().pages()[2].contains("Cy"));
}
