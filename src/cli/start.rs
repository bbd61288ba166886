//! `kata start`: a blank file to write a solution in, from memory.

use super::console::{Console, Status};
use super::editor::Editor;
use super::{card, questions};
use crate::app::attempt::{StartRequest, Started};
use crate::app::{App, Result};
use crate::planner::Mode;
use crate::ui::pager::paged;
use crate::ui::terminal::harmless;
use crate::ui::trainer::{attempt, suggest};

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
    console.show(&open(app, console, kata, options)?, |started| {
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

/// Opens an attempt, asking for the language if there is none yet.
pub fn open(
    app: &App,
    console: &Console,
    kata: Option<&str>,
    options: &Options,
) -> Result<Started> {
    let mut request = StartRequest {
        kata: kata.map(str::to_owned),
        language: options.lang.clone(),
        // An editor in the terminal covers the statement.
        with_statement: options.editor(console).is_some(),
    };
    if console.is_attended() && app.lacks_language(&request)? {
        request.language = questions::language()?.map(|language| language.name().to_owned());
    }
    app.start(&request)
}
