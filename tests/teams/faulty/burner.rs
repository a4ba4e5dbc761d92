//! Burns about as much fuel as its parameter `fuel` says, on each tick that `every` divides.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Faulty;

impl Team for Faulty {
    fn play(&mut self, view: &View) -> [Command; 4] {
        let (fuel, every): (u64, u32) = (parameter("fuel").unwrap_or(0), parameter("every").unwrap_or(1));
        if view.tick.is_multiple_of(every) {
            (0..fuel / 8).for_each(|turn| _ = std::hint::black_box(turn));
        }
        view.us.map(|me| me.stand())
    }
}

export_team!(Faulty);
