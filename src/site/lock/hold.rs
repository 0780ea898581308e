//! Compares the packs with the games that are out, and works out the next lock.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use jiff::civil::Date;

use super::{History, deal::Deal, file::Run};
use crate::{
    digest::Digest,
    game::Id,
    job::Job,
    problem::{Kind, Problem, Result, choose_from, counted, quoted},
    site::{Calendar, Pack, pack::Kept},
    words::Library,
};

/// A message names this many games.
const NAMED_GAMES: usize = 5;

/// Whose games `--redeal` lets a build replace.
pub(crate) enum Redeal {
    Nothing,
    /// The packs that would stop the build. If there are none, the features that have changed, or the only pack.
    Changed,
    Named(Vec<String>),
}

/// The games that are out, each with the run that it came out in.
struct PublishedGames {
    runs: Vec<Run>,
    digests: Vec<Digest>,
    /// The index of a run, by a game's series and number.
    games: HashMap<(String, u32), usize>,
    /// The runs from this index on are known only from the output folder.
    locked: usize,
}

impl PublishedGames {
    fn new(locked: &[Run], built: Vec<Run>, today: Date) -> Self {
        let runs = [locked, &built].concat();
        let mut games = HashMap::new();
        for (index, run) in runs.iter().enumerate() {
            // A feature's next run is recorded only once this one's games are out, whatever day a later build is given.
            let has_ended =
                run.retired || locked.get(index + 1).is_some_and(|next| next.pack == run.pack && !next.retired);
            let first = Id::parse(&run.from).ok().and_then(|id| id.date());
            let count = match run.publish.zip(first) {
                Some((publish, first)) if !has_ended => Calendar { publish, today }.games_out(first),
                _ => run.games,
            };
            for id in run.ids().take(count as usize) {
                games.entry(id.deal_key()).or_insert(index);
            }
        }
        Self { digests: runs.iter().map(|run| run.deal.digest()).collect(), runs, games, locked: locked.len() }
    }

    /// The games of `pack` that are out, in rows that came out in one run.
    fn rows(&self, pack: &Pack) -> Vec<(Range<u32>, usize)> {
        let mut rows: Vec<(Range<u32>, usize)> = Vec::new();
        for index in 0..pack.job.games {
            let found = self.games.get(&pack.job.id(index).deal_key()).copied();
            let found = found.filter(|&run| run < self.locked || pack.is_feature());
            // The output folder may be older than the published site. A game that is due but missing from it is taken
            // to belong to the run before it.
            let is_missed = found.is_none() && pack.is_feature() && index < pack.out;
            match (rows.last_mut(), found) {
                (Some((games, run)), _) if games.end == index && (is_missed || found == Some(*run)) => games.end += 1,
                (_, Some(run)) => rows.push((index..index + 1, run)),
                (_, None) => {}
            }
        }
        rows
    }

    /// The runs of the lock's games that are in none of `packs`. Those that have just left get a note.
    fn retired(&self, packs: &[Pack], notes: &mut Vec<String>) -> Vec<Run> {
        let ids = |pack: &Pack| (0..pack.job.games).map(|index| pack.job.id(index).deal_key()).collect::<Vec<_>>();
        let current: HashSet<_> = packs.iter().flat_map(ids).collect();
        let mut retired = Vec::new();
        for (index, run) in self.runs[..self.locked].iter().enumerate() {
            let is_retired =
                |id: &Id| self.games.get(&id.deal_key()) == Some(&index) && !current.contains(&id.deal_key());
            let ids: Vec<_> = run.ids().collect();
            for row in ids.split(|id| !is_retired(id)).filter(|row| !row.is_empty()) {
                let from = row[0].to_string();
                if !run.retired {
                    let games = counted(row.len(), "game");
                    notes.push(format!(
                        "{}: the config no longer has {games} from {from} on, so nor does the site",
                        run.pack
                    ));
                }
                retired.push(Run { start: None, from, games: row.len() as u32, retired: true, ..run.clone() });
            }
        }
        retired
    }
}

/// How one pack differs from its games that are out.
struct Comparison {
    deal: Deal,
    /// The games that a feature keeps, each with the index of its run.
    kept: Vec<(Kept, usize)>,
    /// The games that would change, and cannot be kept.
    changed: Vec<u32>,
    /// Whether the last of its runs has other words or settings than the config.
    is_new: bool,
}

fn are_alike(one: &Job, other: &Job, index: u32) -> bool {
    let [one, other] = [one, other].map(|job| job.deal(index));
    one.check == other.check && one.cards.iter().zip(&other.cards).all(|(one, other)| one.entry.key == other.entry.key)
}

impl History {
    /// Gives each feature the games that it keeps, and brings the lock up to date without writing it. It returns notes
    /// on what was kept or replaced.
    pub(crate) fn hold(
        &mut self,
        packs: &mut [Pack],
        library: &mut Library,
        today: Date,
        redeal: &Redeal,
    ) -> Result<Vec<String>> {
        let is_unlocked = |pack: &Pack| pack.is_feature() && !self.runs().iter().any(|run| run.pack == pack.name);
        let built = if packs.iter().any(is_unlocked) { self.built.runs(library) } else { Vec::new() };
        let out = PublishedGames::new(self.runs(), built, today);
        let comparisons = packs.iter().map(|pack| self.compare(pack, &out, library)).collect::<Result<Vec<_>>>()?;
        let are_redealt = redeal.choose(packs, &comparisons)?;

        let mut runs = Vec::new();
        let mut notes = Vec::new();
        let mut refusals = Vec::new();
        for ((pack, mut comparison), is_redealt) in packs.iter_mut().zip(comparisons).zip(are_redealt) {
            if is_redealt {
                comparison.kept.clear();
            } else if !comparison.changed.is_empty() {
                refusals.push(refusal(pack, &comparison.changed));
            } else if comparison.is_new || !matches!(redeal, Redeal::Nothing) {
                notes.extend(comparison.kept.last().map(|(kept, _)| note_on_kept(pack, kept)));
            }
            runs.extend(next_runs(pack, comparison, &out));
        }
        Problem::all(refusals)?;
        runs.extend(out.retired(packs, &mut notes));
        if let Some(lock) = &mut self.lock {
            lock.runs = runs;
        }
        Ok(notes)
    }

