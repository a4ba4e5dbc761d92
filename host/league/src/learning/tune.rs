//! Searching a team's parameters. In each generation, every candidate plays a pair against each opponent, and is
//! scored by its goal difference. With no opponents they play the team at the search's mean, which keeps pace with them.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use serde::Serialize;
use sha2::{Digest, Sha256};
use touchline_match::{Seed, Side};
use touchline_sandbox::{Component, ComponentHash, Memories, Parameters, PlayOptions, meter};

use super::range::Range;
use super::search::{Search, estimate};
use super::{Learning, Practice};
use crate::error::Result;
use crate::error::refusal::Refusal;
use crate::extensions::inputs::Advising;
use crate::extensions::settings::has_own_advisor;
use crate::league::League;
use crate::matches::playable::Playable;
use crate::random::random_seed;
use crate::roster::found::FoundTeam;
use crate::statistics::compare::{Comparison, Stopping};
use crate::statistics::sprt::{Decision, Sprt};
use crate::stored::{Stored, json};
use crate::threads::{self, Pace};
use crate::work::{Done, Job, Work};

const MOST_RANGES: usize = 64;
/// A short search has fewer, so as to have this many generations.
const CANDIDATES: [u32; 2] = [4, 32];
const FEWEST_GENERATIONS: u32 = 10;
/// A tenth as many matches again confirm the result, within these bounds on pairs.
const CONFIRMING_PAIRS: [u32; 2] = [50, 500];

/// A search, with as much of it as the database has. It is the same on any number of cores or workers.
pub struct Tuning<'a> {
    league: &'a League,
    key: String,
    /// The team, and then its opponents.
    teams: Vec<FoundTeam>,
    opponents: Vec<Playable>,
    /// The team against itself, as it was given.
    itself: Playable,
    ranges: Vec<Range>,
    candidates: u32,
    generations: u32,
    /// From the start, and after each generation.
    searches: Vec<Search>,
    /// Of this generation's matches: how many have been given out, and the goal differences of those that are done.
    given: u32,
    margins: BTreeMap<u32, i64>,
    /// The first generation in which each worker has played since the search was resumed. None once it is caught.
    workers: BTreeMap<String, Option<u32>>,
}

#[derive(Debug, Serialize)]
pub struct Tuned {
    pub parameters: BTreeMap<String, f64>,
    /// Whether the confirmation shows that they are better than those that the team started with.
    pub is_better: bool,
    pub seed: Seed,
    /// Those of the search.
    pub matches: u32,
    pub ranges: Vec<Range>,
    pub confirmation: Comparison,
}

impl<'a> Learning<'a> {
    /// A search of the same team, ranges, opponents and settings is resumed.
    pub fn tuning(&self, practice: &Practice, ranges: &[Range]) -> Result<Tuning<'a>> {
        let (league, mut ranges) = (self.league, ranges.to_vec());
        ranges.sort_by(|a, b| a.name.cmp(&b.name));
        if let Some([twice, _]) = ranges.windows(2).find(|two| two[0].name == two[1].name) {
            return Err(Refusal::RangeTwice { name: twice.name.clone() }.into());
        }
        if ranges.len() > MOST_RANGES {
            return Err(Refusal::TooManyRanges { count: ranges.len(), limit: MOST_RANGES }.into());
        }
        let (teams, opponents) = self.set_up(practice, Seed::default())?;
        if let Some(team) = teams.iter().find(|team| has_own_advisor(&team.spec)) {
            return Err(Refusal::TunedWithAdvice { team: team.name.clone() }.into());
        }
        let each = 2 * opponents.len() as u32;
        let candidates = (practice.matches / each / FEWEST_GENERATIONS).clamp(CANDIDATES[0], CANDIDATES[1]);
        let generations = practice.matches / (candidates * each);
        if generations == 0 {
            return Err(Refusal::TooShortASearch { matches: practice.matches, fewest: candidates * each }.into());
        }
        let start = ranges.iter().map(|range| start_of(range, &teams[0])).collect::<Result<Vec<_>>>()?;
        let ranges = self.try_ranges(&opponents[0], &ranges, &start)?;

