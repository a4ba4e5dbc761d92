//! The `football-tools` imports: each checks its arguments, asks the game, and charges for the work.

use touchline_match::FaultKind;
use touchline_match::football::look_ahead::{self, Passer, Sample};
use touchline_match::football::pitch::SQUAD;
use touchline_match::football::snapshot::Album;
use touchline_match::football::{Ball, BallModel, Strategy, View, playbook};
use wasmtime::Result;

use super::wit::touchline::api::football_tools as wit;
use super::{Colour, Drawing, Linker, Shape, translate};
use crate::charges::{BALL_TICK, BYTE, CALL, ITEM, RACE_TICK, SNAPSHOT, charge};
use crate::host::charge_text;
use crate::offence::offend;
use crate::worlds::interface;

/// More than this on one tick are dropped.
const DRAWINGS: usize = 200;
const DRAWN_CHARACTERS: usize = 80;
/// The playbook does not say how far it followed each kick, so it is charged for a typical one.
const TYPICAL_KICK_TICKS: u64 = 40;

/// What the imports answer from.
pub(crate) struct Scene {
    pub view: View,
    /// The team's predictor, in its own frame.
    pub model: BallModel,
    pub drawings: Vec<Drawing>,
    pub album: Album,
    pub thoughts: Vec<wit::Thought>,
}

type Caller<'a> = crate::host::Caller<'a, Scene>;

impl Default for Scene {
    fn default() -> Scene {
        Scene {
            view: View::default(),
            model: BallModel::STANDARD,
            drawings: Vec::new(),
            album: Album::default(),
            thoughts: Vec::new(),
        }
    }
}

impl Scene {
    fn kicked(&self, origin: wit::Vec2, kick: wit::Kick) -> Ball {
        look_ahead::kicked_from(origin.into(), &kick.into(), &self.view, &self.model)
    }
}

pub(super) fn add_to_linker(linker: &mut Linker) -> Result<()> {
    let mut tools = linker.instance(&interface("football-tools"))?;
    tools.func_wrap("ball-path", |store, ()| {
        let scene = &store.data().scene;
        let path = look_ahead::ball_path(scene.view.ball, &scene.model);
        hand_over(store, path)
    })?;
    tools.func_wrap("player-path", |store, (player,): (u8,)| {
        let path = look_ahead::player_path(&store.data().scene.view, one_of(2 * SQUAD, player)?);
        hand_over(store, path)
    })?;
    tools.func_wrap("kick-path", |store, (origin, kick): (wit::Vec2, wit::Kick)| {
        let scene = &store.data().scene;
        let path = look_ahead::ball_path(scene.kicked(origin, kick), &scene.model);
        hand_over(store, path)
    })?;
    tools.func_wrap("look-ahead", flights)?;
    tools.func_wrap("evaluate-passes", evaluate_passes)?;
    tools.func_wrap("race", race)?;
    tools.func_wrap("playbook", follow_playbook)?;
    tools.func_wrap("snapshots", |store, (player,): (u8,)| {
        let kept = store.data().scene.album.of(one_of(SQUAD, player)?);
        let snapshots: Vec<wit::Snapshot> = kept.iter().map(Into::into).collect();
        charge(store, CALL + SNAPSHOT * snapshots.len() as u64)?;
        Ok((snapshots,))
    })?;
    tools.func_wrap("advice-log", |store, ()| {
        let thoughts = store.data().scene.thoughts.clone();
        charge(store, thoughts.iter().fold(CALL, |fuel, thought| fuel + ITEM + BYTE * thought.reasoning.len() as u64))?;
        Ok((thoughts,))
    })?;

    tools.func_wrap("draw-line", |store, (start, end, colour): (wit::Vec2, wit::Vec2, Colour)| {
        draw(store, Shape::Line { start: start.into(), end: end.into() }, colour)
    })?;
    tools.func_wrap("draw-circle", |store, (centre, radius, colour): (wit::Vec2, f32, Colour)| {
        draw(store, Shape::Circle { centre: centre.into(), radius }, colour)
    })?;
    tools.func_wrap("draw-text", |mut store, (at, text, colour): (wit::Vec2, String, Colour)| {
        charge_text(&mut store, &text)?;
        draw(store, Shape::Text { at: at.into(), text: text.chars().take(DRAWN_CHARACTERS).collect() }, colour)
    })
}

