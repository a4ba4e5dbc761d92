//! One team in every language: each sees the same view, can call the same imports, and is told of the same events.

use std::fs;

use serde_json::json;
use touchline_games::REGISTRY;
use touchline_games::football::{Advice, Football, Instruction, Strategy, View};
use touchline_league::Choices;
use touchline_match::scene::{Figure, Shape};
use touchline_match::{Digest, Input, Seed, Side};
use touchline_sandbox::{Component, Frame, LogEntry, PlayOptions};

use crate::arena::{Arena, Ran, assert_has, checkout};
use crate::teams;

/// What is added to the name of a team in Rust, for each of its twins.
const TWINS: [&str; 3] = ["-c", "-python", "-js"];

struct Case {
    team: &'static str,
    opponent: &'static str,
    side: Side,
    /// Of its second drawing, if that is around the scene's last piece.
    circle: Option<f32>,
    /// Parts of its log.
    says: &'static [&'static str],
}

const CASES: [Case; 3] = [
    Case {
        team: "parity",
        opponent: "angles",
        side: Side::Right,
        circle: None,
        says: &[
            "start 3 9 ",
            "\npoint\n",
            "\nwon\n",
            "\nlost\n",
            "\nadvice 2 6 go wide, señor\n",
            "\nend ",
            "\nnobody\n",
            "\nsaw ",
            "\nthought 50 2 6 go wide, señor\n",
            "\nfuel falls\n",
        ],
    },
    Case {
        team: "duel_parity",
        opponent: "duel-rookie",
        side: Side::Left,
        circle: Some(50.0),
        says: &[
            "start 3\npoint\nmatch 0 9000000 0 0 5000 1000\nball 0 ",
            " 0 400 350000\nplayer 6929 -3450 0 0 -1000 0 0\n",
            "\nflags 2000 0 0 0\nplayer -6929 ",
            "\nmoment 10000 ",
            "\nlost\n",
            "\nend",
        ],
    },
    Case {
        team: "gridiron_parity",
        opponent: "gridiron-brains",
        side: Side::Left,
        circle: Some(14.0),
        says: &[
            "start 3\nplay\nmatch 0 0 0 10000 0 0\nyards ",
            " 99000 -5000 0 0\nplayer 26000 80000 0 0 649 0\n",
            " 500 1000\n",
            "\nwon\n",
            "\nend",
        ],
    },
];

#[derive(PartialEq)]
struct Seen {
    log: Vec<LogEntry>,
    digest: Digest,
    drawings: Vec<Shape>,
    /// Of football.
    views: Vec<View>,
}

impl Case {
    fn play(&self, component: Vec<u8>) -> Seen {
        let arena = Arena::new().with(&[self.opponent]);
        arena.write("twin.wasm", component);
        let (league, mut teams) = (arena.league(), [arena.team("twin", ":offset=3"), arena.team(self.opponent, "")]);
        teams.swap(0, self.side as usize);
        let mut playable = league.matches().between(&teams, &Choices::default(), Seed::from_bits(4)).unwrap();
        if playable.plugin.name() == "football" {
            let advice = Advice { player: 2, strategy: Strategy::WingPlay, reasoning: "go wide, señor".into() };
            let order = |sector: u8| Instruction::Order(sector.try_into().unwrap());
            let inputs = [(30, order(5)), (31, order(6)), (50, Instruction::Advice(advice))];
            playable.spec.inputs = inputs.map(|(tick, instruction)| Input::new(tick, self.side, &instruction)).into();
        }
        let (mut drawings, mut views) = (Vec::new(), Vec::new());
        let mut spectator = |Frame { state, shown, .. }: Frame<'_>| {
            let drawn = &shown[self.side].drawings;
            if let (Some(circle), Some(Figure::Circle { at, radius }), false) =
                (self.circle, drawn.get(1).map(|shape| &shape.figure), state.is_over())
                && let Figure::Piece { at: place, .. } = state.scene().shapes.pop().unwrap().figure
            {
                assert_eq!((*at, *radius), (place, circle));
            }
            drawings.extend_from_slice(drawn);
            views.extend(state.of::<Football>().map(|state| state.game().views()[self.side]));
        };
        let options = PlayOptions { spectator: Some(&mut spectator), ..PlayOptions::default() };
        let played = league.matches().play(&playable, options).unwrap();
        assert_eq!(played.outcome.faults, []);
        Seen { log: played.reports[self.side].log.lines(), digest: played.outcome.digest, drawings, views }
    }
}

