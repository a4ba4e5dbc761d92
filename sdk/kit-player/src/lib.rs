//! The interpreter inside every tree and impulse team. It is not a team until `touchline build` has
//! attached a kit to it.

mod brains;
mod knowledge;
mod tree;

use touchline_kit::{Kit, Mind};
use touchline_sdk::football::Description;
use touchline_sdk::prelude::*;

enum KitPlayer {
    Tree(tree::Trees),
    Brains(Box<brains::Brains>),
}

impl Default for KitPlayer {
    fn default() -> KitPlayer {
        match attached().mind {
            Mind::Tree(program) => KitPlayer::Tree(tree::Trees::new(program)),
            Mind::Brains { impulses, players } => KitPlayer::Brains(Box::new(brains::Brains::new(&impulses, players))),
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

#[expect(unsafe_code, reason = "the kit is in memory that the compiler does not know of")]
fn attached() -> Kit {
    unsafe extern "C" {
        /// The linker's name for the end of the memory that the module started with.
        static __heap_end: u8;
    }
    let start = (&raw const __heap_end).addr();
    // SAFETY: `touchline build` adds pages there, with a length and then that many bytes. The allocator
    // takes only what is below them and what `memory.grow` gives, which is above.
    let bytes = unsafe {
        let length = std::ptr::with_exposed_provenance::<u32>(start).read();
        std::slice::from_raw_parts(std::ptr::with_exposed_provenance(start + 4), length as usize)
    };
    Kit::from_bytes(bytes).expect("the kit was made for this player")
}

export_team!(KitPlayer);
