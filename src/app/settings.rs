//! Seeing and changing config.toml.

use std::collections::BTreeMap;
use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Serialize;

use super::{App, Result};
use crate::error::refuse;
use crate::lang;
use crate::planner::Goal;

#[derive(Serialize, JsonSchema)]
pub struct Settings {
    pub language: Option<String>,
    /// As an absolute path.
    pub workspace: String,
    pub set: Option<String>,
    pub daily_minutes: u32,
    pub retention: f64,
    pub max_interval_days: u16,
    pub day_starts_at: u8,
    pub toolchains: BTreeMap<String, String>,
    #[serde(skip)]
    pub file: PathBuf,
}

impl App {
    pub fn settings(&self) -> Result<Settings> {
        let trainer = self.trainer()?;
        let config = trainer.config;
        Ok(Settings {
            language: config.language,
            workspace: trainer.workspace.to_string_lossy().into(),
            set: config.set,
            daily_minutes: config.daily_minutes,
            retention: config.retention,
            max_interval_days: config.max_interval_days,
            day_starts_at: config.day_starts_at,
            toolchains: config.toolchains,
            file: trainer.store.config_path(),
        })
    }

    /// Without a value, the key goes back to its default.
    pub fn configure(&self, key: &str, value: Option<&str>) -> Result<Settings> {
        // All that can fail comes before the write.
        (self.clock)()?;
        let value = match (key, value) {
            ("language", Some(name)) => Some(lang::by_name(name)?.name().to_owned()),
            ("set", Some(name)) => {
                self.catalog().set(name)?;
                Some(name.to_lowercase())
            }
            // Typed here, a relative path means this folder. In the file it means KATA_HOME.
            ("workspace", Some(path)) if !path.starts_with('~') => {
                match std::path::absolute(path)?.into_os_string().into_string() {
                    Ok(path) => Some(path),
                    Err(_) => {
                        refuse!(InvalidInput, "that path is not valid UTF-8; choose another folder")
                    }
                }
            }
            (_, value) => value.map(str::to_owned),
        };
        self.store().configure(key, value.as_deref())?;
        let is_overridden = |goal: &Goal| {
            key == "set" && goal.set.is_some() || key == "daily_minutes" && goal.minutes.is_some()
        };
        if self.trainer()?.goal().is_some_and(is_overridden) {
            self.notice(
                "Your goal overrides this for now; `kata plan --help` says how to change it.",
            );
        }
        self.settings()
    }
}
