//! What some players must not learn is in no name, title or foot that they see.

use crate::support::{Folder, Server, squeezed};

#[test]
fn the_guessers_files_and_the_cards_are_named_by_the_check() {
    let server = Server::start("");
    for path in ["tiger-7/guessers.pdf?", "tiger-7.pdf?side=guessers&games=2&", "tiger-7.html?side=guessers&"] {
        let reply = server.get(&format!("/games/{path}mode=teams")).ok();
        let name = reply.header("content-disposition");
        assert!(name.contains("cluepad-PWV-") && !name.contains("tiger"), "{name}");
    }
    let picture = |query: &str| server.get(&format!("/games/tiger-7.png?mode=teams{query}")).ok().body;
    assert!(picture("&side=guessers") != picture("") && picture("&side=red") == picture(""));
    Folder::new()
        .run("print tiger-7 --mode teams --side guessers --format html")
        .succeeds()
        .says("cluepad-PWV-guessers");

    let info = server.get("/games/tiger-7.pdf?mode=teams&layout=cards").pdf().info();
    assert!(info.contains("PWV") && !info.contains("tiger"), "{info}");
    assert!(server.get("/games/tiger-7.html?mode=teams&layout=cards").text().contains("<title>Cluepad · PWV<"));
}

#[test]
fn only_the_hosts_page_names_a_skipped_word() {
    let folder = Folder::new();
    for (flags, skip) in [
        ("", "amber,beard"),
        ("--layout cards", "amber,beard"),
        ("--mode teams --large", "alley,basket"),
        ("--mode solo", "angle,soap"),
    ] {
        let text = squeezed(&folder.print(&format!("42 {flags} --skip {skip}")).pages().concat());
        assert!(text.contains("(wordsreplaced:2)") && skip.split(',').all(|word| !text.contains(word)), "{text}");
    }
    assert!(folder.print("42 --skip amber,beard --side host").pages()[0].contains("skip=amber,beard"));
}
