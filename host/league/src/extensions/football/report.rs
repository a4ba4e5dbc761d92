//! Why a team loses: its matches are played again, and every touch is noted. All places are from its own end.

use serde::Serialize;
use touchline_games::football::Vec2;
use touchline_match::{Outcome, Seed, Side};
use utoipa::ToSchema;

use super::touches::{By, COLUMNS, Heat, Touch, Touches, square};
use crate::matches::playable::Playable;

/// A moment starts this long before its touch, so that a retry has the run as well as the kick.
const LEAD_TICKS: u32 = 20;
const MOMENTS: usize = 8;
/// What having the ball is worth is worked out for so many strips of the pitch.
const STRIPS: usize = 5;

#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[schema(as = TeamReport)]
pub struct Report {
    pub team: String,
    /// How many it is made from.
    pub matches: u32,
    /// The team's, and then its opponents'.
    pub goals: [u32; 2],
    pub forfeits: u32,
    pub shots: Vec<Shot>,
    pub shots_against: Vec<Shot>,
    /// Its last touches before the opponent had the ball.
    pub losses: Vec<Loss>,
    /// What each goal against it came of, the commonest first.
    pub causes: Vec<CauseCount>,
    /// Ticks in each square of 50 by 50, by rows from the top.
    #[schema(value_type = Vec<Vec<u64>>)]
    pub ball_heat: Heat,
    /// The same, for its three field players.
    #[schema(value_type = Vec<Vec<u64>>)]
    pub player_heat: Heat,
    /// Those that cost most first.
    pub moments: Vec<Moment>,
    /// For each strip: after a touch of the team's there, the sum of 1 for the next goal and −1 for a goal against,
    /// and how many such touches there were. The last is for kick-offs.
    #[serde(skip)]
    worths: [(i64, u64); STRIPS + 1],
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct Shot {
    pub from: Vec2,
    pub is_lift: bool,
    pub is_goal: bool,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct Loss {
    pub at: Vec2,
    pub cause: Cause,
    /// Whether the opponent scored before the team touched the ball again.
    pub is_punished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Intercepted,
    Saved,
    Contested,
    KickOff,
    LastTouch,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CauseCount {
    pub cause: Cause,
    pub about: &'static str,
    pub goals: u32,
}

/// Where a goal against the team began.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Moment {
    /// Only a stored match has one.
    #[serde(rename = "match")]
    #[schema(required)]
    pub id: Option<i64>,
    /// With which to play any other again.
    #[schema(required)]
    pub seed: Option<Seed>,
    /// The name of the position that the match started from.
    #[schema(required)]
    pub from: Option<String>,
    /// The team's.
    pub side: Side,
    pub opponent: String,
    /// A little before the touch.
    pub tick: u32,
    pub goal_tick: u32,
    pub at: Vec2,
    pub cause: Cause,
    pub about: &'static str,
    /// In goals: the one that was conceded, and what the team usually makes of the ball there.
    pub cost: f32,
}

impl Cause {
    pub fn about(self) -> &'static str {
        match self {
            Cause::Intercepted => "a kick that the opponent got to",
            Cause::Saved => "a shot that was stopped",
            Cause::Contested => "a ball that both teams played",
            Cause::KickOff => "no touch since the kick-off",
            Cause::LastTouch => "its own touch, which went in",
        }
    }
}

impl Report {
    pub(super) fn of(team: &str) -> Report {
        Report { team: team.into(), ..Report::default() }
    }

