//! Reading a file against the table of fields, and noting everything that does not fit.

use std::collections::HashMap;

use jsonc_parser::ast::{Object, Value};
use jsonc_parser::common::Ranged;
use touchline_source::{Problem, brief, closest, line_at, suggest};

use crate::fields::{self, CURVES, FILE, Field, LONGEST_NAME, Range, Shape};
use crate::schema::reference;

/// A file's good values, by paths such as `environment.surfaceFrictionZones[0].x1`.
pub struct Document<'a> {
    file: &'a str,
    source: &'a str,
    entries: HashMap<String, Entry>,
    pub problems: Vec<Problem>,
}

struct Entry {
    line: usize,
    value: Datum,
}

enum Datum {
    Number(f64),
    Flag(bool),
    Text(String),
    List(usize),
    Other,
}

impl<'a> Document<'a> {
    /// Fails only if the text is not JSON at all.
    pub fn read(file: &'a str, source: &'a str) -> Result<Document<'a>, Problem> {
        let empty =
            || Problem::error(file, None, "it is empty").help("`touchline lab show default` prints one to start from");
        let mut document = Document { file, source, entries: HashMap::new(), problems: Vec::new() };
        document.take("", &touchline_source::json::parse(file, source)?.ok_or_else(empty)?, &FILE, "");
        Ok(document)
    }

    pub fn has(&self, path: &str) -> bool {
        self.entries.contains_key(path)
    }

    /// As written, or else the default.
    pub fn number(&self, path: &str) -> Option<f64> {
        if let Some(Datum::Number(number)) = self.datum(path) { Some(*number) } else { fields::default(path) }
    }

    pub fn is_on(&self, path: &str) -> bool {
        matches!(self.datum(path), Some(Datum::Flag(true)))
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        if let Some(Datum::Text(text)) = self.datum(path) { Some(text) } else { None }
    }

    /// The paths of a list's items.
    pub fn items(&self, path: &str) -> Vec<String> {
        let count = if let Some(Datum::List(count)) = self.datum(path) { *count } else { 0 };
        (0..count).map(|index| format!("{path}[{index}]")).collect()
    }

    /// A problem with a field that is good taken by itself. `complaint` follows the field's name.
    pub fn about(&self, path: &str, complaint: &str) -> Problem {
        Problem::error(self.file, self.entries.get(path).map(|entry| entry.line), format!("{path} {complaint}"))
    }

    fn datum(&self, path: &str) -> Option<&Datum> {
        self.entries.get(path).map(|entry| &entry.value)
    }

    fn take(&mut self, path: &str, value: &Value<'_>, shape: &Shape, meaning: &str) {
        let line = line_at(self.source, value.start());
        let datum = match (shape, value) {
            (Shape::Object(fields), Value::Object(object)) => {
                self.take_fields(path, object, fields);
                Some(Datum::Other)
            }
            (Shape::List { item, most }, Value::Array(array)) if array.elements.len() <= *most => {
                for (index, element) in array.elements.iter().enumerate() {
                    self.take(&format!("{path}[{index}]"), element, item, "");
                }
                Some(Datum::List(array.elements.len()))
            }
            (Shape::Number { range, .. }, Value::NumberLit(number)) => {
                number.value.parse().ok().filter(|&number| range.holds(number)).map(Datum::Number)
            }
            (Shape::Flag, Value::BooleanLit(flag)) => Some(Datum::Flag(flag.value)),
            (Shape::Text, Value::StringLit(text)) => Some(Datum::Text(text.value.to_string())),
            (Shape::Name, Value::StringLit(text)) => {
                is_name(text.value.trim()).then(|| Datum::Text(text.value.to_string()))
            }
            (Shape::Curve, Value::StringLit(text)) => {
                let name = text.value.trim().to_lowercase();
                CURVES.iter().any(|(curve, _)| *curve == name).then_some(Datum::Text(name))
            }
            (Shape::Note, _) => Some(Datum::Other),
            _ => None,
        };
        match datum {
            Some(value) => drop(self.entries.insert(path.into(), Entry { line, value })),
            None => {
                let written = match value {
                    Value::Array(array) => format!("a list of {}", array.elements.len()),
                    Value::Object(_) => "an object".into(),
                    _ => brief(value.text(self.source)),
                };
                let subject = if path.is_empty() { "the file" } else { path };
                let problem =
                    Problem::error(self.file, Some(line), format!("{subject} is {written}, but it must be {shape}"));
                self.problems.push(Problem { help: remedy(shape, value, meaning), ..problem });
            }
        }
    }

    fn take_fields(&mut self, parent: &str, object: &Object<'_>, fields: &[Field]) {
        let path_of = |name: &str| if parent.is_empty() { brief(name) } else { format!("{parent}.{}", brief(name)) };
        let mut seen = HashMap::new();
        for property in &object.properties {
            let (name, line) = (property.name.as_str(), line_at(self.source, property.start()));
            let path = path_of(name);
            let problem = |complaint: &str| Problem::error(self.file, Some(line), format!("{path} {complaint}"));
            let Some(field) = fields.iter().find(|field| field.name == name) else {
                self.problems
                    .push(problem("is not a field, and is ignored").help(misplaced(name, fields)).as_warning());
                continue;
            };
            if let Some(first) = seen.insert(field.name, line) {
                self.problems
                    .push(problem(&format!("is given on line {first} too")).help("keep the one that is meant"));
            } else if field.is_required || !matches!(property.value, Value::NullKeyword(_)) {
                self.take(&path, &property.value, &field.shape, field.meaning);
            }
        }
        for field in fields.iter().filter(|field| field.is_required && !seen.contains_key(field.name)) {
            let message = format!("{} is missing, and must be {}", path_of(field.name), field.shape);
            let line = line_at(self.source, object.start());
            self.problems.push(Problem::error(self.file, Some(line), message).help(format!("it is {}", field.meaning)));
        }
    }
}

