//! The advisor, always against a server of the test's own on loopback.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use base64::Engine;
use serde_json::{Value, json};

use crate::arena::{Arena, Ran, assert_has, column};
use crate::service::{Reply, Request, Service};
use crate::site::eventually;

/// Asks for `playbook` on two of the ticks 300, 600, 900 and 1200.
pub const SHORT: &str = "match playbook wanderer -s 1 -p 99 --ticks 1400";
pub const CUP: &str = "tournament run cup playbook playbook:name=twin --rounds 3 -p 99 --ticks 1400 -s 1";
pub const CUP_REQUESTS: usize = 24;

pub fn advised(line: &str, service: &Service) -> String {
    format!("{line} --advisor {}", service.url())
}

pub fn error(status: u16, message: &str) -> Reply {
    Reply::new(status, json!({ "error": { "code": status, "message": message } }))
}

/// Advice that depends on the question alone, and so not on the order of asking.
fn by_question(request: &Request) -> Reply {
    let sum: usize = request.body["messages"][0]["content"][0]["text"].as_str().unwrap().bytes().map(usize::from).sum();
    Reply::advising(["Wing Play", "Playmaker", "Zone Lock"][sum % 3])
}

#[test]
fn a_request_has_the_documented_shape_and_the_players_pictures_newest_first() {
    let (arena, service) = (Arena::new(), Service::new(|_| Reply::advising("Wing Play")));
    let line = "playbook:name=SECRET chaser -s 1 -p 99 --ticks 2000";
    let ran = Ran::of(
        arena
            .command(&advised(&format!("tournament run cup {line} --rounds 1"), &service))
            .env("OPENROUTER_API_KEY", "sk-1"),
    );
    assert_has(&ran.stderr, &["up to 6 requests", "The advisor took 6 requests, for $0.0060"]);

    let requests = service.requests();
    let pictures = |request: &Request| request.body["messages"][0]["content"].as_array().unwrap().len() - 1;
    let request = requests.iter().max_by_key(|request| pictures(request)).unwrap();
    assert_eq!(
        (request.path.as_str(), request.authorization.as_deref()),
        ("/v1/chat/completions", Some("Bearer sk-1"))
    );
    let body = &request.body;
    assert_eq!(
        (&body["model"], &body["reasoning"]["effort"], pictures(request)),
        (&json!("x-ai/grok-4.3"), &json!("none"), 5)
    );
    assert_eq!(
        body["response_format"]["json_schema"]["schema"]["properties"]["selectedStrategy"]["enum"]
            .as_array()
            .unwrap()
            .len(),
        13
    );
    assert!(!body.to_string().contains("SECRET"));

    // Each picture is, byte for byte, what `pov` gives for that player 240 ticks before the one before.
    let text = body["messages"][0]["content"][0]["text"].as_str().unwrap();
    let number_after =
        |words: &str| text.split(words).nth(1).unwrap().split(' ').next().unwrap().parse::<u32>().unwrap();
    let (is_left, asked) = (text.contains("the left team"), 60 * number_after(" wins. "));
    let (id, player) = if is_left { (2, number_after("Player ")) } else { (1, number_after("Player ") + 4) };
    let sent = Vec::from_iter((1..=5).map(|part| {
        let url = body["messages"][0]["content"][part]["image_url"]["url"].as_str().unwrap();
        base64::prelude::BASE64_STANDARD.decode(url.strip_prefix("data:image/jpeg;base64,").unwrap()).unwrap()
    }));
    let seen_on = |tick: u32| {
        arena.ok(&format!("pov --match {id} --tick {tick} --player {player} -o seen.jpg"));
        std::fs::read(arena.path("seen.jpg")).unwrap()
    };
    let newest = (0..8).map(|back| asked - 30 * back).find(|&tick| seen_on(tick) == sent[0]).unwrap();
    assert!((1..5).all(|older| seen_on(newest - 240 * older) == sent[older as usize]));
    assert_eq!(image::load_from_memory(&sent[0]).unwrap().into_rgb8().dimensions(), (320, 180));
}

#[test]
fn nothing_is_sent_without_the_flag_or_for_a_team_that_has_not_opted_in() {
    let (arena, service) = (Arena::new(), Service::new(|_| Reply::advising("Wing Play")));
    assert_has(&arena.ok(&format!("{SHORT} {}", service.url())).stderr, &["do nothing without --advisor"]);
    assert_eq!(arena.json(&advised("match chaser playbook:advisor=off", &service))["advised"], json!([false, false]));
    for command in ["match", "tournament run cup"] {
        arena.refuses(
            &format!("{command} chaser playbook:advisor-model=m {}", service.url()),
            &["nothing is sent anywhere without --advisor"],
        );
    }
    assert_eq!((service.requests().len(), arena.path("touchline.db").exists()), (0, false));
}

