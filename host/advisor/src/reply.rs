//! Reading what a model said.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use touchline_games::football::{Briefing, Strategy};
use touchline_match::{Seed, Stream};

use crate::prompt::thirteen;

const REASONING_CHARACTERS: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suggestion {
    pub strategy: Strategy,
    pub reasoning: String,
}

/// The control for measuring what advice is worth: free, offline, and a function of the match's seed.
pub fn random_suggestion(seed: Seed, briefing: &Briefing) -> Suggestion {
    let mut stream = Stream::new(seed, &[b"random advisor", &briefing.view.tick.to_le_bytes()]);
    Suggestion { strategy: thirteen()[stream.below(13) as usize], reasoning: "Picked at random.".into() }
}

/// Takes the JSON object that was asked for, with anything around it, or else a bare name.
pub(crate) fn suggestion(content: &str) -> Result<Suggestion, String> {
    let mut objects = content
        .match_indices('{')
        .take(50)
        .filter_map(|(at, _)| serde_json::Deserializer::from_str(&content[at..]).into_iter::<Value>().next()?.ok());
    // A model that rambles is cut off in its reasoning, by when it has chosen.
    let completed = || ["\"}", "}"].iter().find_map(|end| serde_json::from_str(&format!("{content}{end}")).ok());
    let object = objects.find(|object| object["selectedStrategy"].is_string()).or_else(completed).unwrap_or_default();
    let name = object["selectedStrategy"].as_str().unwrap_or(content);
    let strategy = thirteen().iter().find(|strategy| letters(strategy.name()) == letters(name));
    let reasoning =
        object["reasoning"].as_str().unwrap_or_default().trim().chars().take(REASONING_CHARACTERS).collect();
    match strategy {
        Some(&strategy) => Ok(Suggestion { strategy, reasoning }),
        None if content.trim().is_empty() => Err("the answer was empty".into()),
        None => Err(format!("the answer names no strategy: {:?}", name.trim().chars().take(80).collect::<String>())),
    }
}

/// Leaves out the language of a code fence, and then all but letters.
fn letters(name: &str) -> String {
    let name =
        name.trim().strip_prefix("```").and_then(|fenced| fenced.split_once('\n')).map_or(name, |(_, inside)| inside);
    name.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_recognised_whatever_its_case_emoji_or_fence() {
        let answers = [
            r#"{"selectedStrategy": "Box-to-Box", "reasoning": "x"}"#,
            "```json\n{\"reasoning\": \"a } brace\", \"selectedStrategy\": \"🏃 BOX TO BOX\"}\n```",
            r#"Sure {coach}! {"selectedStrategy": "box_to_box"} Good luck."#,
            r#"{"selectedStrategy": "Box-to-Box", "reasoning": "We run, and we run, and we"#,
            "**Box‑to‑Box** ⚽",
            "```text\nboxToBox\n```",
        ];
        for answer in answers {
            assert_eq!(suggestion(answer).map(|found| found.strategy), Ok(Strategy::BoxToBox), "{answer}");
        }
    }

    #[test]
    fn anything_else_is_no_advice_rather_than_a_guess() {
        for answer in
            ["", "Not Wing Play", r#"{"selectedStrategy": "Goalkeeping"}"#, r#"{"selectedStrategy": "Wing Pl"#, "{}"]
        {
            assert!(suggestion(answer).is_err(), "{answer}");
        }
    }
}
