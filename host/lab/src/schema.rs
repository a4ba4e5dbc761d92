//! The table of fields as others read it: a JSON Schema for editors, and a list for people.

use serde::Serialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::fields::{CURVES, FILE, Field, LONGEST_NAME, Shape};

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Reference {
    pub path: String,
    pub allowed: String,
    pub default: Option<f64>,
    pub required: bool,
    pub meaning: &'static str,
}

/// `algorithms/schema.json`.
pub fn schema() -> Value {
    let heading =
        json!({ "$schema": "http://json-schema.org/draft-07/schema#", "title": "A Touchline ball algorithm" });
    merged(heading, of_shape(&FILE))
}

/// Every field that holds a value, in the order of a file.
pub fn reference() -> Vec<Reference> {
    list("", &FILE)
}

fn of_shape(shape: &Shape) -> Value {
    match shape {
        Shape::Object(fields) => {
            let property = |field: &Field| {
                (field.name.into(), merged(json!({ "description": field.meaning }), of_shape(&field.shape)))
            };
            let required = Vec::from_iter(fields.iter().filter(|field| field.is_required).map(|field| field.name));
            let properties = Map::from_iter(fields.iter().map(property));
            json!({ "type": "object", "required": required, "additionalProperties": false, "properties": properties })
        }
        Shape::List { item, most } => json!({ "type": "array", "maxItems": most, "items": of_shape(item) }),
        Shape::Number { range, default } => {
            let low = if range.excludes_low { "exclusiveMinimum" } else { "minimum" };
            let default = default.map_or(json!({}), |default| json!({ "default": default }));
            merged(json!({ "type": "number", low: range.low, "maximum": range.high }), default)
        }
        Shape::Flag => json!({ "type": "boolean", "default": false }),
        Shape::Name => json!({ "type": "string", "minLength": 1, "maxLength": LONGEST_NAME }),
        Shape::Curve => json!({ "enum": CURVES.map(|(name, _)| name) }),
        Shape::Text => json!({ "type": "string" }),
        Shape::Note => json!({}),
    }
}

fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

fn list(prefix: &str, shape: &Shape) -> Vec<Reference> {
    let Shape::Object(fields) = shape else { return Vec::new() };
    let rows = |field: &Field| {
        let path = format!("{prefix}{}", field.name);
        let (default, within) = match &field.shape {
            Shape::Object(_) => return list(&format!("{path}."), &field.shape),
            Shape::List { item, .. } => (None, list(&format!("{path}[]."), item)),
            Shape::Number { default, .. } => (*default, Vec::new()),
            _ => (None, Vec::new()),
        };
        let (allowed, required, meaning) = (field.shape.to_string(), field.is_required, field.meaning);
        [vec![Reference { path, allowed, default, required, meaning }], within].concat()
    };
    fields.iter().flat_map(rows).collect()
}
