//! Whether toolchains work and katas are sound.

use colored::{ColoredString, Colorize};

use super::say;
use super::terminal::{harmless, wrapped};
use crate::app::author::Audits;
use crate::app::doctor::Checkup;
use crate::text::counted;

fn mark(is_well: bool) -> ColoredString {
    if is_well { "✓".green() } else { "✗".red() }
}

pub fn doctor(Checkup { languages, confinement, home, cache, .. }: &Checkup) {
    for health in languages {
        let text = health.problem.as_ref().or(health.version.as_ref()).map_or("", String::as_str);
        say!("{}", wrapped(&format!("{} {:<11} ", mark(health.ok), health.title), &harmless(text)));
    }
    say!("\n{}", wrapped("Confinement   ", &confinement.sentence()));
    say!("Your files    {}", harmless(home));
    say!("Build cache   {}", harmless(cache));
}

/// A single kata is shown in full, and of several only what failed.
pub fn audits(Audits { katas }: &Audits) {
    for audit in katas {
        let since = if audit.cached { " (unchanged since it was verified)" } else { "" };
        say!("{} {}{}", mark(audit.sound), harmless(&audit.kata).bold(), since.dimmed());
        for check in audit.checks.iter().filter(|check| katas.len() == 1 || !check.passed) {
            let text = harmless(&format!("{}: {}", check.name, check.detail));
            say!("  {} {}", mark(check.passed), text.replace('\n', "\n      "));
        }
        for warning in &audit.warnings {
            say!("  {} {}", "!".yellow(), harmless(warning));
        }
    }
    let sound = katas.iter().filter(|audit| audit.sound).count();
    say!("{sound} of {} sound", counted(katas.len(), "kata"));
}
