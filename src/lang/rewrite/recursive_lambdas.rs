//! C++23's recursive lambdas, for compilers that lack them.
//!
//! `[&](this auto&& f, int n) { f(n - 1); }` becomes `Recursive{[&](auto&& f, int n) { f(f, n - 1); }}`.

use super::edit::Edit;
use crate::lang::scan::{self, Dialect, Token};

pub fn edits(code: &str) -> Vec<Edit> {
    let tokens = scan::tokens(code, Dialect::Cpp);
    let starts = tokens.windows(3).enumerate().filter_map(|(at, window)| {
        ([0, 1, 2].map(|index| window[index].text) == ["]", "(", "this"]).then_some(at)
    });
    starts.filter_map(|at| edits_for(&tokens, at)).flatten().collect()
}

/// For the lambda whose captures end at `close`.
fn edits_for(tokens: &[Token], close: usize) -> Option<Vec<Edit>> {
    let open = tokens[..close].iter().rfind(|token| token.text == "[")?;
    let (params, rest) = scan::enclosed(&tokens[close + 1..])?;
    let name = scan::split_at_commas(params).first()?.last()?.text;
    let braces = scan::outermost(rest).find(|rest| rest[0].text == "{")?;
    let (body, _) = scan::enclosed(braces)?;
    let mut edits = vec![
        Edit::insert(open.offset, "kata_runtime::Recursive{"),
        Edit::blank(params[0].offset..params[0].end()),
        Edit::insert(braces[body.len() + 1].end(), "}"),
    ];
    for window in braces[..=body.len()].windows(4) {
        if window[0].text != "." && window[1].text == name && window[2].text == "(" {
            let comma = if window[3].text == ")" { "" } else { ", " };
            edits.push(Edit::insert(window[2].end(), format!("{name}{comma}")));
        }
    }
    Some(edits)
}
