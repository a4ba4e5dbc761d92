use serde::Serialize;
use utoipa::ToSchema;

/// One name that a team's code can use.
#[derive(Debug, Default, Serialize, ToSchema)]
#[schema(as = ReferenceEntry)]
pub struct Entry {
    /// The type that has it. It is empty for what is imported, and `"` for a string that means something. In YAML it
    /// is `state` or `data`, or else empty.
    pub owner: String,
    pub name: String,
    /// What follows the name where it is declared.
    pub signature: String,
    /// The type of its value, or of what it returns. A list's ends with `[]`.
    pub gives: String,
    pub about: String,
}

/// The name that a line starts with, and the rest of it.
pub(super) fn split_name(line: &str) -> (&str, &str) {
    line.split_at(line.find(|one: char| !one.is_alphanumeric() && one != '_').unwrap_or(line.len()))
}
