//! The `state` and `data` keys of a gridiron tree. `docs/gridiron.md` says what each means.

use touchline_vec2::Vec2;

use crate::field::{ATTACKERS, DEFENDERS, PLAY_TICKS};
use crate::player::Player;
use crate::view::View;

/// The player for whom a tree is being evaluated.
pub struct Turn<'a> {
    pub view: &'a View,
    pub number: usize,
    pub me: &'a Player,
}

/// Where a state key's value comes from.
#[derive(Clone, Copy)]
pub enum Source {
    Fact(Fact),
    Player(Who, Trait),
    Random,
}

type Fact = fn(&Turn<'_>) -> f32;
/// Of the first player, as the second sees it.
type Trait = fn(&Player, &Player) -> f32;

#[derive(Clone, Copy)]
pub enum Who {
    Me,
    Opponent,
    Threat,
    Offence(usize),
    Defence(usize),
}

pub const DATA: [&str; 5] = ["goToX", "goToY", "moveX", "moveY", "log"];

const FACTS: [(&str, Fact); 15] = [
    ("number", |turn| turn.number as f32),
    ("attacking", |turn| turn.view.is_attacking.into()),
    ("held", |turn| turn.me.is_held.into()),
    ("gain", |turn| turn.view.play.gain()),
    ("hasGainToBeat", |turn| turn.view.gain_to_beat.is_some().into()),
    ("gainToBeat", |turn| turn.view.gain_to_beat.unwrap_or(0.0)),
    ("round", |turn| turn.view.round as f32),
    ("rounds", |turn| turn.view.rounds as f32),
    ("ourScore", |turn| turn.view.us.points as f32),
    ("theirScore", |turn| turn.view.them.points as f32),
    ("ourYards", |turn| turn.view.us.yards),
    ("theirYards", |turn| turn.view.them.yards),
    ("tick", |turn| turn.view.tick as f32),
    ("playTick", |turn| turn.view.play.tick as f32),
    ("playTicksLeft", |turn| (PLAY_TICKS - turn.view.play.tick) as f32),
];

const TRAITS: [(&str, Trait); 7] = [
    ("PosX", |player, _| player.position.x),
    ("PosY", |player, _| player.position.y),
    ("VelX", |player, _| player.velocity.x),
    ("VelY", |player, _| player.velocity.y),
    ("Pace", |player, _| player.pace),
    ("Held", |player, _| player.is_held.into()),
    ("Dist", |player, me| player.position.distance(me.position)),
];

pub fn state() -> Vec<(String, Source)> {
    let named = [("self", Who::Me), ("runner", Who::Offence(0)), ("opponent", Who::Opponent), ("threat", Who::Threat)];
    let offence = (0..ATTACKERS).map(|number| (format!("offence{number}"), Who::Offence(number)));
    let defence = (0..DEFENDERS).map(|number| (format!("defence{number}"), Who::Defence(number)));
    let players = named.map(|(name, who)| (name.into(), who)).into_iter().chain(offence).chain(defence);
    let traits =
        players.flat_map(|(name, who)| TRAITS.map(|(what, read)| (format!("{name}{what}"), Source::Player(who, read))));
    let facts = FACTS.map(|(name, read)| (name.into(), Source::Fact(read)));
    facts.into_iter().chain([("random".into(), Source::Random)]).chain(traits).collect()
}

impl Turn<'_> {
    pub fn player(&self, who: Who) -> &Player {
        let play = &self.view.play;
        match who {
            Who::Me => self.me,
            Who::Opponent if self.view.is_attacking => play.nearest_free_defender(self.me.position),
            Who::Opponent => play.nearest_blocker(self.me.position),
            Who::Threat => play.nearest_free_defender(play.runner().position),
            Who::Offence(number) => &play.offence[number],
            Who::Defence(number) => &play.defence[number],
        }
    }

    /// From those of [`DATA`] that were assigned. Also says whether to log.
    pub fn direction(&self, data: [Option<f64>; 5]) -> (Vec2, bool) {
        let ([to_x, to_y, x, y, log], at) = (data.map(|value| value.map(|value| value as f32)), self.me.position);
        let direction = match (to_x, to_y) {
            (None, None) => Vec2::new(x.unwrap_or(0.0), y.unwrap_or(0.0)),
            _ => Vec2::new(to_x.unwrap_or(at.x), to_y.unwrap_or(at.y)) - at,
        };
        (direction, log.is_some_and(|log| log != 0.0))
    }
}
