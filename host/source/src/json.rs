//! JSON as people type it, which may have comments and trailing commas.

use std::collections::HashMap;

use jsonc_parser::ast::Value as Typed;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};
use serde_json::{Map, Value};

use crate::problem::{Problem, brief, line_at};
use crate::{pasted, slips};

/// A longer object or list is written on several lines.
const WIDTH: usize = 130;

/// A file's value, which remembers where each part of it was.
pub struct Located {
    pub value: Value,
    file: String,
    /// By paths such as `state.left[2].position`.
    lines: HashMap<String, usize>,
}

/// None for a text that has no value in it.
pub fn parse<'a>(file: &str, source: &'a str) -> Result<Option<Typed<'a>>, Problem> {
    // Without this, a decimal comma in a list could not even be suspected.
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    let parsed = parse_to_ast(source, &CollectOptions::default(), &options).map_err(|error| {
        let line = source.lines().nth(error.line_display().saturating_sub(1)).unwrap_or_default();
        let problem = Problem::error(file, Some(error.line_display()), format!("this is not JSON: {}", error.kind()))
            .help(format!("look at column {} of: {}", error.column_display(), brief(line.trim_end())));
        match pasted::explain(problem.clone(), source, false) {
            _ if matches!(error.kind(), ParseErrorKind::NestingDepthExceeded) => problem,
            unexplained if unexplained.help == problem.help => slips::find(file, source).unwrap_or(problem),
            explained => explained,
        }
    })?;
    Ok(parsed.value)
}

/// Writes a value for a person to edit, with each part on one line if it fits.
pub fn for_people(value: &Value) -> String {
    written(value, 0) + "\n"
}

impl Located {
    pub fn read(file: &str, source: &str) -> Result<Located, Problem> {
        let typed = parse(file, source)?.ok_or_else(|| Problem::error(file, None, "it is empty"))?;
        let mut located = Located { value: Value::Null, file: file.into(), lines: HashMap::new() };
        located.value = located.take(source, String::new(), &typed)?;
        Ok(located)
    }

    /// On the line of that part, or else of the nearest that would hold it.
    pub fn problem(&self, path: &str, message: String) -> Problem {
        let ends = path.rmatch_indices(['.', '[']).map(|(at, _)| at);
        let line = [path.len()].into_iter().chain(ends).chain([0]).find_map(|end| self.lines.get(&path[..end]));
        Problem::error(&self.file, line.copied(), message)
    }

    fn take(&mut self, source: &str, path: String, typed: &Typed<'_>) -> Result<Value, Problem> {
        let is_repeated = self.lines.insert(path.clone(), line_at(source, typed.start())).is_some();
        let refuse = |located: &Located, reason: &str| located.problem(&path, format!("{}: {reason}", brief(&path)));
        Ok(match typed {
            _ if is_repeated => return Err(refuse(self, "it is given twice")),
            Typed::NullKeyword(_) => Value::Null,
            Typed::BooleanLit(flag) => flag.value.into(),
            Typed::StringLit(text) => text.value.as_ref().into(),
            Typed::NumberLit(number) => {
                let parsed = number.value.trim_start_matches('+').parse();
                Value::Number(parsed.map_err(|_| refuse(self, "it is not a number that JSON has"))?)
            }
            Typed::Array(array) => {
                let items = array.elements.iter().enumerate();
                items.map(|(at, item)| self.take(source, format!("{path}[{at}]"), item)).collect::<Result<_, _>>()?
            }
            Typed::Object(object) => {
                let mut fields = Map::new();
                for field in &object.properties {
                    let (name, dot) = (field.name.as_str(), if path.is_empty() { "" } else { "." });
                    fields.insert(name.into(), self.take(source, format!("{path}{dot}{name}"), &field.value)?);
                }
                fields.into()
            }
        })
    }
}

fn written(value: &Value, indent: usize) -> String {
    let (parts, [open, pad, close]): (Vec<_>, _) = match value {
        Value::Array(items) => (items.iter().map(|item| written(item, indent + 2)).collect(), ["[", "", "]"]),
        Value::Object(fields) => {
            let field =
                |(name, value): (&String, _)| format!("{}: {}", Value::from(name.as_str()), written(value, indent + 2));
            (fields.iter().map(field).collect(), ["{", " ", "}"])
        }
        _ => return value.to_string(),
    };
    let line = format!("{open}{pad}{}{pad}{close}", parts.join(", "));
    if indent + line.len() <= WIDTH && !line.contains('\n') {
        return line;
    }
    let inside = format!("\n{:1$}", "", indent + 2);
    format!("{open}{inside}{}\n{:indent$}{close}", parts.join(&format!(",{inside}")), "")
}
