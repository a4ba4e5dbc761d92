//! The interpreter inside every tree and impulse team of gridiron. It is not a team until `touchline build` has
//! attached a kit to it.

mod tree;

use touchline_kit::{Kit, Mind};
use touchline_sdk::gridiron::Description;
use touchline_sdk::gridiron::impulse::{Brain, Sense};
use touchline_sdk::gridiron::keys::Turn;
use touchline_sdk::gridiron::prelude::*;
use touchline_sdk::host::{explain, read_file};

use crate::tree::Tree;

/// To `explain`, and in a kit, the defenders are numbered on from the offence.
const PLAYERS: usize = ATTACKERS + DEFENDERS;

enum KitPlayer {
    Tree(Box<Tree>),
    Brains(Vec<Brain>),
}

impl Default for KitPlayer {
    fn default() -> KitPlayer {
        match Kit::attached(read_file).mind {
            Mind::Tree(program) => KitPlayer::Tree(Box::new(Tree::new(program))),
            Mind::Brains { impulses, players } => {
                let add = |brain: Brain, &(number, weight): &(usize, f32)| {
                    let trained = &impulses[number];
                    brain.with_own(trained.impulse(), Sense::NAMED[trained.sense].1, trained.range, weight)
                };
                let brains = players.iter().map(|player| player.impulses.iter().fold(Brain::new(player.join()), add));
                KitPlayer::Brains(brains.collect())
            }
        }
    }
}

impl Team for KitPlayer {
    fn describe() -> Description {
        let Kit { name, author, .. } = Kit::attached(read_file);
        Description { name, author }
    }

    fn attack(&mut self, view: &View) -> [Vec2; ATTACKERS] {
        self.directions(view, &view.play.offence, 0)
    }

    fn defend(&mut self, view: &View) -> [Vec2; DEFENDERS] {
        self.directions(view, &view.play.defence, ATTACKERS)
    }

    /// Those who go off have nothing to say, and the rest will say it afresh.
    fn point_start(&mut self) {
        (0..PLAYERS).for_each(|player| explain(player as u8, &[]));
        if let KitPlayer::Tree(tree) = self {
            tree.told = Default::default();
        }
    }
}

impl KitPlayer {
    fn directions<const COUNT: usize>(&mut self, view: &View, ours: &[Player; COUNT], first: usize) -> [Vec2; COUNT] {
        std::array::from_fn(|number| {
            let (me, player) = (&ours[number], first + number);
            match self {
                KitPlayer::Tree(tree) => tree.direction(&Turn { view, number, me }, player),
                KitPlayer::Brains(brains) => {
                    let direction = brains[player].run(&view.play, me);
                    explain(player as u8, &brains[player].explanation());
                    direction
                }
            }
        })
    }
}

export_gridiron_team!(KitPlayer);
