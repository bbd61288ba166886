//! `long` has 64 bits on LeetCode and 32 on Windows, where it therefore becomes `long long`.

use super::edit::Edit;
use crate::lang::scan::{self, Dialect, Token};

/// Names that are tied to `long`, each with its twin for `long long`.
const TWINS: [(&str, &str); 11] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

pub fn edits(code: &str) -> Vec<Edit> {
    edits_from(code, 0)
}

/// For a part of the source that starts at offset `start`.
fn edits_from(code: &str, start: usize) -> Vec<Edit> {
    let tokens = scan::tokens(code, Dialect::Cpp);
    let mut edits = Vec::new();
    // The words of one type, such as `long unsigned long`, stand together.
    for run in tokens.chunk_by(|left, right| left.is_word() && right.is_word()) {
        let is_wide = run.iter().filter(|it| matches!(it.text, "long" | "double")).count() > 1;
        for token in run {
            let (from, to) = (start + token.offset, start + token.end());
            if let Some(body) = token.text.strip_prefix("#define") {
                edits.extend(edits_from(body, to - body.len()));
            } else if token.text == "long" && !is_wide {
                edits.push(Edit::insert(to, " long"));
            } else if let Some(at) = lone_suffix(token, code) {
                edits.push(Edit::insert(from + at, &token.text[at..=at]));
            } else if let Some((_, twin)) = TWINS.iter().find(|twins| twins.0 == token.text) {
                edits.push(Edit::replace(from..to, *twin));
            }
        }
    }
    edits
}

/// Where the `L` is in a whole number such as `1L` or `0xFFul`.
fn lone_suffix(token: &Token, code: &str) -> Option<usize> {
    let text = token.text;
    let is_hex = text.starts_with("0x") || text.starts_with("0X");
    let before = &code[..token.offset];
    let is_fraction_or_exponent = before.ends_with('.')
        || before.strip_suffix(['+', '-']).is_some_and(|it| {
            it.strip_suffix(['e', 'E']).is_some_and(|it| it.ends_with(|c: char| c.is_ascii_digit()))
        });
    let is_whole = text.starts_with(|c: char| c.is_ascii_digit())
        && (is_hex || !text.contains(['e', 'E']))
        && !is_fraction_or_exponent;
    let at = text.find(['l', 'L']).filter(|_| is_whole)?;
    matches!(&text[at + 1..], "" | "u" | "U").then_some(at)
}
