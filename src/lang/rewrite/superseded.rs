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
        let words = tokens[start..at].iter().map(|token| token.text);
        let words: Vec<&str> = words.filter(|word| !matches!(*word, "public" | "pub")).collect();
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
