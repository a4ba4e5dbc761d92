//! The glue behind [`export_duel_team!`](crate::export_duel_team). Nothing here is for teams to call.

use super::{Description, PackedCommand, Team, View};
use crate::abi::{List, reply};

pub type Slot<T> = crate::slot::Slot<T, PackedCommand>;
pub type Reply = crate::slot::Reply<PackedCommand>;
pub const NO_COMMAND: PackedCommand = [0; 4];

/// Makes a [`Team`](crate::duel::Team) of the duel the team of this component.
#[macro_export]
macro_rules! export_duel_team {
    ($team:ty) => {
        $crate::export_packed!($team, duel);
    };
}

pub fn describe<T: Team>() -> *const u8 {
    let Description { name, author, modes } = T::describe();
    reply(
        [name.into_bytes(), author.into_bytes(), modes.into_iter().map(|mode| mode as u8).collect()].map(List::leaked),
    )
}

/// # Safety
/// `event` must be the host's.
pub unsafe fn notify<T: Team>(slot: &Slot<T>, event: u32) {
    slot.tell([T::match_start, T::point_start, T::point_won, T::point_lost, T::match_end][event as usize]);
}

#[inline(always)]
pub fn tick<T: Team>(slot: &Slot<T>, view: &[u8]) -> *const Reply {
    slot.answer(view, |team, words| team.play(&View::unpack(words)).pack())
}
