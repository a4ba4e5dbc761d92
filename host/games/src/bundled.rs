/// A team whose component `teams/build` makes from its source.
macro_rules! bundled {
    ($name:literal, $about:literal) => {
        touchline_sandbox::Bundled {
            name: $name,
            about: $about,
            bytes: include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../teams/built/", $name, ".wasm")),
        }
    };
}
pub(crate) use bundled;

/// The positions of those names in `drills`.
macro_rules! drills {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../drills/", $name, ".json")))),*]
    };
}
pub(crate) use drills;