fn flights(mut store: Caller<'_>, (origin, kicks): (wit::Vec2, Vec<wit::Kick>)) -> Result<(Vec<wit::Flight>,)> {
    charge(&mut store, CALL + ITEM * kicks.len() as u64)?;
    let scene = &store.data().scene;
    let flights: Vec<wit::Flight> =
        kicks.into_iter().map(|kick| look_ahead::flight(scene.kicked(origin, kick), &scene.model).into()).collect();
    charge(store, BALL_TICK * flights.iter().map(|flight| u64::from(flight.ticks)).sum::<u64>())?;
    Ok((flights,))
}

fn evaluate_passes(mut store: Caller<'_>, (player, kicks): (u8, Vec<wit::Kick>)) -> Result<(Vec<wit::Pass>,)> {
    charge(&mut store, CALL + 2 * ITEM * kicks.len() as u64)?;
    let scene = &store.data().scene;
    let passer = Passer::new(&scene.view, &scene.model, one_of(SQUAD, player)?);
    let passes: Vec<wit::Pass> = kicks.into_iter().map(|kick| passer.evaluate(&kick.into()).into()).collect();
    charge(store, RACE_TICK * passes.iter().map(|pass| u64::from(pass.flight.ticks)).sum::<u64>())?;
    Ok((passes,))
}

fn race(store: Caller<'_>, (): ()) -> Result<(Vec<Option<wit::Meeting>>,)> {
    let scene = &store.data().scene;
    let meetings = look_ahead::race(&scene.view, &scene.model);
    let fuel = CALL + ITEM * meetings.len() as u64 + RACE_TICK * u64::from(scene.view.flight().ticks);
    charge(store, fuel)?;
    let numbered = meetings.into_iter().enumerate();
    Ok((numbered.map(|(number, meeting)| Some(translate::meeting(meeting?, number / SQUAD))).collect(),))
}

type PackedCommand = (f32, f32, f32, f32, f32, f32, u32);

fn follow_playbook(store: Caller<'_>, (player, strategy): (u8, wit::Strategy)) -> Result<(PackedCommand,)> {
    let (scene, player) = (&store.data().scene, one_of(SQUAD, player)?);
    let command = playbook::command(&scene.view, &scene.model, player, Strategy::ALL[strategy as usize]);
    let kicks = if command.action().is_some() { playbook::KICKS_WEIGHED } else { 0 };
    charge(store, CALL + ITEM + kicks * TYPICAL_KICK_TICKS * RACE_TICK)?;
    let words: [u32; 7] = bytemuck::cast(command);
    let float = |at: usize| f32::from_bits(words[at]);
    Ok(((float(0), float(1), float(2), float(3), float(4), float(5), words[6]),))
}

fn hand_over(store: Caller<'_>, path: Vec<Sample>) -> Result<(Vec<wit::Sample>,)> {
    let ticks = path.last().map_or(0, |sample| sample.ticks);
    charge(store, CALL + ITEM * path.len() as u64 + BALL_TICK * u64::from(ticks))?;
    Ok((path.into_iter().map(Into::into).collect(),))
}

fn draw(mut store: Caller<'_>, shape: Shape, colour: Colour) -> Result<()> {
    let drawings = &mut store.data_mut().scene.drawings;
    if drawings.len() < DRAWINGS && shape.is_finite() {
        drawings.push(Drawing { shape, colour });
    }
    charge(store, CALL)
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
