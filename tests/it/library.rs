//! What a Rust program can read from a game is what the JSON says.

use cluepad::{Job, Options};

use crate::support::{Folder, root, strings};

fn mode(name: &str) -> Options {
    Options::default().with("mode", name).unwrap()
}

#[test]
fn a_game_s_roles_are_its_keys() {
    let folder = Folder::new();
    let with_role = |name: &str, key: usize, role: &str| -> Vec<String> {
        let game = Job::new("42", &mode(name)).unwrap().games().next().unwrap();
        game.roles().filter(|(_, roles)| roles[key] == role).map(|(word, _)| word.to_owned()).collect()
    };
    let (coop, teams) = (folder.json("42"), folder.json("42 --mode teams"));
    for (key, side) in ["a", "b"].into_iter().enumerate() {
        for role in ["target", "neutral", "black"] {
            assert_eq!(with_role("coop", key, role), strings(&coop["games"][0]["sides"][side][role]));
        }
        for role in ["red", "blue", "bystander", "assassin"] {
            assert_eq!(with_role("teams", key, role), strings(&teams["games"][0]["key"][role]));
        }
    }
}

#[test]
fn a_puzzle_from_a_file_has_the_command_s_clues() {
    let path = root().join("examples/class/unit-4.csv");
    let job = Job::from_file("7", &mode("solo").with("clues", "Translation").unwrap(), &path).unwrap();
    let json = Folder::new().json(&format!("7 --mode solo --clues Translation --words-file {}", path.display()));
    let game = job.games().next().unwrap();
    let listed = json["games"][0]["clues"].as_array().unwrap();
    assert!(listed.len() > 1 && listed.len() == game.clues().count());
    for ((clue, answers), listed) in game.clues().zip(listed) {
        assert_eq!((clue, answers.join(",")), (listed["clue"].as_str().unwrap(), strings(&listed["words"]).join(",")));
    }
    let problem = Job::from_file("7", &mode("coop"), "no-such-list.txt").unwrap_err();
    assert!(problem.to_string().contains("no-such-list.txt"));
}
