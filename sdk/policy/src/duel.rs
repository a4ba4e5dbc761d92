use std::fmt::Arguments;

use touchline_sdk::duel::{CEILING, Command, Mode, Vec2, View, WALL};

use crate::encoding::{Encoding, Space, flag};

const CONTROLS: [&str; 7] = ["horizontal", "vertical", "sprint", "jump", "kick", "lift", "stop"];
/// That of a jump, and of the hardest kick.
const SPEED: f32 = 20.0;

pub struct Duel;

impl Encoding for Duel {
    const GAME: &str = "duel";
    const DIRECT: Space = Space::Numbers(CONTROLS.len());

    type View = View;
    type Command = Command;

    fn blank() -> View {
        View::default()
    }

    #[inline]
    fn observe(view: &View, put: &mut impl FnMut(Arguments<'_>, f32)) {
        let ball = &view.ball;
        for (mode, name) in Mode::ALL.into_iter().zip(Mode::NAMES) {
            put(format_args!("mode.{name}"), flag(view.mode == mode));
        }
        put(format_args!("ticks_to_whistle"), view.ticks_to_whistle as f32 / 500.0);
        put_body(put, "ball", ball.position, ball.velocity);
        put(format_args!("ball.spin"), ball.spin / 50.0);
        for (name, player) in [("me", &view.me), ("other", &view.other)] {
            put_body(put, name, player.position, player.velocity);
            put(format_args!("{name}.to_ball.x"), (ball.position.x - player.position.x) / CEILING);
            put(format_args!("{name}.to_ball.y"), (ball.position.y - player.position.y) / CEILING);
            put(format_args!("{name}.facing"), player.facing);
            put(format_args!("{name}.aim"), player.aim);
            put(format_args!("{name}.charge"), player.charge);
            put(format_args!("{name}.jumps_left"), f32::from(player.jumps_left) / 2.0);
            put(format_args!("{name}.holds_jump"), flag(player.holds_jump));
            put(format_args!("{name}.holds_lift"), flag(player.holds_lift));
            put(format_args!("{name}.can_play"), flag(player.reaches(ball.position, view.mode)));
        }
    }

    fn action_names() -> Vec<String> {
        CONTROLS.map(Into::into).into()
    }

    #[inline]
    fn command(view: &View, action: &[f32]) -> Command {
        let [horizontal, vertical, buttons @ ..] = action.as_chunks::<{ CONTROLS.len() }>().0[0];
        let [sprint, jump, kick, lift, stop] = buttons.map(|button| button > 0.0);
        Command { horizontal: horizontal * view.mode.arena().horizontal, vertical, sprint, jump, kick, lift, stop }
    }
}

#[inline]
fn put_body(put: &mut impl FnMut(Arguments<'_>, f32), name: &str, position: Vec2, velocity: Vec2) {
    put(format_args!("{name}.x"), position.x / WALL);
    put(format_args!("{name}.y"), position.y / CEILING);
    put(format_args!("{name}.velocity.x"), velocity.x / SPEED);
    put(format_args!("{name}.velocity.y"), velocity.y / SPEED);
}
