//! The settings, written as in config.toml.

use serde_json::Value;

use super::shown;
use crate::app::settings::Settings;
use crate::store::SETTINGS;
use crate::ui::say;
use crate::ui::terminal::harmless;

pub fn draw(settings: &Settings, only: Option<&str>) {
    let values = serde_json::to_value(settings).unwrap_or_default();
    if only.is_none() {
        say!("# {}", shown(&settings.file));
    }
    for key in SETTINGS.into_iter().filter(|&key| only.is_none_or(|only| only == key)) {
        match &values[key] {
            Value::Null => say!("# {key} is not set"),
            value => say!("{key} = {}", harmless(&value.to_string())),
        }
    }
    for (language, line) in settings.toolchains.iter().filter(|_| only.is_none()) {
        say!("{}", harmless(&format!("toolchains.{language} = {}", Value::from(line.as_str()))));
    }
}
