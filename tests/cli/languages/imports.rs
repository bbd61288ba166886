//! The modules of src/lang import each other in one direction only.

use std::collections::{BTreeMap, BTreeSet};

use walkdir::WalkDir;

use crate::support::repo;

#[test]
fn no_modules_of_lang_import_each_other_in_a_circle() {
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for file in WalkDir::new(repo("src/lang")).into_iter().flatten() {
        let Ok(text) = std::fs::read_to_string(file.path()) else { continue };
        let path = file.path().strip_prefix(repo("src/lang")).unwrap().to_str().unwrap();
        let module = path.split(['/', '.']).next().unwrap();
        let is_top = !path.trim_end_matches("/mod.rs").contains('/');
        let roots = ["crate::lang::"].into_iter().chain(is_top.then_some("super::"));
        let paths = roots.flat_map(|root| text.split(root).skip(1));
        let named = paths.filter_map(|rest| rest.split([':', ';']).next()).map(str::to_owned);
        imports.entry(module.to_owned()).or_default().extend(named);
    }
    assert!(imports["typescript"].contains("javascript"));
    while let Some(leaf) =
        imports.keys().find(|it| !imports[*it].iter().any(|to| imports.contains_key(to))).cloned()
    {
        imports.remove(&leaf);
    }
    assert!(imports.is_empty(), "a circle is among {:?}", imports.keys());
}
