//! What a touch is worth, by looking one kick ahead. It serves for either team, from that team's own view.

use std::f32::consts::TAU;

use touchline_sdk::prelude::*;

use crate::weights::Weights;

/// A kick that has been looked at. Values are in goals.
#[derive(Clone, Copy)]
pub struct Rated {
    pub player: usize,
    pub kick: Kick,
    /// That it is not cut off.
    pub odds: f32,
    /// If it is.
    pub lost: f32,
    pub value: f32,
    /// Where the next touch would be.
    pub next: Vec2,
}

/// The nearest of ours who need not wait.
pub fn on_the_ball(view: &View) -> &Player {
    let distance = |me: &Player| me.position.distance(view.ball.position) + 100.0 * me.wait;
    view.us.iter().fold(&view.us[0], |best, me| if distance(me) < distance(best) { me } else { best })
}

/// Kicks in every direction. The host is quickest if neighbours go much the same way.
pub fn fan(directions: usize) -> Vec<Kick> {
    let each = (0..directions).map(|step| Vec2::from_angle(step as f32 * TAU / directions as f32));
    let kinds = [(0.3, false), (0.6, false), (1.0, false), (0.95, true)];
    kinds
        .into_iter()
        .flat_map(|(power, lift)| each.clone().map(move |direction| Kick { direction, power, lift }))
        .collect()
}

/// The fan, with kicks aimed at teammates and at the goal.
pub fn with_aimed(fan: &[Kick], view: &View) -> Vec<Kick> {
    let (me, ball, mut kicks) = (on_the_ball(view), view.ball.position, Vec::with_capacity(fan.len() + 26));
    kicks.extend(fan);
    for mate in view.us.iter().filter(|mate| mate.number != me.number && mate.position.distance(ball) < 300.0) {
        let way = mate.position + mate.velocity * 15.0 - ball;
        kicks.extend([Kick::ground(way, 1.0), Kick::lifted(way, 1.0)]);
    }
    if ball.distance(THEIR_GOAL) < KICK_RANGE + GOAL_HALF_WIDTH {
        for y in [-59.0, -30.0, 0.0, 30.0, 59.0] {
            let way = THEIR_GOAL + Vec2::new(-view.ball.radius, y) - ball;
            kicks.extend([
                Kick::ground(way, 1.0),
                Kick::lifted(way, 1.0),
                Kick::lifted(way, 0.92),
                Kick::lifted(way, 0.82),
            ]);
        }
    }
    kicks
}

impl Weights {
    pub fn rate(&self, me: &Player, kicks: &[Kick]) -> Vec<Rated> {
        let caution = self.caution;
        let rate = |(&kick, pass): (&Kick, Pass)| {
            let cut_off_at = pass.theirs.map_or(pass.flight.end, |theirs| theirs.position);
            let (kept, caution, next) = match (pass.flight.fate, pass.ours) {
                (Fate::GoalAgainst, _) => (-1.0, -1000.0, pass.flight.end),
                (Fate::GoalFor, _) => (1.0, caution - 1.0, pass.flight.end),
                (_, None) => (0.0, caution, pass.flight.end),
                (_, Some(ours)) => {
                    let alone = pass.theirs.map_or(30.0, |theirs| (theirs.ticks - ours.ticks).clamp(0.0, 30.0));
                    (self.worth(ours.position) + self.freedom * alone / 60.0, caution, ours.position)
                }
            };
            let edge = (pass.margin - caution) / self.doubt;
            let (odds, lost) = (0.5 + 0.5 * edge / (1.0 + edge * edge).sqrt(), -self.worth(-cut_off_at));
            Rated { player: me.number, kick, odds, lost, value: lost + odds * (kept - lost), next }
        };
        kicks.iter().zip(me.evaluate_passes(kicks)).map(rate).collect()
    }

    /// The best of them, and a little more for each that is nearly as good: a team with several ways out is safer.
    pub fn best_value(&self, rated: &[Rated]) -> f32 {
        let best = rated.iter().map(|one| one.value).fold(-1.0, |a, b| if b > a { b } else { a });
        let nearness = |one: &Rated| {
            let behind = 1.0 + (best - one.value) / (4.0 * self.softness);
            1.0 / (behind * behind * behind * behind)
        };
        let value = best + self.softness * rated.iter().map(nearness).sum::<f32>().ln();
        value.min(0.98 + 0.01 * value)
    }

    /// What it is worth to the opponent to receive the ball here, as it sees the pitch, and for each pixel of room.
    pub fn danger(&self, point: Vec2) -> (f32, f32) {
        let distance = Vec2::new(HALF_LENGTH - point.x, point.y * self.danger_narrowness).length();
        let nearness = 1.0 / (1.0 + (distance / self.danger_range).powi(4));
        let worth = 0.12 + self.ground * (1.0 - distance / 1000.0) + self.danger * nearness;
        (worth, (self.pressure + self.near_pressure * nearness) / 180.0)
    }

    /// What it is worth to have the ball here. For the other team, negate the point.
    pub fn worth(&self, point: Vec2) -> f32 {
        let distance = Vec2::new(HALF_LENGTH - point.x, point.y * 1.35).length();
        let near = distance / self.chance_range;
        self.possession + self.territory * (1.0 - distance / 1000.0) + self.chance / (1.0 + near * near)
    }
}
