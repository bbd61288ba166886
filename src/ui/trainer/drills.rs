//! Cards, the quiz and mock interviews.

use colored::Colorize;

use super::outcome::{draw_list, draw_note, draw_recall};
use super::{duration, graded, heading, paragraph, session, solution};
use crate::app::card::{Card, CardBack};
use crate::app::mock::{Approach, MockAnswer, MockQuestion, MockState};
use crate::app::quiz::QuizQuestion;
use crate::text::counted;
use crate::ui::terminal::{harmless, wrapped};
use crate::ui::{markdown, say, statement, verdict};

pub fn draw_front(card: &Card) {
    say!("{}\n", harmless(&card.title).bold());
    match (&card.front, &card.url) {
        (Some(problem), _) => statement::show_problem(problem),
        (None, url) => say!("{}", harmless(url.as_deref().unwrap_or_default())),
    }
}

pub fn draw_back(back: &CardBack) {
    draw_recall(&back.recall);
    draw_note(back.note.as_deref());
    if !back.complexity.is_empty() {
        say!("\n{}", wrapped(&format!("{} ", "Target".bold()), &harmless(&back.complexity)));
    }
    match &back.solution {
        Some(source) => solution::draw_model(source),
        None if back.note.is_none() => {
            say!("\nCheck yourself at the link. `kata note` keeps a reminder here.")
        }
        None => {}
    }
}

pub fn draw_quiz_question(question: &QuizQuestion) {
    statement::show_briefly(&question.problem);
    heading("Which technique?");
    for (number, choice) in (1..).zip(&question.choices) {
        say!("  {}  {}", format!("{number}").cyan().bold(), choice.title);
    }
}

/// `chosen` is an index into the choices.
pub fn draw_quiz_answer(question: &QuizQuestion, chosen: Option<usize>) {
    let lead = match chosen {
        Some(index) if index == question.answer => "✓ Right:".green().bold(),
        Some(_) => "✗ It is".red().bold(),
        None => "Answer:".bold(),
    };
    let (right, title) = (&question.choices[question.answer], harmless(&question.title));
    paragraph(&format!("{lead} {} ({}). The kata is {title}.", right.title, right.block));
    say!("\n{}", markdown::render(&question.why));
    heading("Signs of it");
    draw_list(&question.signs);
}

pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn draw_mock_question(question: &MockQuestion, seconds_left: u32) {
    let MockQuestion { number, of, problem, .. } = question;
    session::draw_rule(&format!("Question {number} of {of} · {} left", clock(seconds_left)));
    statement::show_problem(problem);
}

pub fn draw_mock_check(state: &MockState) {
    if let Some((kata, report)) = state.checked.as_ref().zip(state.check.as_ref()) {
        verdict::show(&kata.spec, report);
        verdict::show_target(report);
    }
}

pub fn draw_mock_report(answers: &[MockAnswer], minutes: u32) {
    let solved = answers.iter().filter(|answer| answer.solved).count();
    let used = duration(answers.iter().map(|answer| answer.seconds).sum());
    session::draw_rule(&format!("{solved} solved, in {used} of {minutes} min"));
    for answer in answers {
        let mark = if answer.solved { "✓".green() } else { "✗".red() };
        say!("{mark} {} ({})", harmless(&answer.title).bold(), harmless(&answer.kata));
        let (time, submissions) =
            (duration(answer.seconds), counted(answer.submissions as usize, "submission"));
        let grade = answer.grade.map(|grade| format!(", graded {}", graded(grade)));
        say!("  {time}, {submissions}{}", grade.unwrap_or_default());
        let side_by_side = |what: &str, part: fn(&Approach) -> &String| {
            for (lead, text) in [
                (format!("  {what:<11}you   "), part(&answer.yours)),
                (format!("{:13}ours  ", ""), part(&answer.ours)),
            ] {
                say!("{}", wrapped(&lead, &harmless(if text.is_empty() { "-" } else { text })));
            }
        };
        side_by_side("approach", |it| &it.approach);
        side_by_side("complexity", |it| &it.complexity);
        say!();
    }
    paragraph(
        "Each is on your schedule now. `kata reveal KATA --diff` compares your code with the model.",
    );
}
