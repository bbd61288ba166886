//! `kata config`: see and change config.toml.

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::{Context, Status};
use crate::lang;
use crate::store::SETTINGS;
use crate::trainer::check_set;
use crate::ui::say;
use crate::ui::terminal::{harmless, print_json};
use crate::ui::trainer::shown;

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

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let store = context.store();
    if let Some(key) = args.key.as_deref().filter(|_| args.unset || args.value.is_some()) {
        let value = match (key, args.value.as_deref()) {
            ("language", Some(name)) => Some(lang::by_name(name)?.name().to_owned()),
            ("set", Some(name)) => {
                check_set(context.catalog()?.summaries(), name)?;
                Some(name.to_lowercase())
            }
            // Typed here, a relative path means this folder. In the file it means KATA_HOME.
            ("workspace", Some(path)) if !path.starts_with('~') => {
                match std::path::absolute(path)?.into_os_string().into_string() {
                    Ok(path) => Some(path),
                    Err(_) => bail!("that path is not valid UTF-8; choose another folder"),
                }
            }
            (_, value) => value.map(str::to_owned),
        };
        store.configure(key, value.as_deref())?;
    }
    let trainer = context.trainer()?;
    let config = &trainer.config;
    let settings = json!({
        "language": config.language,
        "workspace": trainer.workspace.to_string_lossy(),
        "set": config.set,
        "daily_minutes": config.daily_minutes,
        "retention": config.retention,
        "max_interval_days": config.max_interval_days,
        "day_starts_at": config.day_starts_at,
        "toolchains": config.toolchains,
    });
    if context.json {
        print_json(&settings)?;
        return Ok(Status::Success);
    }
    if args.key.is_none() {
        say!("# {}", shown(&store.config_path()));
    }
    for key in SETTINGS.iter().filter(|&key| args.key.as_ref().is_none_or(|only| only == key)) {
        match &settings[key] {
            Value::Null => say!("# {key} is not set"),
            value => say!("{key} = {}", harmless(&value.to_string())),
        }
    }
    for (language, line) in config.toolchains.iter().filter(|_| args.key.is_none()) {
        say!("{}", harmless(&format!("toolchains.{language} = {}", json!(line))));
    }
    Ok(Status::Success)
}
