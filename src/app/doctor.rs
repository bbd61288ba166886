//! Whether the toolchains work, and the history is whole.

use schemars::JsonSchema;
use serde::Serialize;

use super::{App, Error, Kind, Progress, Result};
use crate::judge::self_test;
use crate::lang::{self, Language, Toolchains};
use crate::process::{self, Confinement, in_parallel};
use crate::trainer::Concern;

#[derive(Serialize, JsonSchema)]
pub struct Checkup {
    pub languages: Vec<Health>,
    pub confinement: Confinement,
    pub home: String,
    pub cache: String,
    /// What has happened to the history.
    pub warnings: Vec<Concern>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<Error>,
}

#[derive(Serialize, JsonSchema)]
pub struct Health {
    pub language: &'static str,
    pub ok: bool,
    pub version: Option<String>,
    pub program: Option<String>,
    /// What is wrong, and what to do.
    pub problem: Option<String>,
    pub title: &'static str,
}

impl App {
    pub fn doctor(&self) -> Result<Checkup> {
        let toolchains = self.toolchains()?;
        let languages = in_parallel(lang::ALL, |language| examine(*language, &toolchains))?;
        self.cancel.check()?;
        let concerns = self.survey(None).map(|survey| survey.overview().concerns.to_vec());
        let warnings = concerns.unwrap_or_else(|error| {
            (self.progress)(Progress::Warning(&error.message));
            vec![Concern::unreadable(error.message)]
        });
        let none_works = !languages.iter().any(|health| health.ok);
        Ok(Checkup {
            languages,
            confinement: process::confinement(),
            home: self.home.display().to_string(),
            cache: self.host.cache.display().to_string(),
            warnings,
            error: none_works
                .then(|| Kind::Toolchain.error("no language works; install one as shown above")),
        })
    }
}

fn examine(language: &'static dyn Language, toolchains: &Toolchains) -> Health {
    let tool = language.tool(toolchains).ok();
    let problem = self_test::run(language, toolchains).err().map(|error| format!("{error:#}"));
    Health {
        language: language.name(),
        ok: problem.is_none(),
        program: tool.as_ref().map(|tool| tool.program.display().to_string()),
        version: tool.map(|tool| tool.version),
        problem,
        title: language.title(),
    }
}
