//! Never returns from tick 5.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Faulty;

impl Team for Faulty {
    fn play(&mut self, view: &View) -> [Command; 4] {
        if view.tick == 5 {
            loop {
                std::hint::spin_loop();
            }
        }
        view.us.map(|me| me.stand())
    }
}

export_team!(Faulty);
