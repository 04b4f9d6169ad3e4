//! The shape of `src` that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

/// A module's path below the crate, such as `["discord", "bot"]`.
type Module = Vec<String>;

/// The source of every module, without its tests.
fn sources(folder: &Path, parent: &[String], found: &mut BTreeMap<Module, String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = [parent, &[name.to_owned()]].concat();
        if path.is_dir() {
            sources(&path, &module, found);
        } else if path.extension().is_some_and(|kind| kind == "rs") && !name.ends_with("tests") {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
            found.insert(if name == "mod" { parent.to_vec() } else { module }, code);
        }
    }
}

fn modules() -> BTreeMap<Module, String> {
    let mut found = BTreeMap::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut found);
    // Both crates name the engine's modules from their own roots.
    let from_the_root = |module: Module| module.into_iter().skip_while(|part| part == "engine").collect();
    found.into_iter().map(|(module, code)| (from_the_root(module), code)).collect()
}

/// Every path that a module's `use` lines name, from the crate's root. None nests its braces.
fn imports(module: &Module, code: &str, is_public: bool) -> Vec<Module> {
    static LINES: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        ["use", r"pub(?:\(\w+\))? use"]
            .map(|start| Regex::new(&format!(r"(?m)^{start} ([\w:]+)(?:\{{([^;]*)\}})?;")).unwrap())
    });
    let line = &LINES[usize::from(is_public)];
    let mut paths = Vec::new();
    for found in line.captures_iter(code) {
        for name in found.get(2).map_or("", |names| names.as_str()).split(',') {
            let mut path = module.clone();
            for part in format!("{}{}", &found[1], name.trim()).split("::") {
                match part {
                    "crate" => path.clear(),
                    "super" => _ = path.pop(),
                    _ => path.push(part.to_owned()),
                }
            }
            paths.extend(Some(path).filter(|path| path.last().is_some_and(|name| !name.is_empty())));
        }
    }
    paths
}

/// The module that defines what `path` names, through any re-exports.
fn owner(modules: &BTreeMap<Module, String>, path: &[String]) -> Module {
    let module = (0..=path.len()).rev().map(|end| &path[..end]).find(|each| modules.contains_key(*each));
    let module = module.unwrap_or_default().to_vec();
    let exports = modules.get(&module).map(|code| imports(&module, code, true)).unwrap_or_default();
    match exports.iter().find(|export| export.last() == path.get(module.len()) && *export != path) {
        Some(export) => owner(modules, export),
        None => module,
    }
}

/// Each import as a pair of neighbours: the two files or folders, in one folder, that hold its ends.
fn edges() -> BTreeSet<(String, String)> {
    let (modules, mut edges) = (modules(), BTreeSet::new());
    for (from, code) in &modules {
        for to in imports(from, code, false).iter().map(|path| owner(&modules, path)) {
            let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
            let neighbour = |module: &Module| module[..module.len().min(shared + 1)].join("/");
            edges.extend((*from != to).then(|| (neighbour(from), neighbour(&to))));
        }
    }
    edges
}

#[test]
fn no_files_or_folders_import_each_other_in_a_circle() {
    let mut edges = edges();
    assert!(edges.contains(&("discord/commands".to_owned(), "discord/bot".to_owned())));
    loop {
        let (importers, imported): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
        let before = edges.len();
        edges.retain(|(from, to)| importers.contains(to) && imported.contains(from));
        if edges.len() == before {
            break;
        }
    }
    assert_eq!(edges, BTreeSet::new());
}

#[test]
fn a_layer_imports_only_from_those_before_it() {
    let of_the_crate = "metrics game opponent text matches local_time crew daily players tournaments render clock scheduler store compute live config discord ops";
    let of_discord = "ui api input delivery bot commands background gateway rehearsal";
    let layers: Vec<_> = of_the_crate
        .split(' ')
        .map(str::to_owned)
        .chain(of_discord.split(' ').map(|name| format!("discord/{name}")))
        .collect();
    let place = |name: &String| layers.iter().position(|layer| layer == name);
    for (from, to) in edges() {
        assert!(place(&from).zip(place(&to)).is_none_or(|(from, to)| to < from), "{from} imports {to}");
        assert!(from != "sandbox" || to.starts_with("sandbox"), "the stand-in imports {to}");
    }
}

#[test]
fn the_bot_is_wiring_in_one_place() {
    let with_impl: Vec<_> = modules().into_iter().filter(|(_, code)| code.contains("impl Bot ")).collect();
    assert_eq!(with_impl.iter().map(|(module, _)| module.join("/")).collect::<Vec<_>>(), ["discord/bot"]);
}

#[test]
fn messages_leave_by_one_path() {
    let sends = Regex::new(r"rest\s*\.(post|edit|follow_up|respond)\(").unwrap();
    let senders = modules().into_iter().filter(|(_, code)| sends.is_match(code));
    let senders: Vec<_> = senders.map(|(module, _)| module.join("/")).collect();
    // The rehearsal reports what Discord refuses, so it must not fall back.
    assert_eq!(senders, ["discord/api/send", "discord/rehearsal/messages"]);
}
