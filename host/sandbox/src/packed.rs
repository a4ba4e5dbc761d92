//! The world of a game that needs no imports of its own: a tick takes the bytes of its view, and
//! returns the bytes of its command.

use bytemuck::Pod;
use touchline_match::{Event, FaultKind, Game};
use wasmtime::component::{ComponentType, Lift, Lower, TypedFunc, WasmList};
use wasmtime::{Result, Store};

use crate::host::{Caller, Host};
use crate::offence::offend;
use crate::report::Description;
use crate::world::{Function, World};

#[derive(Default)]
pub struct Packed;

/// `record description { name: string, author: string }`
#[derive(ComponentType, Lift)]
#[component(record)]
pub struct PlainDescription {
    name: String,
    author: String,
}

/// The events that every game has, as a WIT `enum`.
#[derive(Clone, Copy, ComponentType, Lower)]
#[component(enum)]
#[repr(u8)]
pub enum PlainEvent {
    #[component(name = "match-start")]
    MatchStart,
    #[component(name = "point-start")]
    PointStart,
    #[component(name = "point-won")]
    PointWon,
    #[component(name = "point-lost")]
    PointLost,
    #[component(name = "match-end")]
    MatchEnd,
}

impl<G: Game> World<G> for Packed {
    const PLAY: &str = "tick";

    type Description = PlainDescription;
    type Event = PlainEvent;
    type Question = (&'static [u8],);
    type Answer = (WasmList<u8>,);

    fn wit(version: &str) -> String {
        let game = G::ABOUT.name;
        format!(
            "package touchline:api@{version};
            world {game} {{ import host; export {game}-team; }}
            interface {game}-team {{
                record description {{ name: string, author: string }}
                enum event {{ match-start, point-start, point-won, point-lost, match-end }}
                describe: func() -> description;
                notify: func(event: event);
                tick: func(view: list<u8>) -> list<u8>;
            }}"
        )
    }

    fn event(&mut self, _: &G::View, event: &Event<G::Event>) -> Option<PlainEvent> {
        PlainEvent::of(event)
    }

    fn play(store: &mut Store<Host>, tick: &Function<G, Packed>, view: &G::View) -> Result<G::Command> {
        call_packed(store, tick, bytemuck::bytes_of(view), "a command is")
    }
}

/// Reads the reply in place. `reply_is` goes before the right size in the fault for a wrong one.
#[inline]
pub fn call_packed<Reply: Pod>(
    store: &mut Store<Host>,
    tick: &TypedFunc<(&[u8],), (WasmList<u8>,)>,
    view: &[u8],
    reply_is: &str,
) -> Result<Reply> {
    let (reply,) = tick.call(&mut *store, (view,))?;
    bytemuck::try_pod_read_unaligned(reply.as_le_slice(&*store)).or_else(|_| {
        let (got, wanted) = (reply.len(), size_of::<Reply>());
        offend(FaultKind::Contract, format!("`tick` returned {got} bytes, but {reply_is} {wanted}"))
    })
}

/// Reads an import's packed argument. `what` names it in the fault for one of the wrong size.
#[inline]
pub fn unpack<T: Pod>(store: &Caller<'_>, bytes: &WasmList<u8>, what: &str) -> Result<T> {
    bytemuck::try_pod_read_unaligned(bytes.as_le_slice(store)).or_else(|_| {
        offend(FaultKind::Contract, format!("it passed {} bytes as {what}, which is {}", bytes.len(), size_of::<T>()))
    })
}

impl PlainEvent {
    /// None for an event of the game's own.
    pub fn of<X>(event: &Event<X>) -> Option<PlainEvent> {
        match event {
            Event::MatchStart => Some(PlainEvent::MatchStart),
            Event::PointStart => Some(PlainEvent::PointStart),
            Event::PointWon => Some(PlainEvent::PointWon),
            Event::PointLost => Some(PlainEvent::PointLost),
            Event::MatchEnd => Some(PlainEvent::MatchEnd),
            Event::Own(_) => None,
        }
    }
}

impl From<PlainDescription> for Description {
    fn from(PlainDescription { name, author }: PlainDescription) -> Description {
        Description { name, author, ..Description::default() }
    }
}