#[test]
fn advice_is_followed_and_changes_the_match_but_its_latency_does_not() {
    let arena = Arena::new();
    let play = |strategy: &'static str| {
        let service = Service::new(move |_| Reply::advising(strategy));
        (
            arena.json(&advised(&format!("{SHORT} --trace trace.jsonl"), &service)),
            arena.ok(&advised(SHORT, &service)).stdout,
        )
    };
    let (played, shown) = play("🛡️ zone lock");
    assert_has(&shown, &["Advice followed", "2 of 2", "Zone Lock", "It suits \\u{1b}[31mus."]);
    assert_eq!((&played["advised"], &played["stats"][0]["advice_followed"]), (&json!([true, false]), &json!(2)));
    let advice = &played["advice"][0];
    let (tick, player) = (advice["tick"].as_u64().unwrap() as usize, advice["player"].as_u64().unwrap() as usize);
    let next: Value = serde_json::from_str(arena.read("trace.jsonl").lines().nth(tick + 1).unwrap()).unwrap();
    assert_eq!((tick % 300, &next["teams"][0]["view"]["us"][player]["strategy"]), (120, &json!("zone-lock")));

    // Each answer is held until the match has caught up with it, but for the ticks that the trace has yet to write.
    let (due, trace) = (column(&played["advice"], "tick"), arena.path("late.jsonl"));
    let late = Service::new(move |request| {
        let ticks = || std::fs::read_to_string(&trace).unwrap().lines().count() as u64;
        eventually(|| ticks() + 30 >= due[request.number].as_u64().unwrap());
        Reply::advising("Zone Lock")
    });
    assert_eq!(arena.json(&advised(&format!("{SHORT} --trace late.jsonl"), &late)), played);
    assert!(play("Wing Play").0["digest"] != played["digest"] && arena.json(SHORT)["digest"] != played["digest"]);
}

#[test]
fn each_entrant_can_have_its_own_advisor_and_the_random_one_is_offline() {
    let (arena, service) = (Arena::new(), Service::new(|_| Reply::advising("Wing Play")));
    arena.ok(&advised(
        "match playbook:advisor-model=mine playbook --advisor-model common --advisor-no-vision --ticks 800",
        &service,
    ));
    let mut asked = Vec::from_iter(
        service
            .requests()
            .iter()
            .map(|one| (one.body["model"].to_string(), one.body["messages"][0]["content"].is_string())),
    );
    asked.sort();
    assert_eq!(asked, [("\"common\"".into(), true), ("\"mine\"".into(), true)]);

    let compared = arena.json("compare playbook:advisor=random playbook --pairs 4 -s 1");
    assert!(compared["advice_followed"][0].as_u64() > Some(50) && compared["advice_given"][1] == 0);
    assert_eq!(compared, arena.json("compare playbook:advisor=random playbook --pairs 4 -s 1 --jobs 1"));
}

