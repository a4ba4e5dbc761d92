//! What a release made must work in every later one. The files in `tests/frozen` are never changed, only added to;
//! its README says what each is. These tests use the binary and HTTP alone.

mod environment;
mod files;
mod names;
mod pattern;
mod rules;
mod stored;
mod transcript;

pub use self::names::assert_has_the_released_routes;
pub use self::rules::pinned;
