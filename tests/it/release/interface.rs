//! A program that was written against a release keeps working.

use std::{collections::BTreeSet, fs};

use serde_json::Value;

use super::{records_of_all, text};
use crate::support::{Folder, Server, sample, strings};

/// The words of one flag's entry in a command's help, without the punctuation of lists.
fn entry<'a>(help: &'a str, flag: &str) -> Vec<&'a str> {
    // The lines that go on with an entry are indented further than this.
    const FLAG_INDENT: usize = 6;
    let mut entries: Vec<Vec<&str>> = Vec::new();
    for line in help.lines() {
        if line.len() - line.trim_start().len() <= FLAG_INDENT {
            entries.push(Vec::new());
        }
        entries.last_mut().unwrap().extend(words(line));
    }
    let names_it = |entry: &Vec<&str>| entry.iter().take(2).any(|word| *word == flag) && entry[0].starts_with('-');
    entries.into_iter().find(names_it).unwrap_or_else(|| panic!("{flag} is gone from:\n{help}"))
}

fn words(text: &str) -> Vec<&str> {
    text.split([' ', ',', '[', ']', '=']).filter(|word| !word.is_empty()).collect()
}

#[test]
fn every_command_keeps_its_flags_with_their_letters_variables_defaults_and_values() {
    let folder = Folder::new();
    for record in records_of_all("flags") {
        let command = text(&record["command"]);
        let help = folder.run(&format!("{command} -h")).succeeds().out;
        for (flag, facts) in record["flags"].as_object().unwrap() {
            let entry = entry(&help, flag);
            for fact in strings(facts) {
                let wanted = words(&fact);
                assert!(entry.windows(wanted.len()).any(|found| found == wanted), "{command} {flag} lost {fact}");
            }
        }
    }
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(folder.run(&format!("completions {shell}")).succeeds().out.contains("words-file"));
    }
}

#[test]
fn every_option_keeps_its_values_and_its_default() {
    let server = Server::start("--chrome none --max-games 10000");
    let sheets = |query: &str| server.get(&format!("/games/42.html?{query}")).ok().body;
    let own_words: Vec<_> = (1..=64).map(|number| format!("word{number}x")).collect();
    let largest_board = format!("mode=teams&mix=20,19,20,5&words={}", own_words.join(","));
    for option in records_of_all("options") {
        let name = text(&option["name"]);
        for value in strings(&option["values"]) {
            let needs = match (name, value.as_str()) {
                ("first", _) | ("side", "red" | "blue" | "guessers") => "mode=teams",
                ("level", _) | ("side", "puzzle" | "answers") => "mode=solo",
                ("own", _) => &largest_board,
                ("mistakes", _) => "turns=20",
                ("games", _) => "mix=6,0,0,0,0,0",
                _ => "",
            };
            server.get(&format!("/games/42.json?{name}={value}&{needs}")).ok();
        }
        if let Some(default) = option["default"].as_str() {
            let mode = match name {
                "first" => "mode=teams&games=2",
                "level" => "mode=solo",
                _ => "",
            };
            assert!(sheets(&format!("{name}={default}&{mode}")) == sheets(mode), "the default of {name}");
        }
    }
}

/// Adds the path and the type of everything in `value`, as `.games[].id:text`.
fn add_fields(value: &Value, path: &str, fields: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(parts) => {
            for (name, part) in parts {
                add_fields(part, &format!("{path}.{name}"), fields);
            }
            "map"
        }
        Value::Array(parts) => {
            for part in parts {
                add_fields(part, &format!("{path}[]"), fields);
            }
            "list"
        }
        Value::String(_) => "text",
        Value::Number(_) => "number",
        Value::Bool(_) | Value::Null => "other",
    };
    fields.insert(format!("{path}:{kind}"));
}

#[test]
fn every_route_keeps_its_methods_status_type_headers_and_json_fields() {
    let server = Server::start("");
    let body = fs::read(sample("clean.txt")).unwrap();
    for route in records_of_all("routes") {
        let (method, path) = (text(&route["method"]), text(&route["path"]));
        let listed = |name: &str| route.get(name).map(strings).unwrap_or_default();
        let reply = server.send(method, path, &[], &body);
        assert_eq!(route["status"], reply.status, "{method} {path}");
        assert_eq!(route["type"], reply.header("content-type"), "{method} {path}");
        if let Some(location) = route.get("location") {
            assert_eq!(location, reply.header("location"), "{method} {path}");
        }
        for allowed in listed("allow") {
            assert!(reply.header("allow").contains(&allowed), "{path} does not allow {allowed}");
        }
        for header in listed("headers") {
            assert!(!reply.header(&header).is_empty(), "{method} {path} lost {header}");
        }
        for metric in listed("metrics") {
            assert!(reply.text().contains(&format!("# TYPE {metric}\n")), "{metric} is gone");
        }
        let mut fields = BTreeSet::new();
        add_fields(&serde_json::from_slice(&reply.body).unwrap_or_default(), "", &mut fields);
        for field in listed("fields") {
            assert!(fields.contains(&field), "{method} {path} lost {field}");
        }
    }
}
