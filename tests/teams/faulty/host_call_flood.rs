//! Does almost nothing itself, and has the host weigh 20,000 kicks over and over.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Faulty;

impl Team for Faulty {
    fn play(&mut self, view: &View) -> [Command; 4] {
        let kicks = vec![Kick::ground(THEIR_GOAL, 1.0); 20_000];
        loop {
            view.us[1].evaluate_passes(&kicks);
        }
    }
}

export_team!(Faulty);
