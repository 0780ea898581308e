//! What an output folder shows of the games that were built into it.

use std::{
    fs,
    path::{Path, PathBuf},
};

use jiff::civil::Date;
use serde::{Deserialize, de::DeserializeOwned};

use super::{deal::Deal, file::Run};
use crate::{
    job::Job,
    options::Options,
    site::{Publish, data::ListedPack, date, manifest},
    words::Library,
};

pub(crate) struct Built {
    dir: PathBuf,
}

fn from_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}

impl Built {
    pub(crate) fn new(dir: &Path) -> Self {
        Self { dir: dir.to_owned() }
    }

    fn text(&self, path: &str) -> Option<String> {
        fs::read_to_string(self.dir.join(path)).ok()
    }

    pub(crate) fn feed(&self) -> String {
        self.text("feed.xml").unwrap_or_default()
    }

    /// Whether the files of `games/<name>` show another game than the first of `job`. If there are none, they do not.
    pub(crate) fn contradicts(&self, name: &str, job: &Job) -> bool {
        let built = self.text(&format!("games/{name}.json")).and_then(|text| from_json::<serde_json::Value>(&text));
        let check = built.as_ref().and_then(|built| built["games"][0]["check"].as_str());
        check.is_some_and(|check| job.deal(0).check != check)
    }

    /// The day up to which its features were built. A manifest from before the lock lacks that, but its feed tells.
    pub(crate) fn last_day(&self) -> Option<Date> {
        let of_feed = || date(self.text("feed.xml")?.split_once("<updated>")?.1.split_once('T')?.0).ok();
        manifest::last_day(&self.dir).or_else(of_feed)
    }

    /// The packs as the pages know them, which tells what they were dealt from where there is no lock.
    fn packs(&self) -> Vec<ListedPack> {
        #[derive(Deserialize)]
        struct Data {
            packs: Vec<ListedPack>,
        }
        let in_page = || from_json(self.text("play.html")?.split_once("id=\"data\">")?.1.split_once("</script>")?.0);
        // A site of version 0.1.0 has them in a script.
        let in_script = || from_json(self.text("static/data.js")?.split_once('=')?.1);
        let data: Option<Data> = in_page().or_else(in_script);
        data.map(|data| data.packs).unwrap_or_default()
    }

    /// The first id of the pack `name`, if it starts on a date.
    pub(super) fn first_date(&self, name: &str) -> Option<String> {
        self.packs().into_iter().find(|pack| pack.name == name && date(&pack.start).is_ok()).map(|pack| pack.start)
    }

    /// The runs of its dated packs, as far as their links hold all their words.
    pub(super) fn runs(&self, library: &Library) -> Vec<Run> {
        let run = |ListedPack { name, start, games, step, link, .. }| {
            date(&start).ok()?;
            let options = Options::default().with_query(&link?, library).ok()?;
            let mut deal = Deal::of(&Job::resolve(&start, &options, &[], library, None).ok()?);
            for (name, list) in &mut deal.lists {
                list.words = self.text(&format!("wordlists/{name}.txt"))?.lines().map(str::to_owned).collect();
            }
            let publish = [Publish::Daily, Publish::Weekly].into_iter().find(|publish| publish.days() == step);
            Some(Run { config: None, pack: name, start: None, publish, from: start, games, retired: false, deal })
        };
        self.packs().into_iter().filter_map(run).collect()
    }
}
