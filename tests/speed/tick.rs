//! A whole tick beside the floor: two calls passing 320 bytes into a component that does nothing.

use std::hint::black_box;
use std::time::Instant;

use anyhow::Result;
use touchline_game::Seed;
use touchline_league::{Choices, League};
use touchline_sandbox::{Compiler, Config, Sandbox, Viewing};
use touchline_store::Store;
use wasmtime::component::{Component, Linker, TypedFunc};

use crate::median;

const ROUNDS: u64 = 41;
const FLOOR_TICKS: u32 = 20_000;

const IDLE: &str = r#"(component
    (core module $idle
        (memory (export "memory") 1)
        (func (export "realloc") (param i32 i32 i32 i32) (result i32) i32.const 0)
        (func (export "tick") (param i32 i32)))
    (core instance $idle (instantiate $idle))
    (func (export "tick") (param "view" (list u8))
        (canon lift (core func $idle "tick") (memory (core memory $idle "memory")) (realloc (core func $idle "realloc")))))"#;

pub fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let sandbox =
        Sandbox::new(Config::new(scratch.path().join("cache"), Compiler::InProcess)).map_err(anyhow::Error::msg)?;
    let league = League::new(Store::new(scratch.path().join("unused.db"))?, sandbox);
    let mut floor = Floor::new().map_err(anyhow::Error::msg)?;

    println!("{:<24}{:>10}{:>10}{:>9}", "a whole tick", "tick", "floor", "ratio");
    for (team, target) in [("chaser", "  (target 3, goal 2)"), ("playbook", ""), ("planner", "")] {
        // The two alternate, so that whatever else the machine is doing weighs on both.
        let (mut ticks, mut floors) = (Vec::new(), Vec::new());
        for seed in 0..ROUNDS {
            floors.push(floor.nanoseconds().map_err(anyhow::Error::msg)?);
            ticks.push(nanoseconds(&league, team, Seed::from_bits(seed))?);
        }
        let ratio = median(ticks.iter().zip(&floors).map(|(tick, floor)| tick / floor).collect());
        let pairing = format!("{team} v {team}");
        println!("{pairing:<24}{:>7.0} ns{:>7.0} ns{ratio:>7.2} ×{target}", median(ticks), median(floors));
    }
    Ok(())
}

/// A whole match, instantiation and hooks included, divided by its ticks.
fn nanoseconds(league: &League, team: &str, seed: Seed) -> Result<f64> {
    let playable = league.friendly(&[team.parse()?, team.parse()?], &Choices::default(), seed)?;
    let started = Instant::now();
    let outcome = league.play(&playable, Viewing::default())?.outcome;
    anyhow::ensure!(outcome.faults.is_empty(), "{team} forfeited");
    Ok(started.elapsed().as_nanos() as f64 / f64::from(outcome.ticks))
}

struct Floor([(wasmtime::Store<()>, Tick); 2]);

type Tick = TypedFunc<(&'static [u8],), ()>;

impl Floor {
    fn new() -> wasmtime::Result<Floor> {
        let engine = touchline_sandbox::engine()?;
        let component = Component::new(&engine, wat::parse_str(IDLE)?)?;
        let instantiate = || {
            let mut store = wasmtime::Store::new(&engine, ());
            store.set_fuel(u64::MAX / 2)?;
            store.set_epoch_deadline(1);
            let tick = Linker::new(&engine).instantiate(&mut store, &component)?.get_typed_func(&mut store, "tick")?;
            wasmtime::Result::<_>::Ok((store, tick))
        };
        Ok(Floor([instantiate()?, instantiate()?]))
    }

    fn nanoseconds(&mut self) -> wasmtime::Result<f64> {
        let started = Instant::now();
        for _ in 0..FLOOR_TICKS {
            for (store, tick) in &mut self.0 {
                tick.call(store, (black_box(&[0; 320]),))?;
            }
        }
        Ok(started.elapsed().as_nanos() as f64 / f64::from(FLOOR_TICKS))
    }
}
