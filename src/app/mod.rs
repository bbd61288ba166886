//! Everything that a user can do, each as a function from a request to a result.
//!
//! A result serialises as the command's JSON. Nothing here prints, or reads the environment or the
//! clock: a front end hands those to [`App`], which is cheap to make for each piece of work.

mod arguments;
pub mod attempt;
pub mod author;
pub mod blocks;
pub mod card;
pub mod catalogue;
pub mod check;
pub mod debug;
pub mod desk;
pub mod doctor;
pub mod explain;
pub mod export;
pub mod game;
mod goal_words;
pub mod history;
pub mod import;
mod inputs;
pub mod mock;
pub mod personal;
pub mod plan;
pub mod problem;
pub mod quiz;
pub mod run;
pub mod settings;
pub mod solution;
pub mod stats;
pub mod task;
pub mod today;
pub mod trace;

use std::path::PathBuf;
use std::sync::Arc;
use std::thread;

use anyhow::Context;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::catalog::Catalog;
use crate::error::Classify;
pub use crate::error::{Error, Kind};
use crate::lang::{self, Language, Toolchains};
pub use crate::lang::{Host, Standby};
pub use crate::process::Cancel;
use crate::process::STACK_BYTES;
use crate::schedule::Clock;
use crate::store::Store;
use crate::trainer::{Survey, Trainer};

pub type Result<T> = std::result::Result<T, Error>;

/// For someone who has named no language and is not there to be asked.
const USUAL_LANGUAGE: &str = "python";

#[derive(Clone)]
pub struct App {
    /// `KATA_HOME`, as an absolute path. It may not exist yet.
    pub home: PathBuf,
    /// What `~` stands for.
    pub user_home: PathBuf,
    pub host: Host,
    pub clock: Arc<dyn Fn() -> Result<Moment> + Send + Sync>,
    pub cancel: Cancel,
    /// Empty, but for [`App::warm_up`].
    pub standby: Standby,
    pub progress: Arc<dyn Fn(Progress) + Send + Sync>,
}

pub struct Moment {
    pub now: Timestamp,
    /// The clock that dates files. It differs from `now` only when the time is overridden.
    pub system_now: Timestamp,
    pub zone: TimeZone,
}

/// What is worth telling before the result is there.
pub enum Progress<'a> {
    Notice(&'a str),
    Warning(&'a str),
    /// The share of a long task that is done, from 0 to 1.
    Advanced {
        task: &'static str,
        share: f64,
    },
    TaskEnded,
}

impl App {
    fn own_katas(&self) -> PathBuf {
        self.home.join("katas")
    }

    fn catalog(&self) -> Catalog {
        let progress = self.progress.clone();
        let warn = Box::new(move |mistake: &_| progress(Progress::Warning(mistake)));
        Catalog::open(&self.own_katas()).with_own_sets(&self.home.join("sets"), warn)
    }

    fn store(&self) -> Store {
        Store::new(&self.home)
    }

    /// Reads the settings and the clock anew.
    fn trainer(&self) -> Result<Trainer> {
        let store = self.store();
        let config = store.config()?;
        let workspace = match config.workspace.strip_prefix("~") {
            Ok(rest) => self.user_home.join(rest),
            Err(_) => self.home.join(&config.workspace),
        };
        let Moment { now, system_now, zone } = (self.clock)()?;
        let clock = Clock { now, system_now, zone, day_starts_at: config.day_starts_at };
        let progress = self.progress.clone();
        let warn = Box::new(move |concern: &_| progress(Progress::Warning(concern)));
        Ok(Trainer { store, catalog: self.catalog(), config, clock, workspace, warn })
    }

    /// The history as it stands. With a set, its problems that are not bundled are in it too.
    fn survey(&self, set: Option<&str>) -> Result<Survey> {
        let mut trainer = self.trainer()?;
        if let Some(set) = set {
            trainer.catalog.adopt_set(set)?;
        }
        Ok(trainer.survey()?)
    }

    fn toolchains(&self) -> Result<Toolchains> {
        let store = self.store();
        let named = |(name, line): (String, String)| {
            let language = lang::by_name(&name)
                .with_context(|| format!("[toolchains] in {}", store.config_path().display()))?;
            anyhow::Ok((language.name().to_owned(), line))
        };
        let commands = store.config()?.toolchains.into_iter().map(named);
        let progress = self.progress.clone();
        Ok(Toolchains::new(
            commands.collect::<anyhow::Result<_>>()?,
            self.host.clone(),
            self.cancel.clone(),
            Arc::new(move |message| progress(Progress::Notice(message))),
        )
        .with_standby(self.standby.clone()))
    }

    fn notice(&self, text: &str) {
        (self.progress)(Progress::Notice(text));
    }

    /// Runs a long task, which reports the share of it that is done.
    fn metered<T>(&self, task: &'static str, work: impl FnOnce(&(dyn Fn(f64) + Sync)) -> T) -> T {
        let result = work(&|share| (self.progress)(Progress::Advanced { task, share }));
        (self.progress)(Progress::TaskEnded);
        result
    }
}

fn language_named(name: Option<&str>) -> Result<Option<&'static dyn Language>> {
    name.map(lang::by_name).transpose().or_kind(Kind::UnknownName)
}

/// Runs work on a stack that a kata's reference can recurse on. A panic in it is an error, and so
/// never looks like a verdict.
pub fn guarded<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
        let bug = |_| Err(Kind::Internal.error("that is a bug in kata; please report it"));
        worker.join().unwrap_or_else(bug)
    })
}
