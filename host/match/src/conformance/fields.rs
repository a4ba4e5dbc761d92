//! The fields of a game's saved state, by which a difference is named.

use serde_json::Value;

use crate::any::AnyMatch;

pub struct Fields(Value);

impl Fields {
    pub fn of(state: &dyn AnyMatch) -> Fields {
        let mut saved: Value = serde_json::from_str(&state.save()).expect("a saved match is JSON");
        Fields(saved["game"].take())
    }

    /// Such as `squads/0/position`. A list of numbers or of points is one field.
    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        walk(&self.0, "", &mut names);
        names
    }

    pub fn get(&self, name: &str) -> &Value {
        self.0.pointer(&format!("/{name}")).unwrap_or(&Value::Null)
    }
}

fn walk(value: &Value, path: &str, names: &mut Vec<String>) {
    match value {
        Value::Object(fields) if !is_plain(value) => {
            fields.iter().for_each(|(key, field)| walk(field, &format!("{path}{key}/"), names))
        }
        Value::Array(items) if !is_plain(value) => {
            items.iter().enumerate().for_each(|(at, item)| walk(item, &format!("{path}{at}/"), names));
        }
        _ => names.push(path.trim_end_matches('/').into()),
    }
}

fn is_plain(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.keys().eq(["x", "y"]),
        Value::Array(items) => items.iter().all(is_plain),
        _ => true,
    }
}
