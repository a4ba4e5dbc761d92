//! What the glue of every game whose tick is packed has in common. Nothing here is for teams to call.

use std::cell::RefCell;
use std::mem::ManuallyDrop;

use crate::host::report_panics;

/// Holds the team, and the reply that the host reads after `tick` has returned.
pub struct Slot<Team, Commands> {
    /// Never dropped, which spares each tick a thread-local's check for that.
    team: RefCell<ManuallyDrop<Option<Team>>>,
    reply: RefCell<Reply<Commands>>,
}

/// A `list<u8>` as the canonical ABI returns it, followed by its contents.
#[repr(C)]
pub struct Reply<Commands> {
    start: *const Commands,
    length: usize,
    commands: Commands,
}

impl<Team: Default, Commands> Slot<Team, Commands> {
    pub const fn new(commands: Commands) -> Slot<Team, Commands> {
        let reply = Reply { start: std::ptr::null(), length: size_of::<Commands>(), commands };
        Slot { team: RefCell::new(ManuallyDrop::new(None)), reply: RefCell::new(reply) }
    }

    /// The team is made for its first event.
    pub(crate) fn tell(&self, hook: impl FnOnce(&mut Team)) {
        hook(self.team.borrow_mut().get_or_insert_with(|| {
            report_panics();
            Team::default()
        }));
    }

    /// `play` gets the view as `WORDS` words.
    #[inline(always)]
    pub(crate) fn answer<const WORDS: usize>(
        &self,
        view: &[u8],
        play: impl FnOnce(&mut Team, &[u32; WORDS]) -> Commands,
    ) -> *const Reply<Commands> {
        assert!(view.len() == 4 * WORDS, "the view has the size that the contract gives it");
        // SAFETY: the size is right, and any bytes are valid words.
        let words = unsafe { view.as_ptr().cast::<[u32; WORDS]>().read_unaligned() };
        let commands = play(self.team.borrow_mut().as_mut().expect("the match has started"), &words);

        let mut reply = self.reply.borrow_mut();
        reply.commands = commands;
        reply.start = &raw const reply.commands;
        self.reply.as_ptr()
    }
}

/// The exports of a game whose `export` module has `describe`, `notify` and `tick`. The names are those of the
/// fields that an event has besides its case.
#[doc(hidden)]
#[macro_export]
macro_rules! export_packed {
    ($team:ty, $game:ident $(, $field:ident)*) => {
        const _: () = {
            use $crate::$game::export::{self, Reply, Slot};

            ::std::thread_local!(static SLOT: Slot<$team> = const { Slot::new(export::NO_COMMAND) });

            #[unsafe(export_name = ::std::concat!("touchline:api/", ::std::stringify!($game), "-team@1.0.0#describe"))]
            extern "C" fn describe() -> *const u8 {
                export::describe::<$team>()
            }

            #[unsafe(export_name = ::std::concat!("touchline:api/", ::std::stringify!($game), "-team@1.0.0#notify"))]
            unsafe extern "C" fn notify(event: u32 $(, $field: usize)*) {
                // SAFETY: these are the host's own arguments.
                SLOT.with(|slot| unsafe { export::notify(slot, event $(, $field)*) });
            }

            #[unsafe(export_name = ::std::concat!("touchline:api/", ::std::stringify!($game), "-team@1.0.0#tick"))]
            unsafe extern "C" fn tick(view: *mut u8, length: usize) -> *const Reply {
                // SAFETY: likewise.
                let view = unsafe { $crate::abi::List::passed(view, length) }.into_vec();
                SLOT.with(|slot| export::tick(slot, &view))
            }
        };
    };
}
