//! The glue behind [`export_team!`](crate::export_team). Nothing here is for teams to call.

use super::{Team, View, command};
pub use crate::bindings::exports::touchline::api::football_team::{Description, Event, Guest};

pub type Slot<T> = crate::slot::Slot<T, [command::Packed; 4]>;
pub type Reply = crate::slot::Reply<[command::Packed; 4]>;

/// Makes a [`Team`](crate::football::Team) the team of this component.
#[macro_export]
macro_rules! export_team {
    ($team:ty) => {
        const _: () = {
            use $crate::football::export::{self, Description, Event, Guest, Reply, Slot};

    ::std::thread_local!(static SLOT: Slot<$team> = const { Slot::new([[0; 7]; 4]) });

            struct Exported;

            impl Guest for Exported {
                fn describe() -> Description {
                    <$team as $crate::football::Team>::describe()
                }

                fn notify(event: Event) {
                    SLOT.with(|slot| export::notify(slot, event));
                }
            }

            #[unsafe(export_name = "touchline:api/football-team@1.0.0#tick")]
            unsafe extern "C" fn tick(view: *mut u8, length: usize) -> *const Reply {
                // SAFETY: the canonical ABI passes a list that it allocated with `cabi_realloc`.
                let view = unsafe { ::std::vec::Vec::from_raw_parts(view, length, length) };
                SLOT.with(|slot| export::tick(slot, &view))
            }

    $crate::bindings::export_football!(Exported with_types_in $crate::bindings);
        };
    };
}

pub fn notify<T: Team>(slot: &Slot<T>, event: Event) {
    slot.tell(|team| match event {
        Event::MatchStart => team.match_start(),
        Event::PointStart => team.point_start(),
        Event::PointWon => team.point_won(),
        Event::PointLost => team.point_lost(),
        Event::Advice(advice) => team.advice(&advice),
        Event::MatchEnd(score) => team.match_end(score),
    });
}

#[inline(always)]
pub fn tick<T: Team>(slot: &Slot<T>, view: &[u8]) -> *const Reply {
    slot.answer(view, |team, words| {
        let [a, b, c, d] = team.play(&View::unpack(words));
        [a.pack(), b.pack(), c.pack(), d.pack()]
    })
}
