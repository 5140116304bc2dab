//! The core's layers: no import runs upward or in a circle, and only the registry names a puzzle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use tumblewall::internal::Kind;

type Imports = BTreeMap<String, BTreeSet<String>>;

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
}

/// A file or folder, and all that is in it.
fn tree(path: &Path) -> Vec<PathBuf> {
    children(path).flat_map(|child| tree(&child)).chain([path.to_owned()]).collect()
}

/// All the code in a file or folder, without its comment lines.
fn code(path: &Path) -> String {
    let text: String = tree(path).iter().filter_map(|it| fs::read_to_string(it).ok()).collect();
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// For each module in a folder, the others there that it names.
fn imports(folder: &Path) -> Imports {
    let within = folder.strip_prefix(source()).unwrap().iter();
    let absolute =
        within.fold("crate::".to_owned(), |path, part| path + part.to_str().unwrap() + "::");
    let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
    let mut imports = Imports::new();
    for module in children(folder) {
        let name = module.file_stem().unwrap().to_str().unwrap();
        let named = imports.entry(name.to_owned()).or_default();
        for file in tree(&module).iter().filter(|path| path.is_file()) {
            let depth = file.strip_prefix(folder).unwrap().iter().count();
            let relative = " ".to_owned()
                + &"super::".repeat(depth - usize::from(file.ends_with("mod.rs")).min(depth - 1));
            let code = code(file);
            for path in [&absolute, &relative].into_iter().flat_map(|it| code.split(it).skip(1)) {
                let end = if path.starts_with('{') { path.find('}') } else { path.find(is_gap) };
                named.extend(path[..end.unwrap()].split(is_gap).map(str::to_owned));
            }
        }
        named.retain(|other| {
            other != name && children(folder).any(|it| it.file_stem().unwrap() == &**other)
        });
    }
    imports.retain(|name, _| !["lib", "internal", "mod"].contains(&name.as_str()));
    imports
}

fn is_puzzle(module: &str) -> bool {
    Kind::ALL.iter().any(|kind| kind.name() == module)
}

#[test]
fn each_layer_imports_only_from_below() {
    for (module, named) in imports(&source()) {
        for other in named {
            let is_allowed = match module.as_str() {
                "kit" => false,
                "registry" => other == "kit" || is_puzzle(&other),
                _ if is_puzzle(&module) => other == "kit",
                _ => !is_puzzle(&other) && other != "internal",
            };
            assert!(is_allowed, "{module} imports {other}");
        }
    }
}

#[test]
fn no_import_runs_in_a_circle() {
    assert!(imports(&source().join("bloxorz"))["rules"].contains("level"));
    for folder in tree(&source()).into_iter().filter(|path| path.is_dir()) {
        let mut left = imports(&folder);
        while let Some((lowest, _)) =
            left.iter().find(|(_, named)| named.iter().all(|other| !left.contains_key(other)))
        {
            left.remove(&lowest.clone());
        }
        assert!(left.is_empty(), "a circle in {}, among {left:?}", folder.display());
    }
}

#[test]
fn no_service_asks_a_puzzle_its_name() {
    for entry in fs::read_dir(source()).unwrap() {
        let path = entry.unwrap().path();
        for kind in Kind::ALL {
            assert!(
                !code(&path).contains(&format!("::{kind:?}")),
                "{} names {kind:?}",
                path.display()
            );
        }
    }
}
