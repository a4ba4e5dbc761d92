//! What a tree's files say, with its includes gathered in.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use touchline_source::{Problem, brief};

use super::nesting::cycle;
use crate::files::Reader;
use crate::header;
use crate::yaml::{Place, Text, Yaml};

const FILES: usize = 32;
const NODES: usize = 2000;

pub struct Source {
    /// The top of the file that includes the others.
    pub main: Place,
    pub aliases: BTreeMap<String, Text>,
    pub nodes: BTreeMap<String, NodeSource>,
}

#[derive(Clone)]
pub struct NodeSource {
    pub name: Text,
    pub info: String,
    pub actions: Vec<Text>,
    pub decision: Option<Text>,
    pub yes: Vec<Child>,
    pub no: Vec<Child>,
}

#[derive(Clone)]
pub struct Child {
    pub name: String,
    pub place: Place,
}

struct Gatherer<'a> {
    reader: &'a Reader<'a>,
    source: Source,
    /// The files being read, as they were named and as they really are.
    open: Vec<(String, PathBuf)>,
    seen: Vec<PathBuf>,
}

impl Source {
    pub fn gather(reader: &Reader<'_>, file: &Path, document: &Yaml) -> Result<Source, Problem> {
        let source = Source { main: document.place().clone(), aliases: BTreeMap::new(), nodes: BTreeMap::new() };
        let mut gatherer = Gatherer { reader, source, open: Vec::new(), seen: Vec::new() };
        gatherer.read(file, document)?;
        Ok(gatherer.source)
    }
}

impl Gatherer<'_> {
    /// Includes are read first, so that the file's own names replace theirs.
    fn read(&mut self, file: &Path, document: &Yaml) -> Result<(), Problem> {
        document.allow_only("a tree", &[&header::KEYS[..], &["include", "expressions", "nodes"]].concat())?;
        let identity = self.reader.storage.identity(file).unwrap_or(file.into());
        self.open.push((file.display().to_string(), identity.clone()));
        self.seen.push(identity);
        for include in document.get("include").map_or(&[][..], Yaml::items) {
            self.include(file, include.text("an include")?)?;
        }
        self.open.pop();

        let section = |key| document.get(key).map_or(Ok(&[][..]), |section| section.entries(key));
        for (name, value) in section("expressions")? {
            self.source.aliases.insert(name.to_string(), value.text("an expression")?.clone());
        }
        for (name, value) in section("nodes")? {
            self.source.nodes.insert(name.to_string(), NodeSource::of(name, value)?);
            if self.source.nodes.len() > NODES {
                return Err(name.place.error(format!("there are more nodes than the limit of {NODES}")));
            }
        }
        Ok(())
    }

    fn include(&mut self, includer: &Path, name: &Text) -> Result<(), Problem> {
        let file = includer.with_file_name("").join(name.trim());
        let Some(identity) = self.reader.storage.identity(&file) else {
            let problem = name.place.error(format!("there is no file {}", file.display()));
            return Err(problem.help("an include is relative to the file that names it"));
        };
        if let Some((again, _)) = self.open.iter().find(|(_, open)| *open == identity) {
            let path =
                cycle(&Vec::from_iter(self.open.iter().map(|(name, _)| name.as_str())), again).unwrap_or_default();
            return Err(name.place.error(format!("the includes form a cycle: {path}")).help("remove this include"));
        }
        if self.seen.contains(&identity) {
            return Ok(());
        }
        if self.seen.len() == FILES {
            return Err(name.place.error(format!("there are more files than the limit of {FILES}")));
        }
        self.read(&file, &self.reader.load(&file)?)
    }
}

impl NodeSource {
    fn of(name: &Text, value: &Yaml) -> Result<NodeSource, Problem> {
        let texts = |value: Option<&Yaml>, what| {
            let items = value.map_or(&[][..], Yaml::items);
            items.iter().map(|item| item.text(what).cloned()).collect::<Result<Vec<_>, _>>()
        };
        let actions = if let Yaml::Map(..) = value {
            value.allow_only(&format!("the node {}", brief(name)), &["info", "action", "decision", "yes", "no"])?;
            value.get("action")
        } else {
            Some(value)
        };
        let children = |key| Ok::<_, Problem>(texts(value.get(key), key)?.iter().flat_map(Child::list).collect());
        Ok(NodeSource {
            name: name.clone(),
            info: Vec::from_iter(texts(value.get("info"), "info")?.iter().map(|text| text.trim())).join(" "),
            actions: texts(actions, "an action")?,
            decision: value.get("decision").map(|decision| decision.text("a decision")).transpose()?.cloned(),
            yes: children("yes")?,
            no: children("no")?,
        })
    }
}

impl Child {
    fn list(text: &Text) -> Vec<Child> {
        let mut offset = 0;
        let children = text.split([';', ',', '\n']).map(|part| {
            let place = text.place_of(offset + part.len() - part.trim_start().len());
            offset += part.len() + 1;
            Child { name: part.trim().into(), place }
        });
        children.filter(|child| !child.name.is_empty()).collect()
    }
}
