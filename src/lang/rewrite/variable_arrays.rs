//! Variable-length arrays that a lambda captures. LeetCode's clang takes them, and g++ mostly does not.
//!
//! After `int f[n][m];` a view of it is declared, and lambdas index that instead.

use std::collections::BTreeSet;

use super::edit::Edit;
use crate::lang::scan::{self, Dialect, Token};

pub fn edits(code: &str) -> Vec<Edit> {
    let tokens = scan::tokens(code, Dialect::Cpp);
    let mut insertions = BTreeSet::new();
    let blocks = (0..tokens.len()).filter(|&at| tokens[at].text == "{");
    for (block, _) in blocks.filter_map(|at| scan::enclosed(&tokens[at..])) {
        let mut start = 0;
        for rest in scan::outermost(block).filter(|rest| matches!(rest[0].text, ";" | "{")) {
            let end = block.len() - rest.len();
            if rest[0].text == "{" {
                start = end + scan::enclosed(rest).map_or(0, |it| it.0.len()) + 2;
                continue;
            }
            for (name, dimensions) in arrays(block.get(start..end).unwrap_or_default()) {
                let uses = uses_in_lambdas(name, rest);
                insertions.extend(uses.first().map(|_| (rest[0].end(), view(name, dimensions))));
                insertions.extend(uses.into_iter().map(|at| (at, "_view_".to_owned())));
            }
            start = end + 1;
        }
    }
    insertions.into_iter().map(|(at, text)| Edit::insert(at, text)).collect()
}

/// The name and number of dimensions of each array that a statement declares with a variable length.
fn arrays<'a>(statement: &[Token<'a>]) -> Vec<(&'a str, usize)> {
    let head: Vec<&str> = statement
        .iter()
        .map(|it| it.text)
        .take_while(|it| !matches!(*it, "[" | "=" | "("))
        .collect();
    let count = |text: &str| head.iter().filter(|it| **it == text).count();
    let is_declaration = head.len() > 1
        && !matches!(head[0], "return" | "else" | "delete" | "do" | "throw")
        && statement[0].is_word()
        && (statement[1].is_word() || matches!(head[1], "<" | ":" | "*"))
        && count("<") == count(">");
    let array = |part: &[Token<'a>]| {
        let open = part.iter().position(|token| matches!(token.text, "[" | "="))?;
        let sizes = part[open..].split(|token| token.text == "=").next()?;
        let dimensions = scan::outermost(sizes).filter(|rest| rest[0].text == "[").count();
        // Constants are written in capitals.
        let is_variable = sizes.iter().any(|token| token.text.starts_with(char::is_lowercase));
        let name = part[..open].last().filter(|name| name.is_word())?;
        (is_declaration && is_variable).then_some((name.text, dimensions))
    };
    scan::split_at_commas(statement).into_iter().filter_map(array).collect()
}

/// The end of each `name` that is indexed inside a lambda that captures everything by reference.
fn uses_in_lambdas(name: &str, tokens: &[Token]) -> Vec<usize> {
    let mut uses = Vec::new();
    for (at, window) in tokens.windows(3).enumerate() {
        if window[0].text != "[" || window[1].text != "&" || window[2].is_word() {
            continue;
        }
        let braces = scan::outermost(&tokens[at..]).find(|rest| rest[0].text == "{");
        let length = braces.and_then(scan::enclosed).map_or(0, |it| it.0.len());
        for use_at in 1..length {
            let body = braces.unwrap_or_default();
            let before = &body[use_at.saturating_sub(2)..use_at];
            // The size of a view's row is not that of the array's.
            let is_plain =
                before.iter().all(|it| it.text != "sizeof") && body[use_at - 1].text != ".";
            if is_plain && body[use_at].text == name && body[use_at + 1].text == "[" {
                uses.push(body[use_at].end());
            }
        }
    }
    uses
}

fn view(name: &str, dimensions: usize) -> String {
    let part = |depth: usize| format!("{name}{}", "[0]".repeat(depth));
    let item = part(dimensions);
    let strides: String =
        (1..dimensions).map(|depth| format!(", sizeof {} / sizeof {item}", part(depth))).collect();
    format!(" auto {name}_view_ = kata_runtime::view(&{item}{strides});")
}
