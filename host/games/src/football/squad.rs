//! How players move: inertia, pushing, the walls and the keeper's area.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use touchline_match::Stream;

use super::ball::Ball;
use super::command::Commands;
use super::lanes::{Four, Vec2s, field_players, greater, lesser};
use super::pitch::{
    ACCELERATION, AREA_RADIUS, FORMATION, HALF_LENGTH, HALF_WIDTH, OUR_GOAL, PLAYER_RADIUS, REACH, SCATTER, SQUAD,
    TOP_SPEED,
};
use super::vec2::Vec2;

/// A team's players, in its own frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Squad {
    pub position: Vec2s,
    pub velocity: Vec2s,
    /// Ticks until each may play the ball again.
    #[serde(serialize_with = "save_four", deserialize_with = "load_four")]
    pub wait: Four,
}

const TOUCHING: f32 = 2.0 * PLAYER_RADIUS;

impl Squad {
    pub fn lined_up(stream: &mut Stream) -> Squad {
        let mut scatter = || stream.between(-SCATTER, SCATTER);
        let places = FORMATION.map(|place| place + Vec2::new(scatter(), scatter()));
        Squad { position: Vec2s::new(places), ..Squad::default() }
    }

    /// A bit for each player who can play this ball, which is in the squad's frame.
    #[inline]
    pub fn able_to_play(&self, ball: &Ball) -> u32 {
        let near = (self.position - Vec2s::splat(ball.position)).length_squared().simd_le(Four::splat(REACH * REACH));
        if ball.is_low() { (near & self.wait.simd_eq(Four::ZERO)).to_bitmask() } else { 0 }
    }

    pub fn make_wait(&mut self, player: usize, ticks: f32) {
        self.wait.as_mut_array()[player] = ticks;
    }

    #[inline]
    pub fn run(&mut self, commands: &Commands) {
        let change = wanted_velocity(commands) - self.velocity;
        let most = Four::splat(ACCELERATION);
        self.velocity = self.velocity + change * (most / greater(change.length(), most));
        self.position = self.position + self.velocity;
        self.wait = greater(self.wait - Four::ONE, Four::ZERO);
    }

    /// How far each player of two squads gives way to those that it overlaps: half of each overlap.
    #[inline]
    pub fn give_way([left, right]: &[Squad; 2]) -> [Vec2s; 2] {
        // Opponents on one spot part each toward their own goal, and teammates by their numbers.
        let (opponents, homeward) = (right.position.turned(), Vec2s::splat(Vec2::new(-1.0, 0.0)));
        let everybody = Four::ZERO.simd_eq(Four::ZERO);
        let on_left: [Vec2s; SQUAD] =
            std::array::from_fn(|other| left.push_from(opponents.get(other), homeward, everybody));
        // Two opponents get the same push, each in its own frame.
        let (x, y) = (Four::transpose(on_left.map(|push| push.x)), Four::transpose(on_left.map(|push| push.y)));
        let on_right = std::array::from_fn(|other| Vec2s { x: x[other], y: y[other] });
        [left.with_teammates(on_left), right.with_teammates(on_right)]
    }

    /// Adds their pushes to each opponent's, in the order that the digest depends on.
    #[inline(always)]
    fn with_teammates(&self, opponents: [Vec2s; SQUAD]) -> Vec2s {
        let mut push = Vec2s::ZERO;
        for (other, opponent) in opponents.into_iter().enumerate() {
            let rank = Four::from_array([0.0, 1.0, 2.0, 3.0]) - Four::splat(other as f32);
            let by_number = Vec2s { x: Four::ZERO, y: rank };
            push = push + self.push_from(self.position.get(other), by_number, rank.simd_ne(Four::ZERO)) + opponent;
        }
        push
    }

    /// Holds players inside the walls, and all but the keeper outside their own area.
    #[inline]
    pub fn confine(&mut self) {
        hold_within(&mut self.position.x, &mut self.velocity.x, HALF_LENGTH - PLAYER_RADIUS);
        hold_within(&mut self.position.y, &mut self.velocity.y, HALF_WIDTH - PLAYER_RADIUS);

        let goal = Vec2s::splat(OUR_GOAL);
        let from_goal = self.position - goal;
        let trespassing = from_goal.length_squared().simd_lt(Four::splat(AREA_RADIUS * AREA_RADIUS)) & field_players();
        if trespassing.none() {
            return;
        }
        let outward = from_goal * (Four::ONE / from_goal.length());
        let inward_speed = lesser(self.velocity.dot(outward), Four::ZERO);
        self.position = Vec2s::choose(trespassing, goal + outward * Four::splat(AREA_RADIUS), self.position);
        self.velocity = Vec2s::choose(trespassing, self.velocity - outward * inward_speed, self.velocity);
    }

    #[inline(always)]
    fn push_from(&self, other: Vec2, if_coincident: Vec2s, affected: Four) -> Vec2s {
        let mut away = self.position - Vec2s::splat(other);
        let mut distance_squared = away.length_squared();
        let overlapping = distance_squared.simd_lt(Four::splat(TOUCHING * TOUCHING)) & affected;
        if overlapping.none() {
            return Vec2s::ZERO;
        }
        let coincident = distance_squared.simd_lt(Four::splat(1e-6)) & affected;
        if coincident.any() {
            std::hint::cold_path();
            away = Vec2s::choose(coincident, if_coincident, away);
            distance_squared = away.length_squared();
        }
        let share = Four::splat(TOUCHING / 2.0) / distance_squared.sqrt() - Four::HALF;
        away * (share & overlapping)
    }
}

#[inline]
fn wanted_velocity(commands: &Commands) -> Vec2s {
    let mut run = Vec2s::new(commands.map(|command| command.run));
    let effort = Four::from_array(commands.map(|command| command.effort));

    let is_ordinary = |squared: Four| squared.simd_gt(Four::splat(1e-20)) & squared.simd_lt(Four::splat(1e20));
    let ordinary = is_ordinary(run.length_squared());
    let standing = run.x.simd_eq(Four::ZERO) & run.y.simd_eq(Four::ZERO);
    if !(ordinary | standing).all() {
        std::hint::cold_path();
        let units = commands.map(|command| if command.run.is_finite() { command.run.unit() } else { Vec2::ZERO });
        run = Vec2s::choose(ordinary, run, Vec2s::new(units));
    }

    let squared = run.length_squared();
    let running = is_ordinary(squared) & effort.simd_gt(Four::ZERO) & effort.simd_le(Four::splat(f32::MAX));
    let scale = lesser(effort, Four::ONE) * Four::splat(TOP_SPEED) / squared.sqrt();
    run * (scale & running)
}

#[inline]
fn hold_within(position: &mut Four, velocity: &mut Four, wall: f32) {
    let held = greater(lesser(*position, Four::splat(wall)), Four::splat(-wall));
    *velocity &= held.simd_eq(*position);
    *position = held;
}

fn save_four<S: Serializer>(four: &Four, serializer: S) -> Result<S::Ok, S::Error> {
    four.as_array().serialize(serializer)
}

fn load_four<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Four, D::Error> {
    Deserialize::deserialize(deserializer).map(Four::from_array)
}
