//! `cluepad.toml` as it is written, with the line of each key.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use toml::{
    Spanned,
    de::{DeString, DeTable, DeValue},
};

use super::Publish;
use crate::{
    html::{Brand, data_url},
    job::base_url,
    options::{Options, Zone},
    problem::{Kind, Problem, Result, choose_from, quoted},
    words::join_typed,
};

/// The config that a build reads unless it is given another.
pub(crate) const CONFIG: &str = "cluepad.toml";
const TOP_KEYS: [&str; 11] =
    ["title", "base-url", "tz", "generator", "logo", "accent", "templates", "wordlists", "out", "defaults", "pack"];
const PACK_KEYS: [&str; 5] = ["name", "description", "start", "publish", "words-file"];

/// A `[defaults]` or `[[pack]]` table.
#[derive(Default)]
pub(super) struct Table {
    pub(super) name: Option<String>,
    pub(super) description: String,
    pub(super) start: Option<String>,
    pub(super) publish: Option<Publish>,
    pub(super) files: Vec<PathBuf>,
    pub(super) options: Options,
    /// The place of the table's heading, under the key "", and of each key in it.
    pub(super) places: HashMap<String, String>,
}

/// The file as written.
#[derive(Default)]
pub(crate) struct Written {
    pub(crate) brand: Brand,
    pub(crate) templates: Option<PathBuf>,
    pub(crate) wordlists: Option<PathBuf>,
    pub(crate) out: Option<PathBuf>,
    pub(super) base_url: Option<Arc<str>>,
    pub(super) generator: Option<bool>,
    logo: Option<PathBuf>,
    pub(super) defaults: Table,
    pub(super) packs: Vec<Table>,
    /// The keys that could not be read are left out, so that the rest can be checked too.
    pub(crate) mistakes: Vec<Problem>,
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
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let text = fs::read_to_string(path).map_err(|error| Problem::unreadable(path, &error))?;
        let reader = Reader { path, text: &text };
        let (top, errors) = DeTable::parse_recoverable(&text);
        let mut unreadable = BTreeMap::new();
        for error in errors {
            // One slip may upset the parser several times on its line.
            let line = reader.line(error.span().map_or(0, |span| span.start));
            let problem = mistake(error.message().to_owned())
                .hint("Text needs quotes, as in paper = \"letter\", and each key comes once.");
            unreadable.entry(line).or_insert_with(|| problem.at(format!("{}:{line}", path.display())));
        }
        Problem::all(unreadable.into_values().collect())?;
        let mut written = Self::default();
        for (key, value) in in_order(top.get_ref()) {
            if let Err(problem) = reader.set_top(&mut written, &key.get_ref().replace('_', "-"), value) {
                written.mistakes.push(problem.at(reader.place(key.span().start)));
            }
        }
        Ok(written)
    }

    /// The zone in which the site's day turns, unless `flags` name another.
    pub(crate) fn zone(&self, flags: &Options) -> Zone {
        flags.clone().or(&self.defaults.options).tz()
    }

    /// The files and folders that it names as its sources.
    pub(crate) fn sources(&self) -> Vec<PathBuf> {
        let words = self.packs.iter().chain([&self.defaults]).flat_map(|table| &table.files);
        words.chain([&self.logo, &self.templates, &self.wordlists].into_iter().flatten()).cloned().collect()
    }
}

/// The entries of a table as they stand in the file.
fn in_order<'a, 'i>(table: &'a DeTable<'i>) -> Vec<(&'a Spanned<DeString<'i>>, &'a Spanned<DeValue<'i>>)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}

