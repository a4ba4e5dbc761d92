//! Pages say what is so.

use serde_json::json;

use crate::arena::Arena;
use crate::visit::{DOWN, ENTER, RIGHT, TAB};
use crate::webdriver::Browser;

const FORM: &str = "[...document.querySelectorAll('.form a')].map((one) => one.innerText).join('')";

#[test]
fn a_teams_page_has_its_latest_matches_wherever_they_were_played() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    arena.enter("rovers", "chaser").enter("weak", "wanderer");
    let site = arena.serve("--rounds 5 --ticks 3000");
    site.finishes("ladder", 10);
    arena.ok("tournament run cup rovers maestro --rounds 1 -s 1");
    browser.open(&format!("{}/teams/rovers", site.url));
    assert_eq!(browser.value(FORM), "WWWWWWWLL");

    arena.ok("retire weak");
    browser.open(&format!("{}/teams/weak", site.url));
    browser.shows("#places", "no longer in it");
    assert_eq!(
        browser.value("[$('.matches').children.length, $('main').innerText.includes('No match has')]"),
        json!([9, false])
    );

    arena.enter("rovers", "zonal").ok("tournament run old rovers@1 rovers@2 --rounds 1");
    browser.open(&format!("{}/tournaments/old", site.url));
    browser.follow(".standings a");
    browser.follow("#version-2 a");
    browser.shows("#matches", "of version 2");
    assert_eq!(browser.value("$('.matches').children.length"), 2);
    browser.is_clean();
}

#[test]
fn standings_leave_no_tournament_out_in_silence_and_rate_nobody_who_has_not_played() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    arena.enter("..", "chaser");
    (0..8).for_each(|number| drop(arena.ok(&format!("tournament run cup{number} .. wanderer --rounds 1 --ticks 10"))));
    arena.ok("tournament run trial wanderer --against .. --rounds 30 --ticks 10");
    let site = arena.serve("");
    site.finishes("ladder", 0);

    browser.open(&format!("{}/teams", site.url));
    browser.click("tbody a");
    browser.until("$('h1').innerText === '..'");
    browser.shows("[id='place/ladder']", "has not played yet");
    browser.shows("[id='place/trial']", "in the pool");
    browser.shows("main", "These are 8 of its 10 tournaments");
    browser.follow("[href='?all=true']");
    assert_eq!(
        browser.value("[$('#places tbody').rows.length, /± 0\\b/.test($('[id=\"place/ladder\"]').innerText)]"),
        json!([10, false])
    );

    // Exactly a page of them.
    browser.follow("[id='place/trial'] td a");
    assert_eq!(
        browser.value("[$('.matches').children.length, $('main').innerText.includes('Earlier')]"),
        json!([60, false])
    );
    browser.open(&format!("{}/tournaments/trial", site.url));
    browser.shows("main", "The pool");
    browser.is_clean();
}

#[test]
fn a_cross_table_of_forty_is_whole_keeps_its_heading_and_is_one_stop_for_tab() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    let teams = String::from_iter((0..40).map(|number| format!("chaser:name=team{number} ")));
    arena.ok(&format!("tournament run cup {teams} --rounds 1 --ticks 1"));
    let site = arena.serve("");
    browser.open(&format!("{}/tournaments/cup", site.url));
    assert_eq!(browser.value("[$('.cross tbody').rows.length, $('.cross tbody tr').cells.length]"), json!([40, 41]));
    browser.value("$('.pane').scrollTop = 500");
    browser.until(
        "Math.abs($('.cross thead th').getBoundingClientRect().top - $('.pane').getBoundingClientRect().top) < 3",
    );

    browser.tabs_to(".cross a");
    browser.presses(TAB);
    assert_eq!(browser.value("document.activeElement.matches('.matches a')"), true);
    browser.value("$('.cross a').focus()");
    browser.presses(&[DOWN, RIGHT, ENTER].concat());
    browser.shows("h1", "team10 v team11");

    arena.ok("export cup site");
    browser.open(&format!("file://{}", arena.path("site/index.html").display()));
    assert_eq!(
        browser.value("[document.querySelectorAll('.cross a').length, $('.cross a:not([href])')]"),
        json!([12, null])
    );
    browser.is_clean();
}

#[test]
fn on_a_phone_nothing_overflows_no_word_breaks_and_players_can_be_seen() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    arena.enter("Manchester United", "chaser").enter("Sheffield Wednesday", "zonal");
    arena.ok("tournament run cup --rounds 1");
    arena.ok("tournament run grid ruck brigade --rounds 1");
    let site = arena.serve("--rounds 1");
    site.finishes("ladder", 2);
    // A word that is broken lies on two lines.
    let broken = "[...document.querySelectorAll('main *')].flatMap((one) => [...one.childNodes]).filter((one) => one instanceof Text)
        .flatMap((text) => [...text.data.matchAll(/[a-z]+/gi)].filter(({ index, 0: word }) => {
            const range = new Range();
            range.setStart(text, index), range.setEnd(text, index + word.length);
            return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
        }).map(String))";
    let overflow = "document.documentElement.scrollWidth - document.documentElement.clientWidth";
    browser.set_width(390);
    for path in
        ["/", "/teams", "/teams/Manchester United", "/tournaments/cup", "/tournaments/cup/matches", "/matches/1"]
    {
        browser.open(&format!("{}{path}", site.url));
        assert_eq!(browser.value(&format!("[{overflow}, {broken}]")), json!([0, []]), "{path}");
    }

    browser.open(&format!("{}/matches/3#tick=0", site.url));
    // Five players, each a disc at least eight pixels across.
    browser.until(&format!("{} > 5 * 50", Browser::pixels([0x3d, 0x8b, 0xff])));
    browser.value("document.documentElement.style.fontSize = '200%'");
    let gaps = "[...document.querySelectorAll('nav a')].map((one) => one.getBoundingClientRect())
        .every((one, at, all) => one.right <= innerWidth && (one.top !== all[at + 1]?.top || one.right + 10 < all[at + 1].left))";
    assert_eq!(browser.value(gaps), true);
}
