//! The `football-tools` interface.

use super::records::{Flight, Kick, Meeting, Pass, Sample, Sighting, Snapshot, Strategy, Subject, Thought, Vec2};
use crate::abi::{List, Maybe, answer, imports};

#[repr(C)]
struct RawPass(Flight, [Maybe<Meeting>; 2], f32);

#[repr(C)]
struct RawSighting(Subject, Maybe<u8>, [Vec2; 2], f32);

#[repr(C)]
struct RawSnapshot(u32, List<RawSighting>);

#[repr(C)]
struct RawThought(u32, u8, Strategy, List<u8>);

/// A packed command: its six numbers, and its codes.
#[repr(C)]
pub struct Played(pub [f32; 6], pub [u8; 4]);

imports! {
    "touchline:api/football-tools@1.0.0":
    "ball-path" fn host_ball_path(path: *mut List<Sample>);
    "player-path" fn host_player_path(player: u32, path: *mut List<Sample>);
    "kick-path" fn host_kick_path(x: f32, y: f32, dx: f32, dy: f32, power: f32, lift: bool, path: *mut List<Sample>);
    "look-ahead" fn host_look_ahead(x: f32, y: f32, kicks: *const Kick, count: usize, flights: *mut List<Flight>);
    "evaluate-passes" fn host_evaluate_passes(player: u32, kicks: *const Kick, count: usize, all: *mut List<RawPass>);
    "race" fn host_race(meetings: *mut List<Maybe<Meeting>>);
    "playbook" fn host_playbook(player: u32, strategy: u32, command: *mut Played);
    "snapshots" fn host_snapshots(player: u32, snapshots: *mut List<RawSnapshot>);
    "advice-log" fn host_advice_log(thoughts: *mut List<RawThought>);
}

pub fn ball_path() -> Vec<Sample> {
    answer!(host_ball_path()).into_vec()
}

pub fn player_path(player: u8) -> Vec<Sample> {
    answer!(host_player_path(player.into())).into_vec()
}

pub fn kick_path(origin: Vec2, Kick { direction, power, lift }: Kick) -> Vec<Sample> {
    answer!(host_kick_path(origin.x, origin.y, direction.x, direction.y, power, lift)).into_vec()
}

pub fn look_ahead(origin: Vec2, kicks: &[Kick]) -> Vec<Flight> {
    answer!(host_look_ahead(origin.x, origin.y, kicks.as_ptr(), kicks.len())).into_vec()
}

pub fn evaluate_passes(player: u8, kicks: &[Kick]) -> Vec<Pass> {
    let passes = answer!(host_evaluate_passes(player.into(), kicks.as_ptr(), kicks.len()));
    converted(passes, |RawPass(flight, [ours, theirs], margin)| Pass {
        flight,
        ours: ours.into_option(),
        theirs: theirs.into_option(),
        margin,
    })
}

pub fn race() -> Vec<Option<Meeting>> {
    converted(answer!(host_race()), Maybe::into_option)
}

pub fn playbook(player: u8, strategy: Strategy) -> Played {
    answer!(host_playbook(player.into(), strategy as u32))
}

pub fn snapshots(player: u8) -> Vec<Snapshot> {
    let sighting = |RawSighting(subject, player, [centre, size], distance)| Sighting {
        subject,
        player: player.into_option(),
        centre,
        size,
        distance,
    };
    let snapshots = answer!(host_snapshots(player.into()));
    converted(snapshots, |RawSnapshot(tick, sightings)| Snapshot { tick, sightings: converted(sightings, sighting) })
}

pub fn advice_log() -> Vec<Thought> {
    converted(answer!(host_advice_log()), |RawThought(tick, player, strategy, reasoning)| Thought {
        tick,
        player,
        strategy,
        reasoning: reasoning.into_string(),
    })
}

fn converted<Raw, T>(list: List<Raw>, convert: impl Fn(Raw) -> T) -> Vec<T> {
    list.into_vec().into_iter().map(convert).collect()
}
