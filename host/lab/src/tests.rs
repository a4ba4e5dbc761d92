use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use touchline_games::football::pitch::THEIR_GOAL;
use touchline_games::football::{
    Action, Advice, BallModel, Command, Commands, Curve, Effects, Football, Kick, Options, TeamOptions, Vec2, View,
    Zone, look_ahead,
};
use touchline_match::{Controller, Event, Game, Luck, Match, Outside, Rules, Seed, Setup, Side, Stoppage};

use crate::{Benchmark, Errors, TEMPLATES, TOLERANCE, Template, parse, schema};

fn model(text: &str) -> BallModel {
    parse("a.json", text.as_bytes()).unwrap().algorithm.model
}

/// `fields` are all but the name, and start on line 2. Each problem has its severity and all of its words.
#[track_caller]
fn check(fields: &str, expected: &[&[&str]]) {
    let problems = parse("a.json", format!("{{\"name\": \"A\",\n{fields}}}").as_bytes());
    let problems = problems.map_or_else(|problems| problems.0, |loaded| loaded.warnings);
    let said = Vec::from_iter(problems.iter().map(|problem| format!("{:?} {problem}", problem.severity)));
    assert_eq!(said.len(), expected.len(), "{said:#?}");
    for (said, words) in said.iter().zip(expected) {
        words.iter().for_each(|word| assert!(said.contains(word), "{word:?} is not in {said}"));
    }
}

