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

    #[inline(always)]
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
        put_team(put, "us", &view.us, ball.position);
        put_team(put, "them", &view.them, ball.position);
    }

    fn action_names() -> Vec<String> {
        (0..4).flat_map(|number| CONTROLS.map(|control| format!("us{number}.{control}"))).collect()
    }

    #[inline(always)]
    fn command(view: &View, action: &[f32]) -> [Command; 4] {
        std::array::from_fn(|number| {
            let [run_x, run_y, aim_x, aim_y, kick, lift, stop] = action.as_chunks().0[number];
            let (run, aim) = (Vec2::new(run_x, run_y), Vec2::new(aim_x, aim_y));
            let running = view.us[number].run(run, run.length());
            let touch = best(&[0.0, kick, lift, stop]) as usize;
            let kicking = running.kick(Kick { direction: aim, power: aim.length(), lift: touch == 2 });
            let touching = if touch == 3 { running.stop() } else { kicking };
            if touch == 0 { running } else { touching }
        })
    }
}

/// What an action of strategies chooses for each player.
pub fn strategies(action: &[f32]) -> [usize; 4] {
    std::array::from_fn(|number| action[number] as usize)
}

#[inline(always)]
fn on_pitch(point: Vec2) -> Vec2 {
    Vec2::new(point.x * (1.0 / HALF_LENGTH), point.y * (1.0 / HALF_WIDTH))
}

#[inline(always)]
fn put_pair(put: &mut impl FnMut(Arguments<'_>, f32), name: Arguments<'_>, pair: Vec2) {
    put(format_args!("{name}.x"), pair.x);
    put(format_args!("{name}.y"), pair.y);
}

/// With no loop, the view is never unpacked, and each number goes straight to its place. That takes a third of the time.
#[inline(always)]
fn put_team(put: &mut impl FnMut(Arguments<'_>, f32), team: &str, [a, b, c, d]: &[Player; 4], ball: Vec2) {
    put_player(put, format_args!("{team}0"), a, ball);
    put_player(put, format_args!("{team}1"), b, ball);
    put_player(put, format_args!("{team}2"), c, ball);
    put_player(put, format_args!("{team}3"), d, ball);
}

#[inline(always)]
fn put_player(put: &mut impl FnMut(Arguments<'_>, f32), name: Arguments<'_>, player: &Player, ball: Vec2) {
    put_pair(put, name, on_pitch(player.position));
    put_pair(put, format_args!("{name}.velocity"), player.velocity * (1.0 / TOP_SPEED));
    put_way(put, format_args!("{name}.to_ball"), ball - player.position);
    put_way(put, format_args!("{name}.to_meeting"), player.meeting_point - player.position);
    put(format_args!("{name}.ticks_to_ball"), player.ticks_to_ball() * (1.0 / 120.0));
    put(format_args!("{name}.wait"), player.wait * (1.0 / 15.0));
    put(format_args!("{name}.can_play"), flag(player.can_play()));
}

/// A direction and a distance, since a network is slow to learn to divide.
#[inline(always)]
fn put_way(put: &mut impl FnMut(Arguments<'_>, f32), name: Arguments<'_>, way: Vec2) {
    let distance = way.length();
    put_pair(put, name, way * (1.0 / if distance > 1.0 { distance } else { 1.0 }));
    put(format_args!("{name}.distance"), distance * (1.0 / HALF_LENGTH));
}
