//! How long the editor takes from a press of Run to the first frame of the match.

use anyhow::Result;
use serde_json::{Value, json};

use crate::daemon::{Daemon, http_client};
use crate::webdriver::Browser;
use crate::{BINARY, Workspace, median};

const RUNS: usize = 9;
/// The clock has a tick in it once a frame has been drawn.
const PRESS: &str = "(() => {
    const [pressed, before] = [performance.now(), $('#match').contentWindow.location.href];
    window.took = 0;
    $('#run').click();
    (function look() {
        const { location, document } = $('#match').contentWindow;
        const isDrawn = location.href !== before && document.querySelector('#clock')?.innerText.includes('tick');
        if (isDrawn) window.took = performance.now() - pressed;
        else requestAnimationFrame(look);
    })();
})()";

pub fn run() -> Result<()> {
    let workspace = Workspace::new()?;
    let token = String::from_utf8(workspace.command(BINARY, "token add Ada").output()?.stdout)?;
    println!("\nFrom Run to the first frame in Chromium    first   median  slowest  `match`");
    for (game, language, opponent) in [
        ("football", "js", "wanderer"),
        ("football", "js", "planner"),
        ("football", "js", "itself"),
        ("football", "python", "chaser"),
        ("football", "tree", "playbook"),
        ("football", "impulse", "chaser"),
        ("duel", "js", "duel-pro"),
        ("gridiron", "js", "gridiron-brains"),
        ("classic", "js", "ruck"),
    ] {
        let name = format!("{game}-{language}-{opponent}");
        workspace.seconds(&format!("new {name} --game {game} --lang {language}"))?;
        workspace.seconds(&format!("build {name}"))?;
        if opponent == "itself" {
            workspace.seconds(&format!("submit {name}.wasm --name itself"))?;
        }
        let played = (0..RUNS).map(|_| workspace.seconds(&format!("match {name}.wasm {opponent}")));
        let yardstick = median(played.collect::<Result<_>>()?);

        // A server for each, since one participant may ask for only so many matches a minute.
        let server = Daemon::start(workspace.command(BINARY, "serve --listen 127.0.0.1:0"));
        let (url, client, browser) = (server.says("The league is at "), http_client(), Browser::chromium());
        let languages: Vec<Value> = client.get(format!("{url}/api/games/{game}/languages")).send()?.json()?;
        let files = languages.iter().filter(|one| one["language"] == language);
        let files =
            Value::from_iter(files.map(|one| (one["path"].as_str().unwrap_or_default(), one["template"].clone())));
        let draft = json!({ "after": 0, "game": game, "files": files });
        client
            .put(format!("{url}/api/drafts/{name}"))
            .bearer_auth(token.trim())
            .json(&draft)
            .send()?
            .error_for_status()?;
        browser.open(&url);
        browser.value(&format!("localStorage.setItem('touchline-token', {:?})", token.trim()));
        browser.open(&format!("{url}/editor"));
        browser.until("$('#enter [name=team]').value");
        browser.value(&format!("$('#try [name=opponent]').value = {opponent:?}"));

        let times = Vec::from_iter((0..RUNS).map(|_| {
            browser.value(PRESS);
            browser.until("window.took");
            browser.value("window.took").as_f64().unwrap_or_default() / 1000.0
        }));
        let (first, slowest, middle) = (times[0], times.iter().copied().fold(0.0, f64::max), median(times));
        println!(
            "  {:<38}{first:>6.2} s{middle:>7.2} s{slowest:>7.2} s{yardstick:>7.2} s  {:.1} ×",
            format!("{game}, {language} v {opponent}"),
            middle / yardstick
        );
    }
    println!("  (target: 1 s)");
    Ok(())
}
