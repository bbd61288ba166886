//! What a check, a grade or giving up did to the schedule.

use jiff::civil::Date;

use super::{duration, graded, heading, paragraph, when};
use crate::catalog::Kata;
use crate::schedule::Grade;
use crate::trainer::{Outcome, Reviewed, Uncounted};
use crate::ui::markdown;
use crate::ui::say;

pub fn draw(kata: &Kata, outcome: &Outcome, today: Date) {
    let id = &kata.id;
    let remark = match outcome {
        Outcome::Recorded(reviewed) => {
            say!();
            draw_review(kata, reviewed, today);
            return draw_recall(&kata.spec.recall);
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
        draw_recall(&kata.spec.recall);
    }
}

pub fn draw_review(kata: &Kata, reviewed: &Reviewed, today: Date) {
    let Reviewed { review, memory, .. } = reviewed;
    paragraph(&format!("Graded {}: {}.", graded(review.grade), why(kata, reviewed)));
    paragraph(&format!("Next review {}.", when(memory.due, today)));
}

fn why(kata: &Kata, Reviewed { review, reasons, replaced, .. }: &Reviewed) -> String {
    if review.by_hand {
        return match replaced {
            Some(grade) => format!("by hand, in place of {grade}"),
            None => "by hand".into(),
        };
    }
    let mut facts: Vec<String> = reasons.iter().map(ToString::to_string).collect();
    if review.grade == Grade::Good {
        let slips = if review.evidence.failed_checks == 0 { "first try" } else { "second try" };
        facts.push(format!("{slips}, no hints"));
        if let Some(seconds) = review.evidence.seconds {
            facts.push(format!(
                "{} against a par of {} min",
                duration(seconds),
                kata.spec.par_minutes
            ));
        }
    }
    facts.join(", ")
}

fn draw_recall(points: &[String]) {
    if !points.is_empty() {
        heading("Remember");
        draw_list(points);
    }
}

pub fn draw_list(points: &[String]) {
    let list: String = points.iter().map(|point| format!("- {}\n", point.trim())).collect();
    say!("{}", markdown::render(&list));
}
