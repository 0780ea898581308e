//! The flags that several commands share.

use std::{fs, io, path::PathBuf, sync::Arc};

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, ValueHint, builder::PossibleValue};
use jiff::Timestamp;

use super::{note, tell, warn};
use crate::{
    files::word_file,
    html::{Brand, Colour, Theme, data_url},
    job::base_url,
    options::{FIELDS, Field, Options, READING, Shape},
    pdf::Settings,
    press::Press,
    problem::{Kind, Problem, Result, quoted},
    site::Written,
    words::Library,
};

/// The options that most people come for. They lead the help in this order, before the others.
const MOST_USED: [&str; 9] = ["games", "names", "mode", "list", "rules", "title", "paper", "layout", "large"];
const CHROME: &str = "Chrome";

/// Options as flags. They are checked later, so that a mistake reads the same here as in a link.
#[derive(Clone)]
pub(super) struct Flags<const ONLY_READING: bool>(Vec<(&'static str, String)>);
pub(super) type OptionFlags = Flags<false>;
pub(super) type ReadingFlags = Flags<true>;

impl<const ONLY_READING: bool> Flags<ONLY_READING> {
    fn fields() -> impl Iterator<Item = &'static Field> {
        FIELDS.iter().filter(|field| !ONLY_READING || READING.contains(&field.name))
    }

    pub(super) fn check(&self) -> Result<Options> {
        Options::from_pairs(&self.0)
    }
}

/// Shows the choices in the help and in completions, and accepts anything.
#[derive(Clone)]
struct Unchecked(Vec<&'static str>);

impl clap::builder::TypedValueParser for Unchecked {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &std::ffi::OsStr) -> Result<String, clap::Error> {
        clap::builder::StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

fn flag(field: &Field) -> Arg {
    let default = field.default.as_ref().map(|value| format!(" [default: {value}]")).unwrap_or_default();
    let heading = if MOST_USED.contains(&field.name) { None } else { Some("More options") };
    let arg = Arg::new(field.name).long(field.name).help(format!("{}{default}", field.help)).help_heading(heading);
    let arg = arg.value_name(field.name.to_uppercase()).overrides_with(field.name);
    match &field.shape {
        Shape::Choice { values } => arg.value_parser(Unchecked(values.clone())),
        Shape::Flag => arg.value_parser(Unchecked(vec!["true", "false"])).num_args(0..=1).default_missing_value("true"),
        Shape::Number { least, most } => arg.value_name(format!("{least}..{most}")).allow_negative_numbers(true),
        Shape::Text { .. } => arg.allow_hyphen_values(field.name == "words"),
    }
}

impl<const ONLY_READING: bool> Args for Flags<ONLY_READING> {
    fn augment_args(command: Command) -> Command {
        let mut fields = Vec::from_iter(Self::fields());
        fields.sort_by_key(|field| MOST_USED.iter().position(|&name| name == field.name).unwrap_or(MOST_USED.len()));
        command.args(fields.into_iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const ONLY_READING: bool> FromArgMatches for Flags<ONLY_READING> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(
            Self::fields()
                .filter_map(|field| Some((field.name, matches.get_one::<String>(field.name)?.clone())))
                .collect(),
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}

/// What the sheets are made with.
#[derive(Args, Clone)]
#[command(next_help_heading = "Your site")]
pub(super) struct Setup {
    /// The address that the site is published at; sheets then carry a QR code for the play page
    #[arg(long, env = "CLUEPAD_BASE_URL", value_name = "URL", value_parser = base_url)]
    pub(super) base_url: Option<Arc<str>>,
    /// A folder of your own word lists, each named by its file
    #[arg(long, env = "CLUEPAD_WORDLISTS", value_name = "DIR", value_hint = ValueHint::DirPath)]
    wordlists: Option<PathBuf>,
    /// A folder of templates or stylesheets that override the built-in ones
    #[arg(long, env = "CLUEPAD_TEMPLATES", value_name = "DIR", value_hint = ValueHint::DirPath)]
    templates: Option<PathBuf>,
    /// The name of the site, on its pages and its preview pictures [default: Cluepad]
    #[arg(long, env = "CLUEPAD_SITE_TITLE", value_name = "TEXT")]
    site_title: Option<String>,
    /// A picture for the site, the sheets and the preview pictures: SVG, PNG, JPEG, GIF or WebP
    #[arg(long, env = "CLUEPAD_LOGO", value_name = "FILE", value_parser = |path: &str| data_url(path.as_ref()))]
    logo: Option<String>,
    /// A colour for the same, such as '#0b6e4f'
    #[arg(long, env = "CLUEPAD_ACCENT", value_name = "COLOUR")]
    accent: Option<Colour>,
    /// The Chrome or Chromium to print with [default: CHROME, then the usual names and places]
    #[arg(long, env = "CLUEPAD_CHROME", help_heading = CHROME, value_name = "PATH")]
    chrome: Option<PathBuf>,
    /// Print with a Chrome that runs elsewhere: its http:// or ws:// DevTools address
    #[arg(long, env = "CLUEPAD_CHROME_URL", help_heading = CHROME, value_name = "URL", hide_env_values = true)]
    chrome_url: Option<String>,
    /// How many tabs print at once [default: one a core, and at most 4 in a server]
    #[arg(long, env = "CLUEPAD_TABS", help_heading = CHROME, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    tabs: Option<u8>,
    /// Replace the browser after this many pages
    #[arg(long, env = "CLUEPAD_RECYCLE_AFTER", help_heading = CHROME, value_name = "PAGES", default_value_t = Settings::RECYCLE_AFTER)]
    recycle_after: u64,
}

impl Setup {
    /// Takes from a config whatever the flags leave unset.
    pub(super) fn fill_from(&mut self, Written { brand, templates, wordlists, .. }: &Written) {
        self.site_title = self.site_title.take().or(brand.title.clone());
        self.logo = self.logo.take().or(brand.logo.clone());
        self.accent = self.accent.or(brand.accent);
        self.templates = self.templates.take().or(templates.clone());
        self.wordlists = self.wordlists.take().or(wordlists.clone());
    }

    pub(super) fn folders(&self) -> Vec<PathBuf> {
        self.templates.iter().chain(&self.wordlists).cloned().collect()
    }

    /// A press with a tab for each core, up to `most_tabs`, unless the user chose a number.
    pub(super) fn press(&self, most_tabs: usize) -> Result<Press> {
        let tabs = self.tabs.map_or(Settings::default().tabs.min(most_tabs), usize::from);
        let settings = Settings {
            path: self.chrome.clone(),
            url: self.chrome_url.clone(),
            tabs,
            recycle_after: self.recycle_after,
        };
        let title = self.site_title.clone().filter(|title| !title.trim().is_empty());
        let brand = Brand { title, logo: self.logo.clone(), accent: self.accent };
        let theme = Theme::new(self.templates.as_deref(), brand)?;
        warn(&theme.warnings);
        let mut press = Press::with(theme, settings)?;
        press.date = source_date()?;
        Ok(press)
    }

    pub(super) fn library(&self) -> Result<Library> {
        let mut library = Library::built_in().clone();
        let Some(dir) = &self.wordlists else { return Ok(library) };
        let paths = fs::read_dir(dir)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>());
        let mut paths = paths.map_err(|error| Problem::unreadable(dir, &error))?;
        paths.sort();
        for path in paths.iter().filter(|path| path.is_file()) {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            // Editors and office programs leave such files beside the real ones.
            if !name.starts_with(['.', '~']) && !name.eq_ignore_ascii_case("readme") {
                let (notes, warnings) = library.add(&name, word_file(path)?)?;
                if Library::built_in().has(&name) {
                    note(format_args!("{} replaces the built-in list {}", path.display(), name.to_lowercase()));
                }
                tell(&name, &notes, &warnings);
            }
        }
        Ok(library)
    }
}

fn source_date() -> Result<Option<Timestamp>> {
    let Some(text) = std::env::var("SOURCE_DATE_EPOCH").ok().filter(|text| !text.is_empty()) else { return Ok(None) };
    text.parse().ok().and_then(|seconds| Timestamp::from_second(seconds).ok()).map(Some).ok_or_else(|| {
        Problem::new(Kind::Input, format!("SOURCE_DATE_EPOCH is {}", quoted(&text)))
            .hint("Set it to a number of seconds since 1970.")
    })
}
