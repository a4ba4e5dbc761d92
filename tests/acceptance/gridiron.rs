//! Gridiron, through the same commands and pages as every other game.

use serde_json::{Value, json};
use touchline_league::Choices;
use touchline_match::Seed;
use touchline_sandbox::{Frame, PlayOptions};

use crate::arena::{Arena, assert_has};
use crate::authoring::CARGO;
use crate::site::NOBODY;
use crate::teams;
use crate::watch::Terminal;
use crate::webdriver::Browser;

#[test]
fn a_new_team_plays_alike_in_four_languages_and_beats_the_originals_brains_in_all_five() {
    let (arena, _cargo) = (Arena::new(), CARGO.lock());
    let digests = ["tree", "rust", "c", "python"].map(|language| {
        arena.build_template("gridiron", language);
        let mut played = arena.json(&format!("match {language}.wasm gridiron-brains -s 2 --goals 2"));
        assert_eq!(played["faults"], json!([]));
        played["digest"].take()
    });
    assert!(digests.iter().all(|one| *one == digests[0]), "{digests:?}");
    arena.build_template("gridiron", "impulse");
    assert!(["tree", "impulse"].iter().all(|team| arena.share(&format!("{team}.wasm gridiron-brains"), 10) > 0.5));
}

#[test]
fn a_tree_knows_what_the_view_has() {
    let arena = Arena::new();
    let keys = "number attacking held round rounds hasGainToBeat gain playTicksLeft selfPosX runnerPosY offence6PosX \
                defence8PosY opponentPosX threatDist selfPace";
    let reads = Vec::from_iter(keys.split(' ').map(|key| format!("data['_{key}'] = state['{key}']")));
    let action = format!("{}; data['log'] = state['tick'] == 0 && state['number'] == 1", reads.join("; "));
    arena.write("seer.yaml", format!("game: gridiron\nnodes:\n  ROOT: {action}")).ok("build seer.yaml");
    let said = arena.ok("match seer.wasm seer.wasm --ticks 1 --logs");
    let common = "_held=0 _round=0 _rounds=10 _hasGainToBeat=0 _gain=-5 _playTicksLeft=1200";
    let places = "_runnerPosY=80 _offence6PosX=31 _defence8PosY=55";
    let offence = format!(
        "offence 1: ROOT; _number=1 _attacking=1 {common} _selfPosX=20 {places} _opponentPosX=23 _threatDist=5.38"
    );
    let defence = format!(
        "defence 1: ROOT; _number=1 _attacking=0 {common} _selfPosX=25 {places} _opponentPosX=24.5 _threatDist=0 "
    );
    assert_has(&(said.stdout + &said.stderr), &[&offence, &defence]);
}

#[test]
fn the_originals_brains_mostly_gain_little_and_sometimes_break_away() {
    let (arena, mut gains) = (Arena::new(), Vec::new());
    let (league, teams) = (arena.league(), ["gridiron-brains"; 2].map(|team| team.parse().unwrap()));
    for seed in 0..20 {
        let mut spectator = |Frame { state, .. }: Frame<'_>| {
            if state.is_over() {
                // A pose ends with three numbers for each round.
                gains.extend(state.pose().rchunks(3).take(10).flat_map(|round| [round[0], round[1]]));
            }
        };
        let playable = league.matches().between(&teams, &Choices::default(), Seed::from_bits(seed)).unwrap();
        league
            .matches()
            .play(&playable, PlayOptions { spectator: Some(&mut spectator), ..PlayOptions::default() })
            .unwrap();
    }
    gains.sort_unstable();
    let over = |yards: i16| gains.iter().filter(|&&gain| gain >= 100 * yards).count();
    let mean = gains.iter().map(|&gain| f64::from(gain)).sum::<f64>() / 40_000.0;
    println!("mean {mean:.1}, median {}, {} over 20, {} touchdowns", f32::from(gains[200]) / 100.0, over(20), over(75));
    assert!(gains.len() == 400 && gains[200] < 300 && gains[100] < 0 && (8..100).contains(&over(20)), "{gains:?}");
}

/// `tests/run bench skill-gridiron` plays the 200 matches of each pairing.
#[test]
fn each_bundled_team_beats_those_below_it() {
    let arena = Arena::new();
    assert!(arena.share("gridiron-brains gridiron-straight", 10) > 0.5);
    assert!(
        ["brains", "straight"].iter().all(|team| arena.share(&format!("gridiron-scout gridiron-{team}"), 2) >= 0.9)
    );
    assert!(arena.share("gridiron-scout gridiron-scout:tries=1,lead=0.3", 4) > 0.8);
}

#[test]
fn workers_play_it_as_this_machine_does_and_an_export_paints_it() {
    let arena = Arena::after_a_worker_ran("gridiron-brains gridiron-straight --rounds 2 --goals 4 -s 5");
    assert_eq!(arena.json("verify cup")["checked"], 4);
    assert_has(&arena.ok("tournament show cup").stdout, &["4 rounds, or 9600 ticks"]);

    arena.ok("export cup site");
    let browser = Browser::chromium();
    browser.open(&format!("file://{}", arena.path("site/index.html").display()));
    browser.shows("main", "4 rounds, or 9,600 ticks");
    browser.click(".cross a");
    // Each side's kit, the gain to beat, and a defender who is held.
    for colour in [[0x3d, 0x8b, 0xff], [0xf2, 0x48, 0x4f], [0xff, 0xe1, 0x4d], [0x94, 0x47, 0x4b]] {
        browser.until(&format!("$('#scrub')?.valueAsNumber > 0 && {} > 20", Browser::pixels(colour)));
    }
    browser.shows("main", "Longest run");
    browser.is_clean();
}

#[test]
fn uploads_meet_on_its_ladder_and_a_replay_ends_with_the_last_round() {
    let arena = Arena::new();
    let (tokens, site) = (["Ada", "Bo"].map(|name| arena.token(name)), arena.serve("--rounds 1"));
    site.upload(&tokens[0], "rush", teams::bytes("rusher")).json(201);
    site.upload(&tokens[1], "urges", teams::bytes("gridiron-brains")).json(201);
    site.finishes("ladder-gridiron", 2);
    let (record, replay) = (site.get(NOBODY, "matches/1"), site.get(NOBODY, "matches/1/replay"));
    let last = replay["frames"].as_array().and_then(|frames| frames.last()).unwrap();
    assert_eq!([&last[0], &last[1], &last[2][1]], [&record["ticks"], &record["score"], &json!(10)]);
    assert!(
        record["stats"].as_array().unwrap().iter().any(|stats: &Value| stats["yards"].as_i64() < Some(0)),
        "{record}"
    );
    arena.ok("replay 1 --trace 1.jsonl");
    assert_eq!(record["ticks"], arena.read("1.jsonl").lines().count());
    arena.ok("verify ladder-gridiron");
}

#[test]
fn the_terminal_shows_the_players_the_yard_lines_and_the_round() {
    let terminal = Terminal::start(Arena::new(), "match gridiron-straight gridiron-brains -s 1 --watch", "Space");
    assert_has(&terminal.await_text("paused"), &["@", "X", "+5..", "+0--", " of 10: "]);
}
