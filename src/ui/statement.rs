//! A kata's statement.

use anyhow::Result;
use colored::Colorize;

use super::markdown;
use super::say;
use super::terminal::{harmless, wrapped};
use super::values::{field, input_fields};
use crate::catalog::Kata;
use crate::lang::Language;
use crate::spec::{Hook, Spec, Type};

/// With a language, it ends with the signature to write.
pub fn show(kata: &Kata, language: Option<&dyn Language>) -> Result<()> {
    let spec = &kata.spec;
    let mut facts = vec![kata.id.clone(), spec.difficulty.name().to_owned()];
    facts.extend(spec.number.map(|number| format!("LeetCode {number}")));
    facts.push(format!("par {} min", spec.par_minutes));
    say!("{}\n{}\n", harmless(&spec.title).bold(), harmless(&facts.join(" · ")).dimmed());
    say!("{}", markdown::render(&kata.statement()?));
    if let Some(rule) = judging_rule(spec) {
        say!("\n{}", wrapped("", rule));
    }
    for example in &spec.examples {
        say!("\n{}", "Example".bold());
        input_fields(spec, &example.input()).iter().for_each(|(name, value)| field(name, value));
        field("answer", &example.output.to_string());
        if let Some(note) = &example.note {
            say!("{}", wrapped("  ", &harmless(note)).dimmed());
        }
    }
    say!("\n{}", "Constraints".bold());
    for line in spec.constraints() {
        say!("{}", wrapped("  • ", &harmless(&line)));
    }
    if !spec.complexity.is_empty() {
        say!("\n{}", wrapped(&format!("{} ", "Target".bold()), &harmless(&spec.complexity)));
    }
    if let Some(language) = language {
        say!(
            "\n{}\n{}",
            "Signature".bold(),
            textwrap::indent(language.declaration(&spec.signature).trim_end(), "  ")
        );
    }
    Ok(())
}

fn judging_rule(spec: &Spec) -> Option<&'static str> {
    match &spec.answer.any_order[..] {
        _ if spec.has_hook(Hook::Check) => Some("Any valid answer is accepted."),
        [] if *spec.answer_type().innermost() == Type::Float => {
            Some("An error of up to 1e-5 is accepted.")
        }
        [] => None,
        [1] => Some("The items of the answer may come in any order."),
        [2] => Some("Each inner list of the answer may be in any order."),
        _ => Some("The answer, and each list in it, may be in any order."),
    }
}
