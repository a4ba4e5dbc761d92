use serde_json::{Value, json};

use crate::arena::Arena;
use crate::site::Site;
use crate::visit::LEFT;
use crate::webdriver::Browser;

const TICK: &str = "Number($('#link').hash.slice(6))";

/// Of its first match, with the ticks of the goals.
fn served(line: &str) -> (Arena, Site, Vec<u64>) {
    let arena = Arena::new();
    arena.ok(&format!("tournament run cup {line} --rounds 1"));
    let goals = arena.json("matches")[0]["goals"]
        .as_array()
        .unwrap()
        .iter()
        .map(|goal| goal["tick"].as_u64().unwrap())
        .collect();
    let site = arena.serve("");
    (arena, site, goals)
}

fn open(browser: &Browser, site: &Site, tick: u64) {
    browser.open(&format!("{}/teams", site.url));
    browser.open(&format!("{}/matches/1#tick={tick}", site.url));
    browser.shows("#clock", "tick");
}

/// The first tick that is shown after doing something, however far the replay has played on since.
fn jump(browser: &Browser, action: &str) -> Value {
    browser.value(&format!("({action}, {TICK})"))
}

fn keys_work_after_any_click(browser: &Browser) {
    let (_arena, site, _) = served("planner playbook -s 1 -p 99 --ticks 10800");
    open(browser, &site, 0);
    browser.click("#goal");
    browser.presses(" ");
    browser.shows("#play", "Play");
    browser.choose("#speed", "0.25");
    browser.presses(" ");
    browser.shows("#play", "Pause");
    browser.click("[name=player][value='5']");
    browser.presses(" ");
    browser.shows("#play", "Play");
    let tick = browser.value(TICK).as_u64().unwrap();
    browser.click("[name=player][value='6']");
    browser.presses(LEFT);
    assert_eq!(browser.value(&format!("[{TICK}, $('[name=player]:checked').value]")), json!([tick - 1, "6"]));

    open(browser, &site, 3000);
    browser.choose("#speed", "0.25");
    browser.presses(" ");
    browser.passes_through(&format!("{TICK} < 2900 && $('#play').innerText === 'Pause'"), || browser.presses(LEFT));
    browser.value("$('#scrub').focus()");
    browser.passes_through(&format!("{TICK} < 2650"), || browser.presses(LEFT));

    // Back comes to where it was left.
    browser.presses(" ");
    browser.shows("#play", "Play");
    let left_at = browser.value(TICK);
    browser.click("header nav a");
    browser.element(".hero");
    browser.send("/back", json!({}));
    browser.shows("#clock", &format!("tick {left_at}"));
    open(browser, &site, 99_999);
    browser.shows("#clock", "3:00");
}

#[test]
fn the_keys_work_after_any_click_and_back_keeps_the_place() {
    keys_work_after_any_click(&Browser::chromium());
}

#[test]
fn so_they_do_in_firefox() {
    keys_work_after_any_click(&Browser::firefox());
}

#[test]
fn next_goal_goes_to_each_goal_and_then_nowhere() {
    let ((_arena, site, goals), browser) = (served("maestro wanderer -s 5 -p 99 --ticks 2000"), Browser::chromium());
    assert!(goals[0] < 180 && goals.len() > 2, "{goals:?}");
    open(&browser, &site, 0);
    let ticks =
        browser.value(&format!("Array.from({{ length: {} }}, () => ($('#goal').click(), {TICK}))", goals.len() + 1));
    let expected = goals.iter().chain(goals.last()).map(|goal| goal.saturating_sub(180));
    assert_eq!(ticks, Value::from_iter(expected));
    open(&browser, &site, goals[goals.len() - 1] + 1);
    assert_eq!(jump(&browser, "$('#goal').click()"), goals[goals.len() - 1] + 1);
    assert_eq!(browser.value("$('#goal').ariaDisabled"), "true");
}

#[test]
fn a_picture_that_failed_is_asked_for_again() {
    let ((_arena, site, _), browser) = (served("chaser wanderer -s 1 --ticks 900"), Browser::chromium());
    open(&browser, &site, 0);
    browser.until("$('#pov').naturalWidth");
    browser.set_offline(true);
    browser.value("location.hash = 'tick=800'");
    browser.until("$('#pov').src.includes('tick=800') && $('#snapshots img') && [...document.querySelectorAll('aside img')].some((one) => one.complete && !one.naturalWidth)");
    browser.set_offline(false);
    browser.until("[...document.querySelectorAll('aside img')].every((one) => one.naturalWidth)");
}

#[test]
fn a_long_match_has_every_tick_snapshot_and_goal() {
    let ((_arena, site, goals), browser) = (served("planner wanderer -s 1 -p 999 --ticks 30000"), Browser::chromium());
    open(&browser, &site, 29_001);
    browser.shows("#clock", "tick 29001");
    browser
        .until("$('#snapshots').lastChild.dataset.tick > 28000 && $('#snapshots').lastChild.firstChild.naturalWidth");
    browser.click("#on");
    browser.click("#on");
    browser.shows("#clock", "tick 29003");
    assert!(goals.len() > 60);
    browser.click("#viewer summary");
    assert_eq!(browser.value("document.querySelectorAll('.goals button').length"), goals.len());
    assert_eq!(jump(&browser, "$('.goals button').click()"), goals[0].saturating_sub(180) / 2 * 2);
    browser.is_clean();
}
