//! What a team of either kind says about itself.

use touchline_source::Problem;

use crate::yaml::Yaml;

pub struct Header {
    pub name: String,
    pub author: String,
    pub wants_advice: bool,
}

impl Header {
    pub fn of(document: &Yaml) -> Result<Header, Problem> {
        let words =
            |key| document.get(key).map_or(Ok(String::new()), |value| Ok::<_, Problem>(value.text(key)?.trim().into()));
        let wants_advice = document.get("advisor").map_or(Ok(false), |value| value.switch("advisor"))?;
        Ok(Header { name: words("name")?, author: words("author")?, wants_advice })
    }
}
