//! The rounds of a knockout or a Swiss, as they are shown.

use serde::Serialize;
use utoipa::ToSchema;

/// What a format makes of the results so far.
#[derive(Clone, Debug)]
pub struct Course {
    /// In the order in which they are played.
    pub rounds: Vec<Round>,
    /// Of the entrants that have not been disqualified, best first.
    pub places: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub entrant: usize,
    pub rank: usize,
    pub swiss: Option<SwissScore>,
    /// The name of the round that put it out.
    pub out_in: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SwissScore {
    /// With those of its byes.
    pub points: u32,
    pub byes: u32,
    pub opponents_points: u32,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Round {
    /// For people, such as "Round 3" or "Semi-finals".
    pub name: String,
    pub part: Part,
    /// How many ties it would have if nobody had a bye.
    pub places: usize,
    pub ties: Vec<Tie>,
    /// Who has no opponent in a Swiss round, or in a knockout's first.
    pub byes: Vec<String>,
}

/// Only a double knockout has any but `main`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Main,
    Losers,
    Final,
}

/// A meeting of two teams, over one pair of matches or more.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Tie {
    /// From 1, through all the rounds.
    pub number: u32,
    /// Among its round's places, from 0 at the top.
    pub place: usize,
    pub sides: [Slot; 2],
    /// Null until it is decided.
    #[schema(required)]
    pub result: Option<TieResult>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Slot {
    /// Null until it is known.
    #[schema(required)]
    pub team: Option<String>,
    /// The team's place in the seeding, from 1.
    #[schema(required)]
    pub seed: Option<usize>,
    /// Null unless it comes from another tie.
    #[schema(required)]
    pub from: Option<Feed>,
}

/// The number of an earlier tie, and which of its teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Feed {
    WinnerOf(u32),
    LoserOf(u32),
}

/// Arrays of two are in the order of the tie's sides.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TieResult {
    /// 0 or 1. A meeting in a Swiss can have none.
    #[schema(required)]
    pub winner: Option<usize>,
    #[schema(required)]
    pub decided_by: Option<Decider>,
    /// In matches.
    pub won: [u32; 2],
    pub drawn: u32,
    pub goals: [u64; 2],
    /// Their ids.
    pub matches: Vec<i64>,
    /// The winner's last win that was no forfeit, or else the last match. A walkover has none.
    #[schema(required)]
    pub deciding_match: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Decider {
    Wins,
    Goals,
    FurtherPairs,
    Seeding,
    /// The other team was disqualified.
    Walkover,
}

impl Slot {
    /// Its team's name, or else where that will come from.
    pub fn label(&self) -> String {
        match (&self.team, self.from) {
            (Some(team), _) => team.clone(),
            (None, Some(Feed::WinnerOf(tie))) => format!("Winner of {tie}"),
            (None, Some(Feed::LoserOf(tie))) => format!("Loser of {tie}"),
            (None, None) => String::new(),
        }
    }
}

impl TieResult {
    /// How it was decided, unless the wins say that.
    pub fn remark(&self) -> Option<String> {
        let [ours, theirs] = [self.winner?, 1 - self.winner?].map(|side| self.goals[side]);
        Some(match self.decided_by? {
            Decider::Wins => return None,
            Decider::Goals => format!("on goals, {ours}–{theirs}"),
            Decider::FurtherPairs => "after further pairs".into(),
            Decider::Seeding => "on seeding".into(),
            Decider::Walkover => "walkover".into(),
        })
    }
}
