//! What a solution printed and answered, input by input.

use colored::Colorize;

use super::say;
use super::terminal::harmless;
use super::verdict::{MOST_LINES_OF_A_RUN, show_failure, show_right, show_trouble, titled};
use crate::app::run::{Forgotten, Ran};
use crate::judge::run::NotRun;
use crate::judge::{Report, Tried};
use crate::spec::Spec;
use crate::text::counted;

pub fn show(ran: &Ran) {
    for (index, tried) in ran.cases.iter().enumerate() {
        let name = match ran.examples {
            Some(count) if index < count => format!("Example {}", index + 1),
            Some(count) => format!("Saved input {}", index - count + 1),
            None => format!("Input {}", index + 1),
        };
        show_tried(&ran.kata.spec, &name, tried);
        say!();
    }
    match &ran.not_run {
        Some(not_run) => show_not_run(&ran.id, not_run),
        None => {
            let passed = ran.cases.iter().filter(|case| case.passed).count();
            let aside = "A run is not graded; `kata check` tries every case.".dimmed();
            say!("{passed} of {} right. {aside}", ran.cases.len());
        }
    }
    match ran.saved {
        Some(0) => say!("That was saved already."),
        Some(count) => {
            say!("Saved {} for every check of {}.", counted(count, "input"), harmless(&ran.id))
        }
        None => {}
    }
}

pub fn show_tried(spec: &Spec, name: &str, tried: &Tried) {
    match &tried.failure {
        None => {
            say!("{}", titled(tried.verdict, name));
            show_right(spec, tried);
        }
        Some(failure) => {
            let what = tried.verdict.title().to_lowercase();
            say!("{}", titled(tried.verdict, &format!("{name}: {what}")));
            show_failure(spec, failure, MOST_LINES_OF_A_RUN);
        }
    }
}

pub fn show_not_run(kata: &str, NotRun { verdict, failure }: &NotRun) {
    say!("{} {}\n", titled(*verdict, verdict.title()), harmless(kata));
    show_trouble(failure, MOST_LINES_OF_A_RUN);
}

/// Under the verdict on given inputs, unless a failure stands there.
pub fn show_passed(spec: &Spec, report: &Report) {
    for tried in report.cases.iter().filter(|_| report.failure.is_none()) {
        say!();
        show_right(spec, tried);
    }
}

pub fn show_forgotten(Forgotten { kata, forgotten }: &Forgotten) {
    say!("Forgot {} of {}.", counted(*forgotten, "saved input"), harmless(kata));
}
