//! Templates that were copied from the release, or written against it, keep working as overrides.

use std::{collections::BTreeSet, fs, path::PathBuf};

use super::{FIRST, records, text};
use crate::support::{Folder, sample, samples, squeezed, strings};

/// Uses `files` as overrides for every kind of page. The released sheets call every released component, so alone they
/// try today's components, and the released `parts.html` alone serves today's sheets.
fn assert_work_as_overrides(files: &[PathBuf]) {
    let folder = Folder::new();
    for file in files {
        folder.write(&format!("own/{}", file.file_name().unwrap().display()), fs::read(file).unwrap());
    }
    // After the rules, each sheet has a word in its grid, and once more if it holds a key.
    for (mode, times) in [("coop", &[2, 2][..]), ("teams", &[2, 2, 1])] {
        let game = folder.json(&format!("42 --mode {mode}"))["games"][0].take();
        let pages = folder.print(&format!("42 --mode {mode} --rules --templates own")).pages();
        assert_eq!(pages.len(), 1 + times.len(), "{files:?}");
        assert!(pages[0].split_whitespace().count() > 100, "the rules with {files:?}");
        for (page, &times) in pages[1..].iter().zip(times) {
            assert!(page.contains(text(&game["check"])), "the check with {files:?}");
            for word in strings(&game["words"]) {
                assert!(squeezed(page).matches(&squeezed(&word)).count() >= times, "{word} with {files:?}");
            }
        }
    }
    // A booklet has blank pages, and a site has the picture and the sheets that the generator fills in.
    folder.run("build --games 1 --side a --layout booklet --base-url https://example.org --templates own").succeeds();
    assert!(folder.read("site/games/1.png").starts_with(b"\x89PNG"));
}

#[test]
fn each_released_template_works_alone() {
    let files = samples("release/templates");
    assert_eq!(files.len(), 12);
    for file in files {
        // The changelog says to copy the released parts beside these two, which call a component that only those have.
        let needs_parts = fs::read_to_string(&file).unwrap().contains("<column ");
        let parts = needs_parts.then(|| sample("release/templates/parts.html"));
        assert_work_as_overrides(&Vec::from_iter([file].into_iter().chain(parts)));
    }
}

#[test]
fn the_released_templates_work_together() {
    assert_work_as_overrides(&samples("release/templates"));
}

#[test]
fn each_released_page_of_the_site_works_alone() {
    for file in samples("release/pages") {
        let folder = Folder::new();
        folder.write(&format!("own/{}", file.file_name().unwrap().display()), fs::read(&file).unwrap());
        let build = folder.run("build --no-pdf --games 1 --start 42 --templates own");
        // The changelog has the upgrade step for this one.
        if file.ends_with("base.html") {
            build.fails(2, "base.html does not load the page's script").says("afresh");
            continue;
        }
        build.succeeds();
        assert!(folder.text("site/games/42/index.html").contains("Amber"), "{file:?}");
        assert!(folder.text("site/print.html").contains("static/generator."), "{file:?}");
    }
}

#[test]
fn every_kind_of_page_keeps_every_variable_and_its_type() {
    let folder = Folder::new();
    let probe = |name: &str| fs::read(sample(&format!("release/probe/{name}.html"))).unwrap();
    folder.write("probe/variables.html", probe("variables"));
    for kind in ["coop", "spymaster", "guessers", "rules-coop", "rules-teams", "blank"] {
        folder.write(&format!("probe/{kind}.html"), probe("page"));
    }
    for record in records(FIRST, "variables") {
        // A booklet of two games has blank pages.
        folder.run(&format!("print {} --games 2 --templates probe -o out.html", text(&record["print"]))).succeeds();
        let html = folder.text("out.html");
        for (kind, own) in record["pages"].as_object().unwrap() {
            let pages = html.split("\nPAGE ").filter(|page| page.lines().next() == Some(kind));
            let defined: BTreeSet<_> =
                pages.flat_map(str::lines).filter_map(|line| line.strip_prefix("VARIABLE ")).collect();
            for variable in [strings(&record["shared"]), strings(own)].concat() {
                assert!(defined.contains(variable.as_str()), "{kind}.html lost {variable}");
            }
        }
    }
}

#[test]
fn the_picture_and_the_leaf_keep_every_variable() {
    // No text can be read back from a picture, but a template that shows an undefined variable fails.
    let mut uses = String::new();
    for variable in strings(&records(FIRST, "variables")[0]["shared"]) {
        uses += &format!("<!-- {{{{ {} }}}} -->", variable.split(':').next().unwrap().replace("[]", "[0]"));
    }
    let folder = Folder::new();
    folder.write("own/card.html", &uses).write("own/leaf.html", &uses);
    for file in ["out.png", "out.html"] {
        folder.run(&format!("print 42 --mistakes 2 --templates own -o {file}")).succeeds();
    }
}
