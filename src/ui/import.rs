//! What an import added, what it skipped, and the bugs that it found.

use std::collections::{BTreeMap, BTreeSet};

use colored::Colorize;

use super::terminal::{harmless, wrapped};
use super::trainer::{heading, paragraph, suggest};
use super::{say, tally};
use crate::app::check::Tally;
use crate::app::import::{ImportReport, Imported, Skipped};
use crate::text::{counted, grouped};

const SOLVES_LISTED: usize = 10;
const REASONS_LISTED: usize = 20;
const SOURCES_LISTED: usize = 3;

pub fn draw(report: &ImportReport) {
    draw_imported(report);
    draw_skipped(&report.skipped);
    if let Some(checked) = &report.checked {
        draw_checked(checked);
    }
    if report.dry_run {
        say!("\nThis was a dry run, so nothing has changed.");
    } else if !report.imported.is_empty() {
        say!("\nTo take it all back: kata undo");
        suggest("kata");
    }
}

fn draw_imported(&ImportReport { ref imported, kept, dry_run, .. }: &ImportReport) {
    let (import, keep) =
        if dry_run { ("Would import", "Would keep") } else { ("Imported", "Kept") };
    let katas = BTreeSet::from_iter(imported.iter().map(|solve| &solve.kata)).len();
    let days: Vec<_> = imported.iter().filter_map(|solve| solve.day).collect();
    let span = match (days.first(), days.last()) {
        (Some(first), Some(last)) if first < last => format!(", from {first} to {last}"),
        _ => String::new(),
    };
    match imported.len() {
        0 => say!("Nothing new to import."),
        solves => paragraph(&format!(
            "{import} {} of {}{span}.",
            counted(solves, "solve"),
            counted(katas, "problem")
        )),
    }
    for Imported { kata, day, .. } in imported.iter().take(SOLVES_LISTED) {
        let day = day.map_or("no date".to_owned(), |day| day.to_string());
        say!("  {}  {}", format!("{day:<10}").dimmed(), harmless(kata));
    }
    draw_rest(imported.len(), SOLVES_LISTED, "  ");
    if imported.len() > days.len() {
        let undated = counted(imported.len() - days.len(), "problem");
        paragraph(&format!("Without a date, and so met with recall unknown: {undated}."));
    }
    if kept > 0 {
        say!("{keep} {} among your past attempts.", counted(kept, "source file"));
    }
}

fn draw_skipped(skipped: &[Skipped]) {
    if skipped.is_empty() {
        return;
    }
    heading(&format!("Skipped: {}", grouped(skipped.len())));
    let mut groups: BTreeMap<&str, (usize, Vec<&str>)> = BTreeMap::new();
    for (index, Skipped { source, reason }) in skipped.iter().enumerate() {
        groups.entry(reason).or_insert((index, Vec::new())).1.push(source);
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, (first, sources))| (sources.len() <= SOURCES_LISTED, *first));
    for (reason, (_, sources)) in groups.iter().take(REASONS_LISTED) {
        say!("{}", wrapped("  ", &harmless(reason)));
        for source in sources.iter().take(SOURCES_LISTED) {
            say!("    {}", harmless(source).dimmed());
        }
        draw_rest(sources.len(), SOURCES_LISTED, "    ");
    }
    draw_rest(groups.len(), REASONS_LISTED, "  ");
}

fn draw_rest(all: usize, listed: usize, indent: &str) {
    if all > listed {
        say!("{indent}… and {} more (--json lists them all)", grouped(all - listed));
    }
}

fn draw_checked(checked: &Tally) {
    let failed = checked.results.iter().filter(|judged| judged.report.failure.is_some());
    let katas = BTreeSet::from_iter(failed.map(|judged| &judged.report.kata)).len();
    let files = counted(checked.results.len(), "file");
    heading(&match katas {
        0 => format!("Judged {files}, and found no bug"),
        _ => format!("Judged {files}, and found a bug in {}", counted(katas, "solved problem")),
    });
    tally::show(checked);
}
