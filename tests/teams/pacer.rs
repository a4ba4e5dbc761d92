//! A chaser whose commands stand for some ticks: by telling the host so, or else by giving them again itself.

use touchline_sdk::prelude::*;

parameters! {
    struct Style {
        ticks: u32 = 3,
        until_touch: bool = false,
        by_hand: bool = false,
        logs: bool = false,
    }
}

#[derive(Default)]
struct Pacer {
    style: Style,
    standing: Option<(u32, [Command; 4])>,
}

impl Team for Pacer {
    const NAME: &str = "pacer";

    fn point_start(&mut self) {
        self.standing = None;
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        let Style { ticks, until_touch, by_hand, logs } = self.style;
        if let Some((until, commands)) = &self.standing {
            // A player who has just played the ball has one tick of its wait behind it.
            let has_played = view.us.iter().chain(&view.them).any(|one| one.wait == 14.0);
            if view.tick <= *until && !(until_touch && (has_played || view.ball.ticks_to_nudge == 240)) {
                return *commands;
            }
        }
        if logs {
            log!("{} {}", fuel_left(), view.us.iter().map(|me| me.snapshots().len()).sum::<usize>());
        }
        let commands = view.us.map(|me| me.run_to(view.ball.position).kick_at(THEIR_GOAL));
        match (by_hand, until_touch) {
            (true, _) => self.standing = Some((view.tick + ticks, commands)),
            (_, true) => repeat_until_touch(ticks),
            _ => repeat_for(ticks),
        }
        commands
    }
}

export_team!(Pacer);
