//! The forward model and standing commands, through real components. `sdks.rs` has them in every language.

use serde_json::Value;

use crate::arena::{Arena, assert_has, listings};

fn logged(played: &Value) -> Vec<(u64, &str)> {
    let lines = played["logs"].as_array().unwrap().iter().filter(|line| line["team"] == 0);
    lines.map(|line| (line["tick"].as_u64().unwrap(), line["text"].as_str().unwrap())).collect()
}

fn in_js(arena: &Arena, body: &str) -> Value {
    arena.write(
        "team/team.js",
        format!("export function play(view) {{\n{body}\nreturn view.us.map((me) => me.stand());\n}}"),
    );
    arena.ok("build team");
    arena.json("match team.wasm chaser -s 1 --ticks 1 --logs")
}

#[test]
fn commands_that_stand_play_as_if_they_were_given_again() {
    let arena = Arena::new().with(&["pacer"]);
    let mut digests = Vec::new();
    for (left, right) in [("ticks=3", "ticks=3"), ("ticks=7", "ticks=2"), ("ticks=40,until_touch=true", "ticks=9")] {
        let play = |how: &str, flags: &str| {
            let played = arena.json(&format!("match pacer.wasm:{left}{how} pacer.wasm:{right}{how} -s 5 {flags}"));
            (played["digest"].clone(), played["stats"][0]["shots"].clone())
        };
        let by_hand = play(",by_hand=true", "");
        assert_eq!(play("", ""), by_hand);
        assert_eq!(play("", "--trace watched.jsonl"), by_hand);
        assert!(!digests.contains(&by_hand));
        digests.push(by_hand);
    }
}

#[test]
fn a_team_that_is_not_called_still_earns_fuel_and_takes_snapshots() {
    let arena = Arena::new().with(&["pacer"]);
    let play = |how: &str| {
        let played = arena.json(&format!(
            "match pacer.wasm:ticks=99,logs=true{how} pacer.wasm -s 1 -p 99 --ticks 1000 --fuel 10000 --logs"
        ));
        assert_eq!(played["faults"], serde_json::json!([]));
        let numbers = |text: &str| Vec::from_iter(text.split(' ').map(|word| word.parse::<u64>().unwrap()));
        Vec::from_iter(logged(&played).into_iter().map(|(tick, text)| (tick, numbers(text))))
    };
    let (told, by_hand) = (play(""), play(",by_hand=true"));
    assert_eq!(told[1].0, 100);
    // A call uses more than two ticks earn, so only the ticks between can have filled the bank again.
    assert!(told.iter().all(|(_, numbers)| numbers[0] > 98_000), "{told:?}");
    let snapshots = |log: &[(u64, Vec<u64>)]| Vec::from_iter(log.iter().map(|(tick, numbers)| (*tick, numbers[1])));
    assert_eq!(snapshots(&told), snapshots(&by_hand));
    assert!(told.last().unwrap().1[1] >= 10);
}

#[test]
fn classic_teams_have_the_forward_model_in_each_language() {
    let arena = Arena::new().with(&["dreamer", "dreamer-c", "dreamer-js"]);
    let play = |team: &str| arena.json(&format!("match {team}.wasm ruck -s 1 --ticks 400 --logs"));
    let rust = play("dreamer");
    // The guess is five cells toward the ball, and the last of theirs takes three steps north before it chases.
    assert!(logged(&rust).len() == 200 && logged(&rust)[0].1.starts_with("41 "), "{rust}");
    for twin in ["dreamer-c", "dreamer-js"] {
        assert_eq!(logged(&play(twin)), logged(&rust), "{twin}");
    }
}

#[test]
fn a_roll_out_is_paid_for_and_a_wrong_one_is_named() {
    let arena = Arena::new();
    arena.ok("new team --lang js");
    let fuel = |ticks: u32| {
        in_js(&arena, &format!("view.world().rollOut({{ ticks: {ticks} }});"))["stats"][0]["peak_fuel"]
            .as_u64()
            .unwrap()
    };
    assert!((20 * 2000..20 * 3000).contains(&(fuel(20) - fuel(0))));

    for (body, says) in [
        ("view.world().rollOut({});", "a plan's ticks must be a number"),
        ("view.world().rollOut({ ticks: 1, commands: [5] });", "a player's command must be"),
        ("const world = view.world(); world.us.pop(); world.copy();", "us must be as long as it was"),
        ("const deep = () => view.world().imagine(deep); deep();", "imagined more than 32 worlds"),
        ("for (;;) view.world().rollOut({ ticks: 1e9 });", "fuel"),
    ] {
        assert_has(&in_js(&arena, body)["faults"][0].to_string(), &[says]);
    }
    let wild = "const world = view.world(); world.ball.position.x = NaN; world.us[1].velocity.y = 1 / 0;
        console.log(world.rollOut({ ticks: 50 }).us.every((one) => Math.abs(one.position.y) <= 300));";
    assert_eq!(logged(&in_js(&arena, wild)), [(0, "true")]);
}

#[test]
fn the_manuals_team_gains_by_its_search() {
    let (arena, listing) = (Arena::new(), listings("search", "js").remove(0));
    arena.write("team/team.js", &listing).write("plain/team.js", listing.replace("x < 200", "x < Infinity"));
    arena.ok("build team");
    arena.ok("build plain");
    let compared = arena.json("compare team.wasm plain.wasm --pairs 10 -s 1");
    assert_eq!(compared["forfeits"], serde_json::json!([0, 0]));
    assert!(compared["won"].as_u64() > compared["lost"].as_u64(), "{compared}");
}
