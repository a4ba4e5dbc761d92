//! The promises that need no record to compare with.

use super::fields::Fields;
use super::trial::{Failure, Trial};
use crate::any::{AnyGame, AnyMatch};
use crate::luck::{Luck, Seed, Stream};
use crate::rules::Rules;
use crate::scene::Shape;
use crate::side::Side;

const SEEDS: u64 = 4;
/// Random play runs for as long as the rules allow, but the other checks stop here.
const LONGEST: u32 = 6000;
/// A prime, so that copies are made at every phase of whatever repeats in a game.
const COPY_EVERY: u32 = 97;

type Check = fn(&AnyGame, &Rules, Luck) -> Result<(), Failure>;

const CHECKS: [(&str, Check); 6] = [
    ("the same spec gives the same digest", repeats),
    ("swapping ends and luck mirrors the match", mirrors),
    ("a clone plays on identically", clones),
    ("a saved state plays on identically", saves),
    ("a position plays on as its match did", positions),
    ("any bytes are survived as commands", survives),
];

/// Runs the suite on every mode and version of a game.
pub fn check(game: &AnyGame) -> Result<(), Failure> {
    let lucks = || (0..SEEDS).map(|seed| (seed, Luck::new(Seed::from_bits(seed))));
    for rules in game.about.variants() {
        let broke = |promise: &str, Failure(how)| Failure(format!("{rules} breaks \"{promise}\": {how}"));
        ends(game, &rules, lucks().map(|(_, luck)| luck)).map_err(|failure| broke("random play ends", failure))?;
        let short = Rules { ticks: rules.ticks.min(LONGEST), ..rules.clone() };
        for ((promise, check), (seed, luck)) in CHECKS.iter().flat_map(|check| lucks().map(move |luck| (check, luck))) {
            check(game, &short, luck)
                .map_err(|Failure(how)| broke(promise, Failure(format!("with seed {seed}, {how}"))))?;
        }
    }
    Ok(())
}

/// With some goals, or the other checks would never see a second point.
fn ends(game: &AnyGame, rules: &Rules, lucks: impl Iterator<Item = Luck>) -> Result<(), Failure> {
    let mut goals = 0;
    for luck in lucks {
        let mut trial = Trial::start(game, rules, luck)?;
        while !trial.state.is_over() {
            let before = trial.state.digest();
            trial.step();
            ensure(trial.state.digest() != before, || {
                format!("tick {} adds nothing to the digest", trial.state.tick())
            })?;
        }
        let outcome = trial.state.outcome();
        ensure(outcome.score.iter().all(|&score| score <= rules.goals), || "a team scores after it has won".into())?;
        for statistic in game.about.statistics {
            let is_counted = outcome.stats.iter().all(|stats| stats.counts.contains_key(statistic.key));
            ensure(is_counted, || format!("the statistic `{}` is not counted", statistic.key))?;
        }
        goals += outcome.goals.len();
    }
    ensure(goals > 0, || "nobody ever scores, so `random_command` must try harder".into())
}

fn repeats(game: &AnyGame, rules: &Rules, luck: Luck) -> Result<(), Failure> {
    follow(&mut Trial::start(game, rules, luck)?, Trial::start(game, rules, luck)?, u32::MAX)
}

fn mirrors(game: &AnyGame, rules: &Rules, luck: Luck) -> Result<(), Failure> {
    let (mut trial, mut mirror) = (Trial::start(game, rules, luck)?, Trial::start(game, rules, luck.mirrored())?);
    while !trial.state.is_over() {
        let (one, other, tick) = (&trial.state, &mirror.state, trial.state.tick());
        for side in Side::BOTH {
            let acts = one.acting().includes(side);
            ensure(acts == other.acting().includes(side.other()), || format!("another team acts on tick {tick}"))?;
            let byte = one.view(side).into_iter().zip(other.view(side.other())).position(|(one, other)| one != other);
            byte.map_or(Ok(()), |at| Err(Failure(format!("byte {at} of the {side} view differs on tick {tick}"))))?;
        }
        trial.step();
        mirror.step();
    }
    let (outcome, mut swapped) = (trial.state.outcome(), mirror.state.outcome());
    swapped.score.reverse();
    swapped.stats.reverse();
    ensure(outcome.score == swapped.score, || format!("the score is {:?}, then {:?}", outcome.score, swapped.score))?;
    ensure(outcome.stats == swapped.stats, || {
        format!("the statistics are {:?}, then {:?}", outcome.stats, swapped.stats)
    })
}

fn clones(game: &AnyGame, rules: &Rules, luck: Luck) -> Result<(), Failure> {
    copies(Trial::start(game, rules, luck)?, |state| Ok(state.boxed_clone()))
}

