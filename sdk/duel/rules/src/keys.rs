//! The `state` and `data` keys of a duel's tree. `docs/duel.md` says what each means.

use crate::arena::Mode;
use crate::command::Command;
use crate::forecast::{Fate, Forecast};
use crate::view::View;

/// Where a state key's value comes from. The last two cost a call to the host.
#[derive(Clone, Copy)]
pub enum Source {
    View(fn(&View) -> f32),
    Forecast(fn(&Forecast) -> f32),
    Random,
}

pub const STATE: &[(&str, Source)] = &[
    ("selfPosX", Source::View(|view| view.me.position.x)),
    ("selfPosY", Source::View(|view| view.me.position.y)),
    ("selfVelX", Source::View(|view| view.me.velocity.x)),
    ("selfVelY", Source::View(|view| view.me.velocity.y)),
    ("selfCanPlay", Source::View(|view| view.can_play().into())),
    ("facing", Source::View(|view| view.me.facing)),
    ("aim", Source::View(|view| view.me.aim)),
    ("charge", Source::View(|view| view.me.charge)),
    ("jumpsLeft", Source::View(|view| view.me.jumps_left.into())),
    ("holdsJump", Source::View(|view| view.me.holds_jump.into())),
    ("holdsLift", Source::View(|view| view.me.holds_lift.into())),
    ("otherPosX", Source::View(|view| view.other.position.x)),
    ("otherPosY", Source::View(|view| view.other.position.y)),
    ("otherVelX", Source::View(|view| view.other.velocity.x)),
    ("otherVelY", Source::View(|view| view.other.velocity.y)),
    ("otherCanPlay", Source::View(|view| view.other.reaches(view.ball.position, view.mode).into())),
    ("otherFacing", Source::View(|view| view.other.facing)),
    ("otherCharge", Source::View(|view| view.other.charge)),
    ("ballPosX", Source::View(|view| view.ball.position.x)),
    ("ballPosY", Source::View(|view| view.ball.position.y)),
    ("ballVelX", Source::View(|view| view.ball.velocity.x)),
    ("ballVelY", Source::View(|view| view.ball.velocity.y)),
    ("ballSpin", Source::View(|view| view.ball.spin)),
    ("ourScore", Source::View(|view| view.score.us as f32)),
    ("theirScore", Source::View(|view| view.score.them as f32)),
    ("tick", Source::View(|view| view.tick as f32)),
    ("ticksLeft", Source::View(|view| (view.tick_limit - view.tick) as f32)),
    ("ticksToWhistle", Source::View(|view| view.ticks_to_whistle as f32)),
    ("isFootball", Source::View(|view| (view.mode == Mode::Football).into())),
    ("isVolley", Source::View(|view| (view.mode == Mode::Volley).into())),
    ("isBasket", Source::View(|view| (view.mode == Mode::Basket).into())),
    ("ballSoonX", Source::Forecast(|ahead| ahead.soon.position.x)),
    ("ballSoonY", Source::Forecast(|ahead| ahead.soon.position.y)),
    ("ballLandX", Source::Forecast(|ahead| ahead.landing.position.x)),
    ("ballLandTicks", Source::Forecast(|ahead| ahead.landing.ticks as f32)),
    ("selfMeetX", Source::Forecast(|ahead| ahead.meeting.position.x)),
    ("selfMeetY", Source::Forecast(|ahead| ahead.meeting.position.y)),
    ("selfTicksToBall", Source::Forecast(|ahead| ahead.meeting.ticks as f32)),
    ("ballEndX", Source::Forecast(|ahead| ahead.end.position.x)),
    ("ballEndY", Source::Forecast(|ahead| ahead.end.position.y)),
    ("ballEndTicks", Source::Forecast(|ahead| ahead.end.ticks as f32)),
    ("ballGoingIn", Source::Forecast(going_in)),
    ("random", Source::Random),
];

pub const DATA: [&str; 8] = ["horizontal", "vertical", "sprint", "jump", "kick", "lift", "stop", "log"];

pub fn source(key: &str) -> Option<Source> {
    STATE.iter().find(|(name, _)| *name == key).map(|&(_, source)| source)
}

/// From the values of [`DATA`]. Also says whether to log.
pub fn command([horizontal, vertical, buttons @ ..]: [f64; 8]) -> (Command, bool) {
    let [sprint, jump, kick, lift, stop, log] = buttons.map(|value| value != 0.0);
    (Command { horizontal: horizontal as f32, vertical: vertical as f32, sprint, jump, kick, lift, stop }, log)
}

fn going_in(ahead: &Forecast) -> f32 {
    match ahead.fate {
        Fate::Moving => 0.0,
        Fate::GoalFor => 1.0,
        Fate::GoalAgainst => -1.0,
    }
}
