//! Whether some JSON still has all that it had. `tests/frozen/README.md` lists the placeholders.

use serde_json::{Value, json};

const AMONG: &str = "<among>";
const DIFFERENCES_SHOWN: usize = 60;

/// A line for each part of `then` that `now` lacks or has otherwise. `place` names the whole.
pub fn differences(now: &Value, then: &Value, place: &str) -> Vec<String> {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            let of_field = |(field, then): (&String, &Value)| match (now.get(field), then == "<absent>") {
                (Some(now), false) => differences(now, then, &format!("{place}.{field}")),
                (Some(_), true) => vec![format!("{place}.{field} was withheld, and is shown")],
                (None, false) => vec![format!("{place}.{field} is missing; it was {then}")],
                (None, true) => Vec::new(),
            };
            then.iter().flat_map(of_field).collect()
        }
        (Value::Array(now), Value::Array(then)) if then.first().is_some_and(|first| first == AMONG) => {
            let from_nearest = |then: &Value| {
                let each = now.iter().map(|now| differences(now, then, &format!("{place}[any]")));
                each.min_by_key(Vec::len).unwrap_or_else(|| vec![format!("{place} is empty; it had {then}")])
            };
            then[1..].iter().flat_map(from_nearest).collect()
        }
        (Value::Array(now), Value::Array(then)) if now.len() != then.len() => {
            vec![format!("{place} has {} items; it had {}", now.len(), then.len())]
        }
        (Value::Array(now), Value::Array(then)) => {
            let pairs = now.iter().zip(then).enumerate();
            pairs.flat_map(|(at, (now, then))| differences(now, then, &format!("{place}[{at}]"))).collect()
        }
        _ if fits(now, then) => Vec::new(),
        _ => vec![format!("{place} is {now}; it was {then}")],
    }
}

#[track_caller]
pub fn assert_none(differences: &[String]) {
    let shown = Vec::from_iter(differences.iter().take(DIFFERENCES_SHOWN).map(|line| format!("{line:.400}")));
    assert!(differences.is_empty(), "{} differences from the release:\n{}", differences.len(), shown.join("\n"));
}

fn fits(now: &Value, then: &Value) -> bool {
    match then.as_str() {
        Some("<string>") => now.is_string(),
        Some("<integer>") => now.is_i64() || now.is_u64(),
        Some("<number>") => now.is_number(),
        Some("<boolean>") => now.is_boolean(),
        Some("<array>") => now.is_array(),
        Some("<object>") => now.is_object(),
        _ if then.is_f64() => now.as_f64().zip(then.as_f64()).is_some_and(|(now, then)| {
            // Rounding both to f32 would tell apart two that lie either side of a boundary.
            (now - then).abs() <= then.abs() * f64::from(f32::EPSILON)
        }),
        _ => now == then,
    }
}

#[test]
fn additions_pass_and_losses_are_named() {
    let then = json!({ "a": [1, 0.1], "b": "<string>", "c": "<absent>", "d": [AMONG, { "e": 2 }], "f": null });
    let now = json!({ "new": 0, "f": null, "d": [{ "e": 1 }, { "e": 2 }], "b": "", "a": [1, f64::from(0.1_f32)] });
    assert_none(&differences(&now, &then, "it"));
    let worse = json!({ "a": [1.0, 0.100_001], "b": 1, "c": null, "d": [{ "e": 1 }] });
    assert_eq!(
        differences(&worse, &then, "it"),
        [
            "it.a[0] is 1.0; it was 1",
            "it.a[1] is 0.100001; it was 0.1",
            "it.b is 1; it was \"<string>\"",
            "it.c was withheld, and is shown",
            "it.d[any].e is 1; it was 2",
            "it.f is missing; it was null",
        ]
    );
}
