use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

/// Settings that only their game can read. Everything else stores and compares them as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Options(pub Map<String, Value>);

/// The options of a game that has none.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoOptions {}

impl Options {
    /// # Panics
    /// Unless `typed` is written as a JSON object, as a struct is.
    pub fn of(typed: &impl Serialize) -> Options {
        // By way of text, which keeps an `f32` of 0.94 from becoming 0.9399999976158142.
        let text = serde_json::to_string(typed);
        text.and_then(|text| serde_json::from_str(&text)).expect("options are written as a JSON object")
    }

    pub fn read<T: DeserializeOwned>(&self) -> serde_json::Result<T> {
        T::deserialize(&self.0)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl PartialSchema for Options {
    fn schema() -> RefOr<Schema> {
        utoipa::openapi::ObjectBuilder::new().description(Some("The game's own options.")).into()
    }
}

impl ToSchema for Options {}
