//! The style sheets and the scripts, which are served as they are written.

use axum::Router;
use axum::body::Bytes;
use axum::http::header;
use axum::routing::{MethodRouter, get};
use touchline_sandbox::{Plugin, Registry};

/// What is served under `/assets/`.
pub struct Asset {
    pub path: &'static str,
    pub text: &'static str,
}

macro_rules! embed {
    ($($path:literal),*) => {
        &[$(Asset { path: $path, text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $path)) }),*]
    };
}
pub(crate) use embed;

/// Joined, so that a page waits for one request.
pub static STYLE: Asset = Asset {
    path: "style.css",
    text: concat!(
        include_str!("../assets/style/base.css"),
        include_str!("../assets/style/tables.css"),
        include_str!("../assets/style/brackets.css"),
        include_str!("../assets/style/forms.css"),
        include_str!("../assets/style/match.css"),
        include_str!("../assets/style/play.css"),
        include_str!("../assets/style/minds.css"),
        include_str!("../assets/style/narrow.css")
    ),
};
pub static TIMES: Asset = Asset { path: "times.js", text: include_str!("../assets/times.js") };
pub static CROSS: Asset = Asset { path: "cross.js", text: include_str!("../assets/cross.js") };
pub static ICON: Asset = Asset { path: "icon.svg", text: include_str!("../assets/icon.svg") };
/// What plays the replay of any game. Each script comes after those that it imports.
pub static VIEWER: &[Asset] = embed![
    "dom.js",
    "keys.js",
    "api.js",
    "replay.js",
    "closeups.js",
    "canvas.js",
    "logs.js",
    "minds.js",
    "plots.js",
    "impulses.js",
    "viewer.js"
];
/// What then draws it from its scenes, or has its painter do so.
pub static SCENES: &[Asset] = embed!["changes.js", "scene.js", "painted.js", "views.js", "match.js"];
static OTHERS: &[Asset] = embed![
    "session.js",
    "live.js",
    "hands.js",
    "play.js",
    "onward.js",
    "final.js",
    "reel.js",
    "home.js",
    "friendlies.js",
    "style/home.css",
    "style/code.css",
    "vendor/idiomorph.js",
    "style/final.css",
    "refresh.js",
    "receipts.js",
    "submit.js",
    "source.js",
    "editor.js",
    "editor/actions.js",
    "editor/code.js",
    "editor/draft.js",
    "editor/files.js",
    "editor/help.js",
    "editor/history.js",
    "editor/start.js",
    "editor/wrapping.js",
    "style/editor.css",
    "vendor/codemirror.js",
    "organise.js",
    "organise/grades.js",
    "organise/people.js",
    "organise/policy.js",
    "organise/teams.js",
    "organise/tournaments.js"
];

/// All that belong to no one game.
pub fn common() -> impl Iterator<Item = &'static Asset> {
    [VIEWER, SCENES, OTHERS].into_iter().flatten().chain([&STYLE, &TIMES, &CROSS, &ICON])
}

pub fn routes<S: Clone + Send + Sync + 'static>(assets: impl Iterator<Item = &'static Asset>) -> Router<S> {
    assets.fold(Router::new(), |router, &Asset { path, text }| {
        router.route(&format!("/assets/{path}"), file(path, text.into()))
    })
}

/// The scripts that games bring with them.
pub fn painters<S: Clone + Send + Sync + 'static>(registry: Registry) -> Router<S> {
    let painters = registry.games().iter().filter_map(|game| painter_address(game).zip(painter_script(game)));
    painters.fold(Router::new(), |router, (address, text)| router.route(&address, file(&address, text.into())))
}

pub fn painter_address(game: &Plugin) -> Option<String> {
    (!game.painter.is_empty()).then(|| format!("/assets/games/{game}.js"))
}

pub fn painter_script(game: &Plugin) -> Option<String> {
    (!game.painter.is_empty()).then(|| in_one_module(game.painter.iter().copied()))
}

fn file<S: Clone + Send + Sync + 'static>(path: &str, text: Bytes) -> MethodRouter<S> {
    let kind = match path.rsplit_once('.') {
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "max-age=300")];
    get(async move || (headers, text))
}

pub fn is_script(path: &str) -> bool {
    path.ends_with(".js")
}

/// Scripts as one module. They must share no names, and import on single lines.
pub fn in_one_module<'a>(scripts: impl Iterator<Item = &'a str>) -> String {
    let lines = scripts.flat_map(str::lines);
    Vec::from_iter(lines.filter(|line| !line.starts_with("import "))).join("\n")
}
