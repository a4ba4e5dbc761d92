//! Reading the Python SDK, as ours is laid out: a declaration on one line, and then perhaps its docstring.

use super::entry::{Entry, split_name};
use crate::sdks::File;

/// The SDK's enums are generated from `contracts`.
pub fn entries<'a>(sdk: &[File], contracts: impl Iterator<Item = &'a str>) -> Vec<Entry> {
    let listed = sdk.iter().find(|(path, _)| path.ends_with("touchline/__init__.py")).map_or("", |(_, text)| text);
    let is_exported = |name: &str| listed.contains(&format!("\"{name}\","));
    let modules = sdk.iter().filter(|(path, _)| path.contains(".py"));
    let declared =
        modules.flat_map(|(path, text)| declarations(text, if path.ends_with("draw.py") { "draw" } else { "" }));
    let draw = Entry {
        name: "draw".into(),
        gives: "draw".into(),
        about: "Drawings for debugging.".into(),
        ..Entry::default()
    };
    let all = declared.chain(contracts.flat_map(enums)).chain([draw]);
    all.filter(|entry| !entry.name.starts_with('_') && (!entry.owner.is_empty() || is_exported(&entry.name))).collect()
}

fn declarations(module: &str, top: &str) -> Vec<Entry> {
    let (mut entries, mut class, mut lines) = (Vec::new(), None, module.lines().peekable());
    while let Some(line) = lines.next() {
        let (owner, declared) = match line.strip_prefix("    ") {
            Some(member) if class.is_some() && !member.starts_with(' ') => (class.unwrap_or(top), member),
            None if !line.is_empty() => {
                class = line.strip_prefix("class ").map(|rest| split_name(rest).0);
                (top, line)
            }
            _ => continue,
        };
        let keyword = ["def ", "class "].into_iter().find(|keyword| declared.starts_with(keyword));
        let (name, rest) = split_name(&declared[keyword.map_or(0, str::len)..]);
        if name.is_empty() || keyword.is_none() && !rest.starts_with(':') && !rest.starts_with(" =") {
            continue;
        }
        let about = lines.peek().and_then(|next| next.trim().strip_prefix("\"\"\"")).unwrap_or_default();
        let signature =
            if keyword == Some("class ") { "" } else { rest.trim_end_matches(" ...").trim_end_matches(':') };
        let kind = signature.rsplit_once("-> ").map_or(signature.trim_start_matches(": "), |(_, returned)| returned);
        let kind = kind.replace(" | None", "");
        let gives = match kind.strip_prefix("list[") {
            Some(items) => format!("{}[]", split_name(items).0),
            None if keyword == Some("class ") => name.into(),
            None => split_name(kind.rsplit("= ").next().unwrap_or_default()).0.into(),
        };
        let (signature, about) =
            (signature.replace("(self, ", "(").replace("(self)", "()"), about.trim_end_matches('"').into());
        entries.push(Entry { owner: owner.into(), name: name.into(), signature, gives, about });
    }
    entries
}

fn enums(contract: &str) -> Vec<Entry> {
    let each = contract.split("    enum ").skip(1).filter_map(|rest| rest.split_once('}')?.0.split_once(" {"));
    let entries = each.flat_map(|(name, cases)| {
        let owner = name[..1].to_uppercase() + &name[1..];
        let itself = Entry { name: owner.clone(), gives: owner.clone(), ..Entry::default() };
        let cases = cases.lines().filter_map(|line| line.trim().strip_suffix(',').filter(|case| !case.contains(' ')));
        let entry = move |case: &str| Entry {
            owner: owner.clone(),
            name: case.to_uppercase().replace('-', "_"),
            ..Entry::default()
        };
        cases.map(entry).chain([itself])
    });
    entries.collect()
}
