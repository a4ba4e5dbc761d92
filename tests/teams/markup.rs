//! Everything that it says is HTML. It draws too, and panics on tick 400.

use touchline_sdk::prelude::*;

#[derive(Default)]
struct Markup;

impl Team for Markup {
    const NAME: &str = "Markup";
    const AUTHOR: &str = "<img src=author class=injected>";

    fn play(&mut self, view: &View) -> [Command; 4] {
        if view.tick == 5 {
            log!("</code><img src=log class=injected>");
        }
        assert!(view.tick < 400, "<img src=panic class=injected>");
        draw::text(view.ball.position, "<b>drawn</b>", Colour::Yellow);
        view.us.map(|me| me.stand())
    }
}

export_team!(Markup);
