//! The language of a user's own words: chosen, or shown by their letters.

use serde_json::Value;

use crate::{
    deal::games,
    support::{Folder, Server, encoded, lines, root, strings, words_query},
};

/// Words that fill a board with the help of plain ones, the sheet's language, and the language that they show.
pub(crate) const SHOWN: [[&str; 3]; 14] = [
    ["骨头,直接,海角", "en", "zh"],
    ["骨,直接,海", "ja", "ja"],
    ["学习,电话,马", "ja", "zh"],
    ["學習,電話,骨頭", "en", "zh-Hant"],
    ["骨,海,ねこ", "en", "ja"],
    ["학교,바다", "zh", "ko"],
    ["niño,árbol,camión", "en", "es"],
    ["niño,árbol,camión", "es-419", "es-419"],
    ["jalapeño", "en", "en"],
    ["jalapeño,café,purée", "en", "en"],
    ["Straße,Tür,Käse", "fr", "de"],
    ["їжак,кіт,вода", "en", "uk"],
    ["рыба,вода", "en", "ru"],
    ["ışık,dağ,inci", "en", "tr"],
];

pub(crate) fn among_plain(words: &str) -> String {
    ('a'..='y').fold(words.to_owned(), |words, letter| format!("{words},plain{letter}"))
}

/// The language that a sheet's board is marked with.
fn marked(html: &str) -> &str {
    html.split_once("class=\"grid\" role=\"list\" lang=\"").unwrap().1.split('"').next().unwrap()
}

#[test]
fn the_letters_show_the_language_unless_it_is_chosen() {
    let server = Server::start("--chrome none");
    let lang_of = |query: String| marked(&server.get(&format!("/games/1.html?{query}")).ok().text()).to_owned();
    for [words, lang, shown] in SHOWN {
        assert_eq!(lang_of(format!("lang={lang}&words={}", encoded(&among_plain(words)))), shown, "{words}");
    }
    assert_eq!(lang_of(words_query("clean.txt")), "en", "it has several loanwords");
    let words = encoded(&among_plain("niño,árbol"));
    for (more, lang) in
        [("words-lang=LA", "la"), ("words-lang=zh_tw-x-a", "zh-TW"), ("list=de", "de"), ("list=de&words-lang=cy", "cy")]
    {
        assert_eq!(lang_of(format!("{more}&words={words}")), lang);
    }
    assert_eq!(lang_of("list=de&words-lang=es".into()), "de", "there are no own words");
    server.get("/games/1.json?words-lang=Spanish").refused(400, "is not a language tag");
}

#[test]
fn the_built_in_lists_show_their_languages_as_own_words() {
    let server = Server::start("--chrome none");
    for lang in "en es de fr pt sv pl tr cs hu ro vi el ru uk sr he ar fa hi th zh ja ko".split(' ') {
        let words = lines(root().join(format!("wordlists/{lang}.txt"))).join("\n");
        assert_eq!(marked(&server.post("/games/1.html", words.as_bytes()).ok().text()), lang);
    }
}

#[test]
fn only_a_chosen_language_changes_order_and_capitals_and_none_changes_the_game() {
    let words = "çay,cuma,inci,ışık,dağ,zil";
    let options = [("words", words), ("mode", "teams"), ("mix", "2,2,1,1")];
    let game = |tag| games("1", &[&options[..], &[("words-lang", tag)]].concat()).remove(0);
    let [shown, english, turkish]: [Value; 3] = ["", "en", "tr"].map(game);
    assert_eq!((&shown, &shown["check"]), (&english, &turkish["check"]));
    assert_eq!(strings(&turkish["words"]), ["cuma", "çay", "dağ", "ışık", "inci", "zil"]);
    let printed =
        |more| Folder::new().print(&format!("1 --mode teams --mix 2,2,1,1 --words {words} {more}")).pages().concat();
    assert!(printed("--words-lang tr").contains("İnci") && printed("").contains("Inci"));
}

#[test]
fn chinese_words_print_in_chinese_shapes() {
    let server = Server::start("");
    let pdf = |more| {
        let path = format!("/games/1.pdf?mode=teams&mix=2,2,1,1&words={}{more}", encoded("骨,骨1,骨2,骨3,骨4,骨5"));
        server.get(&path).ok().body
    };
    let [japanese, shown, chinese] = ["&words-lang=ja", "", "&words-lang=zh"].map(pdf);
    assert!(shown == chinese && shown != japanese);
}

#[test]
fn a_config_sets_it_for_the_links_and_leaves_the_lock_alone() {
    let folder = Folder::new();
    let build = |more| {
        folder.write(
            "cluepad.toml",
            format!("[[pack]]\nname = \"One\"\nstart = \"1\"\ngames = 1\nwords = \"{}\"\n{more}", among_plain("ål")),
        );
        folder.run("build --no-pdf --out site").succeeds();
        folder.text("cluepad.lock")
    };
    assert_eq!(build(""), build("words-lang = \"sv\""));
    let page = folder.text("site/games/1/game.html");
    let links = ["play.html#", "print.html#"].map(|start| page.split_once(start).unwrap().1.split('"').next().unwrap());
    assert!(links.iter().all(|link| link.contains("words-lang=sv")), "{links:?}");
}
