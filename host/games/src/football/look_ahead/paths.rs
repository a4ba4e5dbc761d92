//! Questions that a team can ask about the future. Each is answered from the team's own view and
//! ball model alone, so it tells the team nothing that it could not have worked out.

use super::ball::{Ball, BallModel, Fate, Flight};
use super::command::Kick;
use super::lanes::{Four, Vec2s, field_players, greater, least, lesser};
use super::pitch::TICKS_PER_SECOND;
use super::pitch::{
    ACCELERATION, AREA_RADIUS, OUR_GOAL, PLAYER_RADIUS, REACH, SQUAD, THEIR_GOAL, TOP_SPEED, WAIT_AFTER_KICK,
    inside_pitch,
};
use super::squad::Squad;
use super::vec2::Vec2;
use super::view::View;

/// A point of a predicted path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub ticks: u32,
    pub position: Vec2,
    pub height: f32,
}

/// Where and when a player can first play the ball, allowing for inertia, reach and waiting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meeting {
    /// 0 to 3, within the player's own team.
    pub player: usize,
    pub ticks: f32,
    pub position: Vec2,
}

/// What would come of a kick if everybody ran for it as soon as they saw it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pass {
    pub flight: Flight,
    /// The first of ours to the ball, unless it goes in before any can be.
    pub ours: Option<Meeting>,
    pub theirs: Option<Meeting>,
    /// By how many pixels the opponents fall short of the ball, at the nearest, until we have it or
    /// it is in. Negative if they get there.
    pub margin: f32,
}

/// The margin of a ball that no opponent has any chance at.
const OUT_OF_REACH: f32 = 1000.0;

/// The path of a ball, from now to its end, at the model's sampling interval.
pub fn ball_path(ball: Ball, model: &BallModel) -> Vec<Sample> {
    let sample = |ticks, ball: &Ball| Sample { ticks, position: ball.position, height: ball.height };
    let mut samples = vec![sample(0, &ball)];
    model.follow(ball, |ticks, ball, fate| {
        if ticks % model.sample_ticks == 0 || fate != Fate::Moving || ticks == model.horizon {
            samples.push(sample(ticks, ball));
        }
    });
    samples
}

/// Two seconds of a player's path if it keeps its velocity, every tenth of a second.
pub fn player_path(view: &View, player: usize) -> Vec<Sample> {
    let position = |ticks| inside_pitch(view.position(player) + view.velocity(player) * ticks as f32, PLAYER_RADIUS);
    (0..=2 * TICKS_PER_SECOND)
        .step_by(TICKS_PER_SECOND as usize / 10)
        .map(|ticks| Sample { ticks, position: position(ticks), height: 0.0 })
        .collect()
}

/// The ball just after a kick from `origin`, which is clamped like a command's numbers. From where the
/// ball is now, it has the spin that our player on the ball would give it.
pub fn kicked_from(origin: Vec2, kick: &Kick, view: &View, model: &BallModel) -> Ball {
    let kicker = if origin == view.ball.position { view.on_the_ball() } else { None };
    let origin = if origin.is_finite() { inside_pitch(origin, view.ball_radius) } else { Vec2::ZERO };
    kick.strike(Ball::rolling(origin, Vec2::ZERO), kicker.map_or(Vec2::ZERO, |player| view.velocity(player)), model)
}

pub fn flight(ball: Ball, model: &BallModel) -> Flight {
    model.follow(ball, |_, _, _| {})
}

/// When each of the eight players can first play the ball as it is going now.
pub fn race(view: &View, model: &BallModel) -> [Option<Meeting>; 2 * SQUAD] {
    let runners = Runners::both(view, 0.0);
    let mut meetings = [None; 2 * SQUAD];
    let mut racing = [0b1111; 2];
    let mut look = |ticks: u32, ball: &Ball, fate: Fate| {
        for team in 0..2 {
            if racing[team] == 0 || !ball.is_low() || fate.is_goal() {
                continue;
            }
            let (ticks, position) = (ticks as f32, ball.position);
            let arrived = runners[team].shortfall(ticks, position).simd_le(Four::ZERO).to_bitmask() & racing[team];
            racing[team] &= !arrived;
            for player in (0..SQUAD).filter(|player| arrived & (1 << player) != 0) {
                meetings[team * SQUAD + player] = Some(Meeting { player, ticks, position });
            }
        }
    };
    look(0, &view.ball, Fate::Moving);
    let flight = model.follow(view.ball, look);

    if !flight.fate.is_goal() {
        for (runners, meetings) in runners.iter().zip(meetings.chunks_mut(SQUAD)) {
            for (player, ticks) in runners.arrival(&flight).to_array().into_iter().enumerate() {
                let late = ticks.is_finite().then_some(Meeting { player, ticks, position: flight.end });
                meetings[player] = meetings[player].or(late);
            }
        }
    }
    meetings
}

/// Judges kicks that one of our players might make from where the ball is now.
pub struct Passer<'a> {
    ball: Ball,
    run: Vec2,
    model: &'a BallModel,
    runners: [Runners; 2],
}

