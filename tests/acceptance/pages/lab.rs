use serde_json::json;

use crate::arena::Arena;
use crate::site::eventually;
use crate::webdriver::Browser;

const PICKED: &str = "$('#template').selectedOptions[0].innerText";

/// As a paste does, so that no bracket or quote is closed for it.
fn write(browser: &Browser, text: &str) {
    browser.click(".cm-content");
    browser.with_control("a");
    browser.devtools("Input.insertText", json!({ "text": text }));
}

#[test]
fn the_picker_follows_the_text_and_drafts_are_kept_and_downloaded() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    let site = arena.serve("");
    browser.devtools("Browser.setDownloadBehavior", json!({ "behavior": "allow", "downloadPath": arena.path("") }));
    browser.open(&format!("{}/lab", site.url));
    browser.shows(".cm-lineNumbers", "9");
    browser.choose("#template", "wind");
    browser.send("/refresh", json!({}));
    browser.until(&format!("{PICKED} === 'wind' && $('#code').innerText.includes('windVx')"));

    let mine = "{\"name\": \"Mine\", \"parameters\": {\"friction\": 0.9}}";
    write(&browser, mine);
    browser.until(&format!("{PICKED} === '1. Mine'"));
    browser.click("#download");
    eventually(|| std::fs::read_to_string(arena.path("mine.json")).is_ok_and(|text| text == mine));
    browser.choose("#template", "zones");
    browser.shows("#ready", "ready");
    browser.types("#template", "1");

    let (first, second) = (browser.window(), browser.send("/window/new", json!({}))["handle"].take());
    browser.send("/window", json!({ "handle": second }));
    browser.open(&format!("{}/lab", site.url));
    browser.shows("#ready", "Mine is ready");
    write(&browser, &mine.replace("Mine", "Ours"));
    browser.send("/window", json!({ "handle": first }));
    browser.until(&format!("{PICKED} === '1. Ours' && $('#code').innerText.includes('Ours')"));
    browser.value("void (window.confirm = () => true)");
    browser.click("#delete");
    browser.until(&format!("{PICKED} === 'default' && !$('#drafts option')"));
    browser.is_clean();
}

#[test]
fn results_are_explained_and_go_when_what_they_measured_changes() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    let site = arena.serve("");
    browser.open(&format!("{}/lab", site.url));
    browser.shows("#ready", "ready");
    let bench = || {
        browser.click("#bench .primary");
        browser.element("#results");
    };
    bench();
    assert_eq!(
        browser.value("[...$('#scores tbody').rows].map((row) => row.cells[0].innerText)"),
        json!(["Built in", "Yours: Default"])
    );
    browser.shows("#results dl", "brown ones slow it");
    browser.types("[name=physics]", "zones");
    browser.until("$('#results').hidden");
    bench();
    browser.until("decodeURIComponent($('#plot').src).includes('>slow<')");
    browser.choose("#template", "wind");
    browser.until("$('#results').hidden");
    browser.is_clean();
}

#[test]
fn a_slip_is_named_on_its_own_line() {
    let (arena, browser) = (Arena::new(), Browser::chromium());
    let site = arena.serve("");
    browser.open(&format!("{}/lab", site.url));
    let right = "{\n  \"name\": \"A\",\n  \"parameters\": {\n    \"friction\": 0.94,\n    \"timeStep\": 0.1\n  },\n  \"author\": \"B\"\n}";
    for (from, to, words) in [
        ("0.94", "0,94", "line 4 0,94 has a comma for its decimal mark"),
        ("  },", "  ,", "line 3 the { on this line is never closed"),
        ("\"A\"", "\"A", "line 2 this line is missing a quote"),
    ] {
        write(&browser, &right.replace(from, to));
        browser.shows("#problems", words);
        browser.element(".cm-lint-marker-error");
    }
}
