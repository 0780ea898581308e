//! What the releases did, which every later version must still do. `tests/samples/release/README.md` describes the
//! records. Additions and a new wording or look pass. Never weaken these tests, and never record again.

mod interface;
mod stored;
mod templates;

use serde_json::Value;

use crate::support::{lines, sample};

/// The folder of each release's records. The second has only what the first lacks.
const FIRST: &str = "release";
const SECOND: &str = "release-2";

fn records(release: &str, name: &str) -> Vec<Value> {
    let lines = lines(sample(&format!("{release}/{name}.jsonl")));
    assert!(!lines.is_empty(), "{release}/{name} has no records");
    lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn records_of_all(name: &str) -> impl Iterator<Item = Value> {
    [FIRST, SECOND].into_iter().flat_map(move |release| records(release, name))
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// Fails unless `now` is the same as `released`, apart from fields that were added to its objects.
#[track_caller]
fn assert_keeps(now: &Value, released: &Value, place: &str) {
    match (now, released) {
        (Value::Object(_), Value::Object(fields)) => {
            for (name, field) in fields {
                assert_keeps(&now[name], field, &format!("{place}.{name}"));
            }
        }
        (Value::Array(items), Value::Array(released)) if items.len() == released.len() => {
            for (index, item) in items.iter().enumerate() {
                assert_keeps(item, &released[index], &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(now, released, "{place}"),
    }
}
