//! Joining a tree's nodes into a program, and bounding what one evaluation can cost.

use std::collections::HashMap;

use touchline_kit::tree::{Node, Program};
use touchline_source::{Problem, Problems, brief, closest, suggest};

use super::expression::Compiler;
use super::nesting::{DEPTH, cycle};
use super::source::{Child, NodeSource, Source};
use crate::yaml::Place;

pub struct Tree {
    pub(crate) program: Program,
    /// What was written for each of the program's nodes.
    pub(super) written: Vec<NodeSource>,
    /// Where each of the program's keys is first named.
    pub(super) state_places: Vec<Place>,
    pub(super) data_places: Vec<Place>,
    pub warnings: Vec<Problem>,
}

const ROOT: &str = "ROOT";
/// Four evaluations of this many stay within a tick's standard fuel.
const OPERATIONS: usize = 10_000;
/// Past this many, compiling stops.
const ERRORS: usize = 10;

struct Linker<'a> {
    source: &'a Source,
    compiler: Compiler<'a>,
    nodes: Vec<Node>,
    written: Vec<NodeSource>,
    linked: HashMap<&'a str, Linked>,
    /// The nodes being linked, from the top down.
    open: Vec<&'a str>,
    problems: Vec<Problem>,
    errors: usize,
}

#[derive(Clone, Copy)]
struct Linked {
    number: usize,
    /// Of the longest and the costliest way down from it.
    height: usize,
    operations: usize,
}

pub fn link(source: &Source) -> Result<Tree, Problems> {
    let Some(root) = source.nodes.get(ROOT) else {
        let near = closest(ROOT, source.nodes.keys().map(String::as_str)).map(|name| &source.nodes[name].name);
        let help = near.map_or("add one under \"nodes\"".into(), |name| format!("rename {:?} to {ROOT}", brief(name)));
        let place = near.map_or(&source.main, |name| &name.place);
        return Err(place.error(format!("there is no node {ROOT}, which is where a tree starts")).help(help).into());
    };
    let (nodes, written, linked, open, problems, errors) = Default::default();
    let mut linker =
        Linker { source, compiler: Compiler::new(&source.aliases), nodes, written, linked, open, problems, errors };
    linker.node(root);
    linker.check_the_unused();

    let Linker { compiler: Compiler { state, data, .. }, nodes, written, problems, .. } = linker;
    if problems.iter().any(Problem::is_error) {
        return Err(Problems(problems));
    }
    let program = Program { nodes, state_keys: state.names, data_keys: data.names };
    Ok(Tree { program, written, state_places: state.places, data_places: data.places, warnings: problems })
}

impl<'a> Linker<'a> {
    fn node(&mut self, written: &'a NodeSource) -> Linked {
        let (number, name) = (self.nodes.len(), &written.name);
        self.nodes.push(Node::default());
        self.written.push(written.clone());

        let action =
            Vec::from_iter(written.actions.iter().flat_map(|text| self.attempt(|compiler| compiler.action(text))));
        let decision =
            written.decision.as_ref().map_or(Vec::new(), |text| self.attempt(|compiler| compiler.decision(text)));
        if let (None, Some(child)) = (&written.decision, written.no.first()) {
            let problem = child.place.error(format!("{} has no decision, so its \"no\" is never taken", brief(name)));
            self.problems.push(problem.as_warning());
        }
        self.open.push(name);
        let [yes, no] = [&written.yes, &written.no]
            .map(|children| Vec::from_iter(children.iter().filter_map(|child| self.child(child))));
        self.open.pop();

        let cost = |children: &[Linked]| children.iter().map(|child| child.operations).sum::<usize>();
        let mut operations = 1 + action.len() + decision.len() + cost(&yes).max(cost(&no));
        if operations > OPERATIONS {
            let message =
                format!("{} can take more than the limit of {OPERATIONS} operations to evaluate", brief(name));
            self.report(name.place.error(message).help("a node costs again each time that it is reached"));
            operations = 0;
        }
        let height = 1 + yes.iter().chain(&no).map(|child| child.height).max().unwrap_or(0);
        let [yes, no] = [yes, no].map(|children| children.iter().map(|child| child.number).collect());
        self.nodes[number] = Node { name: name.to_string(), action, decision, yes, no };
        *self.linked.entry(name).or_insert(Linked { number, height, operations })
    }

    fn child(&mut self, Child { name, place }: &Child) -> Option<Linked> {
        let linked = self.linked.get(name.as_str()).copied();
        let problem = match (self.source.nodes.get(name), cycle(&self.open, name)) {
            _ if self.has_given_up() => return None,
            (None, _) => {
                let known = self.source.nodes.keys().map(String::as_str);
                let help = suggest(name, known, "define it under \"nodes\"; several children are written A; B");
                place.error(format!("there is no node {:?}", brief(name))).help(help)
            }
            (_, Some(path)) => place
                .error(format!("the nodes form a cycle: {path}"))
                .help("a tree is evaluated afresh on every tick, so no node needs to lead back"),
            _ if self.open.len() + linked.map_or(1, |linked| linked.height) > DEPTH => {
                place.error(format!("the tree is deeper than the limit of {DEPTH} nodes"))
            }
            (Some(written), None) => return Some(linked.unwrap_or_else(|| self.node(written))),
        };
        self.report(problem);
        None
    }

    /// An included file is a library, of which only what is used need make sense.
    fn check_the_unused(&mut self) {
        let Source { main, aliases, nodes } = self.source;
        let is_sound = self.errors == 0;
        let mut unused = Vec::from_iter(nodes.values().filter(|node| node.name.place.file == main.file));
        unused.retain(|node| is_sound && !self.linked.contains_key(&*node.name));
        for node in unused {
            if !self.linked.contains_key(&*node.name) {
                self.node(node);
            }
            self.problems.push(
                node.name.place.error(format!("no path from {ROOT} leads to {}", brief(&node.name))).as_warning(),
            );
        }
        for (name, text) in aliases.iter().filter(|(_, text)| text.place.file == main.file) {
            if self.errors == 0 {
                self.attempt(|compiler| compiler.alias(name, &text.place).map(|_| ()));
            }
        }
    }

    fn attempt<T: Default>(&mut self, compile: impl FnOnce(&mut Compiler<'a>) -> Result<T, Problem>) -> T {
        if self.has_given_up() {
            return T::default();
        }
        compile(&mut self.compiler).map_err(|problem| self.report(problem)).unwrap_or_default()
    }

    /// A fault in an alias is met at each of its uses.
    fn report(&mut self, problem: Problem) {
        self.errors += 1;
        if !self.problems.iter().any(|earlier| earlier.message == problem.message && earlier.help == problem.help) {
            self.problems.push(problem);
        }
    }

    fn has_given_up(&self) -> bool {
        self.errors >= ERRORS
    }
}
