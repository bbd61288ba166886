//! What every command takes from the environment.

use std::env;
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use etcetera::BaseStrategy;

pub struct Context {
    /// `KATA_HOME`, as an absolute path. It may not exist yet.
    pub home: PathBuf,
    /// Where builds are cached. Anything in it may vanish between runs.
    pub cache: PathBuf,
    pub json: bool,
}

impl Context {
    pub fn from_environment(json: bool) -> Result<Self> {
        let platform = etcetera::base_strategy::choose_native_strategy()
            .context("cannot find your home folder; set HOME")?;
        let home = match env::var_os("KATA_HOME").filter(|path| !path.is_empty()) {
            Some(path) => std::path::absolute(path)?,
            None => platform.data_dir().join("kata"),
        };
        Ok(Self { home, cache: platform.cache_dir().join("kata"), json })
    }
}
