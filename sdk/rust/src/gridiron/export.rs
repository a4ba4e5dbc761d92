//! The glue behind [`export_gridiron_team!`](crate::export_gridiron_team). Nothing here is for teams to call.

pub use super::bindings::exports::touchline::api::gridiron_team::{Description, Event, Guest};
use super::{PackedCommand, PackedView, Team, View, pack_command};

pub type Slot<T> = crate::slot::Slot<T, PackedCommand>;
pub type Reply = crate::slot::Reply<PackedCommand>;
pub const NO_COMMAND: PackedCommand = [[0.0; 2]; _];

/// Makes a [`Team`](crate::gridiron::Team) of gridiron the team of this component.
#[macro_export]
macro_rules! export_gridiron_team {
    ($team:ty) => {
        $crate::export_packed!($team, gridiron, export_gridiron, "touchline:api/gridiron-team@1.0.0#tick");
    };
}

pub fn describe<T: Team>() -> Description {
    T::describe()
}

pub fn notify<T: Team>(slot: &Slot<T>, event: Event) {
    slot.tell(match event {
        Event::MatchStart => T::match_start,
        Event::PointStart => T::point_start,
        Event::PointWon => T::point_won,
        Event::PointLost => T::point_lost,
        Event::MatchEnd => T::match_end,
    });
}

#[inline(always)]
pub fn tick<T: Team>(slot: &Slot<T>, view: &[u8]) -> *const Reply {
    slot.answer(view, |team, words: &[u32; size_of::<PackedView>() / 4]| {
        let view = View::unpack(words.as_chunks().0.try_into().expect("it has that many rows"));
        if view.is_attacking { pack_command(team.attack(&view)) } else { pack_command(team.defend(&view)) }
    })
}
