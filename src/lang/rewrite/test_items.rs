//! What a Rust file has for its tests alone. rustc would leave it out, so it is no entry either.

use super::edit::Edit;
use crate::lang::scan::{self, Dialect, Token};

pub fn edits(code: &str) -> Vec<Edit> {
    let tokens = scan::tokens(code, Dialect::Rust);
    let mut edits = Vec::new();
    if scan::is_balanced(&tokens) {
        blank_among(&tokens, None, &mut edits);
    }
    edits
}

/// `body_start` is where the `impl` that holds these items opens, if one does.
fn blank_among(mut tokens: &[Token], body_start: Option<usize>, edits: &mut Vec<Edit>) {
    // An item begins where the one before it ends, so that its doc comment goes with it.
    let mut start = body_start.unwrap_or(0);
    loop {
        while let [hash, bang, rest @ ..] = tokens
            && [hash.text, bang.text] == ["#", "!"]
            && let Some((inside, after)) = scan::enclosed(rest)
        {
            (start, tokens) = (rest[inside.len() + 1].end(), after);
        }
        let is_item = |rest: &&[Token]| {
            matches!(rest[0].text, "fn" | "impl" | "mod" | "struct" | "use" | ";" | "{")
        };
        let Some(keyword) = scan::outermost(tokens).find(is_item) else { return };
        let ends_header = |rest: &&[Token]| {
            rest[0].text == ";" || rest[0].text == "{" && keyword[0].text != "use"
        };
        let Some(ending) = scan::outermost(keyword).find(ends_header) else { return };
        let (body, after) = scan::enclosed(ending).unwrap_or((&[], &ending[1..]));
        let end = tokens[tokens.len() - after.len() - 1].end();
        let attributes = &tokens[..tokens.len() - keyword.len()];
        if keyword[0].is_word() && scan::outermost(attributes).any(asks_for_tests) {
            edits.push(Edit::blank(start..end));
        } else if keyword[0].text == "impl" && body_start.is_none() {
            blank_among(body, Some(ending[0].end()), edits);
        }
        (start, tokens) = (end, after);
    }
}

/// Whether the tokens start with `[test]`, `[cfg(test)]` or `[cfg(all(test, …))]`.
fn asks_for_tests(tokens: &[Token]) -> bool {
    let inside =
        scan::enclosed(tokens).filter(|_| tokens[0].text == "[").map_or(&[][..], |it| it.0);
    match inside.iter().map(|token| token.text).collect::<Vec<_>>()[..] {
        ["test"] | ["cfg", "(", "test", ")"] => true,
        ["cfg", "(", "all", "(", .., ")", ")"] => {
            scan::outermost(&inside[4..inside.len() - 2]).any(|rest| rest[0].text == "test")
        }
        _ => false,
    }
}
