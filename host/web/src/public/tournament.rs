use jiff::Timestamp;
use serde::Serialize;
use touchline_league::{Amendment, Entrant, Seeding, Settings, Tournament};
use touchline_match::{Options, Rules, Seed};
use touchline_sandbox::Limits;
use utoipa::ToSchema;

use crate::extensions::fields::PublicAdvisor;
use crate::visitor::Visitor;

/// A tournament's settings, entrants and progress. Its game's own options are further fields.
#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub struct PublicTournament {
    name: String,
    created_at: Timestamp,
    /// What says which matches are played, such as `round-robin`, `swiss`, `knockout` or `ladder`.
    format: String,
    /// Whether its entrants follow the roster.
    ladder: bool,
    /// A ladder's, and a hidden knockout's, is null for all but an organiser.
    #[schema(required)]
    seed: Option<Seed>,
    rounds: u32,
    rules: Rules,
    limits: Limits,
    #[serde(flatten)]
    #[schema(ignore)]
    options: Options,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    advisor: Option<PublicAdvisor>,
    /// The names of the positions that its rounds start from, in turn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    from: Vec<String>,
    /// Whether teams keep their memories from each match of a pairing to the next.
    remember: bool,
    /// What counts the fuel of its unplayed matches.
    meter: String,
    /// If it took the roster as it stood at some earlier time.
    #[schema(required)]
    roster_as_of: Option<Timestamp>,
    /// Of every status, in order of name.
    entrants: Vec<Entrant>,
    amendments: Vec<Amendment>,
    /// Null unless another tournament gave it its order of merit.
    #[schema(required)]
    seeding: Option<Seeding>,
    /// Whether its results are kept from all but organisers, except for the ties that are revealed.
    hidden: bool,
    /// While it is hidden, how many of its ties everybody can see.
    #[schema(required)]
    revealed: Option<u32>,
    /// Of a ladder: with more teams than this it chooses their opponents, and ranks by rating.
    #[schema(required)]
    places_above: Option<u32>,
    /// Of the matches that count. While it is hidden, this and `matches` are 0 for all but an organiser.
    played: u32,
    /// Those that are known so far. A Swiss or a knockout gains more with each round.
    matches: u32,
    /// Put away: it is not played, and is left out of lists and grades.
    archived: bool,
    /// Whether the server is playing it, or will in its turn.
    running: bool,
    /// Why it last stopped short. It is null for all but an organiser.
    #[schema(required)]
    problem: Option<String>,
    /// The entrants that take far longer than the rest. It is empty for all but an organiser.
    slow: Vec<String>,
}

/// What only the server knows of a tournament.
pub struct Playing {
    pub running: bool,
    pub problem: Option<String>,
    pub slow: Vec<String>,
}

impl PublicTournament {
    pub fn new(
        tournament: Tournament,
        Playing { running, problem, slow }: Playing,
        visitor: &Visitor,
    ) -> PublicTournament {
        let seed = visitor.may_see_seeds(&tournament).then_some(tournament.seed);
        let hidden = tournament.is_hidden();
        let counts = (!hidden || visitor.is_organiser()).then_some((tournament.played, tournament.matches));
        let (played, matches) = counts.unwrap_or_default();
        let Settings { rules, limits, options, advisor, from, remember } = tournament.settings;
        PublicTournament {
            name: tournament.name,
            created_at: tournament.created_at,
            format: tournament.format,
            ladder: tournament.ladder,
            seed,
            rounds: tournament.rounds,
            rules,
            limits,
            options,
            advisor: advisor.map(|advisor| PublicAdvisor::new(advisor, visitor)),
            from: from.into_iter().map(|position| position.name).collect(),
            remember,
            meter: tournament.meter,
            roster_as_of: tournament.roster_as_of,
            entrants: tournament.entrants,
            amendments: tournament.amendments,
            seeding: tournament.seeding,
            hidden,
            revealed: tournament.revealed,
            places_above: tournament.places_above,
            played,
            matches,
            archived: tournament.archived,
            running,
            problem: problem.filter(|_| visitor.is_organiser()),
            slow: if visitor.is_organiser() { slow } else { Vec::new() },
        }
    }
}
