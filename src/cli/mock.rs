//! `kata mock`: a timed interview, in one sitting on a terminal or a step at a time.

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use super::console::{Console, Status};
use super::editor::Editor;
use super::questions;
use super::saves::{self, Event, Watcher};
use crate::app::check::CheckOptions;
use crate::app::mock::{MockState, MockStep, USUAL_MINUTES};
use crate::app::{App, Result};
use crate::ui::keys::{self, QUIT};
use crate::ui::pager::paged;
use crate::ui::say;
use crate::ui::trainer::{drills, paragraph, shown, suggest};

#[derive(clap::Args)]
#[command(
    after_help = "On a terminal, `kata mock` leads you through it. Elsewhere, take a step at a time.

Examples:
  kata mock --minutes 30
  kata mock --approach 'sort, then sweep' --complexity 'O(n log n)'
  kata mock --run
  kata mock --submit"
)]
pub struct Args {
    /// The time for both questions
    #[arg(long, default_value_t = USUAL_MINUTES, value_parser = clap::value_parser!(u32).range(crate::app::mock::MINUTES))]
    minutes: u32,
    /// Only katas of this set
    #[arg(long)]
    set: Option<String>,
    /// The language to write in [default: `language` in config.toml]
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<String>,
    /// Say how you will solve the question, and get its file
    #[arg(long, value_name = "TEXT", group = "step", requires = "complexity")]
    approach: Option<String>,
    /// What that approach costs
    #[arg(long, value_name = "TEXT", requires = "approach")]
    complexity: Option<String>,
    /// Run the examples, which is free
    #[arg(long, group = "step")]
    run: bool,
    /// Submit the file, which is counted
    #[arg(long, group = "step")]
    submit: bool,
    /// Give the question up, and go on to the next
    #[arg(long, group = "step")]
    skip: bool,
    /// End the interview, and see the report
    #[arg(long, group = "step")]
    end: bool,
}

pub fn run(app: &App, console: &Console, args: Args) -> Result<Status> {
    let step = match args.approach.zip(args.complexity) {
        Some((approach, complexity)) => {
            MockStep::Approach { approach, complexity, with_statement: false }
        }
        None if args.run => MockStep::Run,
        None if args.submit => MockStep::Submit,
        None if args.skip => MockStep::Skip,
        None if args.end => MockStep::End,
        None => {
            let mut language = args.lang;
            if console.is_attended()
                && language.is_none()
                && app.settings()?.language.is_none()
                && !app.is_in_interview()?
            {
                language = questions::language()?.map(|language| language.name().to_owned());
            }
            MockStep::Begin { minutes: args.minutes, set: args.set, language }
        }
    };
    match step {
        MockStep::Begin { .. } if console.is_attended() => sit(app, app.mock(&step)?),
        _ => take_step(app, console, &step),
    }
}

pub fn take_step(app: &App, console: &Console, step: &MockStep) -> Result<Status> {
    let state = app.mock(step)?;
    console.show(&state, |state| {
        drills::draw_mock_check(state);
        let Some(question) = &state.question else {
            return state.report.iter().for_each(|it| drills::draw_mock_report(it, state.minutes));
        };
        if question.file.is_none() || matches!(step, MockStep::Begin { .. }) {
            drills::draw_mock_question(question, state.seconds_left);
        }
        match &question.file {
            None => suggest("kata mock --approach TEXT --complexity TEXT"),
            Some(file) => {
                say!("\n{} left. Write it in {}", drills::clock(state.seconds_left), shown(file));
                suggest("kata mock --run, then kata mock --submit");
            }
        }
    })?;
    Ok(Status::passed(state.check.is_none_or(|report| report.failure.is_none())))
}

fn sit(app: &App, mut state: MockState) -> Result<Status> {
    let editor = Editor::from_environment();
    while let Some(question) = &state.question {
        paged(|| drills::draw_mock_question(question, state.seconds_left));
        say!();
        if question.file.is_none() {
            let said = |question| {
                Result::Ok(questions::ask(question, |it| Ok(it.to_owned()))?.unwrap_or_default())
            };
            let (approach, complexity) =
                (said("Your approach, in a line:")?, said("Its complexity:")?);
            state = app.mock(&MockStep::Approach {
                approach,
                complexity,
                with_statement: editor.is_some(),
            })?;
        }
        if let Some(file) = state.question.as_ref().and_then(|question| question.file.clone()) {
            match answer(app, state, &file, editor.as_ref())? {
                Some(next) => state = next,
                None => {
                    paragraph("The clock runs on. `kata mock` returns to the interview.");
                    return Ok(Status::Success);
                }
            }
        }
    }
    paged(|| state.report.iter().for_each(|it| drills::draw_mock_report(it, state.minutes)));
    Ok(Status::Success)
}

/// Works on the question in hand until it is over. `None` if the user leaves.
fn answer(
    app: &App,
    mut state: MockState,
    file: &Path,
    editor: Option<&Editor>,
) -> Result<Option<MockState>> {
    let number = |state: &MockState| state.question.as_ref().map(|question| question.number);
    let app = &app.with_own_standby();
    let (asked, mut watcher) = (number(&state), Watcher::new(file, &app.cancel));
    say!("\nWrite it in {}\nEvery save runs the examples, which is free.", shown(file));
    let offered = [
        ("e", "edit"),
        ("r", "run"),
        ("s", "submit"),
        ("n", "give up, next"),
        ("x", "end"),
        ("q", "leave"),
    ];
    while number(&state) == asked {
        say!();
        keys::offer(&offered[usize::from(editor.is_none())..]);
        app.warm_up(file, &CheckOptions::default());
        let (since, mut on_screen) = (Instant::now(), None);
        let mut tick = || {
            let left = state.seconds_left.saturating_sub(since.elapsed().as_secs() as u32);
            if on_screen.replace(left) != Some(left) {
                let _ = write!(io::stdout(), "\r{} left ", drills::clock(left))
                    .and_then(|()| io::stdout().flush());
            }
            left > 0
        };
        let step = loop {
            match watcher.next_while(&mut tick)? {
                None => break MockStep::Look,
                Some(Event::Saved | Event::Key('r')) => break MockStep::Run,
                Some(Event::Key('s')) => break MockStep::Submit,
                Some(Event::Key('n')) => break MockStep::Skip,
                Some(Event::Key('x')) => break MockStep::End,
                Some(Event::Key('e')) => editor.iter().for_each(|editor| editor.open(file)),
                Some(Event::Key(QUIT)) => {
                    say!();
                    return Ok(None);
                }
                Some(Event::Key(_)) => {}
            }
        };
        say!("\n");
        state = app
            .mock(&step)
            .or_else(|error| saves::bear_with(error).and_then(|()| app.mock(&MockStep::Look)))?;
        drills::draw_mock_check(&state);
    }
    if state.seconds_left == 0 {
        say!("Time is up.");
    }
    Ok(Some(state))
}
