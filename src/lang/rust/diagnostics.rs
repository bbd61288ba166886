//! rustc's words, cut down to what concerns the solution.

use super::{GLUE, SOLUTION};
use crate::lang::entry::Misfit;
use crate::lang::launch::Refusal;
use crate::lang::place::{Column, Place};
use crate::lang::rewrite::Code;

const CRATES: &str = "To use a crate such as itertools, build it in any Cargo project, and name it under \
    [toolchains] in config.toml:\nrust = \"rustc -L PROJECT/target/debug/deps --extern itertools\"";

/// `None` if the failure is not the solution's.
pub fn refusal(words: &str, code: &Code) -> Option<Refusal> {
    let errors = split_errors(words);
    let place = |error: &str, file: &str| {
        let arrow = error.lines().find(|line| line.contains("--> "))?;
        Some(Place::find(arrow, file, |nth| nth.checked_sub(1).map(Column::Chars))?.0)
    };
    let own = errors.iter().filter_map(|error| {
        let label = error.lines().find_map(label).map_or(String::new(), |it| format!(": {it}"));
        let position = code.locate(place(error, SOLUTION)?);
        Some((*error, position.saying(&format!("{}{label}", complaint(error)))))
    });
    let (mut own, diagnostics): (Vec<&str>, _) = own.unzip();
    if !own.is_empty() {
        let signs = ["unlinked crate", "undeclared crate", "missing crate", "can't find crate"];
        own.extend(signs.iter().any(|sign| words.contains(sign)).then_some(CRATES));
        return Some(Refusal::Errors(own.join("\n\n"), diagnostics));
    }
    let complaint = complaint(errors.iter().find(|error| place(error, GLUE).is_some())?);
    Some(Refusal::Entry(Misfit::Because(format!("the types do not fit ({complaint})"))))
}

fn split_errors(words: &str) -> Vec<&str> {
    let mut starts: Vec<usize> = words.match_indices("\nerror").map(|(at, _)| at + 1).collect();
    starts.insert(0, 0);
    starts.push(words.len());
    starts.windows(2).map(|pair| words[pair[0]..pair[1]].trim_end()).collect()
}

fn complaint(error: &str) -> &str {
    error.lines().next().and_then(|line| line.split_once(": ")).map_or("", |parts| parts.1)
}

/// What is written after the carets under the source.
fn label(line: &str) -> Option<&str> {
    let marks = line.trim_start().strip_prefix('|')?.trim_start_matches([' ', '-', '_', '|']);
    let label = marks.strip_prefix('^')?.trim_start_matches(['^', '-', ' ']);
    (!label.is_empty()).then_some(label)
}
