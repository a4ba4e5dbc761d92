//! The keys of trees and impulse brains, explained by the manual's tables.

use touchline_kit::Vocabulary;

use super::entry::Entry;

const PAGES: [(&str, &str); 3] = [
    ("docs/trees.md", include_str!("../../../../docs/trees.md")),
    ("docs/duel.md", include_str!("../../../../docs/duel.md")),
    ("docs/gridiron.md", include_str!("../../../../docs/gridiron.md")),
];
const IMPULSES: &str = include_str!("../../../../docs/impulses.md");

const STRUCTURE: [(&str, &str); 15] = [
    ("name", "What the team is submitted under."),
    ("author", "Shown on the roster."),
    ("include", "Other files of nodes and expressions."),
    ("expressions", "Names for expressions, to use in decisions and actions."),
    ("nodes", "The tree, which starts at ROOT."),
    ("info", "A note on this node, which its plot shows."),
    ("action", "What this node writes to data, with a ; between each two."),
    ("decision", "An expression. If it is not 0 the nodes under yes follow, and otherwise those under no."),
    ("yes", "The nodes that follow if the decision holds."),
    ("no", "The nodes that follow if it does not."),
    ("impulses", "Small networks, each drilled on one idea; or those that one player has, with their weights."),
    ("senses", "What this impulse looks for."),
    ("drill", "Examples: how near the thing is in each octant, and then how often to press each key."),
    ("join", "blend adds the impulses up by their weights, and or flips a coin for each key of each."),
    ("players", "Each player's impulses."),
];

pub fn entries(vocabulary: &Vocabulary) -> Vec<Entry> {
    let manual = PAGES.iter().find(|(path, _)| *path == vocabulary.manual).map_or("", |(_, text)| text);
    let entry = |owner: &str, name: &str, about: String| Entry {
        owner: owner.into(),
        name: name.into(),
        about,
        ..Entry::default()
    };
    let explained = |owner, name: &str| entry(owner, name, explanation(manual, name).unwrap_or_default());

    let mut entries = Vec::from_iter(STRUCTURE.map(|(name, about)| entry("", name, about.into())));
    entries.extend((vocabulary.state)().iter().map(|name| explained("state", name)));
    entries.extend((vocabulary.data)().iter().map(|name| explained("data", name)));
    if let Some(instincts) = vocabulary.instincts {
        let senses = (instincts.senses)().into_iter().map(|sensor| sensor.name);
        for name in senses.chain((instincts.standard)().into_iter().map(|(name, ..)| name)) {
            entries.push(entry(
                "",
                name,
                explanation(manual, name).or(explanation(IMPULSES, name)).unwrap_or_default(),
            ));
        }
    }
    entries
}

/// The row of a table that lists the key, or else the fact that it ends with, as `selfPosX` does with `PosX`.
fn explanation(page: &str, key: &str) -> Option<String> {
    let rows = page.lines().filter_map(|line| line.strip_prefix("| `")?.trim_end_matches('|').split_once(" | "));
    let row_with = |fits: &dyn Fn(&str) -> bool| rows.clone().find(|(keys, _)| keys.split('`').step_by(2).any(fits));
    let is_fact = |fact: &str| fact.starts_with(char::is_uppercase) && key.ends_with(fact);
    let (keys, words) = row_with(&|listed| listed == key).or_else(|| row_with(&is_fact))?;
    let words = Vec::from_iter(words.split('|').map(str::trim).filter(|cell| !cell.is_empty())).join("; ");
    (!words.is_empty()).then(|| format!("{keys}: {}", without_links(&words)).replace('`', ""))
}

fn without_links(text: &str) -> String {
    let mut parts = text.split("](");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once(')').map_or(part, |(_, after)| after));
    [first].into_iter().chain(rest).collect::<String>().replace('[', "")
}