    pub(super) fn add(&mut self, playable: &Playable, side: Side, touches: &Touches, outcome: &Outcome) {
        self.matches += 1;
        self.forfeits += u32::from(outcome.forfeited()[side]);
        for (total, heat) in [(&mut self.ball_heat, &touches.ball), (&mut self.player_heat, &touches.players)] {
            total.as_flattened_mut().iter_mut().zip(heat.as_flattened()).for_each(|(total, ticks)| *total += ticks);
        }
        let (mut rest, mut start) = (&touches.all[..], playable.spec.from.as_ref().map_or(0, |from| from.tick));
        let ends = outcome.goals.iter().map(|goal| (goal.tick, if goal.team == side { 1 } else { -1 }));
        for (end, result) in ends.chain([(outcome.ticks, 0)]) {
            let point = rest.split_off(..rest.partition_point(|touch| touch.tick < end)).unwrap_or_default();
            if let Some((touch, cause)) = self.add_point(point, result) {
                self.moments.push(Moment {
                    id: playable.id,
                    seed: playable.id.is_none().then_some(playable.spec.seed),
                    from: playable.spec.from.as_ref().map(|from| from.name.clone()),
                    side,
                    opponent: playable.names[side.other()].clone(),
                    tick: touch.map_or(start, |touch| touch.tick.saturating_sub(LEAD_TICKS).max(start)),
                    goal_tick: end,
                    at: touch.map_or(Vec2::ZERO, |touch| touch.place),
                    cause,
                    about: cause.about(),
                    cost: 0.0,
                });
            }
            start = end;
        }
    }

    pub(super) fn finish(mut self) -> Report {
        let mut causes = Vec::from_iter(self.moments.iter().map(|moment| moment.cause));
        causes.sort();
        let counted = |same: &[Cause]| CauseCount { cause: same[0], about: same[0].about(), goals: same.len() as u32 };
        self.causes = causes.chunk_by(PartialEq::eq).map(counted).collect();
        self.causes.sort_by_key(|count| std::cmp::Reverse(count.goals));

        for moment in &mut self.moments {
            let (sum, touches) = self.worths[if moment.cause == Cause::KickOff { STRIPS } else { strip(moment.at) }];
            moment.cost = (10.0 + 10.0 * sum as f32 / touches.max(1) as f32).round() / 10.0;
        }
        // Of equals, the sooner that the goal came, the plainer the lesson.
        let delay = |moment: &Moment| moment.goal_tick - moment.tick;
        self.moments.sort_by(|a, b| b.cost.total_cmp(&a.cost).then(delay(a).cmp(&delay(b))));
        self.moments.truncate(MOMENTS);
        self
    }

    /// `result` is 1 if the team scored, −1 if it conceded, and otherwise 0. For a goal against, it gives the team's
    /// last touch and what came of that.
    fn add_point(&mut self, point: &[Touch], result: i64) -> Option<(Option<Touch>, Cause)> {
        self.goals[0] += u32::from(result > 0);
        self.goals[1] += u32::from(result < 0);
        let ours = point.iter().filter(|touch| touch.by != By::Them).map(|touch| strip(touch.place));
        for strip in ours.chain((!point.is_empty()).then_some(STRIPS)) {
            self.worths[strip] = (self.worths[strip].0 + result, self.worths[strip].1 + 1);
        }
        let (last_of_ours, mut cause) = (point.iter().rposition(|touch| touch.by != By::Them), Cause::KickOff);
        for (at, touch) in point.iter().enumerate() {
            let next = point.get(at + 1);
            for (by, shots, scores) in [(By::Us, &mut self.shots, 1), (By::Them, &mut self.shots_against, -1)] {
                let is_goal = next.is_none() && result == scores;
                let is_shot = touch.by == by && (touch.is_shot || is_goal);
                shots.extend(is_shot.then_some(Shot { from: touch.place, is_lift: touch.is_lift, is_goal }));
            }
            if touch.by != By::Them {
                cause = match (touch.by, next) {
                    (By::Both, _) => Cause::Contested,
                    (_, None) => Cause::LastTouch,
                    _ if touch.is_shot => Cause::Saved,
                    _ => Cause::Intercepted,
                };
                let loss = Loss { at: touch.place, cause, is_punished: result < 0 && last_of_ours == Some(at) };
                self.losses.extend(next.is_some_and(|next| next.by == By::Them).then_some(loss));
            }
        }
        (result < 0).then(|| (last_of_ours.map(|at| point[at]), cause))
    }
}

fn strip(place: Vec2) -> usize {
    square(place)[1] * STRIPS / COLUMNS
}
