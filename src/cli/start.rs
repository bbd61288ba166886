//! `kata start`: a blank file to write a solution in, from memory.

use std::io;

use anyhow::{Context as _, Result, bail};
use serde_json::json;

use super::editor::Editor;
use super::{Context, Status};
use crate::catalog::Kata;
use crate::lang::{self, Language};
use crate::trainer::{Queue, Started, Starter};
use crate::ui::terminal::{harmless, is_interactive, print_json};
use crate::ui::trainer::{attempt, suggest};
use crate::ui::{note, say, statement};

/// For someone who has named no language and is not there to be asked.
pub const USUAL_LANGUAGE: &str = "python";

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
    pub fn editor(&self, context: &Context) -> Option<Editor> {
        Editor::from_environment().filter(|_| !self.no_edit && !context.json)
    }
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let catalog = context.catalog()?;
    if let Some(name) = &args.kata {
        return begin(context, &catalog.find(name)?, &args.options);
    }
    let trainer = context.trainer()?;
    let overview = trainer.overview(catalog.summaries())?;
    let queue = Queue::new(&overview, trainer.config.daily_minutes);
    let next = match queue.today.first().or(queue.waiting.first()) {
        Some(due) => due.kata,
        None => match (trainer.next_new(&overview)?, &trainer.config.set) {
            (Some(new), _) => new,
            (None, Some(set)) => bail!(
                "nothing is due, and you have met every kata in {set}; name a kata, \
                 or go on to the rest with `kata config set --unset`"
            ),
            (None, None) => bail!(
                "nothing is due, and you have met every kata; name one to review it early, \
                 or drill one of `kata blocks`"
            ),
        },
    };
    begin(context, &catalog.find(&next.id)?, &args.options)
}

/// Opens an attempt, shows it, and hands over to the editor.
pub fn begin(context: &Context, kata: &Kata, options: &Options) -> Result<Status> {
    let editor = options.editor(context);
    let Started { attempt, is_resumed, .. } = open(context, kata, options)?;
    if context.json {
        let (file, language) = (&attempt.file, &attempt.language);
        print_json(&json!({
            "kata": kata.id, "file": file, "language": language, "resumed": is_resumed,
        }))?;
        return Ok(Status::Success);
    }
    if let Some(editor) = editor {
        editor.open(&attempt.file);
    }
    suggest("kata check");
    Ok(Status::Success)
}

/// Opens an attempt and shows its statement and file.
pub fn open(context: &Context, kata: &Kata, options: &Options) -> Result<Started> {
    let language = choose_language(context, kata, options.lang.as_deref())?;
    // An editor in the terminal covers the statement, so then it goes into the file as well.
    let [bare, with_statement] = starters(kata, language)?;
    let text = if options.editor(context).is_some() { with_statement } else { bare };
    let blanks = lang::ALL.iter().map(|&language| starters(kata, language));
    let blanks = blanks.collect::<Result<Vec<_>>>()?.concat();
    let started = context.trainer()?.start(&kata.id, &Starter { language, text, blanks })?;
    if !context.json {
        statement::show(kata, None)?;
        attempt::draw_started(&started);
    }
    Ok(started)
}

fn starters(kata: &Kata, language: &dyn Language) -> Result<[String; 2]> {
    let bare = language.starter(&kata.spec.signature);
    let with_statement = attempt::statement_as_comment(kata, language)? + &bare;
    Ok([bare, with_statement])
}

/// The flag, else the open attempt's language, else the usual one. The first choice is saved.
fn choose_language(
    context: &Context,
    kata: &Kata,
    flag: Option<&str>,
) -> Result<&'static dyn Language> {
    let trainer = context.trainer()?;
    let attempts = trainer.store.attempts()?;
    let chosen = match (flag, attempts.of(&kata.id), &trainer.config.language) {
        (Some(name), ..) => lang::by_name(name)?,
        (None, Some(open), _) => return lang::by_name(&open.language),
        (None, None, Some(name)) => lang::by_name(name)
            .with_context(|| format!("`language` in {}", trainer.store.config_path().display()))?,
        (None, None, None) if is_interactive() && !context.json => ask_language()?,
        (None, None, None) => {
            note!("Using {USUAL_LANGUAGE}. To choose: kata config language NAME");
            return lang::by_name(USUAL_LANGUAGE);
        }
    };
    if trainer.config.language.is_none() {
        trainer.store.configure("language", Some(chosen.name()))?;
        note!("Your language is {}. To change it: kata config language NAME\n", chosen.name());
    }
    Ok(chosen)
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
    bail!("no language was chosen; name one with --lang")
}
