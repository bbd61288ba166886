//! `kata start`: a blank file to write a solution in, from memory.

use colored::Colorize;

use super::console::{Console, Status};
use super::editor::Editor;
use super::{card, questions};
use crate::app::attempt::{StartRequest, Started};
use crate::app::blocks::Block;
use crate::app::{App, Result};
use crate::planner::Mode;
use crate::ui::pager::paged;
use crate::ui::terminal::{harmless, is_interactive};
use crate::ui::trainer::{attempt, blocks, paragraph, suggest};
use crate::ui::{keys, say};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata start\n  kata start stone4 --lang rust")]
pub struct Args {
    /// An id, LeetCode number, slug or URL [default: the next of today's tasks]
    kata: Option<String>,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
pub struct Options {
    /// The language to write in [default: `language` in config.toml]
    #[arg(long, value_name = "LANGUAGE")]
    pub lang: Option<String>,
    /// Do not open $VISUAL or $EDITOR
    #[arg(long)]
    pub no_edit: bool,
}

impl Options {
    pub fn editor(&self, console: &Console) -> Option<Editor> {
        Editor::from_environment().filter(|_| !self.no_edit && !console.json)
    }
}

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    if args.kata.is_none()
        && console.is_attended()
        && let Some(task) = app.due(false)?.tasks.first().filter(|task| task.mode == Mode::Card)
    {
        return card::play(app, &app.card(Some(&task.kata))?).map(|_| Status::Success);
    }
    begin(app, console, args.kata.as_deref(), &args.options)
}

/// Opens an attempt, shows it, and hands over to the editor.
pub fn begin(
    app: &App,
    console: &Console,
    kata: Option<&str>,
    options: &Options,
) -> Result<Status> {
    let Some(started) = open(app, console, kata, options)? else { return Ok(Status::Success) };
    console.show(&started, |started| {
        paged(|| attempt::draw_started(started));
        if let Some(editor) = options.editor(console).filter(|_| started.problem.is_some()) {
            editor.open(&started.file);
        }
        match started.problem {
            Some(_) => suggest("kata check"),
            None => {
                suggest(&format!("kata grade {} again|hard|good|easy", harmless(&started.kata)))
            }
        }
    })
}

/// Opens an attempt, after asking for the language if there is none yet, and offering the lesson
/// of a new block. `None` if the user quits there.
pub fn open(
    app: &App,
    console: &Console,
    kata: Option<&str>,
    options: &Options,
) -> Result<Option<Started>> {
    let mut request = StartRequest {
        kata: kata.map(str::to_owned),
        language: options.lang.clone(),
        // An editor in the terminal covers the statement.
        with_statement: options.editor(console).is_some(),
    };
    if console.is_attended() && app.lacks_language(&request)? {
        request.language = questions::language()?.map(|language| language.name().to_owned());
    }
    if !console.is_attended() {
        return app.start(&request).map(Some);
    }
    if let Some(block) = app.lesson_before(&request)?
        && !offer_lesson(app, &block)?
    {
        return Ok(None);
    }
    Ok(Some(Started { new_block: None, ..app.start(&request)? }))
}

/// Returns whether to go on to the kata.
fn offer_lesson(app: &App, block: &Block) -> Result<bool> {
    let title = harmless(&block.title);
    paragraph(&format!("This is your first kata of a new block: {}.", title.bold()));
    keys::offer(&[
        ("enter", "read its lesson first"),
        ("s", "straight to the kata"),
        ("q", "quit"),
    ]);
    let key = keys::wait_for("\n sq")?;
    say!();
    match key {
        's' | keys::QUIT => Ok(key == 's'),
        _ => teach(app, block, "start the kata"),
    }
}

/// Shows a lesson unless it has been seen, and returns whether to go on to the kata.
pub fn teach(app: &App, block: &Block, next: &str) -> Result<bool> {
    if !app.takes_lesson(block)? {
        return Ok(true);
    }
    paged(|| blocks::draw_lesson(block));
    say!("\nTo read this again: kata blocks {}\n", block.id);
    // The clock must not run while the lesson is read.
    if is_interactive() {
        keys::offer(&[("enter", next), ("q", "quit")]);
        if keys::wait_for("\n q")? == keys::QUIT {
            return Ok(false);
        }
        say!();
    }
    Ok(true)
}
