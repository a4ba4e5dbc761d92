//! The `football-tools` imports: each checks its arguments, asks the game, and charges for the work.

use touchline_match::FaultKind;
use touchline_sandbox::binding::{
    BYTE, CALL, Caller, Host, ITEM, InBulk, add_drawing, charge, interface, offend, unpack,
};
use wasmtime::Result;
use wasmtime::component::{Linker, WasmList};

use super::imports::{Imports, Outlook};
use super::translate::{self, wit};
use crate::football::ball::Ball;
use crate::football::look_ahead::{self, Passer, Sample};
use crate::football::model::{Plan, Work, World};
use crate::football::pitch::SQUAD;
use crate::football::strategy::Strategy;
use crate::football::vec2::Vec2;
use crate::football::{playbook, scene};
use crate::roll_out::{add_roll_out, hand_back};

/// The fuel for each tick that a ball is followed. Changing a price changes the sandbox's meter.
const BALL_TICK: u64 = 15;
/// For each tick that a ball is followed and raced by all eight players.
const RACE_TICK: u64 = 60;
/// For working out the sightings of one.
const SNAPSHOT: u64 = 3000;
/// For each tick of a roll-out.
const MODEL_TICK: u64 = 400;
/// For working out both teams' views of a world.
const VIEWS: u64 = 600;

/// So many worlds can be imagined, one inside another.
const DEEPEST: usize = 32;

/// The playbook does not say how far it followed each kick, so it is charged for a typical one.
const TYPICAL_KICK_TICKS: u64 = 40;
const PLAYBOOK_CHOICE: u64 = playbook::KICKS_WEIGHED * TYPICAL_KICK_TICKS * RACE_TICK;

pub(super) fn add_to_linker(linker: &mut Linker<Host>, version: &str) -> Result<()> {
    let mut tools = linker.instance(&interface("football-tools", version))?;
    tools.func_wrap("ball-path", |store, ()| {
        let team = imports(&store);
        let path = look_ahead::ball_path(team.view().ball, team.model());
        hand_over(store, path)
    })?;
    tools.func_wrap("player-path", |store, (player,): (u8,)| {
        let path = look_ahead::player_path(imports(&store).view(), one_of(2 * SQUAD, player)?);
        hand_over(store, path)
    })?;
    tools.func_wrap("kick-path", |store, (origin, kick): (wit::Vec2, wit::Kick)| {
        let team = imports(&store);
        let path = look_ahead::ball_path(kicked(team, origin, kick), team.model());
        hand_over(store, path)
    })?;
    tools.func_wrap("look-ahead", flights)?;
    tools.func_wrap("evaluate-passes", evaluate_passes)?;
    tools.func_wrap("race", race)?;
    tools.func_wrap("playbook", follow_playbook)?;
    tools.func_wrap("snapshots", |store, (player,): (u8,)| {
        let kept = imports(&store).snapshots.of(one_of(SQUAD, player)?);
        let snapshots: Vec<wit::Snapshot> = kept.iter().map(Into::into).collect();
        charge(store, CALL + SNAPSHOT * snapshots.len() as u64)?;
        Ok((snapshots,))
    })?;
    tools.func_wrap("advice-log", |store, ()| {
        let thoughts =
            Vec::from_iter(imports(&store).advice.iter().map(|(tick, advice)| translate::thought(*tick, advice)));
        charge(store, thoughts.iter().fold(CALL, |fuel, thought| fuel + ITEM + BYTE * thought.reasoning.len() as u64))?;
        Ok((thoughts,))
    })?;
    tools.func_wrap("copy-world", |store, ()| {
        let world = World::of(imports(&store).view());
        hand_back(store, bytemuck::bytes_of(&world), 0)
    })?;
    tools.func_wrap("imagine", imagine)?;
    tools.func_wrap("wake", |mut store, ()| {
        store.data_mut().world_mut::<Imports>().imagined.pop();
        charge(store, CALL)
    })?;
    add_roll_out(&mut tools, roll_out)?;
    add_drawing(&mut tools, |host, [x, y]| scene::point(Vec2::new(x, y), host.world::<Imports>().side()), 1.0)
}

fn imports<'a>(store: &'a Caller<'_>) -> &'a Imports {
    store.data().world()
}

fn kicked(imports: &Imports, origin: wit::Vec2, kick: wit::Kick) -> Ball {
    look_ahead::kicked_from(origin.into(), &kick.into(), imports.view(), imports.model())
}

