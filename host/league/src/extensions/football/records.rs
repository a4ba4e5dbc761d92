//! What JSON and reports say of the ball's algorithms, of advice and of orders.

use serde::Serialize;
use touchline_games::football::{Advice, Instruction, Sector};
use touchline_match::{Options, Outcome, Side, Stats};
use touchline_sandbox::MatchSpec;
use utoipa::ToSchema;

use super::ball::is_football;
use crate::competition::tournament::Tournament;

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct MatchExtras {
    #[serde(flatten)]
    pub ball: BallNames,
    /// Whether any advice was asked for on each team's behalf.
    pub advised: [bool; 2],
    pub advice: Vec<AdviceRecord>,
    pub advice_failures: Vec<AdviceFailure>,
    pub orders: Vec<Order>,
}

/// Arrays are the first team's totals, then the second's.
#[derive(Clone, Debug, Default, Serialize)]
pub struct ComparisonExtras {
    #[serde(flatten)]
    pub ball: BallNames,
    pub passes: [i64; 2],
    pub advice_given: [i64; 2],
    pub advice_followed: [i64; 2],
    pub advice_failed: [i64; 2],
}

/// The names of a match's ball algorithms: none for the standard ball, and for exact predictions.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct BallNames {
    pub physics: Option<String>,
    pub predictors: [Option<String>; 2],
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct AdviceRecord {
    pub tick: u32,
    pub team: Side,
    #[serde(flatten)]
    pub advice: Advice,
}

/// A request that brought no advice.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct AdviceFailure {
    pub tick: u32,
    pub team: Side,
    pub player: u8,
    pub reason: String,
}

/// A coach's.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Order {
    pub tick: u32,
    pub team: Side,
    pub sector: Sector,
}

/// A tournament's ball algorithms in words, unless all is as usual.
pub fn describe_ball(tournament: &Tournament) -> Option<String> {
    let options = is_football(&tournament.settings.rules.game).then_some(&tournament.settings.options)?;
    let own = tournament.active().filter_map(|one| Some((name(&one.spec.options, "predictor")?, one.name.as_str())));
    in_words(name(options, "physics"), name(options, "predictor"), own)
}

impl MatchExtras {
    pub(crate) fn of(spec: &MatchSpec, outcome: &Outcome) -> MatchExtras {
        if !is_football(&spec.rules.game) {
            return MatchExtras::default();
        }
        let advised =
            outcome.stats.each_ref().map(|stats| stats.count("advice_given") + stats.count("advice_failed") > 0);
        let mut extras = MatchExtras { ball: BallNames::of(spec), advised, ..MatchExtras::default() };
        // An input of a later version of the rules is no reason not to show the match.
        for (tick, team, instruction) in
            spec.inputs.iter().filter_map(|one| Some((one.tick, one.team, one.read().ok()?)))
        {
            match instruction {
                Instruction::Order(sector) => extras.orders.push(Order { tick, team, sector }),
                Instruction::Advice(advice) => extras.advice.push(AdviceRecord { tick, team, advice }),
                Instruction::NoAdvice { player, reason } => {
                    extras.advice_failures.push(AdviceFailure { tick, team, player, reason });
                }
            }
        }
        extras
    }
}

impl ComparisonExtras {
    pub(crate) fn new(spec: &MatchSpec) -> ComparisonExtras {
        ComparisonExtras { ball: BallNames::of(spec), ..ComparisonExtras::default() }
    }

    pub(crate) fn add(&mut self, team: usize, stats: &Stats) {
        self.passes[team] += stats.count("passes");
        self.advice_given[team] += stats.count("advice_given");
        self.advice_followed[team] += stats.count("advice_followed");
        self.advice_failed[team] += stats.count("advice_failed");
    }
}

impl BallNames {
    pub fn of(spec: &MatchSpec) -> BallNames {
        if !is_football(&spec.rules.game) {
            return BallNames::default();
        }
        let predictor = |own: &Options| name(own, "predictor").or(name(&spec.options, "predictor")).map(Into::into);
        let predictors = spec.teams.each_ref().map(|team| predictor(&team.options));
        BallNames { physics: name(&spec.options, "physics").map(Into::into), predictors }
    }

    /// In words, unless all is as usual.
    pub fn describe(&self, teams: &[String; 2]) -> Option<String> {
        let common = self.predictors[0].as_deref().filter(|_| self.predictors[0] == self.predictors[1]);
        let own = self.predictors.iter().zip(teams).filter(|_| common.is_none());
        let own = own.filter_map(|(predictor, team)| Some((predictor.as_deref()?, team.as_str())));
        in_words(self.physics.as_deref(), common, own)
    }
}

/// The name of the algorithm that an option holds, without the cost of reading its model.
fn name<'a>(options: &'a Options, option: &str) -> Option<&'a str> {
    options.0.get(option)?["name"].as_str()
}

/// `own` has the predictor and the name of each team that has its own.
fn in_words<'a>(
    physics: Option<&str>,
    predictor: Option<&str>,
    own: impl Iterator<Item = (&'a str, &'a str)>,
) -> Option<String> {
    let common = [physics.map(|name| format!("physics {name}")), predictor.map(|name| format!("predictor {name}"))];
    let own = own.map(|(predictor, team)| format!("predictor {predictor} for {team}"));
    common.into_iter().flatten().chain(own).reduce(|all, part| format!("{all}; {part}"))
}
