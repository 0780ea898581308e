//! The packs that the config file and the command line ask for.

use std::{collections::HashMap, sync::Arc};

use jiff::civil::Date;

use super::{
    Calendar, History, Pack,
    config_file::{Table, Written, mistake},
    date,
};
use crate::{
    files::word_files,
    fresh,
    game::Id,
    job::{Gloss, Job, LINKED_CLUES},
    options::{MAX_GAMES, Options},
    problem::{Problem, Result, quoted},
    sheet::{linked_words, path_segment},
    words::{Budget, Library, Reading, WordFile, clean},
};

/// The size of the one pack in a site whose config has none.
const DEFAULT_GAMES: &str = "12";

pub(crate) struct Config {
    pub(crate) base_url: Option<Arc<str>>,
    pub(crate) defaults: Options,
    pub(crate) packs: Vec<Pack>,
    pub(crate) has_generator: bool,
}

/// What the command line says, which wins over the file.
pub(crate) struct Overrides {
    pub(crate) base_url: Option<Arc<str>>,
    pub(crate) start: Option<String>,
    pub(crate) files: Vec<WordFile>,
    pub(crate) options: Options,
    /// A feature has its games up to this day.
    pub(crate) today: Date,
}

impl Config {
    /// Checks every pack, and reports all the mistakes together.
    pub(crate) fn resolve(
        mut written: Written,
        overrides: Overrides,
        library: &Library,
        history: &History,
    ) -> Result<Self> {
        if written.packs.is_empty() {
            let mut options = Options::default().with("games", DEFAULT_GAMES)?;
            options.games = written.defaults.options.games.or(options.games);
            written.packs.push(Table {
                name: Some("Games".into()),
                start: Some("1".into()),
                options,
                ..Table::default()
            });
        }
        if overrides.start.is_some() && written.packs.len() > 1 {
            return Err(
                mistake("--start would give every pack the same ids".into()).hint("Set start in each [[pack]].")
            );
        }
        let base_url = overrides.base_url.clone().or(written.base_url);
        let mut packs = Vec::<Pack>::new();
        let mut owners = HashMap::new();
        for table in &written.packs {
            let pack =
                table.resolve(&written.defaults, &overrides, library, base_url.clone(), history).and_then(|pack| {
                    check_apart(&pack, &packs, &mut owners)?;
                    Ok(pack)
                });
            match pack {
                Ok(pack) => packs.push(pack),
                Err(problem) => written.mistakes.push(table.locate(problem, &written.defaults, &overrides)),
            }
        }
        Problem::all(written.mistakes)?;
        // The generator opens with the defaults, and with their words if those can be read and fit in its link.
        let own = Table::default().merged(&written.defaults, &overrides).and_then(|(options, files)| {
            Reading::of(options.words.as_deref(), &files, options.reading(), &Budget::full())
        });
        let mut defaults = overrides.options.or(&written.defaults.options);
        defaults.games = None;
        defaults.column = None;
        defaults.worksheet = None;
        defaults.headings = None;
        let own = own.ok().filter(|own| !own.words.is_empty()).map(|mut own| own.take_list());
        defaults.words = own.as_ref().and_then(linked_words);
        defaults.clues =
            own.as_ref().filter(|own| own.has_clues()).and(defaults.words.as_ref()).map(|_| LINKED_CLUES.into());
        if own.is_some_and(|own| own.has_glosses()) {
            defaults.gloss = defaults.words.as_ref().map(|_| Gloss::Column.link_value());
        }
        defaults.own = defaults.own.filter(|_| defaults.words.is_some());
        Ok(Self { base_url, defaults, packs, has_generator: written.generator.unwrap_or(true) })
    }

    /// The page that a blogger most likely wants: the one that moves on each day, or else the first game's.
    pub(crate) fn page_to_paste(&self) -> String {
        let first = self.packs.first().filter(|_| !self.packs.iter().any(Pack::is_feature));
        format!("games/{}/game.html", first.map_or("today".into(), |pack| path_segment(&pack.job.start)))
    }
}

/// "Week 1" starts at week1-1 and "Week 2" at week2-1, so that they share no id.
fn start_for(name: &str) -> Result<String> {
    let start = format!("{name}-1");
    let refusal = || {
        Problem::input("name", "this name is too long to make the pack's ids from")
            .hint("Add a short first id, such as start = \"autumn-1\".")
    };
    Id::parse(&start).map(|_| start).map_err(|_| refusal())
}

