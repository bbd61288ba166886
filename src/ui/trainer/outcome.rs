//! What a check, a grade or giving up did to the schedule.

use super::{duration, graded, heading, paragraph, when};
use crate::app::history::{Change, Consequence, DayGrade, Revised};
use crate::schedule::{Grade, MergeSummary, ReviewKind};
use crate::text::counted;
use crate::trainer::{Outcome, Reviewed, Uncounted};
use crate::ui::markdown;
use crate::ui::say;
use crate::ui::terminal::{harmless, wrapped};

pub fn draw(consequence: &Consequence) {
    let Consequence { kata, outcome, recall, .. } = consequence;
    let (id, today) = (harmless(kata), consequence.today);
    let remark = match outcome {
        Outcome::Recorded(_) => {
            say!();
            draw_review(consequence);
            draw_recall(recall);
            return draw_note(consequence.note.as_deref());
        }
        Outcome::Stands(Reviewed { review, memory, .. }) => format!(
            "A kata has one review a day, so today's grade stands: {}. Next review {}.",
            graded(review.grade),
            when(memory.due, today)
        ),
        Outcome::Uncounted(Uncounted::NotDue(memory)) => format!(
            "Not counted as a review: {id} is due {}. To review it early: kata start {id}",
            when(memory.due, today)
        ),
        Outcome::Uncounted(Uncounted::NotRewritten) => format!(
            "Not counted as a review: this file was not written since the last one. \
             To write it from memory: kata start {id}"
        ),
        Outcome::Uncounted(Uncounted::Bundled) => format!(
            "This solution comes with kata, so it is not a review. \
             To write your own: kata start {id}"
        ),
        Outcome::Failed => return,
    };
    say!();
    paragraph(&remark);
    if let Outcome::Stands(_) = outcome {
        draw_recall(recall);
        draw_note(consequence.note.as_deref());
    }
}

pub fn draw_review(consequence: &Consequence) {
    let Some(reviewed @ Reviewed { review, memory, .. }) = consequence.reviewed() else { return };
    let Consequence { par_minutes, today, .. } = *consequence;
    if let Outcome::Stands(_) = consequence.outcome {
        return paragraph(&format!(
            "You wrote it today, so that grade stands: {}.",
            graded(review.grade)
        ));
    }
    paragraph(&format!("Graded {}: {}.", graded(review.grade), why(reviewed, par_minutes)));
    let lead = match (memory.owes_rewrite, consequence.is_planned) {
        (true, false) => "You will write it again",
        (true, true) => "It is due for a rewrite",
        (false, true) => "It falls due",
        (false, false) => "Next review",
    };
    paragraph(&format!("{lead} {}.", when(memory.due, today)));
}

fn why(Reviewed { review, reasons, replaced, .. }: &Reviewed, par_minutes: u32) -> String {
    if review.by_hand {
        let how = if review.kind == ReviewKind::Card { "as a card" } else { "by hand" };
        return match replaced {
            Some(grade) => format!("{how}, in place of {grade}"),
            None => how.into(),
        };
    }
    let mut facts: Vec<String> = reasons.iter().map(ToString::to_string).collect();
    if review.grade == Grade::Good {
        let slips = if review.evidence.failed_checks == 0 { "first try" } else { "second try" };
        facts.push(format!("{slips}, no hints"));
        if let Some(seconds) = review.evidence.seconds {
            facts.push(format!("{} against a par of {} min", duration(seconds), par_minutes));
        }
    }
    facts.join(", ")
}

pub fn draw_revised(Revised { kata, change, due, import, today }: &Revised) {
    let (verb, DayGrade { day, grade }) = match *change {
        Change::Undone(review) => ("Took back", review),
        Change::Restored(review) => ("Restored", review),
    };
    if let Some(size) = import {
        let (solves, problems) = (counted(size.solves, "solve"), counted(size.problems, "problem"));
        say!("{verb} the import: {solves} of {problems}.");
    } else {
        paragraph(&format!(
            "{verb} the review of {} on {day} ({}).",
            harmless(kata),
            graded(grade)
        ));
        match due {
            Some(day) => say!("It is due {}.", when(*day, *today)),
            None => say!("It counts as new again."),
        }
    }
    if let Change::Undone(_) = change {
        say!("To restore it: kata redo");
    }
}

pub fn draw_merged(summary: &MergeSummary) {
    let MergeSummary { added, regraded, undone, other } = *summary;
    if *summary == MergeSummary::default() {
        return say!("Nothing new: your history already has every review in that file.");
    }
    say!("Merged: {} added, {regraded} regraded, {undone} undone.", counted(added, "review"));
    if other > 0 {
        say!("Notes, suspensions, inputs and mock results: {other} added.");
    }
}

pub fn draw_note(note: Option<&str>) {
    if let Some(note) = note {
        heading("Your note");
        say!("{}", wrapped("  ", &harmless(note)));
    }
}

pub fn draw_recall(points: &[String]) {
    if !points.is_empty() {
        heading("Remember");
        draw_list(points);
    }
}

pub fn draw_list(points: &[String]) {
    let list: String = points.iter().map(|point| format!("- {}\n", point.trim())).collect();
    say!("{}", markdown::render(&list));
}
