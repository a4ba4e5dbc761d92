//! A person's stick and buttons, as one player's command. Stored matches depend on this as they do on the rules.

use touchline_match::{Button, Controls, Pad, Side};

use super::command::{Action, Command, Kick};
use super::pitch::THEIR_GOAL;
use super::vec2::Vec2;
use super::view::View;

/// The forward who starts nearer the top, as its team sees the pitch.
pub const STEERED: usize = 2;

pub const CONTROLS: Controls = Controls {
    stick: "Run",
    buttons: &Button::usual(["Shoot", "Dribble", "Pass", "Lift", "Stop"]),
    team: "playbook",
    has_teammates: true,
};

/// Sends the ball about as far as a player runs before it may kick again.
const DRIBBLE: f32 = 0.33;
/// The length of a pass that needs all of a kick's power.
const LONGEST_PASS: f32 = 180.0;

/// A button that is held acts whenever the ball is in reach, since nobody can press on the very tick.
pub fn command(view: &View, side: Side, pad: Pad) -> Command {
    let ([x, y], ball) = (pad.stick(), view.ball.position);
    let (run, at_goal) = (Vec2::new(x, y).seen_from(side), THEIR_GOAL - ball);
    let onward = if run == Vec2::ZERO { at_goal } else { run };
    let kick = |direction, power, lift| Action::Kick(Kick { direction, power, lift });
    let running = Command::running(run, run.length().min(1.0));
    let [shoot, dribble, pass, lift, stop] = pad.pressed();
    let to_mate = receiver(view, onward) - ball;
    let actions = [
        (shoot, kick(at_goal, 1.0, false)),
        (pass, kick(to_mate, to_mate.length() / LONGEST_PASS, false)),
        (lift, kick(onward, 1.0, true)),
        (stop, Action::Stop),
        (dribble, kick(onward, DRIBBLE, false)),
    ];
    actions.into_iter().find(|(is_pressed, _)| *is_pressed).map_or(running, |(_, action)| running.with_action(action))
}

/// Where the teammate is who is most nearly that way.
fn receiver(view: &View, way: Vec2) -> Vec2 {
    let off_line = |mate: &Vec2| (*mate - view.ball.position).unit().distance(way.unit());
    let mates = View::US.filter(|&player| player != STEERED).map(|player| view.position(player));
    mates.min_by(|a, b| off_line(a).total_cmp(&off_line(b))).unwrap_or(THEIR_GOAL)
}
