//! `kata doctor`.

use anyhow::{Result, ensure};
use colored::Colorize;
use serde::Serialize;
use serde_json::json;

use super::{Context, Status};
use crate::judge::self_test;
use crate::lang::{self, Language, Toolchains};
use crate::process::{self, in_parallel};
use crate::ui::say;
use crate::ui::terminal::{harmless, print_json, wrapped};

#[derive(Serialize)]
struct Health {
    language: &'static str,
    ok: bool,
    version: Option<String>,
    program: Option<String>,
    /// What is wrong, and what to do.
    problem: Option<String>,
}

fn examine(language: &'static dyn Language, toolchains: &Toolchains) -> Health {
    let tool = language.tool(toolchains).ok();
    let problem = self_test::run(language, toolchains).err().map(|error| format!("{error:#}"));
    let program = tool.as_ref().map(|tool| tool.program.display().to_string());
    Health {
        language: language.name(),
        ok: problem.is_none(),
        version: tool.map(|tool| tool.version),
        program,
        problem,
    }
}

pub fn run(context: &Context) -> Result<Status> {
    let toolchains = context.toolchains()?;
    let languages = in_parallel(lang::ALL, |language| examine(*language, &toolchains))?;
    context.cancel.check()?;
    let confinement = process::confinement();
    if context.json {
        print_json(&json!({"languages": languages, "confinement": confinement,
            "home": context.home.display().to_string(), "cache": context.cache.display().to_string()}))?;
    } else {
        for (health, language) in languages.iter().zip(lang::ALL) {
            let mark = if health.ok { "✓".green() } else { "✗".red() };
            let text =
                health.problem.as_ref().or(health.version.as_ref()).map_or("", String::as_str);
            say!("{}", wrapped(&format!("{mark} {:<11} ", language.title()), &harmless(text)));
        }
        say!("\n{}", wrapped("Confinement   ", &confinement.sentence()));
        say!("Your files    {}", harmless(&context.home.to_string_lossy()));
        say!("Build cache   {}", harmless(&context.cache.to_string_lossy()));
    }
    ensure!(
        languages.iter().any(|health| health.ok),
        "no language works; install one as shown above"
    );
    Ok(Status::Success)
}