fn saves(game: &AnyGame, rules: &Rules, luck: Luck) -> Result<(), Failure> {
    copies(Trial::start(game, rules, luck)?, |state| reload(game, state))
}

/// Its digest and statistics start afresh, so it is the views that are compared.
fn positions(game: &AnyGame, rules: &Rules, luck: Luck) -> Result<(), Failure> {
    let mut trial = Trial::start(game, rules, luck)?;
    while !trial.state.is_over() {
        let (tick, mut placed) = (trial.state.tick(), Trial::start(game, rules, luck)?.state);
        placed.place(&trial.state.position()).map_err(|flaw| Failure(format!("tick {tick} is refused: {flaw}")))?;
        let mut twin = trial.with(placed);
        while !trial.state.is_over() && trial.state.tick() < tick + COPY_EVERY {
            trial.step();
            twin.step();
            let is_same = Side::BOTH.iter().all(|&side| trial.state.view(side) == twin.state.view(side));
            ensure(is_same, || format!("from tick {tick}, tick {} is seen otherwise", trial.state.tick()))?;
        }
    }
    Ok(())
}

/// Whatever they are, the match goes on, and can still be drawn and saved.
fn survives(game: &AnyGame, rules: &Rules, luck: Luck) -> Result<(), Failure> {
    let mut trial = Trial::start(game, rules, luck)?;
    ensure(trial.state.backdrop().shapes.iter().all(Shape::is_finite), || "the backdrop cannot be drawn".into())?;
    while !trial.state.is_over() {
        // Between bursts the play is sensible, which gets the noise to the ball.
        trial.step_with(|state, side, chance| {
            state.command_at_random(side, chance);
            if state.tick() % 200 >= 100 {
                spoil(state.command(side), chance);
            }
        });
        let tick = trial.state.tick();
        ensure(trial.state.scene().shapes.iter().all(Shape::is_finite), || format!("tick {tick} cannot be drawn"))?;
        if tick.is_multiple_of(COPY_EVERY) {
            reload(game, &*trial.state)?;
        }
    }
    Ok(())
}

/// Replaces about half of the words, each by any bits or by a number that arithmetic is apt to trip on.
fn spoil(command: &mut [u8], chance: &mut Stream) {
    const ODD: [f32; 8] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e-45, 0.0, -0.0];
    for word in command.chunks_mut(4) {
        let bits = match chance.below(6) {
            0 => ODD[chance.below(8) as usize].to_bits(),
            1 => [u32::MAX, i32::MAX as u32, 0x8080_8080][chance.below(3) as usize],
            2 => chance.bits() as u32,
            _ => continue,
        };
        word.copy_from_slice(&bits.to_le_bytes()[..word.len()]);
    }
}

fn reload(game: &AnyGame, state: &dyn AnyMatch) -> Result<Box<dyn AnyMatch>, Failure> {
    game.load(&state.save()).map_err(|error| Failure(format!("tick {} does not load: {error}", state.tick())))
}

fn copies(mut trial: Trial, copy: impl Fn(&dyn AnyMatch) -> Result<Box<dyn AnyMatch>, Failure>) -> Result<(), Failure> {
    while !trial.state.is_over() {
        let twin = trial.with(copy(&*trial.state)?);
        follow(&mut trial, twin, COPY_EVERY)?;
    }
    Ok(())
}

/// Plays two copies of a match side by side, for so many ticks at most.
fn follow(trial: &mut Trial, mut twin: Trial, ticks: u32) -> Result<(), Failure> {
    for _ in 0..ticks {
        if trial.state.is_over() {
            break;
        }
        trial.step();
        twin.step();
        let (one, other) = (&*trial.state, &*twin.state);
        let is_same =
            one.digest() == other.digest() && Side::BOTH.iter().all(|&side| one.view(side) == other.view(side));
        ensure(is_same, || difference(one, other))?;
    }
    ensure(trial.state.outcome() == twin.state.outcome(), || difference(&*trial.state, &*twin.state))
}

fn difference(one: &dyn AnyMatch, other: &dyn AnyMatch) -> String {
    let (tick, one, other) = (one.tick(), Fields::of(one), Fields::of(other));
    match one.names().into_iter().find(|name| one.get(name) != other.get(name)) {
        Some(name) => format!("tick {tick} first differs, in `{name}`: {} and {}", one.get(&name), other.get(&name)),
        None => format!("tick {tick} first differs, in something that is not saved"),
    }
}

fn ensure(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Failure> {
    if holds { Ok(()) } else { Err(Failure(otherwise())) }
}