impl Reader<'_> {
    fn line(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
    }

    fn place(&self, offset: usize) -> String {
        format!("{}:{}", self.path.display(), self.line(offset))
    }

    /// A path in the file starts from the file's folder.
    fn beside(&self, path: &str) -> PathBuf {
        self.path.with_file_name("").join(path)
    }

    fn folder(&self, value: &DeValue) -> Result<PathBuf> {
        let path = self.beside(&scalar(value)?);
        fs::read_dir(&path).map_err(|error| Problem::unreadable(&path, &error))?;
        Ok(path)
    }

    fn set_top(&self, written: &mut Written, key: &str, spanned: &Spanned<DeValue>) -> Result<()> {
        match (key, spanned.get_ref()) {
            ("title", value) => written.brand.title = Some(scalar(value)?),
            ("logo", value) => written.brand.logo = Some(data_url(written.logo.insert(self.beside(&scalar(value)?)))?),
            ("tz", value) => written.defaults.options.set(key, &scalar(value)?)?,
            ("generator", DeValue::Boolean(flag)) => written.generator = Some(*flag),
            ("generator", _) => {
                return Err(mistake("generator is true or false".into()).hint("Write it without quotes."));
            }
            ("accent", value) => written.brand.accent = Some(scalar(value)?.parse()?),
            ("base-url", value) => written.base_url = Some(base_url(&scalar(value)?)?),
            ("templates", value) => written.templates = Some(self.folder(value)?),
            ("wordlists", value) => written.wordlists = Some(self.folder(value)?),
            ("out", value) => written.out = Some(self.beside(&scalar(value)?)),
            ("defaults", _) => {
                let table = self.table(spanned, &["words-file"], &mut written.mistakes)?;
                written.defaults = Table { options: table.options.or(&written.defaults.options), ..table };
            }
            ("pack", DeValue::Array(packs)) => {
                for pack in packs.iter() {
                    written.packs.push(self.table(pack, &PACK_KEYS, &mut written.mistakes)?);
                }
            }
            ("pack", _) => return Err(mistake("a pack needs two pairs of brackets".into()).hint("Write [[pack]].")),
            _ => {
                let hint = if Options::names().any(|option| option == key) {
                    "Put it under [defaults] or in a [[pack]].".into()
                } else if PACK_KEYS.contains(&key) {
                    "Put it in a [[pack]].".into()
                } else {
                    choose_from(key, &TOP_KEYS)
                };
                return Err(mistake(format!("{} does not belong at the top", quoted(key))).hint(hint));
            }
        }
        Ok(())
    }

    /// A table of options and `own_keys`. A key that cannot be read goes to `mistakes`.
    fn table(&self, value: &Spanned<DeValue>, own_keys: &[&'static str], mistakes: &mut Vec<Problem>) -> Result<Table> {
        let DeValue::Table(entries) = value.get_ref() else {
            return Err(mistake("this is not a table".into()).hint("Start it with [defaults] or [[pack]]."));
        };
        let mut table =
            Table { places: HashMap::from([(String::new(), self.place(value.span().start))]), ..Table::default() };
        for (key, value) in in_order(entries) {
            let place = self.place(key.span().start);
            let key = key.get_ref().replace('_', "-");
            mistakes
                .extend(self.set(&mut table, &key, value.get_ref(), own_keys).err().map(|problem| problem.at(&place)));
            table.places.insert(key, place);
        }
        Ok(table)
    }

    fn set(&self, table: &mut Table, key: &str, value: &DeValue, own_keys: &[&'static str]) -> Result<()> {
        let keys: Vec<_> = own_keys.iter().copied().chain(Options::names()).collect();
        if !keys.contains(&key) {
            let meant = if key == "id" && keys.contains(&"start") { "start" } else { key };
            let hint = if TOP_KEYS.contains(&key) {
                "Put it at the top, above any brackets.".into()
            } else {
                choose_from(meant, &keys)
            };
            return Err(mistake(format!("there is no key {} here", quoted(key))).hint(hint));
        }
        if key == "tz" && own_keys.contains(&"name") {
            return Err(mistake("a site has one time zone".into()).hint("Put tz at the top, above any brackets."));
        }
        let values = match value {
            DeValue::Array(items) => items.iter().map(|item| scalar(item.get_ref())).collect::<Result<_>>()?,
            value => vec![scalar(value)?],
        };
        match key {
            "name" => table.name = Some(values.join(" ")),
            "description" => table.description = values.join(" "),
            "start" => table.start = Some(values.join(" ")),
            "publish" => table.publish = Some(values.join(" ").parse()?),
            "words-file" => table.files = values.iter().map(|file| self.beside(file)).collect(),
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
