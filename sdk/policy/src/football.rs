use std::fmt::Arguments;

use touchline_sdk::prelude::*;

use crate::encoding::{Encoding, Space, best, flag};

const CONTROLS: [&str; 7] = ["run.x", "run.y", "aim.x", "aim.y", "kick", "lift", "stop"];

pub struct Football;

impl Encoding for Football {
    const GAME: &str = "football";
    const DIRECT: Space = Space::Numbers(4 * CONTROLS.len());
    const STRATEGIES: Option<Space> = Some(Space::Choices { count: 4, among: Strategy::ALL.len() });

    type View = View;
    type Command = [Command; 4];

    fn blank() -> View {
        View::unpack(&[0; _])
    }

    #[inline]
    fn observe(view: &View, put: &mut impl FnMut(Arguments<'_>, f32)) {
        let ball = &view.ball;
        put_pair(put, format_args!("ball"), on_pitch(ball.position));
        put_pair(put, format_args!("ball.velocity"), ball.velocity * (1.0 / 14.0));
        put_way(put, format_args!("ball.to_goal"), THEIR_GOAL - ball.position);
        put_pair(put, format_args!("ball.end"), on_pitch(ball.flight.end));
        put(format_args!("ball.end.ticks"), ball.flight.ticks as f32 / 60.0);
        put(format_args!("ball.height"), ball.height / 40.0);
        put(format_args!("ball.climb"), ball.climb / 7.0);
        put(format_args!("ball.spin"), ball.spin * 30.0);
        put(format_args!("ball.goal_for"), flag(ball.flight.fate == Fate::GoalFor));
        put(format_args!("ball.goal_against"), flag(ball.flight.fate == Fate::GoalAgainst));
        put(format_args!("ball.last_touch"), ball.last_touch.map_or(0.0, |player| if player < 4 { 1.0 } else { -1.0 }));
        put(format_args!("ball.ticks_to_nudge"), ball.ticks_to_nudge as f32 / 240.0);
        for (team, players) in [("us", &view.us), ("them", &view.them)] {
            for (number, player) in players.iter().enumerate() {
                put_pair(put, format_args!("{team}{number}"), on_pitch(player.position));
                put_pair(put, format_args!("{team}{number}.velocity"), player.velocity * (1.0 / TOP_SPEED));
                put_way(put, format_args!("{team}{number}.to_ball"), ball.position - player.position);
                put_way(put, format_args!("{team}{number}.to_meeting"), player.meeting_point - player.position);
                put(format_args!("{team}{number}.ticks_to_ball"), player.ticks_to_ball() / 120.0);
                put(format_args!("{team}{number}.wait"), player.wait / 15.0);
                put(format_args!("{team}{number}.can_play"), flag(player.can_play()));
            }
        }
    }

    fn action_names() -> Vec<String> {
        (0..4).flat_map(|number| CONTROLS.map(|control| format!("us{number}.{control}"))).collect()
    }

    #[inline]
    fn command(view: &View, action: &[f32]) -> [Command; 4] {
        std::array::from_fn(|number| {
            let [run_x, run_y, aim_x, aim_y, kick, lift, stop] = action.as_chunks().0[number];
            let (run, aim) = (Vec2::new(run_x, run_y), Vec2::new(aim_x, aim_y));
            let running = view.us[number].run(run, run.length());
            match best(&[0.0, kick, lift, stop]) as u8 {
                0 => running,
                1 => running.kick(Kick::ground(aim, aim.length())),
                2 => running.kick(Kick::lifted(aim, aim.length())),
                _ => running.stop(),
            }
        })
    }
}

/// What an action of strategies chooses for each player.
pub fn strategies(action: &[f32]) -> [usize; 4] {
    std::array::from_fn(|number| action[number] as usize)
}

#[inline]
fn on_pitch(point: Vec2) -> Vec2 {
    Vec2::new(point.x * (1.0 / HALF_LENGTH), point.y * (1.0 / HALF_WIDTH))
}

#[inline]
fn put_pair(put: &mut impl FnMut(Arguments<'_>, f32), name: Arguments<'_>, pair: Vec2) {
    put(format_args!("{name}.x"), pair.x);
    put(format_args!("{name}.y"), pair.y);
}

/// A direction and a distance, since a network is slow to learn to divide.
#[inline]
fn put_way(put: &mut impl FnMut(Arguments<'_>, f32), name: Arguments<'_>, way: Vec2) {
    let distance = way.length();
    put_pair(put, name, way * (1.0 / distance.max(1.0)));
    put(format_args!("{name}.distance"), distance * (1.0 / HALF_LENGTH));
}
