//! The source that a version holds, and who can read it.

use std::io::{Cursor, Read};

use serde_json::json;

use crate::arena::{Arena, assert_has, column};
use crate::site::NOBODY;
use crate::webdriver::Browser;

const SECRET: &str = "// <b class=injected>our plan\u{1b}[2J";

/// Two versions, as v1.wasm and v2.wasm.
fn two_versions() -> Arena {
    let arena = Arena::new();
    arena.ok("new rovers --lang js");
    arena.write("rovers/old.txt", "gone\n").ok("build rovers -o v1.wasm");
    std::fs::remove_file(arena.path("rovers/old.txt")).unwrap();
    arena.write("rovers/team.js", arena.read("rovers/team.js").replace("-480", "-470") + SECRET);
    arena.write("rovers/data/w.bin", [0xff, 0]).ok("build rovers -o v2.wasm");
    arena
}

#[test]
fn the_command_line_reads_compares_and_unpacks_source() {
    let arena = two_versions();
    arena.ok("submit v1.wasm");
    arena.ok("submit v2.wasm");
    let shown = arena.ok("source rovers").stdout;
    assert!(
        shown.contains("==> team.js <==\n// A Touchline") && shown.contains("our plan") && !shown.contains('\u{1b}')
    );
    let changes = arena.json("source v2.wasm --since rovers@1");
    assert_eq!(column(&changes, "change"), json!(["added", "removed", "changed"]));
    assert_has(&arena.ok("source rovers --since v1.wasm").stdout, &["\n-  if (me.role", "\n+  if (me.role", "\n-gone"]);

    arena.ok("source rovers@2 -o copy");
    assert_eq!(arena.json("build copy")["component"], arena.json("teams rovers")[1]["component"]);
    arena.refuses("source rovers -o rovers", &["not an empty folder"]);
    arena.refuses("source planner", &["planner holds no source"]);
    assert_has(&arena.ok("source lookout").stdout, &["evaluatePasses"]);
}

#[test]
fn a_component_whose_files_would_land_outside_their_folder_is_refused() {
    let arena = Arena::new().with(&["lookout"]);
    for path in ["../escape", "/etc/escape", "a//b", "c:escape"] {
        let mut bytes = std::fs::read(arena.path("lookout.wasm")).unwrap();
        touchline_sandbox::append_section(&mut bytes, &format!("touchline-file:{path}"), b"");
        arena
            .write("odd.wasm", bytes)
            .refuses("source odd.wasm -o out", &["has attachments that cannot be used", path]);
    }
}

#[test]
fn only_the_owner_and_an_organiser_can_read_download_and_compare_it() {
    let arena = two_versions();
    let ([ada, bo, chair], site) =
        (["Ada", "Bo", "Chair --organiser"].map(|name| arena.token(name)), arena.serve("--ticks 60"));
    for file in ["v1.wasm", "v2.wasm"] {
        site.upload(&ada, "rovers", std::fs::read(arena.path(file)).unwrap()).json(201);
    }
    for path in ["2/source", "2/source.zip", "2/changes/1"].map(|end| format!("GET /api/teams/rovers/versions/{end}")) {
        site.ask(NOBODY, &path).refuses(401, "token");
        site.ask(&bo, &path).refuses(403, "not your team");
        [&ada, &chair].into_iter().for_each(|token| assert_eq!(site.ask(token, &path).status, 200));
    }
    site.ask(&ada, "GET /api/teams/rovers/versions/3/source").refuses(404, "no version 3");
    assert!(!site.ask(NOBODY, "GET /teams/rovers/source").text.contains("our plan"));

    let archive = site.request(&ada, "GET /api/teams/rovers/versions/2/source.zip").send().unwrap().bytes().unwrap();
    let (mut archive, mut data) = (zip::ZipArchive::new(Cursor::new(archive)).unwrap(), Vec::new());
    archive.by_name("data/w.bin").unwrap().read_to_end(&mut data).unwrap();
    assert_eq!((archive.len(), data), (2, vec![0xff, 0]));

    let browser = Browser::chromium();
    browser.sign_in(&format!("{}/teams/rovers/source", site.url), &ada);
    browser.shows("#files", "<b class=injected>our plan");
    browser.until("!$('#reader').ariaBusy");
    browser.types("[name=since]", "\u{e015}");
    browser.shows(".removed", "gone");
    browser.shows("#files section:last-child .added", "-470");
    browser.is_clean();
}
