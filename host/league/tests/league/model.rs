//! A league is driven at random, and compared with a model that is too simple to share its mistakes.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use touchline_league::{Change, Choices, Pace, Participant, Person, Plan, PolicyChange, Upload, read_class_list};
use touchline_match::{Seed, Stream};

use crate::club::Style::{self, Crashes, Pulls, Rests};
use crate::club::{Club, GRASS, now, plan, team};

const PEOPLE: [&str; 5] = ["Ada", "Bo", "Cy", "Di", "Eve"];
/// One begins like another.
const TEAMS: [&str; 6] = ["a", "a was", "b", "c", "d", "e"];
const FILES: [Style; 6] = [Pulls, Pulls, Rests, Rests, Rests, Crashes];
const LADDER: &str = "ladder-tug-grass";

type Name = &'static str;

#[derive(Default)]
struct Model {
    people: BTreeMap<i64, (Name, Option<Timestamp>)>,
    teams: BTreeMap<Name, Team>,
    uploads: Vec<Sent>,
    deadline: Option<Timestamp>,
    teams_each: usize,
    versions_a_day: usize,
    barred: BTreeSet<Name>,
    /// Each with its rounds, and the versions that count.
    tournaments: BTreeMap<String, (u32, BTreeMap<Name, usize>)>,
}

struct Team {
    owner: i64,
    /// The file of each version.
    versions: Vec<usize>,
    /// By when it was asked for: from when it counts, the version, and whether it plays.
    history: BTreeMap<Timestamp, (Timestamp, usize, bool)>,
}

#[derive(Clone, Copy)]
struct Sent {
    by: i64,
    is_helped: bool,
    team: Name,
    file: usize,
    at: Timestamp,
    counts_at: Timestamp,
    /// None while it waits; then the version, if it was accepted.
    verdict: Option<Option<usize>>,
}

struct Trial {
    club: Club,
    chair: Participant,
    model: Model,
    random: Stream,
}

#[test]
fn every_table_receipt_and_grade_is_as_the_model_has_it() {
    let mut seen = [0; 4];
    for seed in 0..12 {
        let mut trial = Trial::new(seed);
        for step in 0..150 {
            println!("seed {seed}, step {step}");
            trial = trial.step();
            trial.compare_records();
        }
        trial.compare_results();
        let Model { uploads, tournaments, .. } = &trial.model;
        tournaments.keys().for_each(|name| assert_eq!(trial.club.findings(name), [""; 0], "{name}"));
        let accepted = uploads.iter().filter(|one| matches!(one.verdict, Some(Some(_))));
        let counts = [
            accepted.clone().count(),
            accepted.filter(|one| one.counts_at < one.at).count(),
            uploads.len(),
            tournaments.len(),
        ];
        seen = std::array::from_fn(|at| seen[at] + counts[at]);
    }
    let [accepted, late, uploads, tournaments] = seen;
    assert!(accepted > 100 && late > 10 && uploads > accepted + 100 && tournaments > 24, "{seen:?}");
}

impl Model {
    fn roster(&self, as_of: Option<Timestamp>) -> BTreeMap<Name, usize> {
        let then =
            |team: &Team| team.history.values().rfind(|change| as_of.is_none_or(|time| change.0 <= time)).copied();
        self.teams
            .iter()
            .filter_map(|(name, team)| then(team).filter(|last| last.2).map(|last| (*name, last.1)))
            .collect()
    }

    fn may_have(&self, by: i64, is_helped: bool, name: Name) -> bool {
        let has_room = self.roster(None).keys().filter(|team| self.teams[*team].owner == by).count() < self.teams_each;
        match self.teams.get(name) {
            Some(team) => team.owner == by || is_helped && !self.people.contains_key(&team.owner) && has_room,
            None => has_room,
        }
    }

    fn is_in_time(&self, by: i64, name: Name, at: Timestamp) -> bool {
        let is_retired = self.teams.contains_key(name) && !self.roster(None).contains_key(name);
        !is_retired && self.deadline.is_none_or(|deadline| at <= deadline || Some(at) <= self.people[&by].1)
    }

    fn counts_at(&self, at: Timestamp) -> Timestamp {
        self.deadline.map_or(at, |deadline| deadline.min(at))
    }

