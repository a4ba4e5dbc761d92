use serde_json::json;

use crate::arena::Arena;
use crate::webdriver::Browser;

#[test]
fn a_stranger_is_told_what_this_is_sees_a_match_and_is_led_to_each_game() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    let (token, site) = (arena.token("Ada"), arena.serve("--rounds 2 --ticks 3000"));
    browser.open(&site.url);
    browser.shows("h1", "every team is a program");
    browser.shows(".joining", "Get a token");
    browser.shows("#screen", "Two of the bundled teams");
    browser.until(&format!("$('#clock').innerText !== '0:00' && {} > 20", Browser::pixels([0xf2, 0x48, 0x4f])));
    assert_eq!(browser.value("document.querySelectorAll('.games > li').length"), 4);
    browser.follow(".games [href='/play?game=gridiron']");
    browser.until("$('[name=offer]').selectedOptions[0].innerText.includes('gridiron')");
    browser.sign_in(&format!("{}/editor?game=duel", site.url), &token);
    browser.until("$('#start [name=game]').value === 'duel'");

    arena.enter("first", "planner").enter("second", "passer").enter("last", "wanderer");
    site.finishes("ladder", 12);
    drop(site);
    let site = arena.serve("");
    browser.open(&site.url);
    browser.shows("section h2", "The football ladder");
    browser.shows("section .note", "1500 is the table's average");
    assert_eq!(
        browser.value("[...$('#screen').querySelectorAll('bdi')].map((one) => one.innerText).sort()"),
        json!(["first", "second"])
    );
    browser.until("$('#clock').innerText !== '0:00'");
    browser.click("#play");
    browser.shows("#play", "Play");

    // An update leaves the match as it is.
    let paused_at = browser.value("$('#clock').innerText");
    arena.ok("retire last");
    browser.until("document.querySelectorAll('.standings tbody tr').length === 2");
    assert_eq!(browser.value("[$('#clock').innerText, $('#play').innerText]"), json!([paused_at, "Play"]));
    browser.follow("#screen a");
    browser.until("$('#scrub').valueAsNumber > 0");
    browser.is_clean();
}
