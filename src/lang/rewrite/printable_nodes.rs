//! Making a solution's own `ListNode` and `TreeNode` print as ours do.

use super::edit::Edit;
use crate::lang::scan::{self, Dialect, Token};

const JAVA_METHOD: &str = "public String toString() { return kata.nodes.Printed.of(this); }";

/// Adds `toString` to each that has none.
pub fn java(code: &str) -> Vec<Edit> {
    let tokens = scan::tokens(code, Dialect::Java);
    let edit = |rest: &[Token]| {
        let [class, name, open, ..] = rest else { return None };
        if !matches!([class.text, name.text, open.text], ["class", "ListNode" | "TreeNode", "{"]) {
            return None;
        }
        let (body, _) = scan::enclosed(&rest[2..])?;
        body.iter()
            .all(|token| token.text != "toString")
            .then(|| Edit::insert(open.end(), JAVA_METHOD))
    };
    (0..tokens.len()).filter_map(|start| edit(&tokens[start..])).collect()
}

/// Takes `Debug` out of a struct's `derive`, where it would follow a cycle for ever.
pub fn rust(code: &str, node: &str) -> Vec<Edit> {
    let tokens = scan::tokens(code, Dialect::Rust);
    let is_it = |rest: &&[Token]| matches!(rest, [kind, name, ..] if [kind.text, name.text] == ["struct", node]);
    let Some(item) = scan::outermost(&tokens).find(is_it) else { return Vec::new() };
    let before = &tokens[..tokens.len() - item.len()];
    let attributes =
        before.rsplit(|token| matches!(token.text, "}" | ";")).next().unwrap_or_default();
    let derived =
        attributes.windows(3).filter(|it| matches!([it[0].text, it[1].text], ["(" | ",", "Debug"]));
    let with_comma = |it: &[Token]| it[1].offset..it[if it[2].text == "," { 2 } else { 1 }].end();
    derived.map(|it| Edit::blank(with_comma(it))).collect()
}
