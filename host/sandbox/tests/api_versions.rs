//! A game whose world changed between two versions of the API: teams of both load, and meet.

use std::borrow::Borrow;

use serde::{Deserialize, Serialize};
use touchline_match::scene::{Area, Backdrop, Scene};
use touchline_match::{About, Ending, Event, Game, Never, NoOptions, Options, Referee, Rules, Seed, Setup, Side};
use touchline_sandbox::binding::{Api, Function, Host, PlainDescription, PlainEvent, World};
use touchline_sandbox::{
    Bundled, Compiler, Component, Config, Hosted, Limits, MatchSpec, PlayOptions, Plugin, Registry, Sandbox, TeamSpec,
};
use wasmtime::{Result, Store};

static REGISTRY: Registry = Registry::new(&[Plugin::of::<Bid>()]);

/// The higher number scores.
#[derive(Clone, Serialize, Deserialize)]
struct Bid {}

/// Version 2 passes plain numbers, where version 1 passed bytes.
#[derive(Default)]
struct Numbers;

impl Game for Bid {
    const ABOUT: &About = &About {
        name: "bid",
        summary: "",
        modes: &[],
        versions: &[1],
        tick_rate: 1,
        ending: Ending::FirstTo,
        goals: 9,
        ticks: |_| 9,
        statistics: &[],
    };

    type Options = NoOptions;
    type TeamOptions = NoOptions;
    type View = u32;
    type Command = u32;
    type Input = Never;
    type Event = Never;

    fn start(_: &Setup<Bid>, _: &mut Referee<Never>) -> Bid {
        Bid {}
    }

    fn observe(&self, _: Side, referee: &Referee<Never>) -> impl Borrow<u32> {
        referee.tick()
    }

    fn step(&mut self, bids: &[u32; 2], referee: &mut Referee<Never>) {
        referee.digest(bytemuck::bytes_of(bids));
        Side::BOTH.into_iter().filter(|&side| bids[side] > bids[side.other()]).for_each(|side| referee.goal(side));
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop { area: Area::Grid { columns: 1, rows: 1 }, shapes: Vec::new() }
    }

    fn scene(&self, _: &[u32; 2]) -> Scene {
        Scene::default()
    }
}

impl Hosted for Bid {
    const APIS: &[Api<Bid>] = &[Api::packed("1.0.0"), Api::of::<Numbers>("2.0.0")];
    const BUNDLED: &[Bundled] = &[Bundled { name: "nobody", about: "", bytes: &[] }];
}

impl World<Bid> for Numbers {
    const PLAY: &str = "bid";

    type Description = PlainDescription;
    type Event = PlainEvent;
    type Question = (u32,);
    type Answer = (u32,);

    fn wit(version: &str) -> String {
        format!(
            "package touchline:api@{version};
            world bid {{ import host; export bid-team; }}
            interface bid-team {{
                record description {{ name: string, author: string }}
                enum event {{ match-start, point-start, point-won, point-lost, match-end }}
                describe: func() -> description;
                notify: func(event: event);
                bid: func(tick: u32) -> u32;
            }}"
        )
    }

    fn event(&mut self, _: &u32, event: &Event<Never>) -> Option<PlainEvent> {
        PlainEvent::of(event)
    }

    fn play(store: &mut Store<Host>, bid: &Function<Bid, Numbers>, tick: &u32) -> Result<u32> {
        Ok(bid.call(store, (*tick,))?.0)
    }
}

/// A core module that logs on each event. Memory holds a reply at 16, which points to the number 2.
fn module(game: &str, version: &str, play: &str, signature_and_body: &str) -> Vec<u8> {
    let export = |name: &str| format!("(export \"touchline:api/{game}-team@{version}#{name}\")");
    let (describe, notify, play) = (export("describe"), export("notify"), export(play));
    let text = format!(
        r#"(module
            (import "touchline:api/host@{version}" "log" (func $log (param i32 i32)))
            (memory (export "memory") 1)
            (data (i32.const 16) "\18\00\00\00\04\00\00\00\02\00\00\00{version}\n")
            (func (export "cabi_realloc") (param i32 i32 i32 i32) (result i32) (i32.const 64))
            (func {describe} (result i32) (i32.const 0))
            (func {notify} (param i32) (call $log (i32.const 28) (i32.const 6)))
            (func {play} {signature_and_body}))"#
    );
    wat::parse_str(text).unwrap()
}

#[test]
fn each_component_is_called_under_its_own_version() {
    let always_two = module("bid", "1.0.0", "tick", "(param i32 i32) (result i32) (i32.const 16)");
    let the_tick = module("bid", "2.0.0", "bid", "(param i32) (result i32) (local.get 0)");
    let components = [always_two, the_tick].map(|module| Component::new(REGISTRY, module).unwrap());
    assert_eq!(components.each_ref().map(Component::api_version), ["1.0.0", "2.0.0"]);

    let folder = tempfile::tempdir().unwrap();
    let sandbox = || Sandbox::new(REGISTRY, Config::new(folder.path().join("cache"), Compiler::InProcess)).unwrap();
    components.iter().for_each(|component| drop(sandbox().load(component).unwrap()));
    // Another sandbox has only the compiled code to tell the versions by.
    let sandbox = sandbox();
    let [old, new] = components.each_ref().map(|component| sandbox.find(component.hash()).unwrap());
    let spec = MatchSpec {
        from: None,
        rules: Bid::ABOUT.standard_rules(),
        limits: Limits::STANDARD,
        options: Options::default(),
        seed: Seed::default(),
        teams: components.each_ref().map(|component| TeamSpec::plain(component.hash())),
        inputs: Vec::new(),
    };
    let played = sandbox.play(&spec, [&old, &new], PlayOptions::default()).unwrap();
    assert_eq!((played.outcome.score, played.outcome.faults), ([2, 6], Vec::new()));
    assert_eq!(played.reports.map(|report| report.log.lines().remove(0).text), ["1.0.0", "2.0.0"]);

    let later = MatchSpec { rules: Rules { version: 2, ..spec.rules.clone() }, ..spec };
    let refusal = sandbox.play(&later, [&old, &new], PlayOptions::default()).unwrap_err();
    assert_eq!(refusal.reason, "bid has no rules version 2 in this Touchline, which has only 1");
}

#[test]
fn an_unknown_version_or_game_is_refused_by_name() {
    let refusal = |game, version| Component::new(REGISTRY, module(game, version, "bid", "")).err().unwrap().to_string();
    assert_eq!(
        refusal("bid", "1.1.0"),
        "is built for version 1.1.0 of the team API, and this Touchline has 1.0.0 and 2.0.0"
    );
    assert_eq!(refusal("chess", "1.0.0"), "plays \"chess\", and this Touchline has no such game");
}
