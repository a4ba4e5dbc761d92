//! The form of request that one model takes, which is found out from what it refuses.

use serde_json::{Value, json};

use crate::prompt::{Prompt, thirteen};

/// Ample for an answer that no thinking comes before.
const FIRST_TOKENS: u32 = 300;
const OLD_LIMIT: &str = "max_tokens";
const NEW_LIMIT: &str = "max_completion_tokens";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dialect {
    /// Those that save money or trouble, but that some servers refuse. Unless one is named, they go in this order.
    optional_fields: Vec<(&'static str, Value)>,
    limit_field: &'static str,
    pub tokens: u32,
    pub most_pictures: usize,
}

impl Dialect {
    pub fn new(most_tokens: u32) -> Dialect {
        let optional_fields = vec![("reasoning", json!({ "effort": "none" })), ("response_format", response_format())];
        let tokens = FIRST_TOKENS.min(most_tokens);
        Dialect { optional_fields, limit_field: OLD_LIMIT, tokens, most_pictures: usize::MAX }
    }

    pub fn body(&self, model: &str, prompt: &Prompt<'_>) -> Value {
        let messages = json!([{ "role": "user", "content": prompt.content() }]);
        let mut body = json!({ "model": model, self.limit_field: self.tokens, "messages": messages });
        self.optional_fields.iter().for_each(|(field, value)| body[field] = value.clone());
        body
    }

    /// Does what a server's complaint asks for. False if it asks for nothing that is left to do.
    pub fn heed(&mut self, complaint: &str) -> bool {
        if self.limit_field == OLD_LIMIT && complaint.contains(NEW_LIMIT) {
            self.limit_field = NEW_LIMIT;
        } else if let Some(most) = most_pictures(complaint).filter(|most| (1..self.most_pictures).contains(most)) {
            self.most_pictures = most;
        } else if let Some(named) = self.optional_fields.iter().position(|(field, _)| complaint.contains(field)) {
            self.optional_fields.remove(named);
        } else {
            return false;
        }
        true
    }

    /// For a complaint that names nothing. False if no field is left to give up.
    pub fn simplify(&mut self) -> bool {
        let any_left = !self.optional_fields.is_empty();
        self.optional_fields.drain(..usize::from(any_left));
        any_left
    }
}

/// As vLLM says it: "At most 2 image(s) may be provided".
pub(crate) fn most_pictures(complaint: &str) -> Option<usize> {
    complaint.to_lowercase().split_once("at most ")?.1.split_once(" image")?.0.parse().ok()
}

fn response_format() -> Value {
    let names = Vec::from_iter(thirteen().iter().map(|strategy| strategy.name()));
    let schema = json!({
        "type": "object",
        "properties": {
            "selectedStrategy": { "type": "string", "enum": names },
            "reasoning": { "type": "string" },
        },
        "required": ["selectedStrategy", "reasoning"],
        "additionalProperties": false,
    });
    json!({ "type": "json_schema", "json_schema": { "name": "advice", "strict": true, "schema": schema } })
}