fn is_name(text: &str) -> bool {
    (1..=LONGEST_NAME).contains(&text.chars().count()) && !text.contains(char::is_control)
}

/// Help for an unknown field, which may be a slip for one of its neighbours or belong elsewhere.
fn misplaced(name: &str, neighbours: &[Field]) -> String {
    let names = || neighbours.iter().map(|field| field.name);
    let elsewhere = reference().into_iter().find(|other| other.path.rsplit('.').next() == Some(name));
    match elsewhere {
        Some(other) => format!("its place is {}", other.path),
        None => suggest(name, names(), format!("the fields here are {}", Vec::from_iter(names()).join(", "))),
    }
}

fn remedy(shape: &Shape, value: &Value<'_>, meaning: &str) -> Option<String> {
    let guess = match (shape, value) {
        (Shape::Number { range, .. }, Value::NumberLit(number)) => rescaled(number.value, *range),
        (Shape::Number { .. }, Value::StringLit(text)) => {
            text.value.trim().replace(',', ".").parse::<f64>().ok().map(|number| format!("{number}, without quotes"))
        }
        (Shape::Flag, Value::StringLit(text)) => {
            text.value.to_lowercase().parse::<bool>().ok().map(|flag| format!("{flag}, without quotes"))
        }
        (Shape::Curve, Value::StringLit(text)) => {
            closest(&text.value, CURVES.map(|(name, _)| name)).map(|name| format!("{name:?}"))
        }
        _ => None,
    };
    let meaning = (!meaning.is_empty()).then(|| format!("it is {meaning}"));
    let parts = Vec::from_iter(meaning.into_iter().chain(guess.map(|guess| format!("did you mean {guess}?"))));
    (!parts.is_empty()).then(|| parts.join("; "))
}

/// A share that was written as a percentage, or seconds as milliseconds.
fn rescaled(written: &str, range: Range) -> Option<String> {
    let number: f64 = written.parse().ok()?;
    let meant = if range.excludes_low { number / 1000.0 } else { number / 100.0 };
    let is_likely = if range.excludes_low { number >= 50.0 } else { range.high == 1.0 && number >= 2.0 };
    (is_likely && range.holds(meant)).then(|| (meant as f32).to_string())
}
