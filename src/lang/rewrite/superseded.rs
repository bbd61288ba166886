//! Files that keep several attempts under one name. As in Python, the last one counts.

use std::collections::HashMap;
use std::ops::Range;

use super::edit::Edit;
use crate::lang::scan::{self, Dialect, Token};

/// Blanks each class or function that is defined again later, under the same header.
pub fn edits(code: &str, dialect: Dialect) -> Vec<Edit> {
    let tokens = scan::tokens(code, dialect);
    let mut found = Definitions::new();
    // The preprocessor may be choosing between them.
    if scan::is_balanced(&tokens) && !tokens.iter().any(|token| token.text.starts_with("#if")) {
        collect(&tokens, 0, None, &mut found);
    }
    found
        .into_values()
        .flat_map(|places| places.into_iter().rev().skip(1))
        .map(Edit::blank)
        .collect()
}

/// Where each header is defined, by the header of what it is in.
type Definitions = HashMap<(Option<String>, String), Vec<Range<usize>>>;

/// `offset` is where the text of these tokens begins.
fn collect(tokens: &[Token], offset: usize, owner: Option<&str>, found: &mut Definitions) {
    let mut start = 0;
    for rest in scan::outermost(tokens) {
        let at = tokens.len() - rest.len();
        let is_label = rest[0].text == ":" && at == start + 1;
        if rest[0].text == ";"
            || is_label
            || rest[0].text.len() > 1 && rest[0].text.starts_with('#')
        {
            start = at + 1;
        }
        if rest[0].text != "{" {
            continue;
        }
        let Some((body, after)) = scan::enclosed(rest) else { return };
        let end = tokens.len() - after.len();
        let words = identity(&tokens[start..at]);
        let header = words.join(" ");
        if matches!(words[..], ["class", _]) || words.contains(&"(") {
            // Its comment goes with it, since Rust refuses a doc comment that documents nothing.
            let place = tokens[..start].last().map_or(offset, Token::end)..tokens[end - 1].end();
            found.entry((owner.map(str::to_owned), header.clone())).or_default().push(place);
        }
        if owner.is_none() && matches!(words[..], ["class" | "impl", _]) {
            collect(body, rest[0].end(), Some(&header), found);
        }
        start = end;
    }
}

const TYPE_WORDS: [&str; 6] = ["int", "long", "char", "short", "double", "const"];

/// A header without what two attempts may differ in: their access, and their parameters' names.
fn identity<'a>(header: &[Token<'a>]) -> Vec<&'a str> {
    let text = |at: usize| header.get(at).map_or("", |token| token.text);
    let first_parameter = header.iter().position(|token| token.text == "(").unwrap_or(header.len());
    let is_parameter_name = |at: usize| {
        let follows_a_type = header[at - 1].is_word() && text(at - 1) != "const"
            || matches!(text(at - 1), ">" | "&" | "*" | "]");
        let precedes_a_type = text(at + 1) == ":" && text(at + 2) != ":";
        header[at].is_word()
            && !TYPE_WORDS.contains(&text(at))
            && (precedes_a_type || follows_a_type && matches!(text(at + 1), "," | ")" | "="))
    };
    let is_kept = |&at: &usize| {
        !(matches!(text(at), "public" | "private" | "pub" | "mut" | "final")
            || at > first_parameter && is_parameter_name(at))
    };
    (0..header.len()).filter(is_kept).map(text).collect()
}
