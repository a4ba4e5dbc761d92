//! Everything that it says is HTML. It draws too, and on tick 400 panics if its opponents stand still as it does.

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
        assert!(
            view.tick != 400 || view.them.iter().any(|one| one.velocity != Vec2::ZERO),
            "<img src=panic class=injected>"
        );
        draw::text(view.ball.position, "<b>drawn</b>", Colour::Yellow);
        view.us.map(|me| me.stand())
    }
}

export_team!(Markup);