#[test]
fn the_default_and_an_empty_file_are_the_standard_ball() {
    assert_eq!(TEMPLATES[0].load().algorithm.model, BallModel::STANDARD);
    assert_eq!(model(r#"{"name": "A", "parameters": {}, "environment": null}"#), BallModel::STANDARD);
}

#[test]
fn every_template_loads_without_a_warning_and_changes_the_ball() {
    let physics = TEMPLATES[0].load().algorithm;
    for template in &TEMPLATES[1..] {
        let loaded = template.load();
        assert_eq!(
            (loaded.warnings.as_slice(), loaded.algorithm.name.to_lowercase().as_str()),
            (&[][..], template.name)
        );
        assert!(Benchmark::new(&physics, Seed::default(), TOLERANCE).score(&loaded.algorithm).errors.mean_error > 1.0);
    }
}

#[test]
fn the_committed_schema_is_the_current_one() {
    let committed: Value = serde_json::from_str(include_str!("../../../algorithms/schema.json")).unwrap();
    assert_eq!(committed, schema(), "run `touchline lab schema > algorithms/schema.json`");
}

#[test]
fn a_file_as_people_save_it_gives_every_field_in_the_engines_units() {
    let text = r#"{ // A comment.
        name: 'Muddy corner',
        "parameters": { "friction": 0.93, "timeStep": 0.05, "maxPredictionTime": 4, "bounceEnergyLoss": .7, "stopThreshold": 0.3, },
        "customFriction": { "type": "Quadratic", "coefficients": [0.92, -1e-3] }, /* Another. */
        "environment": { "windEnabled": true, "windVx": 0.6, "windVy": -0.3,
            "surfaceFrictionZones": [{ "x1": 250, "y1": 0, "x2": 0, "y2": 150, "frictionMultiplier": 1.5 },] },
        "ballPhysics": { "mass": 1.2, "radius": 9, "spinDecay": 0.25, "magnusEffect": true },
    }"#;
    let effects = Some(Effects {
        curve: Some(Curve::Quadratic([0.92, -0.001])),
        zones: vec![Zone { low: Vec2::new(-500.0, -300.0), high: Vec2::new(-250.0, -150.0), multiplier: 1.5 }],
        wind: Vec2::new(0.6 / 60.0, -0.3 / 60.0),
        spin_decay: Some(0.25),
    });
    let (friction, bounce, stop_below, radius, mass) = (0.93, 0.7, 0.3, 9.0, 1.2);
    let expected = BallModel { friction, bounce, stop_below, radius, mass, sample_ticks: 3, horizon: 240, effects };
    assert_eq!(model(text), expected);
    assert_eq!(model(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), expected);
}

#[test]
fn all_errors_are_given_at_once_with_line_field_value_and_range() {
    check(
        "\"parameters\": {\n\"friction\": 94,\n\"timeStep\": 0,\n\"maxPredictionTime\": 3000,\n\"stopThreshold\": \"0,5\"},\n\
         \"ballPhysics\": {\"mass\": NaN, \"magnusEffect\": \"True\"}",
        &[
            &["Error a.json:3: parameters.friction is 94", "between 0 and 1", "did you mean 0.94?"],
            &["Error a.json:4: parameters.timeStep is 0", "above 0 and up to 1"],
            &["Error a.json:5", "up to 10", "did you mean 3?"],
            &["Error a.json:6", "is \"0,5\"", "0.5, without quotes"],
            &["Error a.json:7: ballPhysics.mass is NaN"],
            &["Error a.json:7", "true, without quotes"],
        ],
    );
    check("", &[&["Error a.json:1: parameters is missing"]]);
    check("\"parameters\": {\"friction\": 0,94}", &[&["Error a.json:2: 0,94 has a comma", "write 0.94"]]);
    check("“parameters”: {}", &[&["Error a.json:2: this is not JSON", "a curly quote"]]);
    check("\"parameters\": {\"friction\": 0.9,\n\"friction\": 0.8}", &[&["Error a.json:3", "on line 2 too"]]);
    let curve = |fields| format!("\"parameters\": {{}}, \"customFriction\": {{{fields}}}");
    check(&curve(r#""type": "lineer", "coefficients": [1, 0]"#), &[&["Error", "did you mean \"linear\"?"]]);
    check(&curve(r#""type": "piecewise", "coefficients": [1, 0]"#), &[&["Error", "list of 2", "takes 5"]]);
    check(&curve(r#""type": "linear", "coefficients": [0,9, 0,1]"#), &[&["Error", "list of 4", "decimal mark"]]);
}

#[test]
fn what_is_probably_not_meant_loads_with_a_warning() {
    check(r#""parameters": {"fricton": 0.9}"#, &[&["Warning", "parameters.fricton", "did you mean \"friction\"?"]]);
    check(r#""parameters": {"mass": 2}"#, &[&["Warning", "its place is ballPhysics.mass"]]);
    let with = |fields: &str| format!("\"parameters\": {{}}, {fields}");
    check(
        &with(r#""customFriction": {"type": "quadratic", "coefficients": [0.92, 0.001]}"#),
        &[&["Warning", "above speed 8.9", "[0.92, -0.001]"]],
    );
    check(&with(r#""environment": {"windVx": 1}"#), &[&["Warning", "no effect", "windEnabled"]]);
    check(&with(r#""environment": {"windVx": 1, "windEnabled": false}"#), &[]);
    check(&with(r#""environment": {"windVx": 5, "windEnabled": true}"#), &[&["Warning", "gains speed", "below 1.80"]]);
    let zone = |x1, x2| format!(r#"{{"x1": {x1}, "y1": 0, "x2": {x2}, "y2": 9, "frictionMultiplier": 2}}"#);
    let zones =
        |zones: &[String]| with(&format!(r#""environment": {{"surfaceFrictionZones": [{}]}}"#, zones.join(",")));
    check(
        &zones(&[zone(0, 1000), zone(-200, -100), zone(900, 1100)]),
        &[&["Warning", "Zones[1] is off the pitch"], &["Warning", "Zones[2] is partly off"]],
    );
    check(&zones(&vec![zone(0, 9); 33]), &[&["Error", "a list of 33", "at most 32"]]);
}

#[test]
fn a_file_past_a_limit_or_not_text_is_refused() {
    for (bytes, reason) in [
        (vec![b' '; 65_537], "64 KiB"),
        (vec![b'['; 60_000], "nesting"),
        (b"\xff\xfe{\0".to_vec(), "UTF-8"),
        (b"// nothing".to_vec(), "empty"),
        (b"[]".to_vec(), "the file is a list of 0"),
    ] {
        assert!(parse("a.json", &bytes).unwrap_err().to_string().contains(reason), "{reason}");
    }
}

#[test]
fn errors_are_measured_in_pixels() {
    let algorithm =
        |fields: &str| parse("", format!(r#"{{name: "A", parameters: {{{fields}}}}}"#).as_bytes()).unwrap().algorithm;
    let standard = algorithm("");
    let benchmark = Benchmark::new(&standard, Seed::default(), TOLERANCE);
    // No roll reaches a wall. Their powers average about 0.45, and at full power a ball goes 211.
    let (bouncy, stuck) =
        (benchmark.score(&algorithm("bounceEnergyLoss: 0.3")), benchmark.score(&algorithm("friction: 0")));
    assert_eq!([crate::Kind::Rolls, crate::Kind::Bounces].map(|kind| bouncy.kinds[&kind].passed), [50, 0]);
    assert!((80.0..105.0).contains(&stuck.kinds[&crate::Kind::Rolls].mean_error) && stuck.errors.max_error <= 212.0);
    assert!(stuck.errors.path_error < stuck.errors.mean_error && stuck.micros > 0.0);
    assert_eq!(benchmark.score(&algorithm("maxPredictionTime: 9")).errors.max_error, 0.0);
    assert!(benchmark.score(&algorithm("maxPredictionTime: 0.2")).errors.mean_error > 10.0);
}

#[test]
fn a_name_is_text_in_the_plot() {
    let (physics, mut algorithm) = (Template::named("storm").unwrap().load().algorithm, TEMPLATES[0].load().algorithm);
    algorithm.name = "<script>&".into();
    let benchmark = Benchmark::new(&physics, Seed::default(), TOLERANCE);
    assert!(benchmark.plot(&[(&algorithm, &benchmark.score(&algorithm))]).contains(">&lt;script&gt;&amp;<"));
}

/// Often at the very ends of its range, or next to nothing.
fn within(low: f64, high: f64) -> impl Strategy<Value = f64> {
    prop_oneof![1 => Just(low), 1 => Just(high), 1 => Just(1e-44_f64.max(low)), 5 => low..high]
}

/// Any file that passes the check.
fn file() -> impl Strategy<Value = Value> {
    let parameters = [within(0.0, 1.0), within(1e-300, 1.0), within(1e-300, 10.0), within(0.0, 1.0), within(0.0, 10.0)];
    let coefficient = prop_oneof![within(-1000.0, 1000.0), within(-0.01, 0.01), within(0.8, 1.2)];
    let curve = prop::option::of((0..4_usize, prop::array::uniform5(coefficient)));
    let zones = prop::collection::vec((prop::array::uniform4(within(-200.0, 1200.0)), within(0.0, 100.0)), 0..=32);
    let ball = [within(0.1, 10.0), within(1.0, 20.0), within(0.0, 1.0), within(-60.0, 60.0), within(-60.0, 60.0)];
    (parameters, curve, zones, ball, any::<[bool; 3]>()).prop_map(|(p, curve, zones, b, on)| {
        let curve = curve.map(|(kind, all)| {
            let (name, count) = crate::fields::CURVES[kind];
            json!({ "type": name, "coefficients": all[..count] })
        });
        let zones = zones.iter().filter(|_| on[2]).map(|([x1, y1, x2, y2], multiplier)| {
            json!({ "x1": x1, "y1": y1, "x2": x2, "y2": y2, "frictionMultiplier": multiplier })
        });
        json!({
            "name": "A",
            "parameters": {
                "friction": p[0], "timeStep": p[1], "maxPredictionTime": p[2],
                "bounceEnergyLoss": p[3], "stopThreshold": p[4],
            },
            "customFriction": curve,
            "environment": {
                "windEnabled": on[0], "windVx": b[3], "windVy": b[4], "surfaceFrictionZones": Vec::from_iter(zones),
            },
            "ballPhysics": { "mass": b[0], "radius": b[1], "spinDecay": b[2], "magnusEffect": on[1] },
        })
    })
}

/// Chases, kicks and lifts, and checks all that it is told and all that it can ask.
struct Inspector(BallModel);

impl Controller<Football> for Inspector {
    fn notify(&mut self, _: u32, _: &View, _: &Event<Advice>) -> Result<(), Stoppage> {
        Ok(())
    }

    fn play(&mut self, _: u32, view: &View) -> Result<Commands, Stoppage> {
        let is_on_pitch = |point: Vec2, slack: f32| point.x.abs() <= 500.0 + slack && point.y.abs() <= 300.0 + slack;
        let (ball, flight) = (view.ball, view.flight());
        assert!(is_on_pitch(ball.position, 0.0) && ball.velocity.length() <= 28.001, "{ball:?}");
        assert!((0.0..=210.0).contains(&ball.height) && ball.climb.is_finite() && ball.spin.abs() <= 0.031, "{ball:?}");
        assert!(is_on_pitch(flight.end, 28.0) && flight.ticks <= 600, "{flight:?}");
        assert_eq!(flight, look_ahead::flight(ball, &self.0));
        assert!(
            (0..8)
                .all(|player| view.ticks_to_ball(player).is_finite() && is_on_pitch(view.meeting_point(player), 28.0))
        );
        assert!(view.interception(1).is_none_or(|one| (0.0..=1.0).contains(&one.confidence)));

        Ok([0, 1, 2, 3].map(|me| {
            let kick = Kick { direction: THEIR_GOAL - ball.position, power: 1.0, lift: me == 2 };
            if view.can_play(me) {
                assert!(look_ahead::Passer::new(view, &self.0, me).evaluate(&[kick])[0].margin.is_finite());
            }
            Command::running(view.meeting_point(me) - view.position(me), 1.0).with_action(Action::Kick(kick))
        }))
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1995),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_algorithm_predicts_itself_exactly(file in file(), seed: u64) {
        let algorithm = parse("", file.to_string().as_bytes()).unwrap().algorithm;
        let errors = Benchmark::new(&algorithm, Seed::from_bits(seed), 0.0).score(&algorithm).errors;
        prop_assert_eq!(errors, Errors { passed: 200, cases: 200, ..Errors::default() });
    }

    #[test]
    fn no_good_file_makes_a_nan_a_runaway_ball_or_an_endless_prediction(files in [file(), file()], seed: u64) {
        let [physics, predictor] = files.map(|file| Some(parse("", file.to_string().as_bytes()).unwrap().algorithm));
        let state = Match::<Football>::start(&Setup {
            rules: Rules { ticks: 1200, ..Football::ABOUT.standard_rules() },
            luck: Luck::new(Seed::from_bits(seed)),
            options: Options { physics, predictor: None },
            teams: [TeamOptions::default(), TeamOptions { predictor, advisor: None }],
        });
        let mut teams = Side::BOTH.map(|side| Inspector(state.game().models().predictors[side].seen_from(side)));
        let played = touchline_match::play(state, teams.each_mut(), Outside::default(), None);
        prop_assert!(played.unwrap().0.ticks > 0);
    }

    #[test]
    fn a_model_is_stored_without_loss(file in file()) {
        let model = model(&file.to_string());
        prop_assert_eq!(serde_json::from_str::<BallModel>(&serde_json::to_string(&model).unwrap()).unwrap(), model);
    }

    #[test]
    fn a_mangled_file_loads_or_is_refused_with_an_error(
        cut in 0..900_usize,
        length in 0..20_usize,
        junk in "[\\PC\r\n]{0,6}",
    ) {
        let mut bytes = Template::named("storm").unwrap().text.as_bytes().to_vec();
        bytes.splice(cut.min(bytes.len())..(cut + length).min(bytes.len()), junk.bytes());
        let problems = parse("", &bytes).err();
        prop_assert!(problems.is_none_or(|problems| problems.0.iter().any(|problem| problem.is_error())));
    }
}