    fn receive(&mut self, by: i64, is_helped: bool, team: Name, file: usize, at: Timestamp) {
        let waiting = || self.uploads.iter().filter(|one| one.verdict.is_none());
        let is_claimed = !self.teams.contains_key(team) && waiting().any(|one| one.team == team && one.by != by);
        let made: usize = self.teams.values().filter(|one| one.owner == by).map(|one| one.versions.len()).sum();
        let is_known = self.teams.get(team).is_some_and(|one| one.versions.contains(&file));
        let queued = waiting().filter(|one| one.by == by).count();
        let has_quota = is_known && queued < 3 || made + queued < self.versions_a_day;
        let is_let_in = self.may_have(by, is_helped, team)
            && !is_claimed
            && (is_helped || self.is_in_time(by, team, at) && has_quota);
        let verdict = (!is_let_in).then_some(None);
        self.uploads.push(Sent { by, is_helped, team, file, at, counts_at: self.counts_at(at), verdict });
    }

    fn check_next(&mut self) -> bool {
        let Some(place) = self.uploads.iter().position(|one| one.verdict.is_none()) else { return false };
        let Sent { by, is_helped, team, file, at, counts_at, .. } = self.uploads[place];
        let passes = FILES[file] != Crashes && self.may_have(by, is_helped, team);
        self.uploads[place].verdict = Some(passes.then(|| {
            let team =
                self.teams.entry(team).or_insert(Team { owner: by, versions: Vec::new(), history: BTreeMap::new() });
            team.owner = by;
            if !team.versions.contains(&file) {
                team.versions.push(file);
            }
            let version = 1 + team.versions.iter().position(|one| *one == file).unwrap();
            team.history.insert(at, (counts_at, version, true));
            version
        }));
        true
    }

    fn retire(&mut self, name: Name, at: Timestamp) {
        self.teams.get_mut(name).unwrap().history.insert(at, (at, 0, false));
    }

    /// Each team's matches, and its wins less its defeats. A pair between two that play alike is level.
    fn table(&self, name: &str) -> BTreeMap<Name, (usize, u32, i64)> {
        let (rounds, entrants) = &self.tournaments[name];
        let strength =
            |(team, version): (&Name, &usize)| i64::from(FILES[self.teams[team].versions[version - 1]] == Pulls);
        let row = |one: (&Name, &usize)| {
            let lead: i64 = entrants.iter().map(|other| strength(one) - strength(other)).sum();
            (*one.0, (*one.1, 2 * rounds * (entrants.len() as u32 - 1), 2 * i64::from(*rounds) * lead))
        };
        entrants.iter().map(row).collect()
    }
}

impl Trial {
    fn new(seed: u64) -> Trial {
        let club = Club::new();
        club.announce(Choices::default());
        let chair = club.people().add_participant(&Person::new("Chair", None).unwrap(), true).unwrap().participant;
        let model = Model { teams_each: 1, versions_a_day: 20, ..Model::default() };
        let mut trial = Trial { club, chair, model, random: Stream::new(Seed::from_bits(seed), &[]) };
        trial.import();
        trial
    }

    fn below(&mut self, count: usize) -> usize {
        self.random.bits() as usize % count
    }

    fn pick<T>(&mut self, among: impl IntoIterator<Item = T>) -> Option<T> {
        let mut all = Vec::from_iter(among);
        (!all.is_empty()).then(|| all.swap_remove(self.below(all.len())))
    }

    fn step(mut self) -> Trial {
        match self.below(40) {
            0..14 => _ = self.upload(),
            14..21 => self.check(),
            21..24 => _ = self.restore(),
            24 => _ = self.retire(),
            25 | 26 => self.import(),
            27..30 => self.change_policy(),
            30 => _ = self.extend(),
            31 => _ = self.remove(),
            32 | 33 => self.open(),
            34..37 => _ = self.amend(),
            37 => self.compare_results(),
            _ => return Trial { club: self.club.restarted(), ..self },
        }
        self
    }

    fn somebody(&mut self) -> Option<Participant> {
        let all = self.club.people().participants().unwrap();
        self.pick(all.into_iter().filter(|one| !one.organiser))
    }

    fn some_team(&mut self) -> Option<Name> {
        self.pick(Vec::from_iter(self.model.teams.keys().copied()))
    }

