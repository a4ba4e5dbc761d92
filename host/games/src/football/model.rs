//! The forward model: the engine's own tick, on a world that a team has copied or made up. It is all in that team's
//! frame, so here the team is always the left one.

use bytemuck::{Pod, Zeroable};
use touchline_match::{Seed, Side, Stream};

use super::ball::{Ball, BallModel};
use super::command::{Command, Commands};
use super::forecast::Forecasts;
use super::lanes::{Four, Vec2s};
use super::orders::Orders;
use super::pitch::{KEEPER, SQUAD, STUCK_TICKS};
use super::squad::Squad;
use super::state::{NOBODY, State};
use super::strategy::Strategy;
use super::vec2::Vec2;
use super::view::View;
use super::{knowledge, playbook};
use crate::roll_out::{Span, tamed};

/// The packed world of `docs/contract.md`. Any bytes are a valid one.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct World {
    pub tick: u32,
    pub score: [u32; 2],
    /// −1 for nobody.
    pub last_touch: i32,
    pub ticks_to_nudge: u32,
    pub anchor: Vec2,
    /// Decides what chance would. It is the team's to choose, and has nothing to do with the match's.
    pub luck: u32,
    pub ball: Ball,
    /// 1 once we have scored, and −1 once they have. Then nothing moves.
    pub goal: i32,
    pub players: [[Body; SQUAD]; 2],
    /// Ours. Theirs are secret.
    pub orders: Orders,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
    pub wait: f32,
}

/// The packed plan.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Plan {
    pub span: Span,
    /// Unless it is 0, the roll-out ends as soon as somebody can play the ball.
    pub until_in_reach: u32,
    /// The codes of what each player follows when it has no command.
    pub strategies: [[u8; SQUAD]; 2],
    pub commands: [Commands; 2],
}

/// What a roll-out took, for the host to charge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub ticks: u64,
    /// Those of them that needed views.
    pub views: u64,
    /// Commands from the playbook.
    pub steered: u64,
    /// Those of them for which it weighed kicks.
    pub choices: u64,
}

impl World {
    pub fn of(view: &View) -> World {
        let body =
            |number| Body { position: view.position(number), velocity: view.velocity(number), wait: view.wait[number] };
        World {
            tick: view.tick,
            score: view.score,
            last_touch: view.last_touch().map_or(-1, |player| player as i32),
            ticks_to_nudge: view.ticks_to_nudge,
            anchor: view.anchor,
            luck: 0,
            ball: view.ball,
            goal: 0,
            players: [0, SQUAD].map(|first| std::array::from_fn(|player| body(first + player))),
            orders: view.orders,
        }
    }

    /// What each team would see. `real` gives what no world changes, such as the match's limits.
    pub fn views(&self, real: &View, physics: &BallModel) -> [View; 2] {
        let (state, mut views) = (self.state(), [*real, View { strategies: [0; SQUAD], ..*real }]);
        knowledge::refresh(&mut views, &state, &Forecasts::exact(state.ball, physics));
        views
    }

    /// `models` has the ball as we see it, and as they do.
    pub fn roll_out(&self, plan: &Plan, real: &View, models: &[BallModel; 2]) -> (World, Work) {
        let (mut state, mut goal, mut work) = (self.state(), self.goal.signum(), Work::default());
        let given = [plan.commands[0], plan.commands[1].map(Command::mirrored)];
        let mut steerer = None;
        for commanded in plan.span.each_tick().take_while(|_| self.goal == 0) {
            let mut commands = given;
            if commanded as u8 != u8::MAX {
                let steerer = steerer.get_or_insert_with(|| Steerer::new(&state, real, &models[0]));
                steerer.steer(&state, models, plan, commanded, &mut commands, &mut work);
            }
            let tick = state.tick.to_le_bytes();
            let luck = || Vec2::random_direction(&mut Stream::new(Seed::from_bits(self.luck.into()), &[&tick]));
            goal = state.step(&commands, &models[0], luck).scorer.map_or(0, |side| [1, -1][side]);
            work.ticks += 1;
            let can_play = |side: Side| state.squads[side].able_to_play(&state.ball.seen_from(side)) != 0;
            if goal != 0 || (plan.until_in_reach != 0 && Side::BOTH.into_iter().any(can_play)) {
                break;
            }
        }
        (World { luck: self.luck, goal, ..World::of_state(&state) }, work)
    }

