//! What the command line hands to the app, and how results leave it.

use std::env;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use etcetera::BaseStrategy;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;

use crate::app::{App, Cancel, Host, Kind, Moment, Result, Standby};
use crate::error::refuse;
use crate::ui::meter::Meter;
use crate::ui::terminal::{is_interactive, print_json};

/// How a command that did its job ends. One that could not do its job returns an error instead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Success,
    /// A solution, guess or kata was judged, and failed.
    Failed,
}

impl Status {
    pub fn passed(did_pass: bool) -> Self {
        if did_pass { Self::Success } else { Self::Failed }
    }
}

pub struct Console {
    pub json: bool,
    has_document: AtomicBool,
}

impl Console {
    pub fn new(json: bool) -> Self {
        Self { json, has_document: AtomicBool::new(false) }
    }

    /// Prints a result as JSON, or has `draw` show it.
    pub fn show<T: Serialize>(&self, result: &T, draw: impl FnOnce(&T)) -> Result<Status> {
        if !self.json {
            draw(result);
        } else if !self.has_document.swap(true, Relaxed) {
            print_json(result)?;
        }
        Ok(Status::Success)
    }

    /// Whether a person is there to be asked.
    pub fn is_attended(&self) -> bool {
        !self.json && is_interactive()
    }
}

/// What version managers read to pick a toolchain.
const SHIM_VARIABLES: [&str; 6] =
    ["PATH", "PYENV_VERSION", "RUSTUP_TOOLCHAIN", "VIRTUAL_ENV", "JAVA_HOME", "GOROOT"];

pub fn app_from_environment() -> Result<App> {
    let platform = etcetera::base_strategy::choose_native_strategy().map_err(|error| {
        Kind::Io.error(format!("cannot find your home folder; set HOME: {error}"))
    })?;
    let home = match env::var_os("KATA_HOME").filter(|path| !path.is_empty()) {
        Some(path) => std::path::absolute(path)?,
        None => platform.data_dir().join("kata"),
    };
    // A shim's default can also change in a file of its own, so a probe is trusted for an hour.
    let hour = Timestamp::now().as_second() / 3600;
    let host = Host {
        cache: platform.cache_dir().join("kata"),
        temp: std::path::absolute(env::temp_dir())?,
        search_path: env::var_os("PATH"),
        selection: format!("{hour} {:?}", SHIM_VARIABLES.map(env::var_os)),
    };
    let meter = Mutex::new(Meter::default());
    Ok(App {
        home,
        user_home: platform.home_dir().to_owned(),
        host,
        clock: Arc::new(now),
        cancel: Cancel::default(),
        standby: Standby::default(),
        progress: Arc::new(move |it| meter.lock().unwrap_or_else(PoisonError::into_inner).show(it)),
    })
}

fn now() -> Result<Moment> {
    let system_now = Timestamp::now();
    let now = match env::var("KATA_NOW").ok().filter(|text| !text.is_empty()) {
        Some(text) => match text.trim().parse() {
            Ok(now) => now,
            Err(_) => refuse!(
                InvalidInput,
                "KATA_NOW is {text:?}; unset it, or write a time like 2027-01-03T09:30:00Z"
            ),
        },
        None => system_now,
    };
    // A machine with no zone at all keeps UTC, but a misspelt one would misdate every review.
    let zone = match (TimeZone::try_system(), env::var_os("TZ")) {
        (Ok(zone), _) => zone,
        (Err(_), None) => TimeZone::UTC,
        (Err(_), Some(name)) => refuse!(
            InvalidInput,
            "TZ is {name:?}, which is no time zone here; unset it, or use one like Asia/Tokyo"
        ),
    };
    Ok(Moment { now, system_now, zone })
}
