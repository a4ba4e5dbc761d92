//! A played match: as JSON shows it, and as the database keeps it.

use serde::{Deserialize, Serialize};
use touchline_match::football::{Advice, Algorithm, Instruction, Sector};
use touchline_match::{Fault, Game, Goal, Outcome, Seed, Side, Stats, Verdict};
use touchline_sandbox::{ComponentHash, MatchSpec};
use touchline_store::{MatchRow, ResultRow, Selection};

use crate::error::Stored;
use crate::league::now;
use crate::tournament::Tournament;
use crate::{Error, League, Result, Status};

/// Every array of two is the left team's, then the right's.
#[derive(Clone, Debug, Serialize)]
pub struct MatchRecord {
    pub game: Game,
    pub teams: [String; 2],
    pub versions: [Option<u32>; 2],
    /// Of those that are on the roster.
    #[serde(skip)]
    pub team_ids: [Option<i64>; 2],
    pub components: [ComponentHash; 2],
    pub seed: Seed,
    #[serde(flatten)]
    pub ball: BallNames,
    pub result: [Verdict; 2],
    #[serde(flatten)]
    pub outcome: Outcome,
    /// Whether any advice was asked for on each team's behalf.
    pub advised: [bool; 2],
    pub advice: Vec<AdviceRecord>,
    pub advice_failures: Vec<AdviceFailure>,
    pub orders: Vec<Order>,
}

/// A coach's.
#[derive(Clone, Debug, Serialize)]
pub struct Order {
    pub tick: u32,
    pub team: Side,
    pub sector: Sector,
}

/// A page of a tournament's played matches.
#[derive(Clone, Debug, Default)]
pub struct MatchFilter {
    /// Only those in which each of these plays, in the version that counts.
    pub teams: Vec<String>,
    pub newest_first: bool,
    /// The id that the page before ended on.
    pub after: Option<i64>,
    pub limit: u32,
}

/// The names of a match's ball algorithms: none for the standard ball, and for exact predictions.
#[derive(Clone, Debug, Serialize)]
pub struct BallNames {
    pub physics: Option<String>,
    pub predictors: [Option<String>; 2],
}

#[derive(Clone, Debug, Serialize)]
pub struct AdviceFailure {
    pub tick: u32,
    pub team: Side,
    pub player: u8,
    pub reason: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct AdviceRecord {
    pub tick: u32,
    pub team: Side,
    #[serde(flatten)]
    pub advice: Advice,
}

#[derive(Clone, Debug, Serialize)]
pub struct StoredMatch {
    pub id: i64,
    pub round: u32,
    /// False once either team has been replaced or disqualified.
    pub counts: bool,
    #[serde(flatten)]
    pub record: MatchRecord,
}

/// The parts of an outcome that no query needs.
#[derive(Serialize, Deserialize)]
struct Details {
    goals: Vec<Goal>,
    faults: Vec<Fault>,
    stats: [Stats; 2],
}

impl BallNames {
    pub fn of(spec: &MatchSpec) -> BallNames {
        let name = |algorithm: Option<&Algorithm>| algorithm.map(|algorithm| algorithm.name.clone());
        BallNames { physics: name(spec.ball.physics.as_ref()), predictors: spec.predictors().map(name) }
    }

    /// In words, unless all is as usual.
    pub fn describe(&self, teams: &[String; 2]) -> Option<String> {
        let common = self.predictors[0].as_deref().filter(|_| self.predictors[0] == self.predictors[1]);
        let own = self.predictors.iter().zip(teams).filter(|_| common.is_none());
        let own = own.filter_map(|(predictor, team)| Some((predictor.as_deref()?, team.as_str())));
        describe_ball(self.physics.as_deref(), common, own)
    }
}

/// `own` has the predictor and the name of each team that has its own.
pub(crate) fn describe_ball<'a>(
    physics: Option<&str>,
    predictor: Option<&str>,
    own: impl Iterator<Item = (&'a str, &'a str)>,
) -> Option<String> {
    let common = [physics.map(|name| format!("physics {name}")), predictor.map(|name| format!("predictor {name}"))];
    let own = own.map(|(predictor, team)| format!("predictor {predictor} for {team}"));
    common.into_iter().flatten().chain(own).reduce(|all, part| format!("{all}; {part}"))
}

impl MatchRecord {
    pub(crate) fn new(
        spec: &MatchSpec,
        teams: [String; 2],
        versions: [Option<u32>; 2],
        team_ids: [Option<i64>; 2],
        outcome: Outcome,
    ) -> MatchRecord {
        let advice = spec.inputs.iter().filter_map(|input| match &input.instruction {
            Instruction::Advice(advice) => {
                Some(AdviceRecord { tick: input.tick, team: input.team, advice: advice.clone() })
            }
            _ => None,
        });
        let failures = spec.inputs.iter().filter_map(|input| match input.instruction.clone() {
            Instruction::NoAdvice { player, reason } => {
                Some(AdviceFailure { tick: input.tick, team: input.team, player, reason })
            }
            _ => None,
        });
        let orders = spec.inputs.iter().filter_map(|input| match input.instruction {
            Instruction::Order(sector) => Some(Order { tick: input.tick, team: input.team, sector }),
            _ => None,
        });
        MatchRecord {
            orders: orders.collect(),
            game: spec.rules.game,
            teams,
            versions,
            team_ids,
            components: spec.entrants.each_ref().map(|entrant| entrant.component),
            seed: spec.seed,
            ball: BallNames::of(spec),
            result: outcome.verdicts(),
            advised: outcome.stats.map(|stats| stats.advice_given + stats.advice_failed > 0),
            outcome,
            advice: advice.collect(),
            advice_failures: failures.collect(),
        }
    }
}