/// Two packs cannot share a file, or an id however it is written.
fn check_apart(pack: &Pack, earlier: &[Pack], owners: &mut HashMap<(String, u32), usize>) -> Result<()> {
    if let Some(twin) = earlier.iter().find(|other| other.slug == pack.slug) {
        return Err(Problem::input("name", format!("this pack's file would be that of {}", quoted(&twin.name)))
            .hint("Give it another name."));
    }
    let ids = || (0..pack.job.games).map(|index| pack.job.id(index));
    for id in ids() {
        if id.to_string() == "index" {
            return Err(Problem::input("id", "games/index.html is the catalogue").hint("Start at index-1 instead."));
        }
        if let Some(&owner) = owners.get(&id.deal_key()) {
            return Err(Problem::input("id", format!("game {id} is in the pack {} too", quoted(&earlier[owner].name)))
                .hint(if pack.is_feature() {
                    "A day has one game, so set games in each pack with publish to end it before the next starts."
                        .to_owned()
                } else {
                    format!("Give this pack its own ids, such as start = \"{}-1\".", pack.slug)
                }));
        }
    }
    owners.extend(ids().map(|id| (id.deal_key(), earlier.len())));
    Ok(())
}

impl Table {
    fn resolve(
        &self,
        defaults: &Self,
        overrides: &Overrides,
        library: &Library,
        base_url: Option<Arc<str>>,
        history: &History,
    ) -> Result<Pack> {
        let name = self.name.as_deref().map(clean).unwrap_or_default();
        let lower = name.to_lowercase();
        let parts: Vec<_> = lower.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
        let slug = parts.join("-");
        if slug.is_empty() || slug.len() > 200 {
            return Err(Problem::input("name", "this pack needs a short name with letters or digits in it")
                .hint("Add name = \"Week 1\"."));
        }
        let start =
            overrides.start.clone().or_else(|| self.start.clone()).map_or_else(|| start_for(&parts.concat()), Ok)?;
        let stand_in = fresh::is_reserved(&start).then(|| start.to_lowercase());
        // A reserved id is settled once, or each build would take the place of the games of the last.
        let start = match stand_in.as_deref() {
            Some("today") => self.publish.and_then(|_| history.first_day(&name)).or(Some(overrides.today.to_string())),
            Some(random) => history.random_start(&name).or(fresh::stand_in(random, overrides.today)),
            None => None,
        }
        .unwrap_or(start);
        if self.publish.is_some() && Id::parse(&start).is_err() {
            date(&start).map_err(|problem| problem.about("id"))?;
        }
        let (mut options, files) = self.merged(defaults, overrides)?;
        if self.publish.is_some() && options.games.is_none() {
            options.set("games", &MAX_GAMES.to_string())?;
        }
        let job = Job::resolve(&start, &options, &files, library, base_url)?;
        let description = self.description.clone();
        let pack =
            Pack { name, slug, description, out: job.games, job, options, stand_in, calendar: None, kept: Vec::new() };
        match self.publish {
            Some(publish) => pack.published(Calendar { publish, today: overrides.today }),
            None => Ok(pack),
        }
    }

    /// The options and word files in force. The words come whole from the first layer that names any.
    fn merged(&self, defaults: &Self, overrides: &Overrides) -> Result<(Options, Vec<WordFile>)> {
        let names_words = |options: &Options| options.list.is_some() || options.words.is_some();
        let (source, files) = if names_words(&overrides.options) || !overrides.files.is_empty() {
            (&overrides.options, overrides.files.clone())
        } else {
            let table = if names_words(&self.options) || !self.files.is_empty() { self } else { defaults };
            (&table.options, word_files(&table.files).map_err(|problem| problem.about("words"))?)
        };
        let mut options = overrides.options.clone().or(&self.options).or(&defaults.options);
        options.list = source.list.clone();
        options.words = source.words.clone();
        Ok((options, files))
    }

    /// Names the line that a problem in resolving this pack comes from.
    fn locate(&self, problem: Problem, defaults: &Self, overrides: &Overrides) -> Problem {
        let keys = match problem.field {
            Some(field) if overrides.options.pairs().iter().any(|&(name, _)| name == field) => return problem,
            Some("id") => vec!["start"],
            Some("words") => vec!["words-file", "words"],
            field => Vec::from_iter(field),
        };
        let in_table = |table: &Self| keys.iter().find_map(|&key| table.places.get(key).cloned());
        match in_table(self).or_else(|| in_table(defaults)).or_else(|| self.places.get("").cloned()) {
            Some(place) => problem.at(place),
            None => problem,
        }
    }
}
