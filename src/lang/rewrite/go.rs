//! A Go source as a file of the package `main`, with the imports that it lacks and without its own `main`.

use std::collections::BTreeMap;

use super::edit::Edit;
use super::gods;
use crate::lang::outline::go::{Outline, package_name};

/// The packages that are imported when they are used, each with a harmless use of it.
const AUTOMATIC: [(&str, &str); 29] = [
    ("bufio", "NewReader"),
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("container/ring", "New"),
    ("encoding/binary", "Size"),
    ("encoding/json", "Valid"),
    ("errors", "New"),
    ("fmt", "Sprint"),
    ("index/suffixarray", "New"),
    ("io", "EOF"),
    ("log", "Print"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/big", "NewInt"),
    ("math/bits", "Len"),
    ("math/rand", "Int"),
    ("os", "Exit"),
    ("reflect", "TypeOf"),
    ("regexp", "Compile"),
    ("slices", "Sort[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("sync", "NewCond"),
    ("time", "Now"),
    ("unicode", "IsUpper"),
    ("unicode/utf8", "Valid"),
];

/// `outside` is what lies outside the markers.
pub fn edits(code: &str, outside: &str) -> Vec<Edit> {
    let (outline, outside) = (Outline::of(code), Outline::of(outside));
    let automatic = AUTOMATIC.iter().map(|(path, _)| (package_name(path), *path));
    let (is_there, gods) =
        (|path: &str| !path.contains('.') || path.starts_with(gods::MODULE), gods::used(code));
    let automatic = automatic.chain(gods.iter().map(|(name, path)| (*name, path.as_str())));
    let standard = outside.imports.into_iter().filter(|(_, path)| is_there(path));
    let known: BTreeMap<_, _> = automatic.chain(standard).collect();
    let (mut header, mut uses) = (String::from("package main;"), String::new());
    for (name, path) in known.into_iter().filter(|(name, _)| outline.lacks(name)) {
        header += &format!("import {name} {path:?};");
        // The name may be a local variable's, and an unused import is an error.
        if let Some((_, member)) = AUTOMATIC.iter().find(|it| it.0 == path) {
            uses += &format!("var _ = {name}.{member};");
        }
    }
    let mut edits = vec![Edit::insert(0, header)];
    // Declarations must follow the file's own imports.
    edits.extend(outline.first_declaration.map(|at| Edit::insert(at, uses)));
    edits.extend(outline.main.map(|at| Edit::replace(at..at + "main".len(), "_")));
    edits.extend(outline.package_clause.map(|clause| {
        Edit::blank(clause.start..clause.end + usize::from(code[clause.end..].starts_with(';')))
    }));
    // `//go:build ignore` keeps several mains in one folder, and no directive may follow the header.
    let starts = code.match_indices("//go:").map(|(at, _)| at);
    for start in starts.filter(|&at| at == 0 || code[..at].ends_with('\n')) {
        edits
            .push(Edit::blank(start..code[start..].find('\n').map_or(code.len(), |at| start + at)));
    }
    edits
}
