//! Languages, their tags and their lists.

use crate::support::{Folder, Server, lines, root, squeezed, strings};

#[test]
fn a_tag_with_a_script_or_a_region_chooses_its_sheets() {
    let server = Server::start("--chrome none");
    for (query, lang) in [
        ("list=zh-hant", "zh-Hant"),
        ("lang=zh-hant", "zh-Hant"),
        ("lang=zh-TW", "zh-Hant"),
        ("list=es&lang=es-MX", "es-419"),
        ("lang=pt-BR", "pt"),
        ("list=de-kids", "de"),
    ] {
        assert!(
            server.get(&format!("/games/1.html?{query}")).text().contains(&format!("<html lang=\"{lang}\">")),
            "{query}"
        );
    }
}

#[test]
fn an_unknown_language_is_not_taken_for_another() {
    let folder = Folder::new();
    for flags in ["--lang ka", "--list ka", "--list it-kids"] {
        let err = folder.run(&format!("print 1 {flags} -o a.json")).fails(2, "Choose from").err;
        assert!(!err.replace("Did you mean it?", "").contains("Did you mean"), "{err}");
    }
    folder.run("print 1 --list de-kid -o a.json").fails(2, "Did you mean de-kids?");
    let page =
        Server::start("--chrome none").send("GET", "/games/1.html?list=de&lang=ka", &[("accept", "text/html")], &[]);
    assert!(page.text().contains("games/1.html?list=de\""));
}

#[test]
fn an_operator_s_list_keeps_its_name_when_a_built_in_one_takes_it_later() {
    let folder = Folder::new();
    folder.write("lists/da.txt", "en\nto\ntre\nfire\nfem\nseks");
    let game = folder.json("1 --wordlists lists --list da --mix 6,0,0,0,0,0");
    assert_eq!(strings(&game["games"][0]["words"]), ["en", "fem", "fire", "seks", "to", "tre"]);
}

#[test]
fn words_in_each_script_can_be_read_back() {
    let folder = Folder::new();
    for list in ["bn", "el", "fa", "he", "hi", "sr", "ta", "th", "vi", "zh-hant"] {
        let flags = format!("1 --list {list} --side a --case as-is");
        let pdf = folder.print(&flags);
        // Only the order of reading has right-to-left words the right way round.
        let text = squeezed(&[pdf.pages(), pdf.read_pages()].concat().concat());
        for word in strings(&folder.json(&flags)["games"][0]["words"]) {
            assert!(text.contains(&squeezed(&word)), "{word} of {list}");
        }
    }
}

#[test]
fn no_traditional_chinese_word_lies_inside_another() {
    let words = lines(root().join("wordlists/zh-hant.txt"));
    for word in &words {
        assert_eq!(Vec::from_iter(words.iter().filter(|other| other.contains(word))), [word]);
    }
}
