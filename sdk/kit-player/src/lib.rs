//! The interpreter inside every tree and impulse team. It is not a team until `touchline build` has
//! attached a kit to it.

mod brains;
mod knowledge;
mod tree;

use touchline_kit::{Kit, Mind};
use touchline_sdk::football::Description;
use touchline_sdk::prelude::*;

enum KitPlayer {
    Tree(Box<tree::Trees>),
    Brains(Box<brains::Brains>),
}

impl Default for KitPlayer {
    fn default() -> KitPlayer {
        match attached().mind {
            Mind::Tree(program) => KitPlayer::Tree(Box::new(tree::Trees::new(program))),
            Mind::Brains { impulses, players } => KitPlayer::Brains(Box::new(brains::Brains::new(&impulses, &players))),
        }
    }
}

impl Team for KitPlayer {
    fn describe() -> Description {
        let Kit { name, author, wants_advice, .. } = attached();
        Description { name, author, wants_advice }
    }

    fn play(&mut self, view: &View) -> [Command; 4] {
        match self {
            KitPlayer::Tree(trees) => view.us.each_ref().map(|me| trees.command(view, me)),
            KitPlayer::Brains(brains) => view.us.each_ref().map(|me| brains.command(view, me)),
        }
    }

    fn advice(&mut self, advice: &Advice) {
        if let KitPlayer::Tree(trees) = self {
            trees.advised[usize::from(advice.player)] = Some(advice.strategy);
        }
    }

    fn point_start(&mut self) {
        if let KitPlayer::Tree(trees) = self {
            trees.advised = [None; 4];
        }
    }
}

#[expect(unsafe_code, reason = "only this module knows what it is")]
fn attached() -> Kit {
    // SAFETY: this is an interpreter, and `touchline build` never makes a team of one without a kit.
    unsafe { Kit::attached() }
}

export_team!(KitPlayer);
