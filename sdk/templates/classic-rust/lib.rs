//! A team for the classic game. It always attacks westward, toward x = 0.
//! `cargo doc --open -p touchline-sdk` shows all that it can see and do, under `classic`.

use touchline_sdk::classic::{Action, Heading::*, Mark, Sight, Team};

/// Whatever is kept here lasts for one match.
#[derive(Default)]
struct MyTeam;

impl Team for MyTeam {
    const NAME: &str = "new-team";

    /// The players take turns, and each sees only the cells around it.
    fn play(&mut self, sight: &Sight) -> Action {
        match sight.ball_beside() {
            // A kick sends the ball the way that the player faces it.
            Some(W | NW | SW) => Action::Kick,
            // Beside the ball or in front of it, get round to its east.
            Some(N) => Action::Step(NE),
            Some(S) => Action::Step(SE),
            Some(NE | SE) => Action::Step(E),
            Some(E) => Action::Step(if sight.at(NE) == Mark::Empty { NE } else { SE }),
            None => Action::Step(sight.ball),
        }
    }
}

touchline_sdk::export_classic_team!(MyTeam);
