//! The forward model, for the languages that cannot link the rules. A world is a packed view.

use bytemuck::{Pod, Zeroable};
use touchline_gridiron::{ATTACKERS, DEFENDERS, PLAY_TICKS, PackedView, Play, Vec2, View};

use crate::roll_out::{Span, tamed};

/// Where in the second row a packed view says how the play has ended: 1 + the place in `End`. A real view has 0 there.
pub const END: usize = 1;
const FAR: f32 = 1000.0;

/// The packed plan of `docs/contract.md`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Plan {
    pub span: Span,
    /// The offence's, and then the defence's.
    pub directions: [[f32; 2]; ATTACKERS + DEFENDERS],
}

/// Gives the view at the end, and how many ticks that took.
pub fn roll_out(start: &PackedView, plan: &Plan) -> (PackedView, u64) {
    let (mut view, mut end, mut ticks) = (made_up(start), start[1][END].min(4), 0);
    for commanded in plan.span.each_tick() {
        if end != 0 {
            break;
        }
        let direction = |number: usize| match (commanded & (1 << number), plan.directions[number]) {
            (0, _) => instinct(&view.play, number),
            (_, [x, y]) => Vec2::new(x, y),
        };
        let (offence, defence) =
            (std::array::from_fn(direction), std::array::from_fn(|number| direction(ATTACKERS + number)));
        end = view.play.step(&offence, &defence).map_or(0, |end| end as u32 + 1);
        ticks += 1;
    }
    view.tick = view.tick.saturating_add(ticks);
    let mut packed = view.pack();
    packed[1][END] = end;
    (packed, ticks.into())
}

/// For a player with no direction: the runner goes north, a blocker at the nearest free defender, and a defender at
/// the runner.
fn instinct(play: &Play, number: usize) -> Vec2 {
    match number {
        0 => Vec2::new(0.0, -1.0),
        1..ATTACKERS => {
            let here = play.offence[number].position;
            (play.nearest_free_defender(here).position - here).unit()
        }
        _ => (play.runner().position - play.defence[number - ATTACKERS].position).unit(),
    }
}

/// Any bytes give a view that the rules can play.
fn made_up(packed: &PackedView) -> View {
    let mut view = View::unpack(packed);
    let vector = |Vec2 { x, y }| Vec2::new(tamed(x, FAR), tamed(y, FAR));
    for player in view.play.offence.iter_mut().chain(&mut view.play.defence) {
        (player.position, player.velocity) = (vector(player.position), vector(player.velocity));
        player.pace = tamed(player.pace, FAR);
    }
    view.play.tick = view.play.tick.min(PLAY_TICKS);
    view
}
