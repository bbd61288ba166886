//! `kata card`: a short review.

use std::time::Instant;

use super::console::{Console, Status};
use crate::app::card::Card;
use crate::app::{App, Result};
use crate::schedule::Grade;
use crate::ui::keys::{self, QUIT};
use crate::ui::pager::paged;
use crate::ui::say;
use crate::ui::terminal::harmless;
use crate::ui::trainer::{drills, outcome, paragraph, suggest};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata card\n  kata card two-sum")]
pub struct Args {
    /// An id, LeetCode number, slug or URL [default: today's next card]
    kata: Option<String>,
}

/// How the work on one kata ended.
#[derive(PartialEq)]
pub enum Ending {
    Reviewed,
    Skipped,
    Quit,
}

const PROMPT: &str = "Say the approach aloud, and what it costs.";

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    let card = app.card(args.kata.as_deref())?;
    if console.is_attended() {
        return play(app, &card).map(|_| Status::Success);
    }
    let card = Card { back: Some(app.turn_card(&card.kata)?), ..card };
    console.show(&card, |card| {
        drills::draw_front(card);
        say!("\n{PROMPT} Then read on.");
        card.back.iter().for_each(drills::draw_back);
        suggest(&format!("kata grade {} again|hard|good|easy --card", harmless(&card.kata)));
    })
}

pub fn play(app: &App, card: &Card) -> Result<Ending> {
    let start = Instant::now();
    paged(|| {
        drills::draw_front(card);
        say!();
        paragraph(PROMPT);
        keys::offer(&[("enter", "show the answer"), ("s", "skip"), ("q", "quit")]);
    });
    match keys::wait_for("\n sq")? {
        QUIT => return Ok(Ending::Quit),
        's' => return Ok(Ending::Skipped),
        _ => {}
    }
    let back = app.turn_card(&card.kata)?;
    paged(|| {
        drills::draw_back(&back);
        say!();
        keys::offer(&[
            ("1", "forgot"),
            ("2", "partly"),
            ("3", "had it"),
            ("4", "at once"),
            ("q", "quit"),
        ]);
    });
    let Some(grade) = grade_of(keys::wait_for("1234q")?) else { return Ok(Ending::Quit) };
    let graded = app.grade_card(&card.kata, grade, start.elapsed().as_secs().try_into().ok())?;
    outcome::draw_review(&graded.review);
    Ok(Ending::Reviewed)
}

/// The keys 1 to 4 are the grades from again to easy.
pub fn grade_of(key: char) -> Option<Grade> {
    Grade::ALL.get(key.to_digit(10)?.checked_sub(1)? as usize).copied()
}
