//! The forward model, for the languages that cannot link the rules. A world is a packed view.

use bytemuck::{Pod, Zeroable};
use touchline_duel::{Ball, Command, LEFT, Mode, PackedCommand, PackedView, Player, Vec2, View};

use crate::roll_out::{Span, tamed};

/// The word that is 1 once we have scored and −1 once they have. A real view has 0 there.
pub const GOAL: usize = 7;
const MODE: usize = 5;
const FAR: f32 = 1000.0;

/// The packed plan of `docs/contract.md`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Plan {
    pub span: Span,
    /// Ours and then theirs, both in our frame.
    pub commands: [PackedCommand; 2],
}

/// Gives the view at the end, and how many ticks that took.
pub fn roll_out(start: &PackedView, plan: &Plan) -> (PackedView, u64) {
    let view = made_up(start);
    let (mut world, mut goal, mut ticks) = (view.world(), (start[GOAL] as i32).signum(), 0);
    for commanded in plan.span.each_tick() {
        if goal != 0 {
            break;
        }
        let [other, me] = world.players;
        let [ours, theirs] = [(0, me), (1, other)].map(|(number, player)| match commanded & (1 << number) {
            0 => View { me: player, ..view }.run_to(world.ball.position.x),
            _ => Command::unpack(plan.commands[number]),
        });
        goal = world.step(&[theirs, ours]).scorer.map_or(0, |scorer| if scorer == LEFT { -1 } else { 1 });
        ticks += 1;
    }
    let [other, me] = world.players;
    let mut end = View { tick: view.tick.saturating_add(ticks), ball: world.ball, me, other, ..view };
    if ticks > 0 {
        end.score.us = end.score.us.saturating_add((goal > 0).into());
        end.score.them = end.score.them.saturating_add((goal < 0).into());
    }
    let mut packed = end.pack();
    packed[GOAL] = goal as u32;
    (packed, ticks.into())
}

/// Any bytes give a view that the rules can play.
pub fn made_up(packed: &PackedView) -> View {
    let mut packed = *packed;
    packed[MODE] = packed[MODE].min(Mode::ALL.len() as u32 - 1);
    let view = View::unpack(&packed);
    let vector = |Vec2 { x, y }| Vec2::new(tamed(x, FAR), tamed(y, FAR));
    let player = |player: Player| Player {
        position: vector(player.position),
        velocity: vector(player.velocity),
        facing: if player.facing < 0.0 { -1.0 } else { 1.0 },
        aim: tamed(player.aim, FAR),
        charge: tamed(player.charge, 1.0),
        ..player
    };
    let Ball { position, velocity, spin } = view.ball;
    let ball = Ball { position: vector(position), velocity: vector(velocity), spin: tamed(spin, FAR) };
    View { ball, me: player(view.me), other: player(view.other), ..view }
}
