//! What comes along when code is copied from a web page.

use super::edit::Edit;
use crate::lang::scan::{self, Dialect};

const ZERO_WIDTH: [char; 3] = ['\u{200b}', '\u{2060}', '\u{feff}'];

/// Outside literals, a no-break space and its kin become spaces, and one without width nothing.
pub fn spaces(code: &str, dialect: Dialect) -> Vec<Edit> {
    let is_odd = |c: char| !c.is_ascii() && c.is_whitespace() || ZERO_WIDTH.contains(&c);
    if !code.contains(is_odd) {
        return Vec::new();
    }
    let mut literals = scan::tokens(code, dialect);
    literals.retain(|token| token.is_quoted());
    let is_code = |&(at, _): &(usize, &str)| {
        let next = literals.get(literals.partition_point(|token| token.end() <= at));
        next.is_none_or(|token| at < token.offset)
    };
    let edit = |(at, odd): (usize, &str)| {
        Edit::replace(at..at + odd.len(), if odd.contains(ZERO_WIDTH) { "" } else { " " })
    };
    code.match_indices(is_odd).filter(is_code).map(edit).collect()
}

/// Where a line starts with three backticks, outside comments and strings.
pub fn markdown_fence(code: &str, dialect: Dialect) -> Option<usize> {
    let starts_line =
        |at: usize| code[..at].trim_end_matches(' ').chars().last().is_none_or(|c| c == '\n');
    let tokens = if code.contains("```") { scan::tokens(code, dialect) } else { Vec::new() };
    tokens.iter().map(|it| it.offset).find(|&at| code[at..].starts_with("```") && starts_line(at))
}
