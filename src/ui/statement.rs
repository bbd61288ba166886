//! A kata's statement.

use colored::Colorize;

use super::terminal::{folded_code, harmless, wrapped};
use super::values::{call_text, field, room};
use super::{drawing, markdown, say};
use crate::app::catalogue::{Heading, Shown};
use crate::app::problem::Problem;
use crate::spec::{Example, Spec, Type, calls};
use crate::value::Value;

pub fn show_heading(heading: &Heading, par_minutes: u32) {
    let mut facts = vec![heading.id.clone(), heading.difficulty.name().to_owned()];
    facts.extend(heading.number.map(|number| format!("LeetCode {number}")));
    facts.push(format!("par {par_minutes} min"));
    say!("{}", wrapped("", &harmless(&heading.title)).bold());
    say!("{}\n", wrapped("", &harmless(&facts.join(" · "))).dimmed());
}

/// With nothing that names the kata or its technique.
pub fn show_problem(problem: &Problem) {
    show_with_examples(problem, usize::MAX);
}

/// With only the first example.
pub fn show_briefly(problem: &Problem) {
    show_with_examples(problem, 1);
}

fn show_with_examples(problem: &Problem, most: usize) {
    let Problem { kata, statement, notation, constraints, .. } = problem;
    let spec = &kata.spec;
    say!("{}", markdown::render(statement));
    if let Some(rule) = problem.leeway {
        say!("\n{}", wrapped("", rule));
    }
    for line in notation {
        say!("\n{}", wrapped("", line).dimmed());
    }
    for example in spec.examples.iter().take(most) {
        say!("\n{}", "Example".bold());
        show_example(spec, example);
        if let Some(note) = &example.note {
            say!("{}", wrapped("  ", &harmless(note)).dimmed());
        }
    }
    say!("\n{}", "Constraints".bold());
    for line in constraints {
        say!("{}", wrapped("  • ", &harmless(line)));
    }
}

pub fn show_with_target(problem: &Problem) {
    show_problem(problem);
    let complexity = &problem.kata.spec.complexity;
    if !complexity.is_empty() {
        say!("\n{}", wrapped(&format!("{} ", "Target".bold()), &harmless(complexity)));
    }
}

/// For reading away from a draft: with the signature to write, and related katas.
pub fn show_in_full(shown: &Shown) {
    let statement = match shown {
        Shown::Kata(statement) => statement,
        Shown::Link { heading, par_minutes, url } => {
            show_heading(heading, *par_minutes);
            say!("It is not bundled. Read it at this link:\n{url}\n");
            return say!(
                "To put it on your schedule: kata start {}",
                heading.number.unwrap_or_default()
            );
        }
    };
    show_heading(&statement.heading, statement.par_minutes);
    show_with_target(&statement.problem);
    say!(
        "\n{}\n{}",
        "Signature".bold(),
        folded_code(&textwrap::indent(statement.declaration.trim_end(), "  "))
    );
    if !statement.related.is_empty() {
        let related = harmless(&statement.related.join(", "));
        say!("\n{}", wrapped(&format!("{} ", "Related".bold()), &related));
    }
}

fn show_example(spec: &Spec, example: &Example) {
    let input = example.input();
    if spec.is_class() {
        let line = |((name, arguments), result): (_, &Value)| match result {
            Value::Null => call_text(name, arguments),
            _ => format!("{} → {result}", call_text(name, arguments)),
        };
        let lines: Vec<String> = calls(&input).zip(example.output.items()).map(line).collect();
        return field("calls", &lines.join("\n"));
    }
    for (param, value) in spec.params().iter().zip(&input) {
        show_whole(&param.name, &param.ty, param.is_grid(), value);
    }
    show_whole("answer", spec.answer_type(), spec.answer_is_grid(), &example.output);
}

fn show_whole(name: &str, ty: &Type, is_grid: bool, value: &Value) {
    let text = value.to_string();
    // A long list wraps after a comma.
    let pieces: Vec<_> = text.split_inclusive(',').map(textwrap::core::Word::from).collect();
    let lines = textwrap::wrap_algorithms::wrap_first_fit(&pieces, &[room() as f64]);
    let line = |pieces: &&[textwrap::core::Word]| {
        pieces.iter().map(|piece| piece.word).collect::<String>()
    };
    let written = lines.iter().map(line).collect::<Vec<_>>().join("\n");
    field(
        name,
        &match drawing::picture(ty, is_grid, value, &[], room()) {
            Some(picture) if is_grid => picture,
            Some(picture) => format!("{written}\n{picture}"),
            None => written,
        },
    );
}
