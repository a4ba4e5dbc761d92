use std::fmt::Arguments;

use touchline_sdk::gridiron::{ATTACKERS, DEFENDERS, PLAY_TICKS, SPOT, Vec2, View};

use crate::encoding::{Encoding, Space, flag};

/// What counts as 1, in yards and in yards a tick.
const DISTANCE: f32 = 25.0;
const SPEED: f32 = 0.16;

pub struct Gridiron;

impl Encoding for Gridiron {
    const GAME: &str = "gridiron";
    /// A direction for everybody on the field, so that a number always steers the same player.
    const DIRECT: Space = Space::Numbers(2 * (ATTACKERS + DEFENDERS));

    type View = View;
    /// For the team's offence, and for its defence.
    type Command = ([Vec2; ATTACKERS], [Vec2; DEFENDERS]);

    fn blank() -> View {
        View::default()
    }

    #[inline]
    fn observe(view: &View, put: &mut impl FnMut(Arguments<'_>, f32)) {
        let (play, runner) = (&view.play, view.play.runner().position);
        put(format_args!("is_attacking"), flag(view.is_attacking));
        put(format_args!("has_gain_to_beat"), flag(view.gain_to_beat.is_some()));
        put(format_args!("gain_to_beat"), view.gain_to_beat.unwrap_or(0.0) / DISTANCE);
        put(format_args!("play_tick"), play.tick as f32 / PLAY_TICKS as f32);
        put(format_args!("runner.x"), (runner.x - SPOT.x) / DISTANCE);
        put(format_args!("runner.y"), (runner.y - SPOT.y) / DISTANCE);
        for (team, players) in [("offence", &play.offence[..]), ("defence", &play.defence[..])] {
            for (number, player) in players.iter().enumerate() {
                put(format_args!("{team}{number}.to_runner.x"), (runner.x - player.position.x) / DISTANCE);
                put(format_args!("{team}{number}.to_runner.y"), (runner.y - player.position.y) / DISTANCE);
                put(format_args!("{team}{number}.velocity.x"), player.velocity.x / SPEED);
                put(format_args!("{team}{number}.velocity.y"), player.velocity.y / SPEED);
                put(format_args!("{team}{number}.pace"), player.pace);
                put(format_args!("{team}{number}.is_held"), flag(player.is_held));
            }
        }
    }

    fn action_names() -> Vec<String> {
        let of = |(team, count)| (0..count).flat_map(move |at| ["x", "y"].map(|axis| format!("{team}{at}.run.{axis}")));
        [("offence", ATTACKERS), ("defence", DEFENDERS)].into_iter().flat_map(of).collect()
    }

    #[inline]
    fn command(_: &View, action: &[f32]) -> Self::Command {
        let direction = |at: usize| Vec2::new(action[2 * at], action[2 * at + 1]);
        (std::array::from_fn(direction), std::array::from_fn(|number| direction(ATTACKERS + number)))
    }
}