impl Seen {
    fn text(&self) -> String {
        Vec::from_iter(self.log.iter().map(|line| line.text.as_str())).join("\n")
    }

    #[track_caller]
    fn assert_is(&self, other: &Seen, name: &str) {
        self.log.iter().zip(&other.log).for_each(|(line, same)| assert_eq!(line, same, "{name}"));
        assert!(self == other, "{name}");
    }
}

#[test]
fn the_four_languages_have_the_same_view_commands_hooks_and_imports() {
    for case in &CASES {
        let rust = case.play(teams::bytes(case.team));
        assert_has(&rust.text(), case.says);
        assert!(!rust.drawings.is_empty());
        for twin in TWINS.map(|twin| format!("{}{twin}", case.team)) {
            case.play(teams::bytes(&twin)).assert_is(&rust, &twin);
        }
    }
}

#[test]
fn the_interpreters_in_the_binary_play_as_their_sources_do() {
    let arena = Arena::new();
    for language in ["js", "python"] {
        let built = Ran::of(arena.program(checkout(&format!("sdk/{language}/build"))).arg("fresh.wasm"));
        assert_eq!(built.code, Some(0), "{}", built.stderr);
        let fresh = fs::read(arena.path("fresh.wasm")).unwrap();
        for case in &CASES {
            let team = Component::new(REGISTRY, teams::bytes(&format!("{}-{language}", case.team))).unwrap();
            let stale = format!("run `teams/build {language}`");
            case.play(teams::with_code(&team, fresh.clone())).assert_is(&case.play(team.bytes().into()), &stale);
        }
    }
}

#[test]
fn each_language_says_its_modes_and_checks_its_answer() {
    for team in ["", "-c", "-python", "-js"].map(|twin| format!("duel_parity{twin}")) {
        let arena = Arena::new().with(&[&team]);
        arena.refuses(&format!("match {team}.wasm duel-pro --mode football"), &["only volley and basket"]);
    }
    let arena = Arena::new().with(&["gridiron_parity-python"]);
    let played = arena.json("match gridiron_parity-python.wasm:short=1 gridiron-brains");
    assert_has(&played["faults"][0].to_string(), &["attack must return a list of 7 Vec2", "Parity.attack (team.py:"]);
    assert_eq!(played["score"], json!([0, 10]));
}

#[test]
fn what_a_football_team_sees_is_what_the_host_meant() {
    let seen = CASES[0].play(teams::bytes("parity"));
    let (text, Seen { drawings, views, .. }) = (seen.text(), seen);
    assert_eq!(drawings.len(), 3 * views.len().div_ceil(37));
    let view = &views[74];
    let numbers = |label: &str, values: &[f32]| {
        values.iter().fold(label.to_owned(), |line, &value| format!("{line} {}", (f64::from(value) * 1000.0) as i64))
    };
    let (ball, flight) = (view.ball, view.flight());
    let mut expected = vec![
        numbers("match", &[74.0, 10_800.0, 0.0, 0.0, 7.0]),
        numbers("ball", &[ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y, ball.height, ball.climb]),
        numbers(
            "more",
            &[0.0, 8.0, view.last_touch().map_or(-1.0, |player| player as f32), view.ticks_to_nudge as f32],
        ),
        numbers("flight", &[flight.end.x, flight.end.y, flight.ticks as f32, flight.fate as u8 as f32]),
    ];
    for player in 0..8 {
        let (position, velocity, point) = (view.position(player), view.velocity(player), view.meeting_point(player));
        let own = Some(player).filter(|&player| player < 4);
        let (sector, ticks) = own
            .and_then(|own| view.order(own))
            .map_or((-1.0, 0.0), |(sector, ticks)| (u8::from(sector).into(), ticks.into()));
        let strategy = own.and_then(|own| view.strategy(own)).map_or(-1.0, |strategy| strategy as u8 as f32);
        let confidence = view.interception(player).map_or(-1.0, |interception| interception.confidence);
        expected.extend([
            numbers(
                "player",
                &[player as f32, (player % 4).min(2) as f32, position.x, position.y, velocity.x, velocity.y],
            ),
            numbers(
                "chance",
                &[
                    view.wait[player],
                    view.can_play(player).into(),
                    point.x,
                    point.y,
                    view.ticks_to_ball(player),
                    confidence,
                ],
            ),
            numbers("plan", &[view.ticks_to_end[player], strategy, sector, ticks]),
        ]);
    }
    assert_eq!((1..4).filter_map(|player| view.order(player)).count(), 2);
    assert_has(&text, &[&expected.join("\n")]);
}
