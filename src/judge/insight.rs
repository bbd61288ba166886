//! One line on why the expected answer is right, for the katas where that can be computed.

use crate::catalog::{Kata, Origin};
use crate::game::explain::{KATAS, Puzzle};
use crate::value::Value;

/// A user's own kata may take a bundled one's id and have other rules, so the id is not enough.
pub fn has_table(kata: &Kata) -> bool {
    matches!(kata.origin, Origin::Bundled(_)) && KATAS.contains(&kata.id.as_str())
}

pub fn why(kata: &Kata, input: &[Value]) -> Option<String> {
    let question = has_table(kata).then(|| Puzzle::of(&kata.id, input))??;
    Some(question.explain().ok()?.why)
}
