//! `stack<int> lows; stack<int> stack;` in a class, which clang takes and g++ does not.

use super::edit::Edit;
use crate::lang::scan::{self, Dialect, Token};

const CONTAINERS: &str = "array bitset deque list map multimap multiset pair priority_queue queue set \
    stack unordered_map unordered_multimap unordered_multiset unordered_set vector";

/// Writes `std::` before each container whose name is also a variable's.
pub fn edits(code: &str) -> Vec<Edit> {
    let tokens = scan::tokens(code, Dialect::Cpp);
    let has = |test: &dyn Fn(&[Token]) -> bool| tokens.windows(3).any(test);
    let is_shadowed = |name: &&str| {
        has(&|it| {
            matches!(it[0].text, ">" | ",") && it[1].text == *name && ";,={".contains(it[2].text)
        }) && !has(&|it| matches!(it[0].text, "class" | "struct") && it[1].text == *name)
    };
    let names = Vec::from_iter(CONTAINERS.split_whitespace().filter(is_shadowed));
    let is_type = |it: &&[Token]| {
        let is_qualified = it[0].text == ":" && code[..it[0].offset].ends_with(':');
        names.contains(&it[1].text) && it[2].text == "<" && !is_qualified
    };
    tokens.windows(3).filter(is_type).map(|it| Edit::insert(it[1].offset, "std::")).collect()
}
