use serde::Serialize;
use touchline_league::{MatchRecord, Start, StoredMatch, Tournament};
use touchline_match::{Digest, Fault, FaultKind, Goal, Offence, Outcome, Seed, Side, Stats, Verdict};
use touchline_sandbox::ComponentHash;
use utoipa::ToSchema;

use crate::address::MatchId;
use crate::extensions::fields::PublicMatchExtras;
use crate::visitor::Visitor;

/// A played match.
#[derive(Serialize, ToSchema)]
#[schema(as = Match)]
pub struct PublicMatch {
    #[schema(inline)]
    id: PublicId,
    /// Only a tournament's match has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    round: Option<u32>,
    /// Of a tournament's match: false once either team has been replaced or disqualified.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    counts: Option<bool>,
    game: String,
    /// Only a game that has modes has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    mode: Option<String>,
    /// The version of the game's rules.
    rules: u32,
    teams: [String; 2],
    /// Only a submitted team has one.
    versions: [Option<u32>; 2],
    components: [ComponentHash; 2],
    /// A ladder's is null for all but an organiser.
    #[schema(required)]
    seed: Option<Seed>,
    result: [Verdict; 2],
    /// After a forfeit or a drill this is the awarded score; `goals` still lists what was scored.
    score: [u32; 2],
    ticks: u32,
    digest: Digest,
    /// For how many ticks a person steered each side.
    steered_ticks: [u32; 2],
    /// Only a match that started from a position has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    from: Option<Start>,
    goals: Vec<Goal>,
    faults: Vec<PublicFault>,
    stats: [Stats; 2],
    #[serde(flatten)]
    extras: PublicMatchExtras,
}

/// A number, or for a friendly an `f` and a number.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum PublicId {
    Stored(i64),
    Friendly(String),
}

/// An offence that forfeited a match. Its words are its team's own.
#[derive(Serialize, ToSchema)]
#[schema(as = MatchFault)]
struct PublicFault {
    team: Side,
    tick: u32,
    kind: FaultKind,
    /// Only for the team's owner and an organiser.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    message: Option<String>,
    /// Function names, innermost first. It comes with `message`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    backtrace: Option<Vec<String>>,
}

impl PublicMatch {
    pub fn stored(stored: StoredMatch, tournament: &Tournament, visitor: &Visitor) -> PublicMatch {
        let StoredMatch { id, round, counts, record, .. } = stored;
        let shown = PublicMatch::new(PublicId::Stored(id), record, visitor);
        let seed = shown.seed.filter(|_| visitor.may_see_seeds(tournament));
        PublicMatch { round: Some(round), counts: Some(counts), seed, ..shown }
    }

    pub fn friendly(number: i64, record: MatchRecord, visitor: &Visitor) -> PublicMatch {
        PublicMatch::new(PublicId::Friendly(MatchId::Friendly(number).to_string()), record, visitor)
    }

    fn new(id: PublicId, record: MatchRecord, visitor: &Visitor) -> PublicMatch {
        let Outcome { score, ticks, digest, goals, faults, stats } = record.outcome;
        let fault = |Fault { team, tick, offence: Offence { kind, message, backtrace } }| {
            let (message, backtrace) =
                visitor.speaks_for(record.team_ids[team]).then_some((message, backtrace)).unzip();
            PublicFault { team, tick, kind, message, backtrace }
        };
        PublicMatch {
            id,
            round: None,
            counts: None,
            game: record.game,
            mode: record.mode,
            rules: record.rules,
            teams: record.teams,
            versions: record.versions,
            components: record.components,
            seed: Some(record.seed),
            result: record.result,
            score,
            ticks,
            digest,
            steered_ticks: record.steered_ticks,
            from: record.from,
            goals,
            faults: faults.into_iter().map(fault).collect(),
            stats,
            extras: PublicMatchExtras::new(record.extras, visitor),
        }
    }
}