impl League {
    /// A tournament's played matches in order of id, read a page at a time.
    pub fn matches<'a>(&'a self, tournament: &'a Tournament) -> impl Iterator<Item = Result<StoredMatch>> + 'a {
        self.played_rows(tournament).map(|rows| StoredMatch::read(tournament, &rows?))
    }

    pub fn some_matches(&self, tournament: &Tournament, filter: &MatchFilter) -> Result<Vec<StoredMatch>> {
        let with = filter.teams.iter().map(|name| Ok(tournament.active_entry(name)?.id)).collect::<Result<_>>()?;
        let selection = Selection { with, newest_first: filter.newest_first, after: filter.after, limit: filter.limit };
        let rows = self.store.read(|db| db.played(tournament.id, &selection))?;
        rows.iter().map(|rows| StoredMatch::read(tournament, rows)).collect()
    }

    /// A played match with its tournament, without playing it again.
    pub fn match_record(&self, id: i64) -> Result<(Tournament, StoredMatch)> {
        let (tournament, row, result) = self.played_match(id)?;
        StoredMatch::read(&tournament, &(row, result)).map(|stored| (tournament, stored))
    }

    pub(crate) fn played_match(&self, id: i64) -> Result<(Tournament, MatchRow, ResultRow)> {
        self.store.read(|db| {
            let help = "`touchline matches NAME` lists a tournament's, with their ids";
            let missing = || Error::NotFound(format!("there is no match {id}\n  help: {help}"));
            let (row, result) = db.match_by_id(id)?.ok_or_else(missing)?;
            let result = result.ok_or_else(|| Error::Refused(format!("match {id} has not been played")))?;
            Ok((Tournament::with_id(db, row.tournament_id)?, row, result))
        })
    }

    pub(crate) fn played_rows(
        &self,
        tournament: &Tournament,
    ) -> impl Iterator<Item = Result<(MatchRow, ResultRow)>> + Send {
        let id = tournament.id;
        let page = |after| Selection { after: Some(after), limit: 500, ..Selection::default() };
        paged(|(row, _): &(MatchRow, _)| row.id, move |after| Ok(self.store.read(|db| db.played(id, &page(after)))?))
    }
}

impl StoredMatch {
    fn read(tournament: &Tournament, (row, result): &(MatchRow, ResultRow)) -> Result<StoredMatch> {
        let entries = tournament.sides(&row.fixture)?;
        let (teams, versions) = (entries.map(|entry| entry.name.clone()), entries.map(|entry| entry.version));
        let team_ids = entries.map(|entry| entry.team_id);
        Ok(StoredMatch {
            id: row.id,
            round: row.fixture.round,
            counts: entries.iter().all(|entry| entry.status == Status::Active),
            record: MatchRecord::new(&tournament.spec(row)?, teams, versions, team_ids, outcome(result)?),
        })
    }
}

/// Everything that `page` gives, each time from after the last id. It ends at the first error.
pub(crate) fn paged<T>(
    id: fn(&T) -> i64,
    mut page: impl FnMut(i64) -> Result<Vec<T>>,
) -> impl Iterator<Item = Result<T>> {
    let mut after = Some(0);
    let pages = std::iter::from_fn(move || match page(after.take()?) {
        Ok(rows) => {
            after = rows.last().map(id);
            Some(rows.into_iter().map(Ok).collect())
        }
        Err(error) => Some(vec![Err(error)]),
    });
    pages.flatten()
}

pub(crate) fn result_row(match_id: i64, outcome: Outcome) -> ResultRow {
    let [left_forfeit, right_forfeit] = outcome.forfeited();
    let Outcome { score: [left_goals, right_goals], ticks, digest, goals, faults, stats } = outcome;
    ResultRow {
        match_id,
        left_goals,
        right_goals,
        left_forfeit,
        right_forfeit,
        ticks,
        digest: digest.to_string(),
        meter: touchline_sandbox::meter(),
        played_at: now(),
        details: json(&Details { goals, faults, stats }),
    }
}

pub(crate) fn outcome(row: &ResultRow) -> Result<Outcome> {
    let Details { goals, faults, stats } = serde_json::from_str(&row.details).stored("a match's details")?;
    let (score, digest) = ([row.left_goals, row.right_goals], row.digest.parse().stored("a match's digest")?);
    let outcome = Outcome { score, ticks: row.ticks, digest, goals, faults, stats };
    if outcome.forfeited() != [row.left_forfeit, row.right_forfeit] {
        return Err(Error::Damaged(format!("the forfeits of match {} do not agree with its faults", row.match_id)));
    }
    Ok(outcome)
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data with string keys is always JSON")
}
