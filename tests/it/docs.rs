//! The manual says what the program does.

use std::{env, fs, path::PathBuf, process::Command};

use serde_json::Value;

use crate::support::{BINARY, Folder, Ran, Server, root, sample, strings};

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs
        .chain(["README.md", "CHANGELOG.md", "wordlists/README.md", "locales/README.md"].map(|name| root().join(name)));
    paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

fn page(name: &str) -> String {
    fs::read_to_string(root().join("docs").join(name)).unwrap()
}

fn blocks<'a>(text: &'a str, kind: &str) -> Vec<&'a str> {
    text.split(&format!("```{kind}\n")).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

#[cfg(unix)]
#[test]
fn every_example_command_runs() {
    let server = Server::start("");
    let path = format!("{}:{}", PathBuf::from(BINARY).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut commands = 0;
    for (_, text) in pages() {
        let folder = Folder::new();
        folder.write("words.xlsx", fs::read(sample("same-as-clean/title-row.xlsx")).unwrap());
        folder.write("unit-4.csv", fs::read(root().join("examples/class/unit-4.csv")).unwrap());
        for config in blocks(&text, "toml") {
            folder.write("cluepad.toml", config);
        }
        for line in blocks(&text, "sh").concat().lines() {
            let line = line.replace("http://127.0.0.1:8080", &server.url);
            Ran::of(
                Command::new("sh")
                    .args(["-c", &line])
                    .env("PATH", &path)
                    .env("no_proxy", "*")
                    .current_dir(folder.path("")),
            )
            .succeeds();
            commands += 1;
        }
    }
    assert!(commands >= 18);
}

#[test]
fn the_options_table_is_what_the_code_declares() {
    let api: Value = serde_json::from_str(&Folder::new().run("openapi").out).unwrap();
    let row = |option: &Value| {
        let schema = &option["schema"];
        // An option that takes a run or a size has its plain values first.
        let plain = schema.get("anyOf").map_or(schema, |either| &either[0]);
        let values = match plain["type"].as_str().unwrap() {
            "integer" => format!("{} to {}", plain["minimum"], plain["maximum"]),
            "boolean" => "`true`, `false`".into(),
            _ if plain["enum"].is_array() => format!("`{}`", strings(&plain["enum"]).join("`, `")),
            _ => schema.get("maxLength").map_or("text".into(), |longest| format!("up to {longest} characters")),
        };
        let default =
            schema.get("default").map(|value| format!("`{}`", value.to_string().trim_matches('"'))).unwrap_or_default();
        format!(
            "| `{}` | {} | {values} | {default} |\n",
            option["name"].as_str().unwrap(),
            option["description"].as_str().unwrap()
        )
    };
    let table: String =
        api["paths"]["/games/{id}.pdf"]["get"]["parameters"].as_array().unwrap()[1..].iter().map(row).collect();
    assert!(page("options.md").contains(&format!("|---|\n{table}\n")), "the table should be:\n{table}");
}

#[test]
fn every_server_flag_and_metric_is_documented() {
    let (manual, help) = (page("server.md"), Folder::new().run("serve --help").succeeds().out);
    for flag in help.split_whitespace().filter(|word| word.starts_with("--") && *word != "--help") {
        assert!(manual.contains(&format!("`{flag}`")), "{flag}");
    }
    let metrics = Server::start("--chrome none").get("/metrics").text();
    let names: Vec<_> =
        metrics.lines().filter_map(|line| line.strip_prefix("# TYPE cluepad_")?.split(' ').next()).collect();
    assert!(names.len() >= 9 && names.iter().all(|name| manual.contains(&format!("`{name}"))), "{names:?}");
}

#[test]
fn every_link_to_a_file_leads_to_one() {
    for (path, text) in pages() {
        let targets = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.starts_with("https:")) {
            assert!(path.with_file_name(target).exists(), "{path:?} links to {target}");
        }
    }
}
