//! What reaches a match from beyond its teams and its luck: advice, a coach's orders, a person's keys.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::options::Options;
use crate::pad::Pad;
use crate::side::Side;

const PAD: &str = "pad";

/// It decides the match as much as the seed does, and so belongs to the spec.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub tick: u32,
    pub team: Side,
    /// The game's own [`Input`](crate::Game::Input), or a person's pad.
    #[serde(flatten)]
    content: Options,
}

impl Input {
    pub fn new(tick: u32, team: Side, content: &impl Serialize) -> Input {
        Input { tick, team, content: Options::of(content) }
    }

    /// With no pad, the person hands over to the team.
    pub fn steering(tick: u32, team: Side, pad: Option<Pad>) -> Input {
        Input::new(tick, team, &json!({ PAD: pad }))
    }

    pub fn read<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        self.content.read()
    }

    /// None unless [`Input::steering`] made it.
    pub fn pad(&self) -> Option<serde_json::Result<Option<Pad>>> {
        self.content.0.get(PAD).map(Option::deserialize)
    }

    /// For how many of a match's `ticks` a person steered each side.
    pub fn steered_ticks(inputs: &[Input], ticks: u32) -> [u32; 2] {
        Side::BOTH.map(|side| {
            let own = inputs.iter().filter(|input| input.team == side);
            let pads = own.filter_map(|input| Some((input.tick.min(ticks), input.pad()?.ok()?)));
            let add = |(steered, until): (u32, u32), (tick, pad): (u32, Option<Pad>)| {
                (steered + pad.map_or(0, |_| until.saturating_sub(tick)), tick)
            };
            pads.rev().fold((0, ticks), add).0
        })
    }
}