    fn compare(&self, pack: &Pack, out: &PublishedGames, library: &mut Library) -> Result<Comparison> {
        let deal = Deal::of(&pack.job);
        let digest = deal.digest();
        // The lock keeps the spellings that it has, since it changes only when the deal does.
        let same = (0..out.locked).find(|&run| out.digests[run] == digest && out.runs[run].pack == pack.name);
        let last = out.runs[..out.locked].iter().rposition(|run| run.pack == pack.name && !run.retired);
        let mut comparison = Comparison {
            deal: same.map_or(deal, |run| out.runs[run].deal.clone()),
            kept: Vec::new(),
            changed: Vec::new(),
            is_new: last.is_none_or(|run| out.digests[run] != digest),
        };
        for (games, run) in out.rows(pack).into_iter().filter(|&(_, run)| out.digests[run] != digest) {
            let deal = &out.runs[run].deal;
            let job = deal.job(pack, library).map_err(|problem| problem.at("cluepad.lock"))?;
            let mut changed = games.clone().filter(|&index| !are_alike(&job, &pack.job, index));
            if !pack.is_feature() {
                comparison.changed.extend(changed);
            } else if changed.next().is_some() {
                let list = deal.printed_list(&job);
                comparison.kept.push((Kept { games, job, list }, run));
            }
        }
        let is_locked = |id: &Id| out.games.get(&id.deal_key()).is_some_and(|&run| run < out.locked);
        for index in (0..pack.out).filter(|&index| !is_locked(&pack.job.id(index))) {
            let kept = comparison.kept.iter().find(|(kept, _)| kept.games.contains(&index));
            let game = kept.map_or(&pack.job, |(kept, _)| &kept.job).single(index);
            if self.built.contradicts(&game.start.to_string(), &game) {
                comparison.changed.push(index);
            }
        }
        comparison.changed.sort_unstable();
        Ok(comparison)
    }
}

impl Redeal {
    /// For each pack, whether its games are replaced.
    fn choose(&self, packs: &[Pack], comparisons: &[Comparison]) -> Result<Vec<bool>> {
        let stops = |comparison: &Comparison| !comparison.changed.is_empty();
        Ok(match self {
            Self::Nothing => vec![false; packs.len()],
            Self::Changed if comparisons.iter().any(stops) => comparisons.iter().map(stops).collect(),
            Self::Changed => comparisons.iter().map(|comparison| comparison.is_new || packs.len() == 1).collect(),
            Self::Named(names) => {
                let is_named = |pack: &Pack, name: &String| *name == pack.slug || *name == pack.name;
                if let Some(name) = names.iter().find(|name| !packs.iter().any(|pack| is_named(pack, name))) {
                    let slugs: Vec<_> = packs.iter().map(|pack| pack.slug.as_str()).collect();
                    return Err(Problem::new(Kind::Input, format!("--redeal: there is no pack {}", quoted(name)))
                        .hint(choose_from(name, &slugs)));
                }
                packs.iter().map(|pack| names.iter().any(|name| is_named(pack, name))).collect()
            }
        })
    }
}

/// Hands the pack the games that it keeps, and gives its runs.
fn next_runs(pack: &mut Pack, comparison: Comparison, out: &PublishedGames) -> Vec<Run> {
    let (kept, kept_runs): (Vec<_>, Vec<_>) = comparison.kept.into_iter().unzip();
    pack.kept = kept;
    let run = |games: Range<u32>| {
        let kept = pack.kept.iter().position(|kept| kept.games.contains(&games.start));
        Run {
            config: None,
            pack: pack.name.clone(),
            start: pack.stand_in.clone(),
            publish: pack.calendar.map(|calendar| calendar.publish),
            from: pack.job.id(games.start).to_string(),
            games: games.len() as u32,
            retired: false,
            deal: kept.map_or(&comparison.deal, |kept| &out.runs[kept_runs[kept]].deal).clone(),
        }
    };
    pack.runs(0..pack.job.games).into_iter().map(run).collect()
}

fn note_on_kept(pack: &Pack, kept: &Kept) -> String {
    format!(
        "{}: the games up to {} stay as they came out, and the present words and settings hold after that; to replace \
         them all, give --redeal={}",
        pack.name,
        pack.job.id(kept.games.end - 1),
        pack.slug
    )
}

fn refusal(pack: &Pack, changed: &[u32]) -> Problem {
    let mut ids: Vec<_> = changed.iter().take(NAMED_GAMES).map(|&index| pack.job.id(index).to_string()).collect();
    if let [.., last] = changed[ids.len()..] {
        ids.push(format!("… {}", pack.job.id(last)));
    }
    let message = format!(
        "{}: its words or settings would now change {} that came out already ({}); nothing was touched",
        pack.name,
        counted(changed.len(), "game"),
        ids.join(", ")
    );
    let keep = if pack.is_feature() {
        "To keep them, put the earlier words and settings back and build once, which writes the lock"
    } else {
        "Give the pack a new start, so that the new games have ids of their own"
    };
    Problem::new(Kind::Input, message).hint(format!("{keep}; or add --redeal to replace them."))
}