    fn of_state(state: &State) -> World {
        let bodies = |side: Side| {
            let Squad { position, velocity, wait } = &state.squads[side];
            std::array::from_fn(|player| Body {
                position: position.get(player).seen_from(side),
                velocity: velocity.get(player).seen_from(side),
                wait: wait.as_array()[player],
            })
        };
        World {
            tick: state.tick,
            score: state.score,
            last_touch: if state.last_touch == NOBODY { -1 } else { state.last_touch as i32 },
            ticks_to_nudge: STUCK_TICKS - state.lingered,
            anchor: state.anchor.seen_from(Side::Left),
            luck: 0,
            ball: state.ball.seen_from(Side::Left),
            goal: 0,
            players: Side::BOTH.map(bodies),
            orders: state.orders[0],
        }
    }

    fn state(&self) -> State {
        const FAR: f32 = 1000.0;
        let vector = |Vec2 { x, y }| Vec2::new(tamed(x, FAR), tamed(y, FAR));
        let squad = |side: Side| Squad {
            position: Vec2s::new(self.players[side].map(|body| vector(body.position).seen_from(side))),
            velocity: Vec2s::new(self.players[side].map(|body| vector(body.velocity).seen_from(side))),
            wait: Four::from_array(self.players[side].map(|body| tamed(body.wait, FAR).max(0.0))),
        };
        let Ball { position, velocity, height, climb, spin } = self.ball;
        let (height, climb, spin) = (tamed(height, FAR).max(0.0), tamed(climb, FAR), tamed(spin, 1.0));
        let count = |number: u32| number.min(u32::MAX / 2);
        State {
            squads: Side::BOTH.map(squad),
            ball: Ball { position: vector(position), velocity: vector(velocity), height, climb, spin },
            orders: [self.orders.tamed(), Orders::default()],
            score: self.score.map(count),
            tick: count(self.tick),
            last_touch: (self.last_touch as u32).min(NOBODY),
            anchor: vector(self.anchor),
            lingered: STUCK_TICKS - self.ticks_to_nudge.clamp(1, STUCK_TICKS),
        }
    }
}

/// What the playbook needs, which a roll-out with a command for everybody is spared.
struct Steerer {
    forecasts: Forecasts,
    views: [View; 2],
    /// That of the forecasts.
    tick: u32,
}

impl Steerer {
    fn new(state: &State, real: &View, physics: &BallModel) -> Steerer {
        Steerer { forecasts: Forecasts::exact(state.ball, physics), views: [*real; 2], tick: state.tick }
    }

    /// Once it is needed, it is needed on every tick.
    fn steer(
        &mut self,
        state: &State,
        models: &[BallModel; 2],
        plan: &Plan,
        commanded: u32,
        commands: &mut [Commands; 2],
        work: &mut Work,
    ) {
        if std::mem::replace(&mut self.tick, state.tick) != state.tick {
            self.forecasts.advance(state.ball);
        }
        knowledge::refresh(&mut self.views, state, &self.forecasts);
        work.views += 1;
        for number in (0..2 * SQUAD).filter(|number| commanded & (1 << number) == 0) {
            let (team, player) = (number / SQUAD, number % SQUAD);
            let usual = if player == KEEPER { Strategy::Goalkeeping } else { Strategy::Balanced };
            let strategy = Strategy::from_code(plan.strategies[team][player]).unwrap_or(usual);
            commands[team][player] = playbook::command(&self.views[team], &models[team], player, strategy);
            work.steered += 1;
            work.choices += u64::from(self.views[team].can_play(player));
        }
    }
}
