use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::arena::{Arena, column};
use crate::site::{NOBODY, Site};
use crate::visit::ENTER;
use crate::webdriver::Browser;

const FATES: &str =
    "[...$('#orders').children].map((one) => one.innerText.split(' ').slice(1, 3).join(' ')).reverse().join()";

/// Teams that seldom score, since a goal clears the orders.
fn kick_off(arena: &Arena, browser: &Browser) -> (Site, String) {
    let (token, site) = (arena.token("Ada"), arena.serve("--ticks 100000 -p 99"));
    browser.open(&format!("{}/coach", site.url));
    browser.shows("#sign-in", "organiser gives you yours");
    browser.types("[name=token]", &format!("{token}{ENTER}"));
    browser.types("[name=team]", "wanderer");
    browser.types("[name=opponent]", "wanderer");
    browser.click("#start button");
    browser.shows("#side", "You coach wanderer, in blue");
    browser.until("$('#clock').innerText !== '0:00'");
    (site, token)
}

fn sectors_of(site: &Site) -> Value {
    column(&site.get(NOBODY, "matches/f1")["orders"], "sector")
}

fn orders_are_taken_queued_and_refused(browser: &Browser) {
    let arena = Arena::new();
    let (site, _) = kick_off(&arena, browser);
    browser.presses(" ");
    browser.shows("#notice", "Paused");
    browser.keys("keyDown", &["1"]);
    browser.value("Array.from({ length: 30 }, () => document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '1', repeat: true, bubbles: true })))");
    browser.keys("keyUp", &["1"]);
    browser.presses("982");
    browser.until(&format!("{FATES} === '1 queued,9 queued,8 queued,2 refused' && $('[data-sector=\"8\"].queued')"));
    browser.shows("#orders", "until you play on");

    browser.passes_through(&format!("{FATES} === '1 taken,9 taken,8 queued,2 refused'"), || browser.presses(" "));
    browser.until(&format!("{FATES} === '1 taken,9 taken,8 taken,2 refused'"));
    browser.click("#finish");
    browser.shows("#notice", "Full time");
    assert_eq!(
        browser.value("[...$('#sectors').children].some((one) => !one.disabled || one.ariaPressed === 'true')"),
        false
    );
    assert_eq!(sectors_of(&site), json!([0, 8, 7]));
    browser.follow("#friendlies a");
    browser.until("$('#scrub').max > 0 && !$('#given [data-sector]')");
    assert_eq!(browser.value("[$('#given').children.length, $('#given .tag')]"), json!([3, null]));
}

#[test]
fn a_coach_sees_which_orders_are_taken_queued_and_refused() {
    orders_are_taken_queued_and_refused(&Browser::chromium());
}

#[test]
fn so_they_do_in_firefox() {
    orders_are_taken_queued_and_refused(&Browser::firefox());
}

#[test]
fn an_order_that_lapsed_in_a_stored_match_is_marked() {
    use touchline_games::football::Instruction;
    use touchline_match::{Input, Seed, Side};

    let (arena, browser) = (Arena::new(), Browser::chromium());
    let (league, teams) = (arena.league(), ["wanderer"; 2].map(touchline_league::TeamChoice::named));
    let choices = touchline_league::Choices { ticks: Some(100), ..Default::default() };
    let mut playable = league.matches().between(&teams, &choices, Seed::default()).unwrap();
    let order =
        |sector: u8| Input::new(10 + u32::from(sector), Side::Left, &Instruction::Order(sector.try_into().unwrap()));
    playable.spec.inputs = [0, 1, 2].map(order).into();
    let outcome = league.matches().play(&playable, Default::default()).unwrap().outcome;
    league.matches().keep_friendly(None, &playable, &outcome).unwrap();
    let site = arena.serve("");
    browser.open(&format!("{}/matches/f1", site.url));
    browser.shows("#given li:last-child", "lapsed");
    assert_eq!(browser.value("$('#given').querySelectorAll('.tag').length"), 1);
}

#[test]
fn kicking_off_asks_first_and_ends_nothing_if_it_is_refused() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    let (site, token) = kick_off(&arena, &browser);
    let is_on = || site.get(&token, "live")["replay"].is_null();
    browser.value("void (window.confirm = (question) => !(window.asked = question))");
    browser.click("#start button");
    browser.until("window.asked?.includes('will end it') && !$('#start').ariaBusy");
    assert!(is_on());

    // Others take every place that is left.
    arena.enter("heavy", "wanderer");
    for number in 0..18 {
        let teams = json!({ "team": if number < 15 { "heavy" } else { "wanderer" }, "opponent": "wanderer" });
        let other = arena.token(&format!("P{number}"));
        site.tell(&other, "POST /api/live", teams).json(201);
        site.tell(&other, "PATCH /api/live", json!({ "paused": true }));
    }
    browser.value("void (window.confirm = () => true)");
    browser.click("#start button");
    browser.shows("#start output", "s many live matches are being played as the server allows");
    let tick = || site.get(&token, "live")["next"].as_u64().unwrap();
    let before = tick();
    crate::site::eventually(|| tick() > before + 30);
    assert!(is_on() && site.get(&token, "me")["friendlies"] == json!([]));
}

#[test]
fn ctrl_c_plays_live_matches_out_and_keeps_them() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    let (mut site, _) = kick_off(&arena, &browser);
    browser.presses("5");
    browser.shows("#orders", "taken");
    kill_process(Pid::from_child(&site.server.child), Signal::INT).unwrap();
    site.server.child.wait().unwrap();
    browser.shows("#notice", "Full time");
    assert_eq!(sectors_of(&arena.serve("")), json!([4]));
    arena.ok("verify --friendlies");
}
