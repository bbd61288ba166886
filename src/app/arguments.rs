//! An input as the words of a command line.

use anyhow::{Result, anyhow, bail};

use crate::catalog::Kata;
use crate::spec::Type;
use crate::value::{Input, Value};

/// One word for each argument, checked against the constraints (promises take the oracle).
pub fn parse(kata: &Kata, words: &[String]) -> Result<Input> {
    let spec = &kata.spec;
    let mut input = Vec::new();
    for (index, word) in rejoined(words).iter().enumerate() {
        let param = spec.params().get(index).filter(|_| !spec.is_class());
        let named =
            param.and_then(|param| word.strip_prefix(&param.name)?.trim_start().strip_prefix('='));
        let word = named.map_or(word.as_str(), str::trim_start);
        input.push(match word.parse() {
            Ok(text @ Value::Str(_)) => text,
            // The shell has taken the quotes.
            _ if param.is_some_and(|param| matches!(param.ty, Type::Str | Type::Char)) => {
                Value::Str(word.into())
            }
            Ok(value) => value,
            Err(why) => bail!(
                "cannot read the argument {word:.80}: {why}; put lists of strings in single quotes"
            ),
        });
    }
    spec.check_input(&input).map_err(|rule| anyhow!("the input breaks the constraint: {rule}"))?;
    Ok(input)
}

/// The shell splits `[1, 2, 5]` at its spaces.
fn rejoined(words: &[String]) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        match joined.last_mut() {
            Some(last) if last.starts_with('[') && last.ends_with(',') => last.push_str(word),
            _ => joined.push(word.clone()),
        }
    }
    joined
}
