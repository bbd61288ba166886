//! LeetCode's `gods` library for Go, whose packages need no import there.

use crate::lang::outline::go::package_name;
use crate::lang::scan::{self, Dialect};

pub const MODULE: &str = "github.com/emirpasic/gods";

const PACKAGES: &str = "lists/arraylist lists/doublylinkedlist lists/singlylinkedlist maps/hashbidimap \
    maps/hashmap maps/linkedhashmap maps/treebidimap maps/treemap queues/arrayqueue \
    queues/circularbuffer queues/linkedlistqueue queues/priorityqueue sets/hashset \
    sets/linkedhashset sets/treeset stacks/arraystack stacks/linkedliststack trees/avltree \
    trees/binaryheap trees/btree trees/redblacktree utils";

/// The name and path of each package that the code makes something with, which no variable does.
pub fn used(code: &str) -> Vec<(&'static str, String)> {
    let tokens = scan::tokens(code, Dialect::Go);
    let mut paths = Vec::new();
    for path in PACKAGES.split_whitespace() {
        let uses =
            tokens.windows(4).filter(|it| [it[0].text, it[1].text] == [package_name(path), "."]);
        let mut uses =
            uses.filter(|it| it[2].text.starts_with("New") || it[2].text.ends_with("Comparator"));
        // Only the second version has type parameters.
        paths.extend(uses.next().map(|it| (path, if it[3].text == "[" { "/v2" } else { "" })));
    }
    paths
        .into_iter()
        .map(|(path, version)| (package_name(path), format!("{MODULE}{version}/{path}")))
        .collect()
}
