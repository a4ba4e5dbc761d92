//! The files of `algorithms/`, built in.

use std::path::Path;

use touchline_source::{Problem, Problems, closest};

use crate::file::{Loaded, parse};

pub struct Template {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! templates {
    ($($name:literal),*) => {
        &[$(Template { name: $name, text: include_str!(concat!("../../../algorithms/", $name, ".json")) }),*]
    };
}

/// The default first.
pub static TEMPLATES: &[Template] = templates![
    "default",
    "linear",
    "quadratic",
    "exponential",
    "piecewise",
    "wind",
    "zones",
    "bounce",
    "mass",
    "radius",
    "spin",
    "storm"
];

impl Template {
    pub fn named(name: &str) -> Option<&'static Template> {
        TEMPLATES.iter().find(|template| template.name.eq_ignore_ascii_case(name))
    }

    pub fn find(name: &str) -> Result<&'static Template, Problems> {
        Template::named(name).ok_or_else(|| missing(name, "template"))
    }

    pub fn load(&self) -> Loaded {
        parse(self.name, self.text.as_bytes()).expect("a test loads every template")
    }
}

pub fn missing(source: &str, what: &str) -> Problems {
    let (stem, names) =
        (Path::new(source).file_stem().unwrap_or_default(), TEMPLATES.iter().map(|template| template.name));
    let help = match closest(&stem.to_string_lossy(), names.clone()) {
        Some(name) => format!("did you mean the template {name:?}?"),
        None => format!("the templates are {}", Vec::from_iter(names).join(", ")),
    };
    Problem::error(source, None, format!("there is no such {what}")).help(help).into()
}