    fn upload(&mut self) -> Option<()> {
        let (owner, is_helped, file) = (self.somebody()?, self.below(6) == 0, self.below(FILES.len()));
        let own = TEAMS.into_iter().filter(|name| owner.teams.contains(&name.to_string()));
        let (own, any) = (self.pick(own), self.pick(TEAMS)?);
        let (name, at) = (own.filter(|_| self.below(4) > 0).unwrap_or(any), now());
        let (by, bytes) = (if is_helped { &self.chair } else { &owner }, Ok(team(&file.to_string(), FILES[file])));
        self.club.people().receive(Upload { by, owner: Some(&owner), team: name, arrived_at: at, bytes }).unwrap();
        self.model.receive(owner.id, is_helped, name, file, at);
        Some(())
    }

    fn check(&mut self) {
        let checked = self.club.people().claim_upload().unwrap().map(|claim| claim.check(Pace::default()).unwrap());
        assert_eq!(checked.is_some(), self.model.check_next());
    }

    fn check_all(&mut self) {
        self.club.people().check_arrived_by(None).unwrap();
        while self.model.check_next() {}
    }

    fn restore(&mut self) -> Option<()> {
        let name = self.some_team()?;
        let (version, at) = (1 + self.below(self.model.teams[name].versions.len()), now());
        let by = if self.below(3) == 0 { self.chair.clone() } else { self.somebody()? };
        let may = by.organiser || self.model.may_have(by.id, false, name) && self.model.is_in_time(by.id, name, at);
        assert_eq!(self.club.people().restore(&by, name, version as u32, at).is_ok(), may);
        let counts_at = if by.organiser { at } else { self.model.counts_at(at) };
        self.model.teams.get_mut(name)?.history.extend(may.then_some((at, (counts_at, version, true))));
        Some(())
    }

    fn retire(&mut self) -> Option<()> {
        let (name, at) = (self.some_team()?, now());
        self.club.roster().retire(name).unwrap();
        self.model.retire(name, at);
        Some(())
    }

    fn import(&mut self) {
        let (count, has_ids) = (3 + self.below(3), self.below(2) == 0);
        let row = |name: &Name| if has_ids { format!("{name},{name}@example.org\n") } else { format!("{name},\n") };
        let text = format!("name,email\n{}", String::from_iter(PEOPLE[..count].iter().map(row)));
        let (_, imported) = self.club.people().import(&read_class_list("class", text.as_bytes()).unwrap()).unwrap();
        for (name, one) in PEOPLE.into_iter().zip(imported) {
            let is_new = self.model.people.values().all(|known| known.0 != name);
            assert_eq!(one.issued.token.is_some(), is_new);
            self.model.people.entry(one.issued.participant.id).or_insert((name, None));
        }
    }

    fn change_policy(&mut self) {
        let deadline = [None, Some(now()), Some(now() + SignedDuration::from_hours(1))][self.below(3)];
        let (teams_each, versions_a_day) = (1 + self.below(2), 2 + self.below(8));
        let [teams, versions] = [teams_each, versions_a_day].map(|limit| Some(limit as u32));
        self.club.change_policy(PolicyChange {
            deadline: Some(deadline),
            teams_each: teams,
            versions_a_day: versions,
            space_mib: None,
        });
        (self.model.deadline, self.model.teams_each, self.model.versions_a_day) =
            (deadline, teams_each, versions_a_day);
    }

    fn extend(&mut self) -> Option<()> {
        let (id, until) = (self.somebody()?.id, Some(now() + SignedDuration::from_hours(2)));
        self.club.people().extend(id, until).unwrap();
        self.model.people.get_mut(&id)?.1 = until;
        Some(())
    }

    fn remove(&mut self) -> Option<()> {
        let (id, at) = (self.somebody()?.id, now());
        self.club.people().remove(id).unwrap();
        self.model.people.remove(&id);
        self.model.uploads.iter_mut().filter(|one| one.by == id).for_each(|one| _ = one.verdict.get_or_insert(None));
        let owned =
            Vec::from_iter(self.model.roster(None).into_keys().filter(|name| self.model.teams[name].owner == id));
        owned.into_iter().for_each(|name| self.model.retire(name, at));
        Some(())
    }

    /// Only the opening checks the uploads that it needs; the rest are checked afterwards.
    fn open(&mut self) {
        let (name, as_of) =
            (format!("final {}", self.model.tournaments.len()), self.model.deadline.filter(|time| *time < now()));
        let opened = self.club.competition().open(&name, &Plan { as_of, choices: Choices::default(), ..plan([]) });
        self.check_all();
        let entrants = self.model.roster(as_of);
        assert_eq!(opened.is_ok(), entrants.len() > 1, "{opened:?}");
        self.model.tournaments.extend(opened.ok().map(|_| (name, (1, entrants))));
    }

