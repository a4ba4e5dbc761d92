//! Where everybody runs: one player for the ball, and the others to where it is going next.

use std::f32::consts::TAU;

use touchline_sdk::prelude::*;

use crate::weights::Weights;

/// The shape is worked out this often, and at once after a touch.
const RETHINK_TICKS: u32 = 4;

#[derive(Default)]
pub struct Shape {
    jobs: Option<[Job; 4]>,
    /// How the ball's path ended when the jobs were given out.
    ball_end: Vec2,
}

#[derive(Clone, Copy)]
struct Job {
    target: Vec2,
    strategy: Strategy,
}

impl Shape {
    pub fn runs(&mut self, view: &View, weights: &Weights) -> [Command; 4] {
        if view.tick.is_multiple_of(RETHINK_TICKS) || view.ball.flight.end != self.ball_end {
            self.rethink();
        }
        self.ball_end = view.ball.flight.end;
        let jobs = self.jobs.get_or_insert_with(|| assign(view, weights));
        view.us.each_ref().map(|me| me.run_to(jobs[me.number].target).reporting(jobs[me.number].strategy))
    }

    pub fn rethink(&mut self) {
        self.jobs = None;
    }
}

fn assign(view: &View, weights: &Weights) -> [Job; 4] {
    let race = view.race();
    // Whoever cannot get to the ball at all is as good as last.
    let meeting = |number: usize| {
        let late = 1000.0 + view.player(number).ticks_to_end;
        race[number].unwrap_or(Meeting { player: number as u8, ticks: late, position: view.ball.flight.end })
    };
    let sooner = |a: Meeting, b: Meeting| if b.ticks < a.ticks { b } else { a };
    let theirs = (5..8).map(meeting).fold(meeting(4), sooner);
    let (keeper, nearest) = (meeting(0), (2..4).map(meeting).fold(meeting(1), sooner));

    let keeper_comes = keeper.ticks < nearest.ticks
        && keeper.ticks + weights.keeper_lead < theirs.ticks
        && keeper.position.distance(OUR_GOAL) < 2.5 * AREA_RADIUS;
    let ours = if keeper_comes { keeper } else { nearest };
    let attacking = ours.ticks + weights.lead <= theirs.ticks;

    let next_touch = if attacking { ours } else { theirs };
    let mut jobs = [Job { target: guard_goal(view, keeper, next_touch, weights), strategy: Strategy::Goalkeeping }; 4];
    let mut free: Vec<&Player> = view.us[1..].iter().filter(|me| me.number != usize::from(ours.player)).collect();
    if attacking {
        let strategy = if keeper_comes { Strategy::Goalkeeping } else { Strategy::Playmaker };
        jobs[usize::from(ours.player)] = Job { target: ours.position, strategy };
        attack(view, ours.position, &mut free, &mut jobs, weights);
    } else {
        let target = theirs.position.toward(OUR_GOAL, weights.press_gap);
        jobs[usize::from(ours.player)] = Job { target, strategy: Strategy::BallPressure };
        defend(view, theirs, &mut free, &mut jobs, weights);
    }
    jobs
}

fn guard_goal(view: &View, keeper: Meeting, next_touch: Meeting, weights: &Weights) -> Vec2 {
    if view.ball.flight.fate == Fate::GoalAgainst && keeper.ticks < 1000.0 {
        return keeper.position;
    }
    if view.ball.flight.fate == Fate::GoalAgainst && next_touch.ticks >= 1000.0 {
        // Out of reach by the estimate, but worth a dive.
        let (ball, heading) = (view.ball.position, view.ball.velocity.unit());
        return ball + heading * (view.us[0].position - ball).dot(heading);
    }
    // On the line that halves the angle between the posts.
    let shot = next_touch.position;
    let [top, bottom] = [-GOAL_HALF_WIDTH, GOAL_HALF_WIDTH].map(|y| shot.distance(OUR_GOAL + Vec2::new(0.0, y)));
    let middle = OUR_GOAL + Vec2::new(8.0, GOAL_HALF_WIDTH * (top - bottom) / (top + bottom));
    middle.toward(shot, weights.keeper_depth.min(middle.distance(shot)))
}

fn attack(view: &View, ball: Vec2, free: &mut [&Player], jobs: &mut [Job; 4], weights: &Weights) {
    free.sort_by(|a, b| b.position.x.total_cmp(&a.position.x));
    let mut taken = Vec::new();
    for me in free {
        let target = best_spot(view, me, ball, &taken, weights);
        jobs[me.number] = Job { target, strategy: Strategy::ForwardSupport };
        taken.push(target);
    }
}

fn defend(view: &View, theirs: Meeting, free: &mut Vec<&Player>, jobs: &mut [Job; 4], weights: &Weights) {
    let cover = theirs.position.toward(OUR_GOAL, weights.cover_gap);
    jobs[take_nearest(free, cover)] = Job { target: cover, strategy: Strategy::DefensiveCover };

    let receivers = view.them.iter().filter(|them| them.number != usize::from(theirs.player));
    let danger = receivers.max_by(|a, b| weights.worth(-a.position).total_cmp(&weights.worth(-b.position)));
    for (me, them) in free.iter().zip(danger) {
        let coming_to = them.position + them.velocity * weights.mark_ticks;
        let target = coming_to.toward(OUR_GOAL, -weights.mark_gap);
        jobs[me.number] = Job { target, strategy: Strategy::MarkPlayer };
    }
}

/// The most useful place to be offered a pass from `ball`.
fn best_spot(view: &View, me: &Player, ball: Vec2, taken: &[Vec2], weights: &Weights) -> Vec2 {
    const SPOTS: usize = 16;
    let turn = Vec2::from_angle(TAU / SPOTS as f32);
    let directions = std::iter::successors(Some(Vec2::new(1.0, 0.0)), |last| {
        Some(Vec2::new(last.x * turn.x - last.y * turn.y, last.x * turn.y + last.y * turn.x))
    });
    let rated = directions.take(SPOTS).map(|direction| {
        let spot = ball + direction * weights.support_range;
        let spot = Vec2::new(spot.x.clamp(-470.0, 450.0), spot.y.clamp(-270.0, 270.0));
        let clearance =
            view.them.iter().map(|them| distance_to_lane(them.position, ball, spot)).fold(weights.elbow_room, f32::min);
        let crowding: f32 = taken.iter().map(|other| (1.0 - other.distance(spot) / weights.spacing).max(0.0)).sum();
        let effort = weights.travel * me.position.distance(spot) / 100.0;
        (weights.worth(spot) + weights.openness * (clearance / weights.elbow_room - 2.0 * crowding) - effort, spot)
    });
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(ball, |(_, spot)| spot)
}

/// How far a point is from the part of a pass on which there is time to cut it off.
fn distance_to_lane(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let lane = to - from;
    let share = ((point - from).dot(lane) / lane.dot(lane).max(1.0)).clamp(0.4, 1.0);
    point.distance(from + lane * share)
}

/// Removes the player nearest to a point, and gives its number.
fn take_nearest(players: &mut Vec<&Player>, point: Vec2) -> usize {
    players.sort_by(|a, b| a.position.distance(point).total_cmp(&b.position.distance(point)));
    players.remove(0).number
}
