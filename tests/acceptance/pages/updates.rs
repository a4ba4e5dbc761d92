//! Pages that update themselves, while somebody is using them.

use serde_json::json;

use crate::arena::Arena;
use crate::site::{Site, eventually};
use crate::visit::ENTER;
use crate::webdriver::Browser;

const ORDER: &str = "[...$('.standings').querySelectorAll('tbody bdi')].map((one) => one.innerText).join()";
const STRONG: &str = ".standings [href='/teams/strong']";

/// Its ladder has `strong` above `rising`, until [`reorder`].
fn league() -> (Arena, Site) {
    let arena = Arena::new();
    arena.enter("strong", "chaser").enter("rising", "wanderer");
    let site = arena.serve("--rounds 2 --ticks 3000");
    site.finishes("ladder", 4);
    (arena, site)
}

fn reorder(arena: &Arena, browser: &Browser) {
    assert_eq!(browser.value(ORDER), "strong,rising");
    arena.enter("rising", "planner");
    browser.until(&format!("{ORDER} === 'rising,strong' && !$('progress')"));
}

fn focus_stays_with_its_team(browser: &Browser) {
    let (arena, site) = league();
    browser.open(&site.url);
    browser.tabs_to(STRONG);
    reorder(&arena, browser);
    browser.presses(ENTER);
    browser.until("$('h1').innerText === 'strong'");
}

#[test]
fn the_focus_stays_with_its_team_as_rows_reorder() {
    focus_stays_with_its_team(&Browser::chromium());
}

#[test]
fn so_it_does_in_firefox() {
    focus_stays_with_its_team(&Browser::firefox());
}

#[test]
fn a_click_that_spans_an_update_opens_what_was_pressed() {
    let ((arena, site), browser) = (league(), Browser::chromium());
    browser.open(&format!("{}/tournaments/ladder", site.url));
    let mouse = |actions| {
        browser.send("/actions", json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": actions }] }))
    };
    let origin = browser.value(&format!("$({STRONG:?})"));
    mouse(json!([{ "type": "pointerMove", "origin": origin, "x": 0, "y": 0 }, { "type": "pointerDown", "button": 0 }]));
    browser.value(
        "void (window.fetch = ((real) => (address) => real(address).then(async (answer) => {
             window.seen = (await answer.clone().text()).includes('v2');
             return answer;
         }))(window.fetch))",
    );
    arena.enter("rising", "planner");
    browser.until("window.seen");
    mouse(json!([{ "type": "pointerUp", "button": 0 }]));
    browser.until("$('h1').innerText === 'strong'");
}

#[test]
fn the_page_does_not_shift_and_a_selection_stops_nothing() {
    let ((arena, site), browser) = (league(), Browser::chromium());
    browser.open(&format!("{}/tournaments/ladder", site.url));
    browser.value(&format!("(scrollTo(0, 120), getSelection().selectAllChildren($({STRONG:?}).firstChild))"));
    // On every frame, since a shift that is undone would be seen too.
    let watch = "(function look() { places.add(`${scrollY} ${$('.standings').getBoundingClientRect().top}`); requestAnimationFrame(look); })()";
    browser.value(&format!("(window.places = new Set(), {watch})"));
    reorder(&arena, &browser);
    assert_eq!(browser.value("[places.size, scrollY, String(getSelection())]"), json!([1, 120, "strong"]));

    browser.open(&format!("{}/tournaments/ladder/matches", site.url));
    arena.enter("third", "wanderer");
    browser.shows(".matches", "third");
    browser.is_clean();
    browser.set_offline(true);
    browser.shows("#stale", "not up to date");
    browser.set_offline(false);
    browser.until("!$('#stale').innerText");
}

#[test]
fn a_tournament_says_that_it_is_paused_and_stays_on_the_front_page_as_it_ends() {
    let ((arena, site), browser) = (league(), Browser::chromium());
    let chair = arena.token("Chair --organiser");
    let plan = touchline_league::Plan { rounds: Some(2), ..Default::default() };
    arena.league().competition().open("cup", &plan).unwrap();
    browser.open(&site.url);
    browser.shows("[id='table/cup']", "paused");
    site.tell(&chair, "PUT /api/tournaments/cup/running", json!(true)).json(200);
    eventually(|| site.get(&chair, "tournaments/cup")["played"] == 4);
    browser.shows("[id='table/cup']", "· 4 matches");
    assert_eq!(browser.value("$('main').innerText.includes('paused')"), false);
}
