//! `kata quiz`: pick the technique.

use super::console::{Console, Status};
use crate::app::quiz::Quiz;
use crate::app::{App, Result};
use crate::ui::keys::{self, QUIT};
use crate::ui::pager::paged;
use crate::ui::say;
use crate::ui::trainer::{drills, session};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata quiz\n  kata quiz --count 10 --set blind75")]
pub struct Args {
    /// How many questions
    #[arg(long, default_value_t = crate::app::quiz::USUAL_COUNT, value_parser = clap::value_parser!(u8).range(1..=50))]
    count: u8,
    /// Only katas of this set
    #[arg(long)]
    set: Option<String>,
}

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    let quiz = app.quiz(args.count.into(), args.set.as_deref())?;
    if !console.is_attended() {
        return console.show(&quiz, draw_on_paper);
    }
    let (mut asked, mut right) = (0, 0);
    for (number, question) in (1..).zip(&quiz.questions) {
        paged(|| {
            session::draw_rule(&format!("{number} of {}", quiz.questions.len()));
            drills::draw_quiz_question(question);
            keys::offer(&[("1-4", "choose"), ("q", "quit")]);
        });
        let Some(chosen) = keys::wait_for("1234q")?.to_digit(10).map(|digit| digit as usize - 1)
        else {
            break;
        };
        (asked, right) = (number, right + usize::from(chosen == question.answer));
        say!();
        drills::draw_quiz_answer(question, Some(chosen));
        if number < quiz.questions.len() {
            say!();
            keys::offer(&[("enter", "next"), ("q", "quit")]);
            if keys::wait_for("\n q")? == QUIT {
                break;
            }
        }
    }
    session::draw_rule(&format!("{right} of {asked} right"));
    Ok(Status::Success)
}

/// All the questions, and then all the answers.
fn draw_on_paper(Quiz { questions }: &Quiz) {
    for (number, question) in (1..).zip(questions) {
        session::draw_rule(&format!("Question {number}"));
        drills::draw_quiz_question(question);
    }
    for (number, question) in (1..).zip(questions) {
        session::draw_rule(&format!("Answer {number}"));
        drills::draw_quiz_answer(question, None);
    }
}
