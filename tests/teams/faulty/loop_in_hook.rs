//! Never returns from being told that it has conceded.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Faulty;

impl Team for Faulty {
    fn point_lost(&mut self) {
        loop {
            std::hint::spin_loop();
        }
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        view.us.map(|me| me.stand())
    }
}

export_team!(Faulty);
