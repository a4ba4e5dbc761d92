//! The glue behind [`export_gridiron_team!`](crate::export_gridiron_team). Nothing here is for teams to call.

use super::{Description, PackedCommand, PackedView, Team, View, pack_command};
use crate::abi::{List, reply};

pub type Slot<T> = crate::slot::Slot<T, PackedCommand>;
pub type Reply = crate::slot::Reply<PackedCommand>;
pub const NO_COMMAND: PackedCommand = [[0.0; 2]; _];

/// Makes a [`Team`](crate::gridiron::Team) of gridiron the team of this component.
#[macro_export]
macro_rules! export_gridiron_team {
    ($team:ty) => {
        $crate::export_packed!($team, gridiron);
    };
}

pub fn describe<T: Team>() -> *const u8 {
    let Description { name, author } = T::describe();
    reply([name, author].map(List::<u8>::leaked))
}

/// # Safety
/// `event` must be the host's.
pub unsafe fn notify<T: Team>(slot: &Slot<T>, event: u32) {
    slot.tell([T::match_start, T::point_start, T::point_won, T::point_lost, T::match_end][event as usize]);
}

#[inline(always)]
pub fn tick<T: Team>(slot: &Slot<T>, view: &[u8]) -> *const Reply {
    slot.answer(view, |team, words: &[u32; size_of::<PackedView>() / 4]| {
        let view = View::unpack(words.as_chunks().0.try_into().expect("it has that many rows"));
        if view.is_attacking { pack_command(team.attack(&view)) } else { pack_command(team.defend(&view)) }
    })
}
