//! What every command takes from the environment.

use std::env;
use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};
use etcetera::BaseStrategy;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::catalog::Catalog;
use crate::lang::{self, Host, Toolchains};
use crate::process::Cancel;
use crate::schedule::Clock;
use crate::store::Store;
use crate::trainer::Trainer;
use crate::ui::note;

pub struct Context {
    /// `KATA_HOME`, as an absolute path. It may not exist yet.
    pub home: PathBuf,
    /// Where builds are cached. Anything in it may vanish between runs.
    pub cache: PathBuf,
    pub json: bool,
    pub cancel: Cancel,
}

impl Context {
    pub fn from_environment(json: bool) -> Result<Self> {
        let platform = etcetera::base_strategy::choose_native_strategy()
            .context("cannot find your home folder; set HOME")?;
        let home = match env::var_os("KATA_HOME").filter(|path| !path.is_empty()) {
            Some(path) => std::path::absolute(path)?,
            None => platform.data_dir().join("kata"),
        };
        Ok(Self { home, cache: platform.cache_dir().join("kata"), json, cancel: Cancel::default() })
    }

    pub fn own_katas(&self) -> PathBuf {
        self.home.join("katas")
    }

    pub fn catalog(&self) -> Result<Catalog> {
        Ok(Catalog::open(&self.own_katas()))
    }

    pub fn store(&self) -> Store {
        Store::new(&self.home)
    }

    /// Reads the settings and the clock anew.
    pub fn trainer(&self) -> Result<Trainer> {
        let store = self.store();
        let config = store.config()?;
        let workspace = match config.workspace.strip_prefix("~") {
            Ok(rest) => etcetera::home_dir()?.join(rest),
            Err(_) => self.home.join(&config.workspace),
        };
        Ok(Trainer { clock: clock(config.day_starts_at)?, store, config, workspace })
    }

    pub fn toolchains(&self) -> Result<Toolchains> {
        let store = self.store();
        let named = |(name, line): (String, String)| {
            let language = lang::by_name(&name)
                .with_context(|| format!("[toolchains] in {}", store.config_path().display()))?;
            Ok((language.name().to_owned(), line))
        };
        let commands = store.config()?.toolchains.into_iter().map(named).collect::<Result<_>>()?;
        let variables = SHIM_VARIABLES.map(env::var_os);
        // A shim's default can also change in a file of its own, so a probe is trusted for an hour.
        let hour = Timestamp::now().as_second() / 3600;
        let host = Host {
            cache: self.cache.clone(),
            temp: std::path::absolute(env::temp_dir())?,
            search_path: env::var_os("PATH"),
            selection: format!("{hour} {variables:?}"),
        };
        Ok(Toolchains::new(
            commands,
            host,
            self.cancel.clone(),
            std::sync::Arc::new(|message| note!("{message}")),
        ))
    }
}

fn clock(day_starts_at: u8) -> Result<Clock> {
    let system_now = Timestamp::now();
    let now = match env::var("KATA_NOW").ok().filter(|text| !text.is_empty()) {
        Some(text) => text.trim().parse().ok().with_context(|| {
            format!("KATA_NOW is {text:?}; unset it, or write a time like 2027-01-03T09:30:00Z")
        })?,
        None => system_now,
    };
    // A machine with no zone at all keeps UTC, but a misspelt one would misdate every review.
    let zone = match (TimeZone::try_system(), env::var_os("TZ")) {
        (Ok(zone), _) => zone,
        (Err(_), None) => TimeZone::UTC,
        (Err(_), Some(name)) => {
            bail!(
                "TZ is {name:?}, which is no time zone here; unset it, or use one like Asia/Tokyo"
            )
        }
    };
    Ok(Clock { now, system_now, zone, day_starts_at })
}

/// What version managers read to pick a toolchain.
const SHIM_VARIABLES: [&str; 6] =
    ["PATH", "PYENV_VERSION", "RUSTUP_TOOLCHAIN", "VIRTUAL_ENV", "JAVA_HOME", "GOROOT"];