    fn amend(&mut self) -> Option<()> {
        self.check_all();
        self.follow_roster();
        let (name, team) = (self.pick(Vec::from_iter(self.model.tournaments.keys().cloned()))?, self.some_team()?);
        let (kind, version) = (self.below(4), 1 + self.below(self.model.teams[team].versions.len()));
        let (rounds, entrants) = self.model.tournaments.get_mut(&name)?;
        let (choice, entered) = (format!("{team}@{version}").parse().unwrap(), entrants.get(team).copied());
        let (change, is_possible) = match kind {
            0 => (Change::Extend { rounds: *rounds + 1 }, true),
            1 => (Change::Disqualify { entrant: team.into() }, entered.is_some()),
            2 if name == LADDER => (Change::Add { team: choice }, self.model.barred.remove(team)),
            2 => (Change::Add { team: choice }, entered.is_none()),
            _ => (
                Change::Replace { entrant: None, team: choice },
                name != LADDER && entered.is_some_and(|old| old != version),
            ),
        };
        assert_eq!(self.club.competition().amend(&name, &change, None).is_ok(), is_possible, "{change:?}");
        match change {
            _ if !is_possible => {}
            Change::Extend { .. } => *rounds += 1,
            Change::Disqualify { .. } => {
                entrants.remove(team);
                self.model.barred.extend((name == LADDER).then_some(team));
            }
            _ => _ = entrants.insert(team, version),
        }
        Some(())
    }

    fn follow_roster(&mut self) {
        let mut entrants = self.model.roster(None);
        if self.club.competition().follow_roster(GRASS).unwrap().is_some() || !entrants.is_empty() {
            entrants.retain(|name, _| !self.model.barred.contains(name));
            self.model.tournaments.entry(LADDER.into()).or_insert((1, BTreeMap::new())).1 = entrants;
        }
    }

    fn compare_records(&self) {
        for as_of in [None, self.model.deadline] {
            let wanted = self.model.roster(as_of).into_iter().map(|(name, version)| (name.to_owned(), version as u32));
            assert_eq!(self.club.playing(as_of), Vec::from_iter(wanted), "as of {as_of:?}");
        }
        let receipts = self.club.people().receipts(None, u32::MAX).unwrap();
        let found = receipts.iter().rev().map(|one| {
            (
                &*one.team,
                one.arrived_at,
                one.uploaded_by.is_some(),
                (!one.pending).then_some(one.version.map(|number| number as usize)),
            )
        });
        let wanted = self.model.uploads.iter().map(|one| (one.team, one.at, one.is_helped, one.verdict));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(wanted), "{:?}", receipts.first());
    }

    fn compare_results(&mut self) {
        self.follow_roster();
        let (club, model) = (&self.club, &self.model);
        for name in model.tournaments.keys() {
            club.run(name).unwrap();
            let (table, rows) = (model.table(name), club.statistics().leaderboard(Some(name)).unwrap().rows);
            let found = rows.iter().map(|row| {
                let lead = i64::from(row.tally.won) - i64::from(row.tally.lost);
                (row.team.as_str(), (row.version.unwrap() as usize, row.tally.played, lead))
            });
            assert_eq!(BTreeMap::from_iter(found), table, "{name}");

            let mut wanted = Vec::new();
            for (id, (person, _)) in &model.people {
                let uploads = model.uploads.iter().filter(|one| one.by == *id).count() as u32;
                let owned = Vec::from_iter(
                    model.teams.iter().filter(|(_, team)| team.owner == *id).map(|(name, _)| Some(*name)),
                );
                for team in if owned.is_empty() { vec![None] } else { owned } {
                    let row = rows.iter().find(|row| Some(&*row.team) == team && row.tally.played > 0);
                    wanted.push((*person, uploads, team, row.map(|row| (row.rank, row.tally.points))));
                }
            }
            let grades = club.statistics().grades(Some(name)).unwrap().rows;
            let found =
                grades.iter().map(|row| (&*row.name, row.uploads, row.team.as_deref(), row.rank.zip(row.points)));
            assert_eq!(Vec::from_iter(found), wanted, "{name}");
        }
    }
}
