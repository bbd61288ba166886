//! Files that keep several attempts under one name. As in Python, the last one counts.

use std::collections::HashMap;
use std::ops::Range;

use super::scan::{self, Dialect, Token};

/// The code with each class or function blanked that is defined again later, under the same header.
pub fn last_definitions(code: &str, dialect: Dialect) -> String {
    let tokens = scan::tokens(code, dialect);
    let mut found = Definitions::new();
    // The preprocessor may be choosing between them.
    if scan::is_balanced(&tokens) && !tokens.iter().any(|token| token.text.starts_with("#if")) {
        collect(&tokens, None, &mut found);
    }
    let mut code = code.to_owned();
    for places in found.values() {
        places.iter().rev().skip(1).for_each(|place| scan::blank(&mut code, place.clone()));
    }
    code
}

/// Where each header is defined, by the header of what it is in.
type Definitions = HashMap<(Option<String>, String), Vec<Range<usize>>>;

fn collect(tokens: &[Token], owner: Option<&str>, found: &mut Definitions) {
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
            let place = tokens[start].offset..tokens[end - 1].end();
            found.entry((owner.map(str::to_owned), header.clone())).or_default().push(place);
        }
        if owner.is_none() && matches!(words[..], ["class" | "impl", _]) {
            collect(body, Some(&header), found);
        }
        start = end;
    }
}
