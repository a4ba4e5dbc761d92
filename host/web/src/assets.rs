//! The style sheet and the scripts, which are served as they are written.

use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::routing::get;

use crate::app::App;

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../assets/", $name)))),*]
    };
}

pub const STYLE: &str = include_str!("../assets/style.css");
pub const ICON: &str = include_str!("../assets/icon.svg");
/// Each after those that it imports.
const VIEWER: [(&str, &str); 7] =
    files!["dom.js", "api.js", "reel.js", "pitch.js", "grid.js", "panels.js", "viewer.js"];
const OTHERS: [(&str, &str); 6] = files!["session.js", "refresh.js", "submit.js", "organise.js", "coach.js", "lab.js"];

pub fn routes() -> Router<Arc<App>> {
    let scripts = VIEWER.into_iter().chain(OTHERS).map(|(name, text)| (name, "text/javascript; charset=utf-8", text));
    let files = scripts.chain([("style.css", "text/css; charset=utf-8", STYLE), ("icon.svg", "image/svg+xml", ICON)]);
    files.fold(Router::new(), |router, (name, kind, text)| {
        let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "max-age=300")];
        router.route(&format!("/assets/{name}"), get(async move || (headers, text)))
    })
}

/// The viewer as one module, for a page that stands alone. Its files share no names, and import on single lines.
pub fn viewer_in_one() -> String {
    let lines = VIEWER.iter().flat_map(|(_, text)| text.lines());
    Vec::from_iter(lines.filter(|line| !line.starts_with("import "))).join("\n")
}
