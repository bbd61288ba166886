//! Imports go the way that docs/architecture.md says.

use std::collections::{BTreeMap, BTreeSet};

use walkdir::WalkDir;

use crate::support::{repo, repo_text};

#[test]
fn a_module_imports_only_from_those_before_it() {
    let page = repo_text("docs/architecture.md");
    let table = page
        .lines()
        .skip_while(|line| !line.starts_with("| Modules"))
        .take_while(|line| !line.is_empty());
    let order: Vec<&str> = table
        .flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2))
        .collect();
    let rank = |module: &str| {
        order
            .iter()
            .position(|known| *known == module)
            .unwrap_or_else(|| panic!("{module} is in no layer"))
    };
    for file in
        WalkDir::new(repo("src")).into_iter().flatten().filter(|entry| entry.file_type().is_file())
    {
        let top = file
            .path()
            .strip_prefix(repo("src"))
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if ["lib", "main"].contains(&top) {
            continue;
        }
        let text = std::fs::read_to_string(file.path()).unwrap();
        for rest in text.split("crate::").skip(1) {
            let imported = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            assert!(rank(imported) <= rank(top), "{} imports {imported}", file.path().display());
        }
        let touches_the_world = ["println!", "say!", "note!", "env::var", "Timestamp::now"]
            .iter()
            .any(|call| text.contains(call));
        assert!(!touches_the_world || ["ui", "cli"].contains(&top), "{}", file.path().display());
        assert!(!text.contains("unsafe {") || top == "process", "{}", file.path().display());
    }
}

/// Every path that begins with one of `starts`, with braces multiplied out and without any `use`.
fn paths_in<'a>(text: &'a str, starts: &[&str]) -> Vec<Vec<&'a str>> {
    fn read<'a>(text: &mut &'a str, mut path: Vec<&'a str>, paths: &mut Vec<Vec<&'a str>>) {
        *text = text.trim_start();
        if text.starts_with('{') {
            while !text.starts_with('}') {
                *text = &text[1..];
                read(text, path.clone(), paths);
                *text = &text[text.find([',', '}']).unwrap()..];
            }
            *text = &text[1..];
            return;
        }
        let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
        path.push(&text[..end]);
        *text = &text[end..];
        match text.strip_prefix("::") {
            Some(rest) => {
                *text = rest;
                read(text, path, paths);
            }
            None => paths.push(path),
        }
    }
    let (mut rest, mut paths) = (text, Vec::new());
    while let Some(at) = starts.iter().filter_map(|start| rest.find(start)).min() {
        rest = rest[at..].trim_start_matches("\nuse ").trim_start_matches("pub use ");
        read(&mut rest, Vec::new(), &mut paths);
    }
    paths
}

/// The modules that are on a circle of siblings, or between two. `files` has each module's path
/// below src/, such as `game/octal`, and its text. What a folder's files import counts as the folder's.
fn in_circles(files: &BTreeMap<String, String>) -> BTreeSet<String> {
    // An item that a folder's mod.rs passes on belongs to the file that it comes from.
    let mut homes = BTreeMap::new();
    for (module, text) in files {
        for path in paths_in(text, &["\nuse ", "pub use "]) {
            if files.contains_key(&format!("{module}/{}", path[0])) {
                homes.insert((module.clone(), path[path.len() - 1]), path[0]);
            }
        }
    }
    let mut imports = BTreeSet::new();
    for (module, text) in files {
        let here: Vec<&str> = module.split('/').collect();
        for path in paths_in(text.split("\nmod tests {").next().unwrap(), &["super::", "crate::"]) {
            let mut there = here.clone();
            for step in path {
                match step {
                    "crate" => there.clear(),
                    "super" => drop(there.pop()),
                    name => there.push(homes.get(&(there.join("/"), name)).unwrap_or(&name)),
                }
            }
            if let Some(fork) = here.iter().zip(&there).position(|(a, b)| a != b) {
                imports.insert((here[..=fork].join("/"), there[..=fork].join("/")));
            }
        }
    }
    loop {
        let (importing, imported): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        if importing == imported {
            return importing;
        }
        imports.retain(|(from, to)| imported.contains(from) && importing.contains(to));
    }
}

#[test]
fn no_sibling_files_import_each_other_in_a_circle() {
    let mut files = BTreeMap::new();
    for file in
        WalkDir::new(repo("src")).into_iter().flatten().filter(|it| it.file_type().is_file())
    {
        let path = file.path().strip_prefix(repo("src")).unwrap().with_extension("");
        let module = path.to_str().unwrap().trim_end_matches("/mod").to_owned();
        files.insert(module, std::fs::read_to_string(file.path()).unwrap());
    }
    assert_eq!(in_circles(&files), BTreeSet::new());

    let circle = [
        ("x", "pub use a::{A, Other};"),
        ("x/a", "use super::{Item, b::{self, C}, d as e};"),
        ("x/b/inner", "fn f() { super::super::c::g() }"),
        ("x/c", "use crate::x::{\n    Item,\n    A,\n};"),
        ("x/d", "use super::Item;\nmod tests { use super::a; }"),
    ];
    let found = in_circles(&circle.map(|(module, text)| (module.into(), text.into())).into());
    assert_eq!(Vec::from_iter(found), ["x/a", "x/b", "x/c"]);
}