#[test]
fn an_unusable_answer_leaves_the_strategy_as_it_was() {
    type Case = (fn() -> Reply, &'static str, usize);
    let (arena, replies): (_, [Case; 8]) = (
        Arena::new(),
        [
            (|| Reply::saying(Value::Null, 0.0), "empty", 2),
            (|| Reply::saying("", 0.0), "empty", 2),
            (|| Reply::advising("Park the Bus"), "Park the Bus", 2),
            (|| Reply::new(200, "<html>"), "empty", 2),
            (|| error(403, "flagged"), "403: flagged", 2),
            (|| Reply { retry_after: Some("0".into()), ..error(503, "no provider") }, "503: no provider", 8),
            (|| Reply { retry_after: Some("3600".into()), ..error(429, "slow down") }, "429: slow down", 2),
            (|| Reply { retry_after: Some("0".into()), ..Reply::new(200, r#"{"choices":[{"error":{}}]}"#) }, "502", 8),
        ],
    );
    let unadvised = arena.json(SHORT);
    for (reply, reason, requests) in replies {
        let service = Service::new(move |_| reply());
        let played = arena.json(&advised(SHORT, &service));
        assert_eq!(
            (&played["digest"], &played["stats"][0]["advice_failed"]),
            (&unadvised["digest"], &json!(2)),
            "{reason}"
        );
        assert_has(played["advice_failures"][0]["reason"].as_str().unwrap(), &[reason]);
        assert_eq!(service.requests().len(), requests, "{reason}");
    }
}

#[test]
fn passing_errors_are_retried_and_refused_fields_are_given_up() {
    let service = Service::new(|request| match request.number {
        0 => Reply { retry_after: Some("0.5".into()), ..error(429, "slow down") },
        1 => Reply::new(200, json!({ "error": { "code": 408 } })),
        2 => Reply::new(504, ""),
        _ if !request.body["reasoning"].is_null() => Reply::new(422, r#"{"detail": "unexpected field"}"#),
        _ => Reply::saying("```json\n{\"selectedStrategy\": \"WING PLAY\"}\n```", 0.0),
    });
    let played = Arena::new().json(&advised(SHORT, &service));
    assert_eq!(column(&played["advice"], "strategy"), json!(["wing-play", "wing-play"]));
    assert!(service.requests().last().unwrap().body["response_format"].is_object());
}

#[test]
fn a_service_that_never_answers_is_given_up_on() {
    let service = Service::new(|_| Reply::advising("Playmaker"));
    service.answer_only(0);
    let played =
        Arena::new().json(&advised("match playbook wanderer -s 1 -p 99 --ticks 800 --advisor-timeout 1", &service));
    assert_has(played["advice_failures"][0]["reason"].as_str().unwrap(), &["timed out"]);
}

#[test]
fn a_bad_key_no_credit_or_a_retired_model_pauses_the_run_and_nothing_is_paid_twice() {
    let (whole, steady) = (Arena::new(), Service::new(by_question));
    whole.ok(&advised(CUP, &steady));
    let cases = [
        (401, "no such key sk-SECRET"),
        (402, "out of credit"),
        (404, "use x-ai/grok-9"),
        (500, "image input is not supported"),
    ];
    for (status, message) in cases {
        let (arena, is_broken) = (Arena::new(), Arc::new(AtomicBool::new(true)));
        let broken = is_broken.clone();
        let service = Service::new(move |request| {
            if request.number >= 9 && broken.load(Ordering::Relaxed) {
                error(status, message)
            } else {
                by_question(request)
            }
        });
        let paused = Ran::of(arena.command(&advised(CUP, &service)).env("OPENROUTER_API_KEY", "sk-SECRET"));
        assert_eq!(paused.code, Some(1));
        assert_has(
            &paused.stderr,
            &[&message.replace("sk-SECRET", "[key]"), "tournament run cup --advisor` plays the rest"],
        );
        assert!(!paused.stderr.contains("SECRET"));

        arena.refuses("tournament run cup", &["without --advisor"]);
        is_broken.store(false, Ordering::Relaxed);
        let before = service.requests().len();
        arena.ok(&advised("tournament run cup", &service));
        assert_eq!(service.requests().len() - before, CUP_REQUESTS - 9);
        assert_eq!(arena.json("matches cup"), whole.json("matches cup"));
    }
}

#[test]
fn a_cap_pauses_between_matches_and_stored_advice_verifies_with_no_server() {
    for (cap, played) in [("--advisor-max-requests 10", 2), ("--advisor-max-cost 0.013", 3)] {
        let (arena, service) = (Arena::new(), Service::new(by_question));
        let paused = arena.run(&advised(&format!("{CUP} {cap}"), &service));
        assert_has(&paused.stderr, &["up to 24 requests", cap.split(' ').next().unwrap()]);
        assert_eq!((paused.code, service.requests().len()), (Some(1), 4 * played));
        assert_eq!(column(&arena.json("matches cup"), "advised"), json!(vec![[true, true]; played]));

        arena.ok(&advised(CUP, &service));
        assert_eq!(service.requests().len(), CUP_REQUESTS);
        drop(service);
        arena.ok("verify cup");
        assert_eq!(arena.json("replay 1")["advice"].as_array().unwrap().len(), 4);
        arena.sql("UPDATE matches SET inputs = '[]' WHERE id = 1");
        assert_eq!(arena.run("verify cup").code, Some(1));
    }
}

#[test]
fn a_comparison_goes_on_from_its_stored_answers_which_never_hold_the_key() {
    let service = Service::new(|request| {
        Reply::saying(format!("Playmaker {}", if request.number == 0 { "sk-SECRET" } else { "" }), 0.001)
    });
    let (arena, line) = (
        Arena::new(),
        advised("compare playbook playbook:advisor=off --pairs 3 -p 99 --ticks 1400 -s 5 --json", &service),
    );
    let run = |more: &str| Ran::of(arena.command(&format!("{line} {more}")).env("OPENROUTER_API_KEY", "sk-SECRET"));
    assert_has(&run("--advisor-max-requests 5").stderr, &["`-s 5` goes on"]);
    assert_eq!((run("").json()["advice_given"].clone(), service.requests().len()), (json!([11, 0]), 12));
    let stored = String::from_utf8_lossy(&std::fs::read(arena.path("touchline.db")).unwrap()).into_owned();
    assert!(
        stored.contains("Playmaker [key]") && stored.contains("\"prompt_tokens\":1500") && !stored.contains("SECRET")
    );
}

#[test]
fn a_service_that_is_down_pauses_a_tournament() {
    let (arena, service) =
        (Arena::new(), Service::new(|_| Reply { retry_after: Some("0".into()), ..error(502, "down") }));
    arena.refuses(&advised(CUP, &service), &["10 requests in a row have failed", "502: down"]);
}

#[test]
fn advisor_check_shows_the_prompt_that_the_docs_do() {
    let service = Service::new(|_| Reply::advising("Playmaker"));
    let shown = Arena::new().ok(&format!("advisor check {}", service.url())).stdout;
    assert_has(
        &shown,
        &["You coach one player", "5 pictures", "Advice   Playmaker", "Latency", "1500 in, 40 out", "$0.00100"],
    );
    let sent = service.requests()[0].body["messages"][0]["content"][0]["text"].clone();
    assert_has(&std::fs::read_to_string(crate::arena::checkout("docs/advisor.md")).unwrap(), &[sent.as_str().unwrap()]);
}