        let specs = Vec::from_iter(opponents.iter().map(|one| (&one.spec, &one.positions[..])));
        let key = hex::encode(Sha256::digest(json(&(specs, &ranges, practice.seed, candidates, meter()))));
        let stored = league.store.read_if_any(|db| db.generations(&key, generations))?;
        let searches = stored.iter().map(|search| serde_json::from_str(search).stored("a search"));
        let mut searches = searches.collect::<Result<Vec<_>>>()?;
        if searches.is_empty() {
            searches.push(Search::new(&start, practice.seed.map_or_else(random_seed, Ok)?));
            league.store.write(|db| db.add_generation(&key, 0, &json(&searches[0])))?;
        }
        let itself = opponents[0].against_itself();
        let margins = BTreeMap::new();
        Ok(Tuning {
            league,
            key,
            teams,
            opponents,
            itself,
            ranges,
            candidates,
            generations,
            searches,
            given: 0,
            margins,
            workers: BTreeMap::new(),
        })
    }
}

/// Where the team's own value is, or else the middle.
fn start_of(range: &Range, team: &FoundTeam) -> Result<f64> {
    let Some(value) = team.spec.parameters.get(&range.name) else { return Ok(0.5) };
    let number = value.parse().ok().filter(|number: &f64| number.is_finite());
    Ok(range.place(number.ok_or_else(|| Refusal::NotANumber { name: range.name.clone(), value: value.clone() })?))
}

impl Tuning<'_> {
    pub fn seed(&self) -> Seed {
        self.search().seed
    }

    pub fn matches(&self) -> u32 {
        self.generations * self.generation_size()
    }

    pub fn played(&self) -> u32 {
        self.search().generation * self.generation_size() + self.margins.len() as u32
    }

    /// The best guess so far.
    pub fn parameters(&self) -> Parameters {
        self.values(&estimate(&self.searches))
    }

    /// Plays what is left of it on this machine. `progress` is called ten times a second.
    pub fn run(&mut self, pace: Pace, mut progress: impl FnMut(&Tuning<'_>)) -> Result<()> {
        let league = self.league;
        while self.ready() > 0 {
            let all = Vec::from_iter(std::iter::from_fn(|| self.next_match()));
            let play = |(id, playable): (i64, Playable)| -> Result<Done> {
                league.check_interrupt()?;
                let options = PlayOptions { patience: pace.patience, ..PlayOptions::default() };
                Ok(Done {
                    id,
                    outcome: league.matches().play(&playable, options)?.outcome,
                    learnt: Memories::default(),
                    worker: None,
                })
            };
            threads::run(pace.cores(), all.into_iter(), play, |done| {
                self.finish(done.into_iter().collect::<Result<_>>()?)?;
                progress(self);
                Ok(ControlFlow::Continue(()))
            })?;
        }
        Ok(())
    }

    /// Plays the best guess against the team as it was given, on seeds that the search has not seen. The number of
    /// pairs is fixed beforehand, so the Elo is not biased.
    pub fn confirm(&self, pace: Pace, progress: impl FnMut(&Comparison)) -> Result<Tuned> {
        let (parameters, mut teams) = (self.parameters(), self.itself.clone());
        teams.spec.teams[0].parameters.extend(parameters.clone());
        teams.spec.seed = self.seed().derive(&[b"confirmation", &self.generations.to_le_bytes()]);
        teams.names[0] = "tuned".into();
        let pairs = (self.matches() / 20).clamp(CONFIRMING_PAIRS[0], CONFIRMING_PAIRS[1]);
        let stopping = Stopping::After { pairs: pairs.next_multiple_of(teams.positions.len().max(1) as u32) };
        let advising = Advising::between(&teams, None, Some(pace))?;
        let confirmation =
            self.league.statistics().compare(&teams, Sprt::STANDARD, stopping, pace, &advising, progress)?;
        Ok(Tuned {
            parameters: parameters.into_iter().filter_map(|(name, value)| Some((name, value.parse().ok()?))).collect(),
            is_better: confirmation.verdict == Decision::Better,
            seed: self.seed(),
            matches: self.matches(),
            ranges: self.ranges.clone(),
            confirmation,
        })
    }

    fn search(&self) -> &Search {
        &self.searches[self.searches.len() - 1]
    }

    fn generation_size(&self) -> u32 {
        self.candidates * 2 * self.opponents.len() as u32
    }

    fn values(&self, places: &[f64]) -> Parameters {
        self.ranges.iter().zip(places).map(|(range, &place)| (range.name.clone(), range.value(place))).collect()
    }

    /// With its id. They go by candidate, then by opponent, and then by end; all candidates have the same seeds.
    fn next_match(&mut self) -> Option<(i64, Playable)> {
        let (number, opponents) = ((self.ready() > 0).then_some(self.given as usize)?, self.opponents.len());
        self.given += 1;
        let (search, mut playable) = (self.search(), self.opponents[number / 2 % opponents].clone());
        playable.spec.seed = search.seed.derive(&[b"search", &u64::from(playable.spec.seed).to_le_bytes()]);
        playable.spec.teams[0].parameters.extend(self.values(&search.candidate(number / 2 / opponents)));
        if self.teams.len() == 1 {
            playable.spec.teams[1].parameters.extend(self.values(&search.mean()));
        }
        let id = i64::from(search.generation * self.generation_size()) + number as i64;
        Some((id, playable.pair(search.generation)[number % 2].clone()))
    }
}

