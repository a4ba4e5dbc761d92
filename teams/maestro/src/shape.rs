//! Where all eight would run without a second thought. The search starts from this, and expects it of the opponent.

use touchline_sdk::prelude::*;

use crate::weights::Weights;

#[derive(Clone, Copy)]
pub struct Shape {
    pub ours: [Vec2; 4],
    pub theirs: [Vec2; 4],
    /// Until the next touch, by the race.
    pub ticks: f32,
    pub touch: Vec2,
}

/// The two field players who are left, by who goes for the ball.
const OTHERS: [[usize; 2]; 4] = [[2, 3], [2, 3], [1, 3], [1, 2]];

/// One team, as it sees the pitch.
struct Squad {
    positions: [Vec2; 4],
    velocities: [Vec2; 4],
    /// Its first to the ball, with where and when.
    first: Meeting,
}

impl Shape {
    pub fn of(view: &View, weights: &Weights) -> Shape {
        let race = view.race();
        let [us, them] = [(0, 1.0), (4, -1.0)].map(|(offset, way)| Squad::new(view, &race, offset, way));
        let (ours, mut theirs) = (us.targets(&them, weights), them.targets(&us, weights).map(|target| -target));
        // Nobody turns on the spot, and they may have ideas of their own.
        for (player, target) in view.them.iter().zip(&mut theirs) {
            if player.number % 4 != usize::from(them.first.player) {
                *target = *target + player.velocity * weights.momentum;
            }
        }
        Shape {
            ours,
            theirs,
            ticks: us.first.ticks.min(them.first.ticks),
            touch: if us.first.ticks < them.first.ticks { us.first.position } else { -them.first.position },
        }
    }
}

impl Squad {
    fn new(view: &View, race: &[Option<Meeting>], offset: usize, way: f32) -> Squad {
        let meeting = |number: usize| {
            let late = (1000.0 + view.player(offset + number).ticks_to_end, view.ball.flight.end);
            let (ticks, position) = race[offset + number].map_or(late, |one| (one.ticks, one.position));
            // A keeper who comes out far leaves an empty goal.
            let is_far = number == 0 && (position * way).distance(OUR_GOAL) > 2.0 * AREA_RADIUS;
            Meeting { player: number as u8, ticks: ticks + if is_far { 100.0 } else { 0.0 }, position: position * way }
        };
        let first = (0..3).map(meeting).fold(meeting(3), |a, b| if b.ticks < a.ticks { b } else { a });
        Squad {
            positions: std::array::from_fn(|number| view.player(offset + number).position * way),
            velocities: std::array::from_fn(|number| view.player(offset + number).velocity * way),
            first,
        }
    }

    fn targets(&self, others: &Squad, weights: &Weights) -> [Vec2; 4] {
        let is_ours = self.first.ticks + weights.lead <= others.first.ticks;
        let ball = if is_ours { self.first.position } else { -others.first.position };
        let mut targets =
            [keeper_spot(ball, weights.keeper_depth + weights.sweep * (ball.distance(OUR_GOAL) - 200.0).max(0.0)); 4];

        let mut chaser = usize::from(self.first.player);
        if chaser == 0 && !is_ours {
            chaser = (2..4).fold(1, |a, b| if self.distance(b, ball) < self.distance(a, ball) { b } else { a });
        }
        targets[chaser] = if is_ours { ball } else { ball.toward(OUR_GOAL, weights.press_gap) };

        let spots = if is_ours { support(ball, weights) } else { others.threats(ball, weights) };
        let [a, b] = OTHERS[chaser];
        let is_crossed = self.distance(a, spots[1]) + self.distance(b, spots[0])
            < self.distance(a, spots[0]) + self.distance(b, spots[1]);
        (targets[a], targets[b]) = if is_crossed { (spots[1], spots[0]) } else { (spots[0], spots[1]) };
        if chaser == 0 {
            targets[1] = ball + Vec2::new(90.0, 0.0);
        }
        targets
    }

    /// Where the other team must stand to mark our two receivers, as it sees the pitch.
    fn threats(&self, ball: Vec2, weights: &Weights) -> [Vec2; 2] {
        let [a, b] = OTHERS[usize::from(self.first.player)];
        let mut marks = [a, b].map(|number| {
            let coming_to = -(self.positions[number] + self.velocities[number] * weights.mark_ticks);
            let side = (OUR_GOAL - coming_to).unit() * weights.mark_gap + (ball - coming_to).unit() * weights.lane_gap;
            coming_to + side
        });
        let far = usize::from(marks[1].distance(OUR_GOAL) > marks[0].distance(OUR_GOAL));
        if marks[far].distance(OUR_GOAL) > ball.distance(OUR_GOAL) + weights.drop {
            marks[far] = ball.toward(OUR_GOAL, weights.cover_gap);
        }
        marks
    }

    fn distance(&self, player: usize, point: Vec2) -> f32 {
        self.positions[player].distance(point)
    }
}

/// Ahead of the ball, on each side.
fn support(ball: Vec2, weights: &Weights) -> [Vec2; 2] {
    let ahead = (THEIR_GOAL - ball).unit();
    [-weights.support_turn, weights.support_turn].map(|turn| {
        let spot = ball + (ahead + Vec2::new(-ahead.y, ahead.x) * turn).unit() * weights.support_range;
        Vec2::new(spot.x.min(450.0), spot.y.clamp(-270.0, 270.0))
    })
}

/// On the line that halves the angle between the posts.
fn keeper_spot(ball: Vec2, depth: f32) -> Vec2 {
    let [top, bottom] = [-GOAL_HALF_WIDTH, GOAL_HALF_WIDTH].map(|y| ball.distance(OUR_GOAL + Vec2::new(0.0, y)));
    let mouth = OUR_GOAL + Vec2::new(8.0, GOAL_HALF_WIDTH * (top - bottom) / (top + bottom));
    mouth.toward(ball, depth.min(mouth.distance(ball)))
}
