//! `kata config`: see and change config.toml.

use super::console::{Console, Status};
use crate::app::{App, Result};
use crate::store::SETTINGS;
use crate::ui::trainer::settings;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata config
  kata config language rust
  kata config set blind75
  kata config daily_minutes --unset")]
pub struct Args {
    /// The setting to show or change [default: show all]
    #[arg(value_parser = SETTINGS)]
    key: Option<String>,
    /// Its new value
    value: Option<String>,
    /// Go back to the default
    #[arg(long, requires = "key", conflicts_with = "value")]
    unset: bool,
}

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    let key = args.key.as_deref();
    let current = match key.filter(|_| args.unset || args.value.is_some()) {
        Some(key) => app.configure(key, args.value.as_deref())?,
        None => app.settings()?,
    };
    console.show(&current, |current| settings::draw(current, key))
}
