//! Reading type declarations, as ours are laid out: one to a line, after a comment of one line.

use super::entry::{Entry, split_name};

pub fn entries(declarations: &str) -> Vec<Entry> {
    let (mut entries, mut owner, mut about) = (Vec::new(), "", "");
    for line in declarations.lines().take_while(|line| !line.starts_with("declare global")) {
        if let Some(comment) = line.trim().strip_prefix("/** ") {
            about = comment.trim_end_matches(" */");
            continue;
        }
        let about = std::mem::take(&mut about);
        let is_code = !["import", "export *", "//"].iter().any(|start| line.starts_with(start));
        let words = line.split('"').skip(1).step_by(2).filter(|_| is_code);
        entries.extend(words.map(|word| Entry { owner: "\"".into(), name: word.into(), ..Entry::default() }));

        let after = |start| line.strip_prefix(start);
        let (of, declared) = if let Some(rest) = after("export interface ") {
            owner = split_name(rest).0;
            continue;
        } else if let Some(rest) = after("export class ") {
            owner = split_name(rest).0;
            entries.push(Entry { name: owner.into(), gives: owner.into(), about: about.into(), ..Entry::default() });
            continue;
        } else if let Some(rest) = after("export function ").or(after("export const ")) {
            ("", rest)
        } else if let Some(rest) = after("  ") {
            (owner, rest.trim_start_matches("static "))
        } else {
            continue;
        };
        let (name, signature) = split_name(declared.trim_end_matches(';'));
        // Only the first of a function's overloads has a comment.
        if !about.is_empty() {
            let gives =
                signature.rsplit(": ").next().unwrap_or_default().replace(" | null", "").replace(['(', ')'], "");
            let signature = signature.trim_start_matches('?').into();
            entries.push(Entry { owner: of.into(), name: name.into(), signature, gives, about: about.into() });
        }
    }
    entries
}
