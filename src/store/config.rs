//! config.toml: the user's settings.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use toml::de::DeTable;
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::document::{self, Document, Field, Flaw};
use super::{Store, atomic, goal};
use crate::error::{Kind, refuse};
use crate::planner::Goal;

/// The keys that hold a single value.
pub const SETTINGS: [&str; 7] = [
    "language",
    "workspace",
    "set",
    "daily_minutes",
    "retention",
    "max_interval_days",
    "day_starts_at",
];

#[derive(Clone, Debug)]
pub struct Config {
    pub language: Option<String>,
    /// As written: it may start with `~`, or be relative to `KATA_HOME`.
    pub workspace: PathBuf,
    pub set: Option<String>,
    pub daily_minutes: u32,
    pub retention: f64,
    pub max_interval_days: u16,
    pub day_starts_at: u8,
    pub goal: Option<Goal>,
    /// A command line for each language that should not use the one on `PATH`.
    pub toolchains: BTreeMap<String, String>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            language: None,
            workspace: "workspace".into(),
            set: None,
            daily_minutes: 45,
            retention: 0.9,
            max_interval_days: 180,
            day_starts_at: 4,
            goal: None,
            toolchains: BTreeMap::new(),
        }
    }
}

impl Store {
    pub fn config_path(&self) -> PathBuf {
        self.home.join("config.toml")
    }

    pub fn config(&self) -> Result<Config> {
        let document = Document::read_if_present(&self.config_path())?;
        let config = parse(&document.text).map_err(|flaw| document.error(&flaw, ADVICE))?;
        // A spoilt comment harms nobody, but a spoilt path names another folder.
        if config.workspace.to_string_lossy().contains(char::REPLACEMENT_CHARACTER) {
            document.check_lossless()?;
        }
        Ok(config)
    }

    /// Sets a key, or removes it, and keeps the rest of the file with its comments.
    pub fn configure(&self, key: &str, value: Option<&str>) -> Result<()> {
        if !SETTINGS.contains(&key) {
            refuse!(UnknownName, "{}", document::unknown_key(key, &SETTINGS));
        }
        let Some(value) = value else { return self.edit_config(|text| commented_out(text, key)) };
        let new = typed(key, value);
        parse(&format!("{key} = {new}")).map_err(|flaw| Kind::InvalidInput.error(flaw.message))?;
        self.edit_config(|text| {
            let mut file: DocumentMut = text.parse()?;
            assign(file.as_table_mut(), key, new);
            Ok(file.to_string())
        })
    }

    pub fn save_goal(&self, goal: Option<&Goal>) -> Result<()> {
        self.edit_config(|text| {
            let mut file: DocumentMut = text.parse()?;
            let Some(goal) = goal else {
                file.remove("goal");
                return Ok(file.to_string());
            };
            if let Some(table) =
                file.entry("goal").or_insert(toml_edit::table()).as_table_like_mut()
            {
                for (key, value) in goal::values(goal) {
                    match value {
                        Some(value) => assign(table, key, value),
                        None => drop(table.remove(key)),
                    }
                }
            }
            Ok(file.to_string())
        })
    }

    /// The edit may mend a mistake, but nothing is written while one remains.
    fn edit_config(&self, edit: impl FnOnce(&str) -> Result<String>) -> Result<()> {
        let _lock = self.lock()?;
        let old = Document::read_if_present(&self.config_path())?;
        old.check_lossless()?;
        DeTable::parse(&old.text).map_err(|error| old.error(&error.into(), ADVICE))?;
        let mut edited = edit(&old.text)?;
        if let Err(flaw) = parse(&edited) {
            let flaw = parse(&old.text).err().unwrap_or(flaw);
            return Err(old.error(&flaw, &format!("Nothing was changed. {ADVICE}")));
        }
        if !edited.ends_with('\n') {
            edited.push('\n');
        }
        atomic::write(&old.path, edited)
    }
}

const ADVICE: &str = "Correct that line or remove it.";

/// Keeps the comments around the key.
fn assign(table: &mut dyn TableLike, key: &str, mut new: Value) {
    let item = table.entry(key).or_insert(Item::None);
    if let Some(old) = item.as_value() {
        *new.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(new);
}

/// A value as it is typed on a command line, where TOML's rules for numbers do not hold.
fn typed(key: &str, value: &str) -> Value {
    let number = match (key, value.trim()) {
        ("language" | "workspace" | "set", _) => return value.into(),
        ("retention", share) => match share.replace(',', ".").split_once('%') {
            Some((percent, "")) => format!("{}e-2", percent.trim()).parse::<f64>().ok(),
            _ => share.replace(',', ".").parse().ok(),
        }
        .map(Value::from),
        (_, whole) => whole.parse::<i64>().map(Value::from).ok().or(whole.parse().ok()),
    };
    // Not a number, which is then refused in the same words as one out of range.
    number.unwrap_or(false.into())
}

/// Removing the key would take the comments around it along.
fn commented_out(text: &str, key: &str) -> Result<String> {
    let table = DeTable::parse(text)?;
    let Some((name, value)) = table.get_ref().get_key_value(key) else {
        return Ok(text.to_owned());
    };
    let (start, end) = (name.span().start, value.span().end);
    Ok(format!("{}# {}{}", &text[..start], text[start..end].replace('\n', "\n# "), &text[end..]))
}

fn parse(text: &str) -> Result<Config, Flaw> {
    let table = DeTable::parse(text)?;
    let mut config = Config::default();
    let name = |field: &Field| {
        field.text().map(|text| Some(text.trim().to_lowercase()).filter(|name| !name.is_empty()))
    };
    for field in Field::all(table.get_ref()) {
        match field.key {
            "language" => config.language = name(&field)?,
            "set" => config.set = name(&field)?,
            "workspace" if field.text()?.trim().is_empty() => {}
            "workspace" => config.workspace = field.text()?.trim().into(),
            "daily_minutes" => config.daily_minutes = field.whole(1, 100_000)?,
            "max_interval_days" => config.max_interval_days = field.whole(1, 36_500)? as u16,
            "day_starts_at" => config.day_starts_at = field.whole(0, 23)? as u8,
            "retention" => {
                config.retention = (field.value.as_float())
                    .and_then(|number| number.as_str().parse().ok())
                    .filter(|retention| (0.5..=0.99).contains(retention))
                    .ok_or_else(|| field.must_be_bare("a number from 0.5 to 0.99"))?;
            }
            "goal" => config.goal = Some(goal::parse(&field, &SETTINGS)?),
            "toolchains" => {
                for language in Field::all(field.table()?) {
                    if SETTINGS.contains(&language.key) {
                        return Err(language.must_be("above the line [toolchains]"));
                    }
                    config.toolchains.insert(language.key.to_lowercase(), language.text()?.into());
                }
            }
            key => {
                let keys = [&SETTINGS[..], &["goal", "toolchains"]].concat();
                return Err(field.flaw(document::unknown_key(key, &keys)));
            }
        }
    }
    Ok(config)
}