impl<'a> Passer<'a> {
    pub fn new(view: &View, model: &'a BallModel, player: usize) -> Passer<'a> {
        // The others choose this tick's run before they see the kick.
        let mut runners = Runners::both(view, 1.0);
        runners[0].squad.make_wait(player, WAIT_AFTER_KICK);
        Passer { ball: view.ball, run: view.velocity(player), model, runners }
    }

    pub fn evaluate(&self, kick: &Kick) -> Pass {
        let [us, them] = &self.runners;
        let (mut ours, mut theirs) = (None, None);
        let mut margin = Four::splat(OUT_OF_REACH);
        let flight = self.model.follow(
            kick.strike(self.ball, self.run, self.model),
            #[inline(always)]
            |ticks, ball, fate| {
                if (ours.is_some() && theirs.is_some()) || !ball.is_low() || fate.is_goal() {
                    return;
                }
                let (ticks, position) = (ticks as f32, ball.position);
                let meeting = |shortfall: Four| {
                    shortfall.simd_le(Four::ZERO).any().then(|| Meeting { player: least(shortfall).0, ticks, position })
                };
                let their_shortfall = them.shortfall(ticks, position);
                theirs = theirs.or_else(|| meeting(their_shortfall));
                if ours.is_none() {
                    margin = lesser(margin, their_shortfall);
                    ours = meeting(us.shortfall(ticks, position));
                }
            },
        );

        if !flight.fate.is_goal() {
            if ours.is_none() {
                let meeting = us.first_arrival(&flight);
                margin = lesser(margin, them.shortfall(meeting.ticks, meeting.position));
                ours = Some(meeting);
            }
            theirs = theirs.or_else(|| Some(them.first_arrival(&flight)));
        }
        Pass { flight, ours, theirs, margin: least(margin).1 }
    }
}

/// A squad running flat out for the ball.
struct Runners {
    /// As it will be when it starts to react.
    squad: Squad,
    reaction: f32,
    own_goal: Vec2,
}

impl Runners {
    fn both(view: &View, reaction: f32) -> [Runners; 2] {
        let [us, them] = view.squads();
        [(us, OUR_GOAL), (them, THEIR_GOAL)].map(|(mut squad, own_goal)| {
            squad.position = squad.position + squad.velocity * Four::splat(reaction);
            Runners { squad, reaction, own_goal }
        })
    }

    /// By how much each falls short of playing a ball at `point` after `ticks`.
    #[inline(always)]
    fn shortfall(&self, ticks: f32, point: Vec2) -> Four {
        let (distance, speed, swerve) = self.approach(point);
        let running = (ticks - self.reaction).max(0.0);
        let to_top_speed = (Four::splat(TOP_SPEED) - speed) * Four::splat(1.0 / ACCELERATION);
        let gaining = lesser(Four::splat(running), to_top_speed);
        let covered = gaining * (speed + gaining * Four::splat(ACCELERATION / 2.0))
            + (Four::splat(running) - gaining) * Four::splat(TOP_SPEED)
            - swerve * Four::splat((running / 6.0).min(1.0));
        let unable = self.squad.wait.simd_gt(Four::splat(ticks)) | self.barred_from(point);
        unable.select(Four::splat(OUT_OF_REACH), distance - Four::splat(REACH) - covered)
    }

    /// When each gets to where the ball comes to rest, having missed it on the way; infinite if never.
    fn arrival(&self, flight: &Flight) -> Four {
        let (distance, speed, swerve) = self.approach(flight.end);
        let deficit = Four::splat(TOP_SPEED) - speed;
        let lost = deficit * deficit * Four::splat(0.5 / ACCELERATION) + swerve;
        let ticks = (distance - Four::splat(REACH) + lost) / Four::splat(TOP_SPEED) + Four::splat(self.reaction);
        let ticks = greater(greater(ticks, self.squad.wait), Four::splat(flight.ticks as f32));
        self.barred_from(flight.end).select(Four::splat(f32::INFINITY), ticks)
    }

    fn first_arrival(&self, flight: &Flight) -> Meeting {
        let (player, ticks) = least(self.arrival(flight));
        Meeting { player, ticks, position: flight.end }
    }

    /// The distance to `point`, the speed toward it, and the ground lost in shedding the rest of the
    /// velocity. The last is an estimate, right to a few pixels.
    #[inline(always)]
    fn approach(&self, point: Vec2) -> (Four, Four, Four) {
        let offset = Vec2s::splat(point) - self.squad.position;
        let distance = offset.length();
        let speed = offset.dot(self.squad.velocity) / greater(distance, Four::ONE);
        let sideways_squared = self.squad.velocity.length_squared() - speed * speed;
        (distance, speed, sideways_squared * Four::splat(0.22 / ACCELERATION))
    }

    #[inline(always)]
    fn barred_from(&self, point: Vec2) -> Four {
        const KEEPER_ONLY: f32 = AREA_RADIUS - REACH;
        let deep = (point - self.own_goal).length_squared() < KEEPER_ONLY * KEEPER_ONLY;
        if deep { field_players() } else { Four::ZERO }
    }
}
