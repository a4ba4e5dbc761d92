//! Using a page as a person does.

use serde_json::{Value, json};

use crate::webdriver::Browser;

pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";
pub const SHIFT: &str = "\u{e008}";
pub const ESCAPE: &str = "\u{e00c}";
pub const LEFT: &str = "\u{e012}";
pub const RIGHT: &str = "\u{e014}";
pub const DOWN: &str = "\u{e015}";

impl Browser {
    #[track_caller]
    pub fn element(&self, selector: &str) -> String {
        self.until(&format!("$({selector:?})?.checkVisibility()"));
        self.found(selector)
    }

    #[track_caller]
    fn found(&self, selector: &str) -> String {
        self.until(&format!("$({selector:?})"));
        let found = self.value(&format!("$({selector:?})"));
        format!("/element/{}", found.as_object().unwrap().values().next().unwrap().as_str().unwrap())
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.send(&format!("{}/click", self.element(selector)), json!({}));
    }

    /// Of a menu, whose options cannot be seen until it is opened. The driver's click on one moves no pointer, so the
    /// menu is clicked first.
    #[track_caller]
    pub fn choose(&self, menu: &str, value: &str) {
        self.click(menu);
        self.presses(ESCAPE);
        self.send(&format!("{}/click", self.found(&format!("{menu} [value='{value}']"))), json!({}));
    }

    #[track_caller]
    pub fn types(&self, selector: &str, keys: &str) {
        self.send(&format!("{}/value", self.element(selector)), json!({ "text": keys }));
    }

    #[track_caller]
    pub fn shows(&self, selector: &str, text: &str) {
        self.until(&format!("$({selector:?})?.innerText.includes({text:?})"));
    }

    /// The page itself looks at every frame that it draws, so the condition need not last until the test next asks.
    #[track_caller]
    pub fn passes_through(&self, condition: &str, cause: impl FnOnce()) {
        self.value(&format!("(function look() {{ (window.seen = {condition}) || requestAnimationFrame(look); }})()"));
        cause();
        self.until("window.seen");
    }

    /// Presses each key in turn, wherever the focus is.
    pub fn presses(&self, keys: &str) {
        let both = |key: char| ["keyDown", "keyUp"].map(|action| json!({ "type": action, "value": key }));
        let actions = Vec::from_iter(keys.chars().flat_map(both));
        self.send("/actions", json!({ "actions": [{ "type": "key", "id": "keyboard", "actions": actions }] }));
    }

    /// Presses Tab until the focus is on this.
    #[track_caller]
    pub fn tabs_to(&self, selector: &str) {
        self.element(selector);
        let is_there = || self.value(&format!("document.activeElement === $({selector:?})")) == true;
        (0..200).take_while(|_| !is_there()).for_each(|_| self.presses(TAB));
        assert!(is_there(), "Tab never came to {selector}");
    }

    pub fn devtools(&self, command: &str, parameters: Value) {
        self.send("/goog/cdp/execute", json!({ "cmd": command, "params": parameters }));
    }

    pub fn set_offline(&self, offline: bool) {
        self.devtools("Network.enable", json!({}));
        let conditions = json!({ "offline": offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1 });
        self.devtools("Network.emulateNetworkConditions", conditions);
    }

    pub fn set_width(&self, width: u32) {
        let metrics = json!({ "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// Follows a link of a page that may be refreshing itself.
    pub fn follow(&self, selector: &str) {
        self.until(&format!("$({selector:?})"));
        self.open(
            self.value(&format!("new URL($({selector:?}).getAttribute('href'), location).href")).as_str().unwrap(),
        );
    }

    pub fn sign_in(&self, url: &str, token: &str) {
        self.open(url);
        self.types("[name=token]", &format!("{token}\n"));
        self.element("#signed-in");
    }

    /// How many of the pitch's pixels have this colour.
    pub fn pixels(colour: [u8; 3]) -> String {
        let data = "$('#pitch').getContext('2d').getImageData(0, 0, $('#pitch').width, $('#pitch').height).data";
        format!(
            "new Uint32Array({data}.buffer).filter((pixel) => pixel === {}).length",
            u32::from_le_bytes([colour[0], colour[1], colour[2], 255])
        )
    }

    #[track_caller]
    pub fn is_clean(&self) {
        assert_eq!(self.value("$('.injected')"), json!(null));
        // Reading pixels makes Chromium give advice on speed.
        assert_eq!(
            Vec::from_iter(self.complaints().iter().filter(|one| !one.to_string().contains("willReadFrequently"))),
            [""; 0]
        );
    }
}
