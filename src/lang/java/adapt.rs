//! The small changes that let a Java file compile as it does on LeetCode. Every line keeps its number.

use crate::lang::nodes::NodeType;
use crate::lang::scan::{self, Dialect, Token};
use crate::spec::Signature;

/// Imported whole, which lets the solution's own classes and imports win.
const AMBIENT_PACKAGES: [&str; 11] = [
    "java.io",
    "java.math",
    "java.text",
    "java.util",
    "java.util.concurrent",
    "java.util.concurrent.atomic",
    "java.util.function",
    "java.util.regex",
    "java.util.stream",
    "javafx.util",
    "kata.nodes",
];

/// The statement that starts `tokens`, with its semicolon.
fn statement<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    tokens.split_inclusive(|token| token.text == ";").next().unwrap_or_default()
}

/// On one line: the ambient imports, and those of the standard library from outside the markers.
pub fn imports(signature: &Signature, outside: &str) -> String {
    let node = NodeType::used_by(signature).into_iter().find_map(|node| match node {
        NodeType::Graph => Some("kata.graph"),
        NodeType::Random => Some("kata.random"),
        _ => None,
    });
    let packages = AMBIENT_PACKAGES.into_iter().chain(node).map(|name| format!("import {name}.*;"));
    let tokens = scan::tokens(outside, Dialect::Java);
    let own = scan::outermost(&tokens).filter(|rest| rest[0].text == "import");
    let own = own.map(|rest| scan::joined(statement(rest)));
    packages.chain(own.filter(|line| line.contains(" java.") && line.ends_with(';'))).collect()
}

/// Without its package, and with no public class that would ask for a file of its own name.
pub fn for_any_file_name(code: &str) -> String {
    let mut adapted = code.to_owned();
    for rest in scan::outermost(&scan::tokens(code, Dialect::Java)) {
        let unwanted = match rest[0].text {
            "public" => &rest[..1],
            "package" => statement(rest),
            _ => continue,
        };
        // A package line that lacks its semicolon is left for javac to report.
        if unwanted.iter().all(|token| token.text != "{") {
            scan::blank(&mut adapted, rest[0].offset..unwanted[unwanted.len() - 1].end());
        }
    }
    adapted
}
