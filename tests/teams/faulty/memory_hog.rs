//! Takes another 8 MiB on every tick.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Faulty;

impl Team for Faulty {
    fn play(&mut self, view: &View) -> [Command; 4] {
        std::hint::black_box(Vec::<u8>::with_capacity(8 << 20).leak());
        view.us.map(|me| me.stand())
    }
}

export_team!(Faulty);
