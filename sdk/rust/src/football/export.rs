//! The glue behind [`export_team!`](crate::export_team). Nothing here is for teams to call.

use std::cell::RefCell;
use std::mem::ManuallyDrop;

use super::{Team, View, command, view};
pub use crate::bindings::exports::touchline::api::football_team::{Description, Event, Guest};
use crate::host::report_panics;

/// Makes a [`Team`](crate::football::Team) the team of this component.
#[macro_export]
macro_rules! export_team {
    ($team:ty) => {
        const _: () = {
            use $crate::football::export::{Description, Event, Guest, Reply, Slot};

    ::std::thread_local!(static SLOT: Slot<$team> = const { Slot::new() });

            struct Exported;

            impl Guest for Exported {
                fn describe() -> Description {
                    <$team as $crate::football::Team>::describe()
                }

                fn notify(event: Event) {
                    SLOT.with(|slot| slot.notify(event));
                }
            }

            #[unsafe(export_name = "touchline:api/football-team@1.0.0#tick")]
            unsafe extern "C" fn tick(view: *mut u8, length: usize) -> *const Reply {
                // SAFETY: the canonical ABI passes a list that it allocated with `cabi_realloc`.
                let view = unsafe { ::std::vec::Vec::from_raw_parts(view, length, length) };
                SLOT.with(|slot| slot.tick(&view))
            }

    $crate::bindings::export_football!(Exported with_types_in $crate::bindings);
        };
    };
}

/// Holds the team, and the reply that the host reads after `tick` has returned.
pub struct Slot<T> {
    /// Never dropped, which spares each tick a thread-local's check for that.
    team: RefCell<ManuallyDrop<Option<T>>>,
    reply: RefCell<Reply>,
}

/// A `list<u8>` as the canonical ABI returns it, followed by its contents.
#[repr(C)]
pub struct Reply {
    start: *const [command::Packed; 4],
    length: usize,
    commands: [command::Packed; 4],
}

impl<T: Team> Slot<T> {
    #[expect(clippy::new_without_default, reason = "it is only made in a constant")]
    pub const fn new() -> Slot<T> {
        let reply = Reply { start: std::ptr::null(), length: size_of::<[command::Packed; 4]>(), commands: [[0; 7]; 4] };
        Slot { team: RefCell::new(ManuallyDrop::new(None)), reply: RefCell::new(reply) }
    }

    pub fn notify(&self, event: Event) {
        let mut team = self.team.borrow_mut();
        let team = team.get_or_insert_with(|| {
            report_panics();
            T::default()
        });
        match event {
            Event::MatchStart => team.match_start(),
            Event::PointStart => team.point_start(),
            Event::PointWon => team.point_won(),
            Event::PointLost => team.point_lost(),
            Event::Advice(advice) => team.advice(&advice),
            Event::MatchEnd(score) => team.match_end(score),
        }
    }

    #[inline(always)]
    pub fn tick(&self, view: &[u8]) -> *const Reply {
        assert!(view.len() == size_of::<view::Packed>(), "the view has the size that the contract gives it");
        // SAFETY: the size is right, and any bytes are valid words.
        let words = unsafe { view.as_ptr().cast::<view::Packed>().read_unaligned() };
        let mut team = self.team.borrow_mut();
        let [a, b, c, d] = team.as_mut().expect("the match has started").play(&View::unpack(&words));

        let mut reply = self.reply.borrow_mut();
        reply.commands = [a.pack(), b.pack(), c.pack(), d.pack()];
        reply.start = &raw const reply.commands;
        self.reply.as_ptr()
    }
}
