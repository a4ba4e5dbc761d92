//! The glue behind [`export_duel_team!`](crate::export_duel_team). Nothing here is for teams to call.

use super::bindings::exports::touchline::api::duel_team::Mode;
pub use super::bindings::exports::touchline::api::duel_team::{Description, Event, Guest};
use super::{PackedCommand, Team, View};

pub type Slot<T> = crate::slot::Slot<T, PackedCommand>;
pub type Reply = crate::slot::Reply<PackedCommand>;
pub const NO_COMMAND: PackedCommand = [0; 4];

/// Makes a [`Team`](crate::duel::Team) of the duel the team of this component.
#[macro_export]
macro_rules! export_duel_team {
    ($team:ty) => {
        $crate::export_packed!($team, duel, export_duel, "touchline:api/duel-team@1.0.0#tick");
    };
}

pub fn describe<T: Team>() -> Description {
    let super::Description { name, author, modes } = T::describe();
    let modes = modes.into_iter().map(|mode| [Mode::Football, Mode::Volley, Mode::Basket][mode as usize]);
    Description { name, author, modes: modes.collect() }
}

pub fn notify<T: Team>(slot: &Slot<T>, event: Event) {
    slot.tell(|team| match event {
        Event::MatchStart => team.match_start(),
        Event::PointStart => team.point_start(),
        Event::PointWon => team.point_won(),
        Event::PointLost => team.point_lost(),
        Event::MatchEnd => team.match_end(),
    });
}

#[inline(always)]
pub fn tick<T: Team>(slot: &Slot<T>, view: &[u8]) -> *const Reply {
    slot.answer(view, |team, words| team.play(&View::unpack(words)).pack())
}
