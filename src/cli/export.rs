//! `kata export`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::console::{Console, Status};
use crate::app::{App, Result};
use crate::text::counted;
use crate::ui::say;
use crate::ui::terminal::harmless;
use crate::ui::trainer::shown;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata export history.csv")]
pub struct Args {
    /// Where to write it; stdout if left out
    file: Option<PathBuf>,
}

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    console.show(&app.export(args.file.as_deref())?, |export| match &export.file {
        Some(file) => say!("Wrote {} to {}.", counted(export.reviews.len(), "review"), shown(file)),
        None if io::stdout().is_terminal() => say!("{}", harmless(export.csv.trim_end())),
        None => say!("{}", export.csv.trim_end()),
    })
}
