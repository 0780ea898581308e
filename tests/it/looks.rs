//! A site's own logo, colour, styles and templates.

use std::fs;

use crate::{
    printer::assert_prints_as_plainly,
    support::{Chrome, Folder, Server, root},
};

const BLACK_SQUARE: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><path d='M0 0h1v1H0z'/></svg>";

fn template(name: &str) -> String {
    fs::read_to_string(root().join("templates").join(name)).unwrap()
}

/// How many pixels of the first page are black.
fn ink(folder: &Folder, flags: &str) -> usize {
    folder.print(&format!("42 {flags}")).picture(0, 40).grey.iter().filter(|&&grey| grey < 20).count()
}

#[test]
fn a_logo_and_a_colour_reach_the_sheets_the_site_and_the_picture() {
    let folder = Folder::new();
    folder.write("logo.svg", BLACK_SQUARE).run("print 1 -o logo.png").succeeds();
    assert!(ink(&folder, "--logo logo.svg") > ink(&folder, "") + 400);
    assert!(folder.print("42 --logo logo.png").bytes.len() > folder.print("42").bytes.len() + 5000);
    let mut pictures = Vec::new();
    for top in ["", "title = 'Mine'", "accent = '#0b6e4f'", "logo = 'logo.svg'\naccent = 'ff0'"] {
        folder.write("cluepad.toml", top).run("build --games 1").succeeds();
        assert!(!pictures.contains(&folder.read("site/games/1.png")), "{top}");
        pictures.push(folder.read("site/games/1.png"));
    }
    let chrome = Chrome::start();
    let page = chrome.open(&format!("file://{}", folder.path("site/print.html").display()), 1280);
    let script = "await shown('.leaf'); return [getComputedStyle($('#print')).backgroundColor, getComputedStyle($('.badge')).color]";
    assert_eq!(
        page.run(script),
        serde_json::json!(["rgb(122, 122, 0)", "rgb(122, 122, 0)"]),
        "yellow is darkened to be read"
    );
    assert!(folder.text("site/static/icon.svg").contains("data:image/svg+xml"));
    folder.write("bad.svg", "<svg><path/></svg>").run("print --logo bad.svg").fails(2, "xmlns");
}

#[test]
fn extra_styles_apply_as_they_do_in_a_plain_print() {
    let folder = Folder::new();
    let styles =
        ".coop .grid bdi { text-transform: uppercase } .card { font-style: italic } .foot::before { content: 'Ours' }";
    folder.write("own/extra.css", styles).write("own/icon.svg", BLACK_SQUARE).write("logo.svg", BLACK_SQUARE);
    let server = Server::start_in(folder, "--templates own --logo logo.svg --accent c00");
    assert_prints_as_plainly(&server, &["side=a".into(), "mode=teams&side=red".into(), "mode=solo".into()]);
    let pdf = server.get("/games/42.pdf").pdf();
    assert!(pdf.pages()[0].contains("AMBER") && pdf.pages()[0].matches("Ours").count() == 1);
    assert_eq!(server.get("/static/icon.svg").text(), BLACK_SQUARE);
}

