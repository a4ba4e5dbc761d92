//! Machines and servers that are set up otherwise than the usual one.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::arena::{Arena, Ran, assert_has};
use crate::cluster::worker;
use crate::daemon::Daemon;
use crate::service::{Reply, Service};

#[test]
fn plain_http_needs_no_authoritys_certificate() {
    let (arena, service) = (Arena::new().with(&["chaser"]), Service::new(|_| Reply::advising("Playmaker")));
    let token = arena.token("Ada");
    let site = arena.serve("--ticks 100");
    fs::create_dir(arena.path("none")).unwrap();
    arena.write("none.pem", "");
    let bare = |line: String| {
        let mut command = arena.command(&line);
        Ran::of(command.env("SSL_CERT_FILE", "none.pem").env("SSL_CERT_DIR", "none").env("TOUCHLINE_TOKEN", &token))
    };
    assert_has(&bare(format!("advisor check {}", service.url())).stdout, &["Advice   Playmaker"]);
    let submitted = bare(format!("submit chaser.wasm --name rovers --server {}", site.url));
    assert_eq!(submitted.code, Some(0), "{}", submitted.stderr);
    let secure = bare(format!("advisor check --advisor-url https://{}/v1", service.address));
    assert_has(&secure.stderr, &["No CA certificates"]);
}

#[test]
fn c_is_built_with_a_clang_that_knows_the_target_only_by_its_new_name() {
    let arena = Arena::new();
    let renamed = r#"#!/bin/sh
        for word; do
            shift
            case $word in
                --target=wasm32-wasi) word=--target=wasm32-unknown-unknown ;;
                --target=wasm32-wasip1) word=--target=wasm32-wasi ;;
            esac
            set -- "$@" "$word"
        done
        PATH=${PATH#*:} exec clang "$@""#;
    fs::create_dir(arena.path("bin")).unwrap();
    arena.write("bin/clang", renamed).ok("new mine --lang c");
    fs::set_permissions(arena.path("bin/clang"), Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", arena.path("bin").display(), std::env::var("PATH").unwrap());
    let built = Ran::of(arena.command("build mine -o new.wasm").env("PATH", path));
    assert_eq!(built.code, Some(0), "{}", built.stderr);
    arena.ok("build mine -o old.wasm");
    assert!(fs::read(arena.path("new.wasm")).unwrap() == fs::read(arena.path("old.wasm")).unwrap());
}

#[test]
fn workers_play_on_an_account_whose_streams_must_have_limits() {
    let arena = Arena::new();
    let limits = "max_file: 64M, max_bytes_required: true, disk_max_stream_bytes: 8M, max_ack_pending: 1000";
    let account =
        format!("accounts {{ hosted {{ jetstream {{ {limits} }}, users: [{{ user: ada, password: p }}] }} }}");
    let settings = arena.write("nats.conf", account).path("nats.conf");
    let (_server, address) = Daemon::nats(&arena.path("nats"), "-1", &["--config", settings.to_str().unwrap()]);
    let _worker = worker(&arena, &format!("nats://ada:p@{address}"));
    let run = "tournament run cup chaser wanderer --rounds 2 --ticks 600 -s 1";
    arena.ok(&format!("{run} --nats nats://ada:p@{address}"));
    arena.ok(&format!("{run} --db local.db"));
    assert_eq!(arena.json("matches cup"), arena.json("matches cup --db local.db"));
}

#[test]
fn the_webassembly_features_that_the_manual_lists_are_allowed_and_the_others_refused() {
    let features = [
        ("v128.const i64x2 0 0 i8x16.abs drop", true),
        ("v128.const i64x2 0 0 i32x4.relaxed_trunc_f32x4_s drop", true),
        ("i32.const 0 i32.const 0 i32.const 0 memory.fill", true),
        ("return_call $other", true),
        ("ref.func $other call_ref $nothing", true),
        ("f32.const 0 i32.trunc_sat_f32_s i32.extend8_s drop", true),
        (") (memory 1) (func", true),
        (") (memory i64 1) (func", false),
        ("i32.const 0 i32.atomic.load drop", false),
        (") (tag $thrown) (func throw $thrown", false),
        (") (type $object (struct)) (func struct.new $object drop", false),
        ("ref.null extern drop", false),
    ];
    let arena = Arena::new();
    for (code, is_allowed) in features {
        let part = format!(
            "(type $nothing (func)) (func $other) (elem declare func $other) (func {code})
             (func $tick (result i32) global.get $standing)"
        );
        let ran = arena.write("team.wasm", crate::teams::from_wat(&part)).run("match team.wasm chaser --ticks 10");
        assert_eq!(ran.code == Some(0), is_allowed, "{code}: {}", ran.stderr);
    }
}
