//! The teams inside the binary. `teams/build` makes the components from their sources.

use touchline_match::Game;

pub struct Bundled {
    pub name: &'static str,
    pub game: Game,
    pub about: &'static str,
    pub bytes: &'static [u8],
}

macro_rules! bundled {
    ($name:literal, $game:ident, $about:literal) => {
        Bundled {
            name: $name,
            game: Game::$game,
            about: $about,
            bytes: include_bytes!(concat!("../../../teams/built/", $name, ".wasm")),
        }
    };
}

/// Each game's, from the weakest to the strongest.
pub static BUNDLED: [Bundled; 8] = [
    bundled!("wanderer", Football, "runs and kicks at random"),
    bundled!("chaser", Football, "all four chase the ball"),
    bundled!("impulse", Football, "runs on drilled neural networks, from YAML"),
    bundled!("tree", Football, "a decision tree, from YAML"),
    bundled!("playbook", Football, "picks among the thirteen strategies"),
    bundled!("planner", Football, "searches its passes and shots"),
    bundled!("ruck", Classic, "all four get behind the ball and kick, in the original's C"),
    bundled!("brigade", Classic, "pools what its players see, and keeps one back"),
];

impl Bundled {
    pub(crate) fn named(key: &str) -> Option<&'static Bundled> {
        BUNDLED.iter().find(|team| team.name == key)
    }

    /// The opponent in a new team's trial.
    pub fn sparring_partner(game: Game) -> &'static Bundled {
        match game {
            Game::Football => &BUNDLED[1],
            Game::Classic => &BUNDLED[6],
        }
    }
}
