//! The glue behind [`export_team!`](crate::export_team). Nothing here is for teams to call.

use super::{Advice, Description, Score, Strategy, Team, View, command};
use crate::abi::{List, reply};

pub type Slot<T> = crate::slot::Slot<T, [command::Packed; 4]>;
pub type Reply = crate::slot::Reply<[command::Packed; 4]>;
pub const NO_COMMAND: [command::Packed; 4] = [[0; 7]; 4];

/// Makes a [`Team`](crate::football::Team) the team of this component.
#[macro_export]
macro_rules! export_team {
    ($team:ty) => {
        $crate::export_packed!($team, football, first, second, words, length);
    };
}

pub fn describe<T: Team>() -> *const u8 {
    #[repr(C)]
    struct Fields([List<u8>; 2], bool);

    let Description { name, author, wants_advice } = T::describe();
    reply(Fields([name, author].map(List::leaked), wants_advice))
}

/// An event arrives flattened: its case, then the fields of whichever case it is.
///
/// # Safety
/// The arguments must be the host's.
pub unsafe fn notify<T: Team>(slot: &Slot<T>, event: u32, first: usize, second: usize, words: usize, length: usize) {
    slot.tell(|team| match event {
        0 => team.match_start(),
        1 => team.point_start(),
        2 => team.point_won(),
        3 => team.point_lost(),
        4 => {
            // SAFETY: the last two fields of advice are a string.
            let reasoning = unsafe { List::passed(std::ptr::with_exposed_provenance_mut(words), length) }.into_string();
            team.advice(&Advice { player: first as u8, strategy: Strategy::ALL[second], reasoning });
        }
        _ => team.match_end(Score { us: first as u32, them: second as u32 }),
    });
}

#[inline(always)]
pub fn tick<T: Team>(slot: &Slot<T>, view: &[u8]) -> *const Reply {
    slot.answer(view, |team, words| {
        let [a, b, c, d] = team.play(&View::unpack(words));
        [a.pack(), b.pack(), c.pack(), d.pack()]
    })
}
