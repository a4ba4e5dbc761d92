//! How long a key press takes to show on the Play page, while a ladder keeps every core busy.

use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::Value;

use crate::daemon::{Daemon, http_client};
use crate::webdriver::Browser;
use crate::{BINARY, Workspace, variant};

const PRESSES: usize = 200;
/// It runs after the page has drawn each frame. `shown` is when the ring of a charging kick is first among the pixels
/// over the person's head, and `drawn` is the next frame of any kind, which is the least that a page could take.
const PROBE: &str = "(() => {
    const [canvas, times] = [$('#pitch'), (window.times = { shown: [], drawn: [] })];
    const [scale, since] = [canvas.width / 1820, {}];
    addEventListener('keydown', (key) => key.repeat || (since.shown = since.drawn = key.timeStamp));
    const copy = new OffscreenCanvas(24, 24).getContext('2d', { willReadFrequently: true });
    window.hasRing = () => {
        copy.drawImage(canvas, canvas.width / 2 - 714 * scale, canvas.height / 2 + 286 * scale,
            48 * scale, 48 * scale, 0, 0, 24, 24);
        const { data } = copy.getImageData(0, 0, 24, 24);
        return data.some((red, at) => at % 4 === 0 && red > 240 && data[at + 1] > 140 && data[at + 2] < 100);
    };
    (function look() {
        requestAnimationFrame(look);
        for (const what of ['drawn', 'shown']) {
            if (!since[what] || (what === 'shown' && !hasRing())) continue;
            times[what].push(performance.now() - since[what]);
            since[what] = 0;
        }
    })();
})()";

pub fn run() -> Result<()> {
    let workspace = Workspace::new()?;
    for number in 0..30 {
        std::fs::write(workspace.folder.path().join("team.wasm"), variant("planner", number))?;
        workspace.seconds(&format!("submit team.wasm --name team-{number}"))?;
    }
    std::fs::write(workspace.folder.path().join("standing.yaml"), include_str!("../teams/duel/standing.yaml"))?;
    workspace.seconds("build standing.yaml")?;
    workspace.seconds("submit standing.wasm")?;
    let server = Daemon::start(workspace.command(BINARY, "serve --listen 127.0.0.1:0 --rounds 100 --goals 100"));
    let url = server.says("The league is at ");
    let played = || -> Result<u64> {
        let ladder: Value = http_client().get(format!("{url}/api/tournaments/ladder")).send()?.json()?;
        Ok(ladder["played"].as_u64().unwrap_or(0))
    };
    while played()? < 20 {
        thread::sleep(Duration::from_millis(100));
    }

    let (browser, before) = (Browser::chromium(), played()?);
    browser.open(&format!("{url}/play?team=standing"));
    // In basket a ball seldom disturbs those who stand still.
    browser.value("[$('[name=offer]').value = $('[data-mode=basket]').value, $('#start').requestSubmit()]");
    browser.until("$('#notice').innerText && $('#pitch').dataset.shape");
    browser.value("$('#pause').click()");
    browser.value(PROBE);
    for press in 0..PRESSES {
        // Unevenly, so that presses fall all over the tick.
        thread::sleep(Duration::from_millis(60 + 7 * press as u64 % 20));
        browser.keys("keyDown", &["e"]);
        thread::sleep(Duration::from_millis(100));
        browser.until(&format!("times.shown.length > {press}"));
        browser.keys("keyUp", &["e"]);
        thread::sleep(Duration::from_millis(60));
        browser.until("!hasRing()");
    }
    ensure!(played()? > before, "the ladder was not playing");

    let [drawn, shown] = ["drawn", "shown"].map(|what| {
        let mut times: Vec<f64> = serde_json::from_value(browser.value(&format!("times.{what}"))).unwrap_or_default();
        times.sort_by(f64::total_cmp);
        [50, 95].map(|percent| times[times.len() * percent / 100])
    });
    println!("\n{PRESSES} key presses in Chromium, while a ladder plays     median       p95");
    println!("  until the page next draws anything          {:>7.1} ms{:>7.1} ms", drawn[0], drawn[1]);
    println!(
        "  until it draws the kick charging            {:>7.1} ms{:>7.1} ms  {:.1} ×  (target: 50 ms)",
        shown[0],
        shown[1],
        shown[1] / drawn[1]
    );
    Ok(())
}
