//! `kata start`: a blank file to write a solution in, from memory.

use std::io;

use super::console::{Console, Status};
use super::editor::Editor;
use crate::app::attempt::{StartRequest, Started};
use crate::app::{App, Result};
use crate::error::refuse;
use crate::lang::{self, Language};
use crate::ui::terminal::harmless;
use crate::ui::trainer::{attempt, suggest};
use crate::ui::{note, say};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata start\n  kata start stone4 --lang rust")]
pub struct Args {
    /// An id, LeetCode number or slug [default: the next one due, else the next new one]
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
        attempt::draw_started(started);
        if let Some(editor) = options.editor(console) {
            editor.open(&started.file);
        }
        suggest("kata check");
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
        request.language = Some(ask_language()?.name().to_owned());
    }
    app.start(&request)
}

fn ask_language() -> Result<&'static dyn Language> {
    say!("Which language do you write in?");
    for (number, language) in (1..).zip(lang::ALL) {
        say!("  {number}  {}", language.name());
    }
    say!("Type its number or name, then Enter.");
    for line in io::stdin().lines() {
        let line = line?;
        let numbered =
            line.trim().parse().ok().and_then(|n: usize| lang::ALL.get(n.checked_sub(1)?));
        match numbered.map_or_else(|| lang::by_name(line.trim()), |&language| Ok(language)) {
            Ok(language) => return Ok(language),
            Err(error) => note!("{}", harmless(&error.to_string())),
        }
    }
    refuse!(Usage, "no language was chosen; name one with --lang")
}
