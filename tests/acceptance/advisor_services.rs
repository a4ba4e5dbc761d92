//! The advisor against each service's documented replies, from servers of the test's own on loopback.

use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimePrinter;
use serde_json::{Value, json};

use crate::advisor::{CUP, CUP_REQUESTS, SHORT, advised, error};
use crate::arena::{Arena, Ran, assert_has, column};
use crate::proxy::proxy;
use crate::service::{Reply, Request, Service};

fn billed(content: impl Into<Value>, finish_reason: &str, usage: &Value) -> Reply {
    let choice = json!({ "message": { "content": content.into() }, "finish_reason": finish_reason });
    Reply::new(200, json!({ "choices": [choice], "usage": usage }))
}

fn pictures(request: &Request) -> usize {
    request.body["messages"][0]["content"].as_array().unwrap().len() - 1
}

#[track_caller]
fn is_advised_twice(service: &Service) {
    let played = Arena::new().json(&advised(SHORT, service));
    assert_eq!(column(&played["advice"], "strategy"), json!(["playmaker", "playmaker"]));
}

#[test]
fn the_cap_holds_and_the_total_is_the_bill_however_a_service_gives_its_price() {
    // Each is 10 cents.
    let usages = [
        (json!({ "cost": 0.1 }), ""),
        (json!({ "cost": 0.005, "cost_details": { "upstream_inference_cost": 0.095 } }), ""),
        (json!({ "cost": 0.0, "is_byok": true, "cost_details": { "upstream_inference_cost": 0.1 } }), ""),
        (json!({ "cost": 0.1, "is_byok": false, "cost_details": { "upstream_inference_cost": 0.1 } }), ""),
        (json!({ "cost_in_usd_ticks": 1_000_000_000 }), "--advisor-price-in 1 --advisor-price-out 1"),
        (json!({ "prompt_tokens": 2000, "completion_tokens": 100 }), "--advisor-price-in 40 --advisor-price-out $200"),
    ];
    for (usage, prices) in usages {
        let (arena, service) = (Arena::new(), Service::new(move |_| billed("Playmaker", "stop", &usage)));
        let ran = arena.run(&advised(&format!("{CUP} --advisor-max-cost 0.55 {prices}"), &service));
        // Each of the six matches has one request in flight at most.
        let requests = service.requests().len();
        assert!(ran.code == Some(1) && (1..=5 + 6).contains(&requests), "{requests}: {}", ran.stderr);
        let total = format!("for ${:.4}.", requests as f64 / 10.0);
        assert_has(&ran.stderr, &[&total, "--advisor-max-cost sets the cap"]);
    }
}

#[test]
fn with_no_price_it_says_that_only_the_cap_on_requests_holds() {
    let usage = json!({ "prompt_tokens": 500, "completion_tokens": 20 });
    let (arena, service) = (Arena::new(), Service::new(move |_| billed("Playmaker", "stop", &usage)));
    let said = arena.ok(&advised(CUP, &service)).stderr;
    assert_has(&said, &["only the cap on requests holds", "No cost was reported for 24 answers", "--advisor-price-in"]);
    assert!(!said.contains("$0.0") && service.requests().len() == CUP_REQUESTS, "{said}");
    assert_has(&arena.run(&advised(&format!("{SHORT} --advisor-price-in 1"), &service)).stderr, &["-price-out"]);
}

#[test]
fn an_attempt_that_fails_and_is_billed_is_in_the_total() {
    let service = Service::new(|request| match request.number {
        0 => Reply::new(200, json!({ "choices": [{ "error": { "code": 502 } }], "usage": { "cost": 0.02 } })),
        _ => Reply::advising("Playmaker"),
    });
    assert_has(&Arena::new().ok(&advised(SHORT, &service)).stderr, &["took 2 requests, for $0.0220"]);
}

#[test]
fn a_limit_or_a_lack_of_credit_pauses_the_run_and_no_team_plays_unadvised() {
    let xai = "Your team has either used all available credits or reached its monthly spending limit.";
    let openai = json!({ "error": { "message": "You exceeded your current quota", "code": "insufficient_quota" } });
    let refusals = [
        (403, json!({ "error": { "code": 403, "message": "Key limit exceeded" } }), "Key limit exceeded"),
        (403, json!({ "code": "The caller does not have permission", "error": xai }), xai),
        (429, json!({ "code": "Some resource has been exhausted", "error": xai }), xai),
        (429, openai, "your current quota"),
    ];
    for (status, body, words) in refusals {
        let (arena, service) = (Arena::new(), Service::new(move |_| Reply::new(status, &body)));
        arena.refuses(&advised(CUP, &service), &["the advisor stopped the run", words]);
        assert_eq!(arena.played(), 0);

        let paid_up = Service::new(|_| Reply::advising("Playmaker"));
        arena.ok(&advised("tournament run cup", &paid_up));
        assert_eq!(paid_up.requests().len(), CUP_REQUESTS);
    }
}

#[test]
fn a_model_that_thinks_is_given_room_and_pauses_the_run_if_that_is_not_enough() {
    let thinker = || {
        Service::new(|request| {
            let usage = json!({ "cost": 0.01 });
            let has_room = request.body["max_tokens"].as_u64() >= Some(1000);
            if has_room { billed("Playmaker", "stop", &usage) } else { billed(Value::Null, "length", &usage) }
        })
    };
    let (arena, service) = (Arena::new(), thinker());
    let ran = arena.ok(&advised(SHORT, &service));
    assert_has(&(ran.stdout + &ran.stderr), &["2 of 2", "took 2 requests, for $0.0300"]);
    assert_eq!(Vec::from_iter(service.requests().iter().map(|one| &one.body["max_tokens"])), [300, 4000, 4000]);

    let service = thinker();
    let cramped = advised(&format!("{SHORT} --advisor-max-tokens 900"), &service);
    arena.refuses(&cramped, &["all of its 900 tokens on thinking", "--advisor-max-tokens", "for $0.0200"]);
}

