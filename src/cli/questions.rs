//! Asking the person at the terminal for a line.

use std::io::{self, Write};

use colored::Colorize;

use crate::app::{Kind, Result};
use crate::error::refuse;
use crate::lang::{self, Language};
use crate::ui::terminal::harmless;
use crate::ui::{note, say};

/// Asks until `read` takes the answer. An empty one skips the question.
pub fn ask<T>(question: &str, read: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
    loop {
        write!(io::stdout(), "{} ", question.bold()).and_then(|()| io::stdout().flush())?;
        let mut line = String::new();
        if io::stdin().read_line(&mut line)? == 0 {
            say!();
            refuse!(Usage, "the input ended before the questions did");
        }
        if line.trim().is_empty() {
            return Ok(None);
        }
        match read(line.trim()) {
            Ok(answer) => return Ok(Some(answer)),
            Err(error) if matches!(error.kind, Kind::InvalidInput | Kind::UnknownName) => {
                note!("{}", harmless(&error.message));
            }
            Err(error) => return Err(error),
        }
    }
}

/// Lists options, and asks for one by its number or name.
pub fn choose<T>(
    question: &str,
    options: &[(&str, String)],
    read: impl Fn(&str) -> Result<T>,
) -> Result<Option<T>> {
    say!("{}", question.bold());
    for (number, (name, gloss)) in (1..).zip(options) {
        say!("{}", format!("{number:>3}  {:<14}{}", harmless(name), gloss.dimmed()).trim_end());
    }
    ask("Its number or name:", |typed| {
        let numbered =
            typed.parse().ok().and_then(|number: usize| options.get(number.checked_sub(1)?));
        read(numbered.map_or(typed, |(name, _)| name))
    })
}

pub fn language() -> Result<Option<&'static dyn Language>> {
    let names = Vec::from_iter(lang::ALL.iter().map(|language| (language.name(), String::new())));
    choose("Which language do you write in?", &names, |name| Ok(lang::by_name(name)?))
}
