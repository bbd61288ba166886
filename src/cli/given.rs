//! The flags that give inputs, and the file to try them on.

use std::io;
use std::path::{Path, PathBuf};

use crate::app::check::{CheckOptions, Solution};
use crate::app::{App, Kind, Result};
use crate::error::Classify;
use crate::text::{self, MEGABYTE};

const INPUT_BYTES: u64 = 64 * MEGABYTE;

#[derive(clap::Args)]
#[group(id = "given")]
pub struct Inputs {
    /// An input, such as '[[2,5],7]' or 'coins = [2,5], amount = 7'
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    input: Vec<String>,
    /// A file of inputs in the same forms, or - for stdin
    #[arg(long, value_name = "PATH")]
    input_file: Option<PathBuf>,
}

impl Inputs {
    pub fn texts(&self) -> Result<Vec<String>> {
        let read = |path: &Path| match path.to_str() {
            Some("-") => text::read_from(Ok(io::stdin()), "stdin", INPUT_BYTES),
            _ => text::read_bytes(path, INPUT_BYTES),
        };
        let bytes = self.input_file.as_deref().map(read).transpose().or_kind(Kind::InvalidInput)?;
        Ok(self.input.iter().cloned().chain(bytes.map(|bytes| text::decode(&bytes).0)).collect())
    }
}

/// What `run`, `trace` and `debug` work on.
#[derive(clap::Args)]
pub struct Subject {
    /// A kata and perhaps its file, or only the file [default: the open attempt]
    #[arg(value_name = "KATA [FILE] | FILE")]
    targets: Vec<PathBuf>,
    /// The language, if the extension does not say
    #[arg(long)]
    lang: Option<String>,
    #[command(flatten)]
    inputs: Inputs,
}

impl Subject {
    pub fn options(&self) -> Result<CheckOptions> {
        let (language, inputs) = (self.lang.clone(), self.inputs.texts()?);
        Ok(CheckOptions { language, inputs, ..CheckOptions::default() })
    }

    pub fn solution(&self, app: &App, how: &CheckOptions) -> Result<Solution> {
        app.one_solution(&self.targets, how)
    }

    /// For what needs no file of the user's.
    pub fn kata(&self, app: &App, how: &CheckOptions) -> Result<String> {
        app.target_kata(&self.targets, how)
    }
}
