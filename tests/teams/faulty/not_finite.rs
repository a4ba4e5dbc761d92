//! Sends commands that are all NaN and infinities.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Faulty;

impl Team for Faulty {
    fn play(&mut self, view: &View) -> [Command; 4] {
        let nonsense = Vec2::new(f32::NAN, f32::INFINITY);
        view.us.map(|me| {
            let kicks = [Kick::lifted(nonsense, f32::NAN), Kick::ground(THEIR_GOAL, f32::INFINITY)];
            let _ = (Kick::look_ahead(nonsense, &kicks), me.evaluate_passes(&kicks));
            draw::circle(nonsense, f32::NAN, Colour::Red);
            me.run(nonsense, f32::NEG_INFINITY).kick(kicks[me.number % 2])
        })
    }
}

export_team!(Faulty);