#[test]
fn a_field_that_one_model_refuses_is_still_sent_to_another() {
    let service = Service::new(|request| match &request.body {
        body if body["model"] == "fussy" && body["response_format"].is_object() => {
            error(400, "This model does not support response_format")
        }
        _ => Reply::advising("Playmaker"),
    });
    Arena::new().ok(&advised("match playbook:advisor-model=fussy playbook -s 1 -p 99 --ticks 2000", &service));
    let requests = service.requests();
    let schemas = |is_fussy: bool| {
        let own = requests.iter().filter(|one| (one.body["model"] == "fussy") == is_fussy);
        Vec::from_iter(own.map(|one| one.body["response_format"].is_object()))
    };
    assert_eq!((schemas(true), schemas(false)), (vec![true, false, false, false], vec![true; 3]));
    assert!(requests.iter().all(|one| one.body["reasoning"].is_object()));
}

#[test]
fn openais_name_for_the_limit_on_tokens_is_used_when_it_asks() {
    let service = Service::new(|request| match &request.body {
        body if body["reasoning"].is_object() => error(400, "Unknown parameter: 'reasoning'."),
        body if body["max_tokens"].is_number() => error(
            400,
            "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
        ),
        _ => Reply::advising("Playmaker"),
    });
    is_advised_twice(&service);
    let requests = service.requests();
    assert_eq!((requests.len(), &requests[3].body["max_completion_tokens"]), (4, &json!(300)));
    assert!(requests[3].body["response_format"].is_object());
}

#[test]
fn content_in_parts_is_read_without_its_thinking() {
    let parts = json!([
        { "type": "thinking", "text": r#"{"selectedStrategy": "Wing Play"}"# },
        { "type": "text", "text": r#"{"selectedStrategy": "Play"# },
        { "type": "text", "text": r#"maker"}"# },
    ]);
    is_advised_twice(&Service::new(move |_| Reply::saying(parts.clone(), 0.0)));
}

#[test]
fn a_date_in_retry_after_is_waited_for_unless_it_is_far_off() {
    let until = |moment: SystemTime| {
        let date = DateTimePrinter::new().timestamp_to_rfc9110_string(&Timestamp::try_from(moment).unwrap());
        Reply { retry_after: Some(date.unwrap()), ..error(429, "slow down") }
    };
    // Waiting as it does without a date, it would give up within two seconds.
    let opens = std::sync::OnceLock::new();
    is_advised_twice(&Service::new(move |_| {
        let opens = *opens.get_or_init(|| SystemTime::now() + Duration::from_secs(3));
        if SystemTime::now() < opens { until(opens + Duration::from_secs(1)) } else { Reply::advising("Playmaker") }
    }));

    let service = Service::new(move |_| until(SystemTime::now() + Duration::from_secs(3600)));
    assert_eq!(Arena::new().json(&advised(SHORT, &service))["stats"][0]["advice_failed"], 2);
    assert_eq!(service.requests().len(), 2);
}

#[test]
fn a_server_gets_as_many_pictures_as_it_takes_and_is_told_how_many() {
    let taking = |most: usize| {
        Service::new(move |request| {
            let message = format!("At most {most} image(s) may be provided in one request.");
            let refusal = Reply::new(400, json!({ "object": "error", "message": message, "code": 400 }));
            if pictures(request) > most { refusal } else { Reply::advising("Playmaker") }
        })
    };
    let (arena, service) = (Arena::new(), taking(2));
    assert_has(&arena.ok(&format!("advisor check {}", service.url())).stdout, &["Pictures 2, since", "Playmaker"]);
    let [all, fewer] = [0, 1].map(|at| service.requests()[at].body["messages"][0]["content"].clone());
    assert_eq!(all.as_array().unwrap()[1..3], fewer.as_array().unwrap()[1..]);
    assert_has(fewer[0]["text"].as_str().unwrap(), &["The pictures (2)"]);
    assert!(service.requests()[1].body["response_format"].is_object());

    let blind = taking(0);
    arena.refuses(&advised(SHORT, &blind), &["At most 0", "--advisor-no-vision"]);
}

#[test]
fn https_is_trusted_only_with_a_certificate_that_the_machine_trusts() {
    let (arena, service) = (Arena::new(), Service::new(|_| Reply::advising("Playmaker")));
    let (_nginx, url) = proxy(&arena, &format!("http://{}", service.address));
    // Some gateways take the key in the path too.
    let check = || arena.command(&format!("advisor check --advisor-url {url}/sk-1/v1"));
    let distrusted = Ran::of(check().env("TOUCHLINE_ADVISOR_KEY", "sk-1"));
    assert_has(&distrusted.stderr, &["/[key]/v1/chat/completions cannot be reached", "certificate"]);
    assert!(service.requests().is_empty());

    let trusted = Ran::of(check().env("TOUCHLINE_ADVISOR_KEY", "sk-1").env("SSL_CERT_FILE", arena.path("cert.pem")));
    assert_has(&trusted.stdout, &["Advice   Playmaker"]);
    assert_eq!(service.requests()[0].authorization.as_deref(), Some("Bearer sk-1"));
}
