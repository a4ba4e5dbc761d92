//! Tournaments played by workers through a real NATS server end as local ones do, whatever is killed.

use std::ops::Range;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use futures_util::StreamExt;
use nkeys::KeyPair;
use serde_json::{Value, json};

use crate::arena::{Arena, Ran, assert_has};
use crate::daemon::Daemon;
use crate::relay::Relay;
use crate::shared::once;
use crate::site::eventually;
use crate::teams;

const RUN: &str =
    "tournament run cup chaser wanderer playbook planner:caution=6 --rounds 50 --ticks 1500 -s 3 --predictor wind";
const MATCHES: u64 = 600;
/// The most matches that a worker reports at once.
const BATCH: u64 = 16;

fn played_locally() -> Vec<u8> {
    once("played-locally", || {
        let arena = Arena::new();
        arena.ok(RUN);
        arena.results()
    })
}

/// Lets more batches through, and waits until more matches are stored than the earlier ones could hold. A fault can
/// lose a batch or repeat it, so the new ones must outnumber those.
fn goes_on(arena: &Arena, relay: &Relay, batches: Range<u64>) {
    relay.allow(batches.end);
    eventually(|| arena.played() > batches.start * BATCH);
    assert!(arena.played() < MATCHES);
}

/// Its batch is played, and neither reported nor acknowledged.
fn kill_a_worker_that_has_a_batch(arena: &Arena, address: &str) {
    let relay = Relay::to(address);
    let _doomed = worker(arena, &relay.address);
    eventually(|| relay.is_holding());
}

/// It has no database, and a cache of its own.
pub fn worker(arena: &Arena, options: &str) -> Daemon {
    let worker =
        Daemon::start(arena.command(&format!("worker --jobs 1 --db none.db --cache worker-cache --nats {options}")));
    worker.says("Working for");
    worker
}

pub fn runner(arena: &Arena, line: &str, address: &str) -> Daemon {
    Daemon::start(arena.command(&format!("{line} --nats nats://{address}")))
}

#[track_caller]
pub fn ends_well(mut runner: Daemon) {
    runner.says("Played ");
    assert!(runner.child.wait().unwrap().success());
}

#[test]
fn a_worker_the_server_and_the_runner_are_each_killed() {
    let (expected, arena) = (played_locally(), Arena::new());
    let (server, address) = Daemon::nats(&arena.path("nats"), "-1", &[]);
    let first_runner = runner(&arena, RUN, &address);
    first_runner.says("Waiting for workers");
    let relay = Relay::to(&address);
    let _survivor = worker(&arena, &relay.address);
    kill_a_worker_that_has_a_batch(&arena, &address);
    goes_on(&arena, &relay, 0..4);

    let _replacement = worker(&arena, &relay.address);
    drop(server);
    let _server = Daemon::nats(&arena.path("nats"), address.rsplit(':').next().unwrap(), &[]);
    goes_on(&arena, &relay, 4..20);
    drop(first_runner);

    relay.allow(u64::MAX);
    ends_well(runner(&arena, "tournament run cup", &address));
    assert!(arena.results() == expected);
    assert!(!arena.path("none.db").exists());
}

#[test]
fn one_run_outlives_a_killed_worker_and_a_server_that_loses_everything() {
    let (expected, arena) = (played_locally(), Arena::new());
    let (server, address) = Daemon::nats(&arena.path("nats"), "-1", &[]);
    let relay = Relay::to(&address);
    let _survivor = worker(&arena, &relay.address);
    let runner = runner(&arena, RUN, &address);
    goes_on(&arena, &relay, 0..4);
    drop(server);
    let _server = Daemon::nats(&arena.path("empty"), address.rsplit(':').next().unwrap(), &[]);
    goes_on(&arena, &relay, 4..20);
    kill_a_worker_that_has_a_batch(&arena, &address);
    relay.allow(u64::MAX);
    ends_well(runner);
    assert!(arena.results() == expected);
}

#[test]
fn a_component_of_20_mb_gets_through_with_a_password_and_tls() {
    let arena = Arena::new().with(&["panic"]);
    let ballast = format!("(memory 320) (data (memory 1) (i32.const 0) \"{}\")", "ballast!".repeat(2_600_000));
    arena.write("large.wasm", teams::from_wat(&format!("{ballast} (func $tick (result i32) global.get $standing)")));
    let certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem \
                   -subj /CN=league -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    assert_eq!(Ran::of(arena.program("openssl").args(certify.split_whitespace())).code, Some(0));
    let [certificate, key] = ["cert.pem", "key.pem"].map(|file| arena.path(file).display().to_string());
    let tls = ["--tlsverify", "--tlscert", &certificate, "--tlskey", &key, "--tlscacert", &certificate];
    let (_server, address) =
        Daemon::nats(&arena.path("nats"), "-1", &[&tls[..], &["--user", "ada", "--pass", "p@ss"]].concat());

    let (run, files) = (
        "tournament run cup large.wasm panic.wasm chaser --rounds 2 -s 1",
        "--nats-ca cert.pem --nats-cert cert.pem --nats-key key.pem",
    );
    arena.refuses(&format!("{run} --nats tls://ada:wrong@{address} {files}"), &["cannot be reached", "authorization"]);
    arena.refuses(&format!("{run} --nats tls://ada:p%40ss@{address}"), &["cannot be reached", "certificate"]);
    arena.refuses(&format!("{run} --nats {address} --nats-creds key.pem"), &["key.pem cannot be used"]);
    arena.refuses(
        &format!("{run} --nats {address} --advisor --advisor-model random"),
        &["--advisor cannot be used with --nats"],
    );
    assert!(!arena.path("touchline.db").exists());

    let _worker = worker(&arena, &format!("tls://ada@{address} --nats-secret p@ss {files}"));
    assert!(!arena.ok(&format!("{run} --nats tls://ada:p%40ss@{address} {files}")).stderr.contains("p%40ss"));
    arena.ok(&format!("{run} --db local.db"));
    assert_eq!(arena.json("matches cup"), arena.json("matches cup --db local.db"));
}

