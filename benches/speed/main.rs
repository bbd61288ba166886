//! Every speed target, as a ratio to a baseline measured in the same run.
//!
//! `cargo bench` runs them all; `cargo bench -- WORD` runs the groups whose name has WORD.

mod games;
mod import;
mod judge;
mod languages;
mod measure;
mod page;
mod simulation;
mod trace;
mod trainer;

/// A group's name and what runs it.
type Group = (&'static str, fn(&measure::Bench));

const GROUPS: &[Group] = &[
    ("verdicts", judge::verdicts),
    ("languages", languages::run_all),
    ("trace", trace::run_all),
    ("overhead", judge::overhead),
    ("catalogue", judge::catalogue),
    ("import", import::run_all),
    ("games", games::run_all),
    ("trainer", trainer::run_all),
    ("page", page::run_all),
    ("simulation", simulation::run_all),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    for (name, run) in GROUPS {
        if words.is_empty() || words.iter().any(|word| name.contains(word)) {
            println!("{name}");
            run(&measure::Bench::new());
        }
    }
}