type Answers<T> = Result<(Vec<InBulk<T>>,)>;

fn flights(mut store: Caller<'_>, (origin, kicks): (wit::Vec2, Vec<wit::Kick>)) -> Answers<wit::Flight> {
    charge(&mut store, CALL + ITEM * kicks.len() as u64)?;
    let team = imports(&store);
    let flights =
        Vec::from_iter(kicks.into_iter().map(|kick| look_ahead::flight(kicked(team, origin, kick), team.model())));
    charge(store, BALL_TICK * flights.iter().map(|flight| u64::from(flight.ticks)).sum::<u64>())?;
    Ok((flights.into_iter().map(|flight| InBulk(flight.into())).collect(),))
}

fn evaluate_passes(mut store: Caller<'_>, (player, kicks): (u8, Vec<wit::Kick>)) -> Answers<wit::Pass> {
    charge(&mut store, CALL + 2 * ITEM * kicks.len() as u64)?;
    let team = imports(&store);
    let passer = Passer::new(team.view(), team.model(), one_of(SQUAD, player)?);
    let passes = passer.evaluate(&Vec::from_iter(kicks.into_iter().map(Into::into)));
    charge(store, RACE_TICK * passes.iter().map(|pass| u64::from(pass.flight.ticks)).sum::<u64>())?;
    Ok((passes.into_iter().map(|pass| InBulk(pass.into())).collect(),))
}

fn race(store: Caller<'_>, (): ()) -> Answers<Option<wit::Meeting>> {
    let team = imports(&store);
    let meetings = look_ahead::race(team.view(), team.model());
    let fuel = CALL + ITEM * meetings.len() as u64 + RACE_TICK * u64::from(team.view().flight().ticks);
    charge(store, fuel)?;
    let numbered = meetings.into_iter().enumerate();
    Ok(
        (numbered
            .map(|(number, meeting)| InBulk(meeting.map(|one| translate::meeting(one, number / SQUAD))))
            .collect(),),
    )
}

type PackedCommand = (f32, f32, f32, f32, f32, f32, u32);

fn follow_playbook(store: Caller<'_>, (player, strategy): (u8, wit::Strategy)) -> Result<(PackedCommand,)> {
    let (team, player) = (imports(&store), one_of(SQUAD, player)?);
    let command = playbook::command(team.view(), team.model(), player, Strategy::ALL[strategy as usize]);
    charge(store, CALL + ITEM + if command.action().is_some() { PLAYBOOK_CHOICE } else { 0 })?;
    let words: [u32; 7] = bytemuck::cast(command);
    let float = |at: usize| f32::from_bits(words[at]);
    Ok(((float(0), float(1), float(2), float(3), float(4), float(5), words[6]),))
}

fn imagine(mut store: Caller<'_>, (world, as_them): (WasmList<u8>, bool)) -> Result<(Vec<u8>,)> {
    let world: World = unpack(&store, &world, "a world")?;
    let team: &mut Imports = store.data_mut().world_mut();
    if team.imagined.len() == DEEPEST {
        return offend(FaultKind::Contract, format!("it imagined more than {DEEPEST} worlds, one inside another"));
    }
    let view = world.views(team.view(), team.model())[usize::from(as_them)];
    team.imagined.push(Outlook { view, is_turned: team.outlook().is_turned != as_them });
    hand_back(store, view.packed(), VIEWS + BALL_TICK * u64::from(view.flight().ticks))
}

fn roll_out(host: &Host, world: &World, plan: &Plan) -> (World, u64) {
    let team: &Imports = host.world();
    let (end, Work { ticks, views, steered, choices }) = world.roll_out(plan, team.view(), team.models());
    (end, MODEL_TICK * ticks + VIEWS * views + ITEM * steered + PLAYBOOK_CHOICE * choices)
}

fn hand_over(store: Caller<'_>, path: Vec<Sample>) -> Result<(Vec<wit::Sample>,)> {
    let ticks = path.last().map_or(0, |sample| sample.ticks);
    charge(store, CALL + ITEM * path.len() as u64 + BALL_TICK * u64::from(ticks))?;
    Ok((path.into_iter().map(Into::into).collect(),))
}

fn one_of(players: usize, number: u8) -> Result<usize> {
    if usize::from(number) >= players {
        return offend(
            FaultKind::Contract,
            format!("it asked about player {number}, but only 0 to {} will do", players - 1),
        );
    }
    Ok(number.into())
}
