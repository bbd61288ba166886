//! One line on why the expected answer is right, for the katas where that can be computed.

use crate::catalog::Kata;
use crate::value::Value;

pub fn why(_kata: &Kata, _input: &[Value]) -> Option<String> {
    None
}