impl Iterator for Tuning<'_> {
    type Item = Result<Job>;

    fn next(&mut self) -> Option<Result<Job>> {
        let (id, Playable { spec, names, .. }) = self.next_match()?;
        Some(Ok(Job { id, spec, meter: meter(), teams: names, remembers: false }))
    }
}

impl Work for Tuning<'_> {
    fn name(&self) -> String {
        format!("{:.16}-{}", self.key, self.seed())
    }

    fn components(&self) -> Vec<ComponentHash> {
        self.teams.iter().map(|team| team.spec.component).collect()
    }

    fn component(&self, hash: ComponentHash) -> Result<Component> {
        let team = self.teams.iter().find(|team| team.spec.component == hash);
        team.map_or_else(|| self.league.stored_component(hash), |team| team.component(self.league))
    }

    fn ready(&self) -> usize {
        if self.search().generation < self.generations { (self.generation_size() - self.given) as usize } else { 0 }
    }

    fn finish(&mut self, done: Vec<Done>) -> Result<()> {
        let (size, generation) = (self.generation_size(), self.search().generation);
        for Done { id, outcome, worker, .. } in done {
            if let Some(worker) = worker {
                self.workers.entry(worker).or_insert(Some(generation));
            }
            let (side, score) = (Side::BOTH[id as usize % 2], outcome.score.map(i64::from));
            self.margins.insert(id as u32 % size, score[side] - score[side.other()]);
        }
        if self.margins.len() as u32 == size {
            let margins = Vec::from_iter(std::mem::take(&mut self.margins).into_values());
            let scores = Vec::from_iter(margins.chunks(2 * self.opponents.len()).map(|own| own.iter().sum()));
            let next = self.search().next(&scores);
            self.league.store.write(|db| db.add_generation(&self.key, next.generation, &json(&next)))?;
            self.searches.push(next);
            self.given = 0;
        }
        Ok(())
    }

    fn retract(&mut self, worker: &str, _: i64) -> Result<u32> {
        let (played, first) = (self.played(), self.workers.insert(worker.into(), None).flatten());
        let sound = first.unwrap_or(self.search().generation);
        self.league.store.write(|db| db.remove_generations_after(&self.key, sound))?;
        self.searches.truncate(sound as usize + 1);
        (self.given, self.margins) = (0, BTreeMap::new());
        Ok(played - self.played())
    }

    fn has_caught(&self, worker: &str) -> bool {
        self.workers.get(worker) == Some(&None)
    }
}
