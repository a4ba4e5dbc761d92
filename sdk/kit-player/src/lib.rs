//! The interpreter inside every tree and impulse team. It is not a team until `touchline build` has
//! attached a kit to it.

mod brains;
mod knowledge;
mod tree;

use touchline_kit::{Kit, Mind};
use touchline_sdk::football::Description;
use touchline_sdk::host::read_file;
use touchline_sdk::prelude::*;

enum KitPlayer {
    Tree(Box<tree::Trees>),
    Brains(Box<brains::Brains>),
}

impl Default for KitPlayer {
    fn default() -> KitPlayer {
        match Kit::attached(read_file).mind {
            Mind::Tree(program) => KitPlayer::Tree(Box::new(tree::Trees::new(program))),
            Mind::Brains { impulses, players } => KitPlayer::Brains(Box::new(brains::Brains::new(&impulses, &players))),
        }
    }
}

impl Team for KitPlayer {
    fn describe() -> Description {
        let Kit { name, author, wants_advice, .. } = Kit::attached(read_file);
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

export_team!(KitPlayer);
