//! `cluepad.toml` as it is written, with the line of each key.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::{
    job::base_url,
    options::Options,
    problem::{Kind, Problem, Result, choose_from, quoted},
    words::join_typed,
};

const TOP_KEYS: [&str; 4] = ["title", "base-url", "defaults", "pack"];

/// A `[defaults]` or `[[pack]]` table.
#[derive(Default)]
pub(super) struct Table {
    pub(super) name: Option<String>,
    pub(super) start: Option<String>,
    pub(super) files: Vec<PathBuf>,
    pub(super) options: Options,
    /// The place of the table's heading, under the key "", and of each key in it.
    pub(super) places: HashMap<String, String>,
}

/// The file as written.
#[derive(Default)]
pub(super) struct Written {
    pub(super) title: Option<String>,
    pub(super) base_url: Option<Arc<str>>,
    pub(super) defaults: Table,
    pub(super) packs: Vec<Table>,
}

pub(super) fn mistake(message: String) -> Problem {
    Problem::new(Kind::Input, message)
}

/// Reads the TOML, and knows the line of each part of it.
struct Reader<'a> {
    path: &'a Path,
    text: &'a str,
}

impl Written {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let text = fs::read_to_string(path).map_err(|error| Problem::unreadable(path, &error))?;
        let reader = Reader { path, text: &text };
        let top = DeTable::parse(&text).map_err(|error| {
            let problem = mistake(error.message().to_owned())
                .hint("Text needs quotes, as in paper = \"letter\", and each key comes once.");
            problem.at(reader.place(error.span().map_or(0, |span| span.start)))
        })?;
        let mut written = Self::default();
        for (key, value) in top.get_ref() {
            let here = |problem: Problem| problem.at(reader.place(key.span().start));
            match (key.get_ref().replace('_', "-").as_str(), value.get_ref()) {
                ("title", value) => written.title = Some(scalar(value).map_err(here)?),
                ("base-url", value) => {
                    written.base_url = Some(scalar(value).and_then(|text| base_url(&text)).map_err(here)?)
                }
                ("defaults", _) => written.defaults = reader.table(value, &["words-file"])?,
                ("pack", DeValue::Array(packs)) => {
                    written.packs = packs
                        .iter()
                        .map(|pack| reader.table(pack, &["name", "start", "words-file"]))
                        .collect::<Result<_>>()?;
                }
                ("pack", _) => {
                    return Err(here(mistake("a pack needs two pairs of brackets".into()).hint("Write [[pack]].")));
                }
                (name, _) => {
                    let is_option = Options::names().any(|option| option == name);
                    let hint = if is_option {
                        "Put it under [defaults] or in a [[pack]].".into()
                    } else {
                        choose_from(name, &TOP_KEYS)
                    };
                    return Err(here(mistake(format!("{} does not belong at the top", quoted(name))).hint(hint)));
                }
            }
        }
        Ok(written)
    }
}

impl Reader<'_> {
    fn place(&self, offset: usize) -> String {
        format!("{}:{}", self.path.display(), self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1)
    }

    /// A table of options and `own_keys`.
    fn table(&self, value: &Spanned<DeValue>, own_keys: &[&'static str]) -> Result<Table> {
        let heading = self.place(value.span().start);
        let DeValue::Table(entries) = value.get_ref() else {
            return Err(mistake("this is not a table".into())
                .hint("Start it with [defaults] or [[pack]].")
                .at(heading));
        };
        let mut table = Table { places: HashMap::from([(String::new(), heading)]), ..Table::default() };
        for (key, value) in entries {
            let (place, key) = (self.place(key.span().start), key.get_ref().replace('_', "-"));
            self.set(&mut table, &key, value.get_ref(), own_keys).map_err(|problem| problem.at(&place))?;
            table.places.insert(key, place);
        }
        Ok(table)
    }

    fn set(&self, table: &mut Table, key: &str, value: &DeValue, own_keys: &[&'static str]) -> Result<()> {
        let keys: Vec<_> = own_keys.iter().copied().chain(Options::names()).collect();
        if !keys.contains(&key) {
            let meant = if key == "id" && keys.contains(&"start") { "start" } else { key };
            return Err(mistake(format!("there is no key {} here", quoted(key))).hint(choose_from(meant, &keys)));
        }
        let values = match value {
            DeValue::Array(items) => items.iter().map(|item| scalar(item.get_ref())).collect::<Result<_>>()?,
            value => vec![scalar(value)?],
        };
        match key {
            "name" => table.name = Some(values.join(" ")),
            "start" => table.start = Some(values.join(" ")),
            "words-file" => table.files = values.iter().map(|file| self.path.with_file_name("").join(file)).collect(),
            "words" if value.is_array() => table.options.set(key, &join_typed(&values))?,
            _ => table.options.set(key, &values.join(","))?,
        }
        Ok(())
    }
}

fn scalar(value: &DeValue) -> Result<String> {
    match value {
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Integer(number) => Ok(number.to_string()),
        DeValue::Boolean(flag) => Ok(flag.to_string()),
        DeValue::Datetime(date) => Ok(date.to_string()),
        other => Err(mistake(format!("a value of the kind {} does not belong here", other.type_str()))
            .hint("Give text in quotes, a whole number, true or false.")),
    }
}