/// A NATS JWT, as `nsc` makes them.
fn jwt(issuer: &KeyPair, subject: &KeyPair, mut claims: Value) -> String {
    claims["version"] = json!(2);
    let body = json!({ "iat": 1, "iss": issuer.public_key(), "sub": subject.public_key(), "nats": claims });
    let parts = [json!({ "typ": "JWT", "alg": "ed25519-nkey" }), body];
    let signed = parts.map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
    format!("{signed}.{}", BASE64_URL_SAFE_NO_PAD.encode(issuer.sign(signed.as_bytes()).unwrap()))
}

#[test]
fn a_credentials_file_admits_the_runner_and_a_worker() {
    let arena = Arena::new();
    let (operator, user) = (KeyPair::new_operator(), KeyPair::new_user());
    let [system, league] = [(); 2].map(|()| KeyPair::new_account());
    let account = |keys: &KeyPair, storage: i64| {
        let limits = json!({ "subs": -1, "data": -1, "payload": -1, "conn": -1, "disk_storage": storage });
        (keys.public_key(), json!(jwt(&operator, keys, json!({ "type": "account", "limits": limits }))))
    };
    let configuration = json!({
        "operator": jwt(&operator, &operator, json!({ "type": "operator" })),
        "system_account": system.public_key(),
        "resolver": "MEMORY",
        "resolver_preload": Value::from_iter([account(&system, 0), account(&league, -1)]),
    });
    let token = jwt(&league, &user, json!({ "type": "user", "subs": -1, "data": -1, "payload": -1 }));
    let block = |title: &str, text: &str| format!("-----BEGIN {title}-----\n{text}\n------END {title}------\n");
    arena.write("ada.creds", block("NATS USER JWT", &token) + &block("USER NKEY SEED", &user.seed().unwrap()));
    arena.write("nats.conf", format!("{configuration:#}"));
    let (_server, address) =
        Daemon::nats(&arena.path("nats"), "-1", &["--config", arena.path("nats.conf").to_str().unwrap()]);

    let run = format!("tournament run cup chaser wanderer --rounds 2 --nats {address}");
    arena.refuses(&run, &["cannot be reached", "authorization"]);
    let _worker = worker(&arena, &format!("{address} --nats-creds ada.creds"));
    arena.ok(&format!("{run} --nats-creds ada.creds"));
    assert_eq!(arena.played(), 4);
}

#[test]
fn a_worker_refuses_other_rules_meters_and_bytes_and_keeps_a_long_batch_alive() {
    let arena = Arena::new().with(&["loop_in_tick"]);
    let (_server, address) = Daemon::nats(&arena.path("nats"), "-1", &[]);
    // This leaves its jobs and components on the server.
    runner(&arena, "tournament run cup loop_in_tick.wasm chaser --rounds 1 --fuel 1000000000000", &address)
        .says("Waiting for workers");
    let league = arena.league();
    let job = json!(
        league.competition().jobs(&league.competition().tournament(None).unwrap()).unwrap().next().unwrap().unwrap()
    );
    let changed = |pointer: &str, value: Value| {
        let mut job = job.clone();
        *job.pointer_mut(pointer).unwrap() = value;
        job
    };
    let forged = "ab".repeat(32);

    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let client = async_nats::connect(&address).await.unwrap();
        let jetstream = async_nats::jetstream::new(client.clone());
        let (jobs, components) = (
            jetstream.get_stream("TOUCHLINE_JOBS").await.unwrap(),
            jetstream.get_object_store("touchline-components").await.unwrap(),
        );
        jobs.purge().await.unwrap();
        components.put(forged.as_str(), &mut &teams::bytes("chaser")[..]).await.unwrap();
        let _worker = Daemon::start(arena.command(&format!("worker --jobs 2 --watchdog 14 --nats {address}")));

        let cases = [
            (changed("/spec/rules/version", json!(99)), "no rules version 99"),
            (changed("/meter", json!("an abacus")), "metered by (an abacus)"),
            (changed("/spec/entrants/0/component", json!(forged)), "lacking"),
            (job.clone(), "unplayed"),
        ];
        for (run, (job, wanted)) in cases.into_iter().enumerate() {
            let mut notes = client.subscribe(format!("touchline.results.test.{run}")).await.unwrap();
            let published = jetstream.publish(format!("touchline.jobs.test.{run}"), json!([job]).to_string().into());
            let sequence = published.await.unwrap().await.unwrap().sequence;
            let mut acks = client.subscribe(format!("$JS.ACK.TOUCHLINE_JOBS.workers.*.{sequence}.>")).await.unwrap();
            assert_has(&String::from_utf8_lossy(&notes.next().await.unwrap().payload), &[wanted]);
            if wanted == "unplayed" {
                // It took longer than the server waits, and is still acknowledged as the first delivery.
                assert_eq!(acks.next().await.unwrap().payload, "+WPI");
                assert_eq!(jobs.consumer_info("workers").await.unwrap().num_redelivered, 0);
            }
            jobs.purge().await.unwrap();
        }
    });
}
