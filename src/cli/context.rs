//! What every command takes from the environment.

use std::env;
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use etcetera::BaseStrategy;

use crate::catalog::Catalog;
use crate::lang::{Host, Toolchains};
use crate::ui::note;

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

    pub fn own_katas(&self) -> PathBuf {
        self.home.join("katas")
    }

    pub fn catalog(&self) -> Result<Catalog> {
        Ok(Catalog::open(&self.own_katas()))
    }

    pub fn toolchains(&self) -> Result<Toolchains> {
        let variables = SHIM_VARIABLES.map(env::var_os);
        // A shim's default can also change in a file of its own, so a probe is trusted for an hour.
        let hour = jiff::Timestamp::now().as_second() / 3600;
        let host = Host {
            cache: self.cache.clone(),
            temp: std::path::absolute(env::temp_dir())?,
            search_path: env::var_os("PATH"),
            selection: format!("{hour} {variables:?}"),
            announce: |message| note!("{message}"),
        };
        Ok(Toolchains::new(Default::default(), host))
    }
}

/// What version managers read to pick a toolchain.
const SHIM_VARIABLES: [&str; 6] =
    ["PATH", "PYENV_VERSION", "RUSTUP_TOOLCHAIN", "VIRTUAL_ENV", "JAVA_HOME", "GOROOT"];
