//! C++23's recursive lambdas, for compilers that lack them.
//!
//! `[&](this auto&& f, int n) { f(n - 1); }` becomes `Recursive{[&](auto&& f, int n) { f(f, n - 1); }}`.

use crate::lang::scan::{self, Dialect, Token};

/// Every line keeps its number.
pub fn rewritten(code: &str) -> String {
    let tokens = scan::tokens(code, Dialect::Cpp);
    let mut text = code.to_owned();
    let mut insertions = Vec::new();
    for (at, window) in tokens.windows(4).enumerate() {
        if [0, 1, 2].map(|index| window[index].text) == ["]", "(", "this"]
            && let Some(found) = insertions_for(&tokens, at)
        {
            scan::blank(&mut text, window[2].offset..window[2].end());
            insertions.extend(found);
        }
    }
    insertions.sort();
    for (offset, insertion) in insertions.iter().rev() {
        text.insert_str(*offset, insertion);
    }
    text
}

/// For the lambda whose captures end at `close`.
fn insertions_for(tokens: &[Token], close: usize) -> Option<Vec<(usize, String)>> {
    let open = tokens[..close].iter().rfind(|token| token.text == "[")?;
    let (params, rest) = scan::enclosed(&tokens[close + 1..])?;
    let name = scan::split_at_commas(params).first()?.last()?.text;
    let braces = scan::outermost(rest).find(|rest| rest[0].text == "{")?;
    let (body, _) = scan::enclosed(braces)?;
    let mut insertions = vec![
        (open.offset, "kata_runtime::Recursive{".to_owned()),
        (braces[body.len() + 1].end(), "}".to_owned()),
    ];
    for window in braces[..=body.len()].windows(4) {
        if window[0].text != "." && window[1].text == name && window[2].text == "(" {
            let comma = if window[3].text == ")" { "" } else { ", " };
            insertions.push((window[2].end(), format!("{name}{comma}")));
        }
    }
    Some(insertions)
}
