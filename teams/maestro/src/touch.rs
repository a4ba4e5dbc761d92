//! What to do with a ball in reach.

use touchline_sdk::prelude::*;

use crate::future::{Mind, coasting, shortlist};
use crate::judge::on_the_ball;
use crate::shape::Shape;

/// So many kicks are played on, when it thinks as hard as usual.
const KICKS: f32 = 6.0;
/// Each is followed to our next touch, and the best kick there to the one after.
const DEPTH: u32 = 1;

pub fn choose(mind: &Mind, view: &View) -> [Command; 4] {
    let (ball, me) = (view.ball.position, on_the_ball(view));
    let running = |targets: [Vec2; 4]| view.us.map(|one| one.run_to(targets[one.number]));
    if view.them.iter().any(Player::can_play) {
        // The two kicks are averaged, so all that helps is to hit it hard the right way.
        let away = if ball.x < -300.0 { ball - OUR_GOAL } else { THEIR_GOAL - ball };
        return running(Shape::of(view, &mind.weights).ours).map(|run| run.kick(Kick::ground(away, 1.0)));
    }

    let world = view.world();
    let stopped = world.roll_out(&coasting(&world).command(me.number, me.run(me.velocity, 1.0).stop()));
    let shape = mind.shape(&stopped);
    let carrying = (mind.value(&mind.next_touch(&stopped, shape), DEPTH), shape.ours, None);

    let count = (KICKS * mind.weights.think.powf(0.25)).max(1.0) as usize;
    let kicking = shortlist(mind.options(view, &mind.fine), count).into_iter().map(|rated| {
        let (value, targets) = mind.follow(&world, &rated, DEPTH);
        (value, targets, Some(rated))
    });
    let (_, targets, rated) = kicking.fold(carrying, |best, other| if other.0 > best.0 { other } else { best });
    let mut commands = running(targets);
    commands[me.number] = rated.map_or(commands[me.number].stop(), |rated| commands[me.number].kick(rated.kick));
    rated.inspect(|rated| draw::line(ball, rated.next, Colour::Yellow));
    commands
}
