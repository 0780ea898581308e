//! What a PDF tells a printer and a screen reader. Each test holds for composed pages and for those printed whole.

use std::fs;

use lopdf::{Dictionary, Document, Object, content::Content, decode_text_string};

use crate::support::{Folder, Pdf, has_in_order, root, squeezed, strings};

/// A folder with some styles of its own, and the flags for printing without them and with them.
fn both_ways() -> (Folder, [&'static str; 2]) {
    let folder = Folder::new();
    folder.write("own/extra.css", ".foot { color: #333 }");
    (folder, ["", "--templates own"])
}

fn parsed(pdf: &Pdf) -> Document {
    Document::load_mem(&pdf.bytes).unwrap()
}

fn with_key<'a>(document: &'a Document, key: &'a str) -> impl Iterator<Item = &'a Dictionary> {
    document.objects.values().filter_map(|object| object.as_dict().ok()).filter(|entries| entries.has(key.as_bytes()))
}

/// The values of one entry of the structure's elements.
fn tagged(document: &Document, key: &str) -> Vec<String> {
    let elements = with_key(document, key).filter(|entries| entries.has(b"S"));
    elements.map(|entries| decode_text_string(entries.get(key.as_bytes()).unwrap()).unwrap()).collect()
}

#[test]
fn a_pdf_asks_for_actual_size_and_for_the_sides_that_keep_keys_apart() {
    let folder = Folder::new();
    for (flags, duplex) in [
        ("", "Simplex"),
        ("--layout two-up", "Simplex"),
        ("--layout cards", "Simplex"),
        ("--layout keys --mode teams", "Simplex"),
        ("--layout keys", "DuplexFlipLongEdge"),
        ("--layout duplex", "DuplexFlipLongEdge"),
        ("--layout booklet", "DuplexFlipShortEdge"),
    ] {
        let document = parsed(&folder.print(&format!("1 {flags}")));
        let preferences = document.catalog().unwrap().get(b"ViewerPreferences").unwrap().as_dict().unwrap();
        let name = |key: &[u8]| preferences.get(key).unwrap().as_name().unwrap();
        assert_eq!([name(b"Duplex"), name(b"PrintScaling")], [duplex.as_bytes(), b"None"], "{flags}");
    }
}

#[test]
fn pages_have_the_paper_s_exact_size_and_each_file_has_an_id_of_its_own() {
    let (folder, ways) = both_ways();
    let mut ids = Vec::new();
    for way in ways {
        for (flags, size) in [("", "595.276 x 841.89 pts"), ("--paper letter --layout two-up", "792 x 612 pts")] {
            let pdf = folder.print(&format!("1 {flags} {way}"));
            assert!(pdf.info().contains(size), "{}", pdf.info());
            let id = parsed(&pdf).trailer.get(b"ID").unwrap().as_array().unwrap()[0].as_str().unwrap().to_vec();
            assert!(id.len() == 16 && !ids.contains(&id));
            ids.push(id);
        }
    }
}

#[test]
fn a_screen_reader_gets_the_heading_the_board_and_each_part_of_the_key_after_its_label() {
    let (folder, ways) = both_ways();
    let game = folder.json("42")["games"][0].take();
    let key = &game["sides"]["a"];
    let mut expected = vec!["Find 15 words in 9 turns".to_owned()];
    expected.extend(strings(&game["words"]));
    for (label, role) in [("Targets", "target"), ("Neutral", "neutral"), ("Traps", "black")] {
        expected.push(label.into());
        expected.extend(strings(&key[role]));
    }
    let expected: Vec<_> = expected.iter().map(|text| squeezed(text)).collect();
    for way in ways {
        let pdf = folder.print(&format!("42 --side a {way}"));
        let tags = pdf.tags();
        let texts = tags.lines().filter_map(|line| line.trim().strip_prefix('"')?.strip_suffix('"')).map(squeezed);
        assert_eq!(Vec::from_iter(texts.filter(|text| expected.contains(text))), expected, "{way}");
        let count = |role: &str| tags.lines().filter(|line| line.split_whitespace().next() == Some(role)).count();
        assert_eq!([count("L"), count("LI")], [4, 50], "{way}");
        assert!(!tags.contains("Fold here") && pdf.pages()[0].contains("Fold here"), "{way}");
    }
    // A program that knows no tags gets the same order.
    assert!(has_in_order(&folder.print("42 --side a").pages()[0], expected));
}

#[test]
fn all_that_a_composed_page_paints_is_tagged_or_marked_as_decoration() {
    let document = parsed(&Folder::new().print("1 --mode teams --rules --base-url https://example.org"));
    for page in document.page_iter() {
        let mut depth = 0;
        for operation in Content::decode(&document.get_page_content(page)).unwrap().operations {
            match operation.operator.as_str() {
                "BMC" | "BDC" => depth += 1,
                "EMC" => depth -= 1,
                operator => assert!(depth > 0 || operator == "cm", "{operator}"),
            }
        }
    }
}

#[test]
fn a_picture_has_its_name_and_words_have_their_language() {
    let (folder, ways) = both_ways();
    folder.write("animals.txt", "🦊\n🐘\n🐙\nIgel\nReh\nDachs\n");
    for way in ways {
        let flags = "--side a --mix 6,0,0,0,0,0 --words-file animals.txt --words-lang de --lang en --gloss fr";
        let document = parsed(&folder.print(&format!("1 {flags} {way}")));
        let mut names = tagged(&document, "Alt");
        names.sort();
        names.dedup();
        assert_eq!(names, ["Elefant", "Fuchs", "Krake"], "{way}");
        let languages = tagged(&document, "Lang");
        assert!(languages.contains(&"de".into()) && languages.contains(&"fr".into()), "{way}: {languages:?}");
    }
}

#[test]
fn mono_ink_is_grey_scale_and_not_rgb() {
    let (folder, ways) = both_ways();
    for flags in ways.map(|way| format!("1 --ink mono --mode teams --list pictures --gloss ja --title Hello {way}")) {
        let document = parsed(&folder.print(&flags));
        let streams = document.objects.values().filter_map(|object| object.as_stream().ok());
        let code =
            streams.filter(|stream| !stream.dict.has(b"Length1")).filter_map(|stream| stream.get_plain_content().ok());
        let code = String::from_utf8_lossy(&code.collect::<Vec<_>>().concat()).into_owned();
        assert!(code.contains("0 G 0 g\n") && !code.contains(" rg\n") && !code.contains(" RG"), "{flags}");
    }
}

#[test]
fn links_in_a_user_s_templates_survive() {
    let folder = Folder::new();
    let links = "<p id='side-{{ page.side }}'><a href='https://example.org/club?a=1'>Club</a> <a href='#side-b'>Partner</a></p>";
    let template = fs::read_to_string(root().join("templates/coop.html")).unwrap();
    folder.write("own/coop.html", template.replace("</article>", &format!("{links}</article>")));
    let pdf = folder.print("1 --templates own");
    let document = parsed(&pdf);
    let pages: Vec<_> = document.page_iter().collect();
    for &page in &pages {
        let [outer, inner] = document.get_page_annotations(page).unwrap()[..] else { panic!("a page lacks a link") };
        let address = outer.get(b"A").and_then(Object::as_dict).unwrap().get(b"URI").unwrap();
        assert_eq!(address.as_str().unwrap(), b"https://example.org/club?a=1");
        assert_eq!(inner.get(b"Dest").unwrap().as_array().unwrap()[0].as_reference().unwrap(), pages[1]);
    }
    assert_eq!(pdf.tags().matches("Link").count(), 4);
}

#[test]
fn no_embedded_font_has_an_empty_table_of_glyphs() {
    let document = parsed(&Folder::new().print("1 --list fa --rules"));
    for descriptor in with_key(&document, "FontFile2") {
        let file =
            descriptor.get_deref(b"FontFile2", &document).unwrap().as_stream().unwrap().get_plain_content().unwrap();
        let record = file[12..].chunks(16).find(|record| record.starts_with(b"glyf")).unwrap();
        assert_ne!(record[12..], [0; 4]);
    }
}