#[test]
fn extra_styles_may_paint_the_paper_shade_a_piece_and_hide_a_slot() {
    let folder = Folder::new();
    let styles = ".leaf { background: #ddd } .identity { display: none } .marked.blue .word { opacity: .5 }
        .marked.red.for-red { background: linear-gradient(#000, #fff) } .groups .word { z-index: 2 }
        body::after { content: 'Draft'; position: fixed; top: 4mm; left: 90mm }";
    folder.write("own/extra.css", styles);
    let server = Server::start_in(folder, "--templates own");
    assert_prints_as_plainly(&server, &["mode=teams".into()]);
}

#[test]
fn any_extra_styles_give_what_a_plain_print_shows() {
    // Each rule holds for one language, so that one server tries them all.
    let rules = [
        ("de", ".leaf:lang(de) { padding-left: 10mm }"),
        ("fr", ".leaf:lang(fr) .grid { opacity: .25 }"),
        ("es", ".leaf:lang(es) { filter: grayscale(1) }"),
        ("it", ".leaf:lang(it) { opacity: .8 }"),
        ("nl", "body:has(.leaf:lang(nl)) { zoom: .9 }"),
        ("pl", "@media print { :has(.leaf:lang(pl)) * { background: transparent !important } }"),
    ];
    let folder = Folder::new();
    folder.write("own/extra.css", rules.map(|(_, rule)| rule).join("\n"));
    let server = Server::start_in(folder, "--templates own");
    assert_prints_as_plainly(&server, &rules.map(|(lang, _)| format!("side=a&lang={lang}")));
    assert_eq!(server.metric("chrome_restarts_total"), 0);
}

#[test]
fn extra_styles_may_tell_the_pages_of_a_long_pack_by_their_place() {
    let folder = Folder::new();
    folder.write("own/extra.css", ".leaf:first-of-type .foot::after { content: 'Copyright' }");
    let pages = folder.print("1 --games 38 --mode solo --side puzzle --templates own").pages();
    assert_eq!(pages.concat().matches("Copyright").count(), 1);
}

#[test]
fn a_leaf_of_the_wrong_size_is_blamed_on_the_user_s_file() {
    let folder = Folder::new();
    folder.write("own/extra.css", ".leaf { margin-top: 20mm; break-inside: auto; contain: none }");
    let failed = folder.run("print 1 --templates own").fails(2, "with extra.css, 2 sheets came out on 4 pages");
    assert!(failed.err.contains("must fill one page") && !failed.err.contains("name your file"));
}

#[test]
fn a_picture_beside_the_templates_is_printed_and_one_that_cannot_be_is_named() {
    let folder = Folder::new();
    let with = |source: &str| {
        template("coop.html").replace("</article>", &format!("<img src=\"{source}\" width=\"90\"></article>"))
    };
    folder.write("own/crest.svg", BLACK_SQUARE).write("own/coop.html", with("crest.svg"));
    assert!(ink(&folder, "--templates own") > ink(&folder, "") + 800);
    folder.write("own/coop.html", with("https://example.org/crest.png"));
    folder
        .run("print 1 --templates own")
        .succeeds()
        .says("warning: coop.html refers to \"https://example.org/crest.png\"");
}

#[test]
fn a_few_lines_of_sheet_css_are_refused_until_they_are_named_extra_css() {
    let styles = ".fold { text-transform: uppercase }";
    Folder::new().write("own/sheet.css", styles).run("print 1 --templates own").fails(2, "rename it extra.css");
    assert!(Folder::new().write("own/extra.css", styles).print("1 --templates own").pages()[1].contains("FOLD HERE"));
}

#[test]
fn other_styles_give_the_pages_files_other_names_and_their_imports_come_first() {
    let stylesheet = |extra: &str| {
        let folder = Folder::new();
        folder.write("own/extra.css", extra).run("build --no-pdf --games 1 --templates own").succeeds();
        let page = folder.text("site/play.html");
        let path = page.split("stylesheet\" href=\"").nth(1).unwrap().split('"').next().unwrap();
        (path.to_owned(), folder.text(&format!("site/{path}")))
    };
    let (plain, _) = stylesheet("");
    let (own, styles) = stylesheet("@import 'https://example.org/a.css';\nh1 { color: teal }");
    assert!(plain != own && styles.starts_with("@import") && styles.ends_with("h1 { color: teal }"));
}

#[test]
fn a_template_that_the_generator_cannot_fill_prints_rightly_and_the_generator_says_so() {
    let chrome = Chrome::start();
    for (change, printed, is_filled) in [
        ("{% if page.side == \"a\" %}First{% else %}Second{% endif %}", "First", false),
        ("{% for turn in sheet.turns %}{{ 10 - turn }}{% endfor %}", "987654321", false),
        ("Crease {{ page.id }}", "Crease 1", true),
    ] {
        let folder = Folder::new();
        folder.write("own/coop.html", template("coop.html").replace("{{ t.fold }}", change));
        let built = folder.run("build --no-pdf --games 1 --templates own").succeeds();
        assert_eq!(built.err.contains("warning: the generator cannot work out"), !is_filled, "{change}");
        assert!(folder.text("site/games/1.html").contains(printed));
        let page = chrome.open(&format!("file://{}#id=1", folder.path("site/print.html").display()), 1280);
        let shown = page.run(
            "await shown('.leaf'); return [$('.fold').textContent, $('.preview').innerText.includes('standard one')]",
        );
        assert_eq!(
            shown,
            serde_json::json!([
                if is_filled { printed } else { "Fold here and keep the lower half to yourself" },
                !is_filled
            ])
        );
    }
}

#[test]
fn the_generator_can_fill_the_released_templates() {
    let built = Folder::new().run("build --no-pdf --games 1 --templates @release/templates").succeeds();
    assert!(!built.err.contains("warning"), "{}", built.err);
}
