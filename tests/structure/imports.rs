//! Which files of a crate use which, with re-exports followed to the file that defines the thing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

/// A path from the crate's root.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    name: Name,
    file: PathBuf,
    children: Vec<String>,
    /// What each `use` brings in, by the name that it has here.
    aliases: BTreeMap<String, Vec<String>>,
    /// The paths that it depends on. A re-export is none: its users depend on the thing itself.
    paths: Vec<Vec<String>>,
}

/// Each as a list of files that starts and ends with the same one. Tests are left out.
pub fn circles(root: &Path) -> Vec<Vec<PathBuf>> {
    let mut modules = BTreeMap::new();
    read(Name::new(), root, &mut modules);
    let uses = |module: &Module| {
        let homes = module.paths.iter().filter_map(|path| home(&modules, module, path));
        homes.map(|home| home.file.clone()).filter(|file| *file != module.file).collect()
    };
    let mut graph = BTreeMap::from_iter(modules.values().map(|module| (module.file.clone(), uses(module))));
    let mut circles = Vec::new();
    while let Some(start) = graph.keys().next().cloned() {
        walk(&mut graph, &mut vec![start], &mut circles);
    }
    circles
}

fn read(name: Name, file: &Path, modules: &mut BTreeMap<Name, Module>) {
    let mut module = Module { name: name.clone(), file: file.into(), ..Module::default() };
    module.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
    let is_head = file.ends_with("lib.rs") || file.ends_with("mod.rs");
    let folder = if is_head { file.parent().unwrap().into() } else { file.with_extension("") };
    for child in &module.children {
        let files = [folder.join(child).with_extension("rs"), folder.join(child).join("mod.rs")];
        read(
            [&name[..], std::slice::from_ref(child)].concat(),
            files.iter().find(|file| file.exists()).unwrap(),
            modules,
        );
    }
    modules.insert(name, module);
}

/// The module that defines what `path` means in `from`, if that is in this crate.
fn home<'a>(modules: &'a BTreeMap<Name, Module>, from: &'a Module, path: &[String]) -> Option<&'a Module> {
    let first = path.first()?;
    let is_ours = ["crate", "self", "super"].contains(&first.as_str()) || from.children.contains(first);
    if !is_ours {
        return None;
    }
    let mut module = from;
    for (at, part) in path.iter().enumerate() {
        module = match part.as_str() {
            "crate" => &modules[&Name::new()],
            "self" => module,
            "super" => &modules[module.name.split_last()?.1],
            _ if module.children.contains(part) => &modules[&[&module.name[..], &path[at..=at]].concat()],
            // A macro is exported by a `use` of its own name.
            _ => match module.aliases.get(part).filter(|target| target.len() > 1) {
                Some(target) => return home(modules, module, &[target, &path[at + 1..]].concat()),
                None => break,
            },
        };
    }
    Some(module)
}

fn walk(graph: &mut BTreeMap<PathBuf, BTreeSet<PathBuf>>, trail: &mut Vec<PathBuf>, circles: &mut Vec<Vec<PathBuf>>) {
    for next in graph.remove(trail.last().unwrap()).unwrap_or_default() {
        let earlier = trail.iter().position(|file| *file == next);
        trail.push(next);
        match earlier {
            Some(at) => circles.push(trail[at..].to_vec()),
            None => walk(graph, trail, circles),
        }
        trail.pop();
    }
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, mut path: Vec<String>, is_private: bool) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(&step.tree, path, is_private);
            }
            UseTree::Group(all) => return all.items.iter().for_each(|one| self.add_use(one, path.clone(), is_private)),
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(one) => (&one.ident, &one.ident),
            UseTree::Rename(one) => (&one.ident, &one.rename),
        };
        path.push(last.to_string());
        self.aliases.insert(alias.to_string(), path.clone());
        self.paths.extend(is_private.then_some(path));
    }
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, item: &ItemMod) {
        if item.content.is_none() && item.ident != "tests" {
            self.children.push(item.ident.to_string());
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(&item.tree, Vec::new(), matches!(item.vis, Visibility::Inherited));
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}
