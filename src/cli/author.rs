//! `kata new` and `kata verify`.

use anyhow::Result;
use colored::Colorize;
use serde_json::json;

use super::{Context, Status};
use crate::catalog::{Catalog, scaffold};
use crate::judge;
use crate::lang::{self, Toolchains};
use crate::process::in_parallel;
use crate::text::counted;
use crate::ui::say;
use crate::ui::terminal::{harmless, print_json, progress_bar};
use crate::verify::{self, Audit, Proof};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata new largest-gap")]
pub struct NewArgs {
    /// The new kata's id
    id: String,
    /// The language of its first reference: python or rust
    #[arg(long, default_value = "python")]
    lang: String,
}

pub fn new(context: &Context, args: &NewArgs) -> Result<Status> {
    let (id, extension) = (args.id.to_lowercase(), lang::by_name(&args.lang)?.extension());
    let folder = scaffold::create(&context.catalog()?, &context.own_katas(), &id, extension)?;
    let folder = folder.to_string_lossy();
    if context.json {
        print_json(&json!({"kata": id, "folder": folder}))?;
    } else {
        say!(
            "Created {}\nIt works as it is. Edit its files, then run: kata verify {id}",
            harmless(&folder)
        );
    }
    Ok(Status::Success)
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata verify stone4 largest-gap")]
pub struct VerifyArgs {
    /// All of them if none is named
    katas: Vec<String>,
    /// Picks the random cases
    #[arg(long, default_value_t = judge::DEFAULT_SEED)]
    seed: u64,
}

pub fn verify(context: &Context, args: &VerifyArgs) -> Result<Status> {
    let (catalog, toolchains) = (context.catalog()?, context.toolchains()?);
    let mut names = args.katas.clone();
    if let Some(unknown) = names.iter().find(|name| !catalog.knows(name)) {
        catalog.find(unknown)?;
    }
    if names.is_empty() {
        names.extend(catalog.summaries().iter().map(|kata| kata.id.clone()));
        names.extend(catalog.broken.iter().map(|(id, _)| id.clone()));
    }
    let bar = progress_bar(names.len());
    let audits = in_parallel(&names, |name| {
        audit(&catalog, name, &toolchains, args.seed).inspect(|_| bar.inc(1))
    })?;
    bar.finish_and_clear();
    let audits = audits.into_iter().collect::<Result<Vec<_>>>()?;
    let sound = audits.iter().filter(|audit| audit.sound).count();
    if context.json {
        print_json(&json!({"katas": audits}))?;
    } else {
        audits.iter().for_each(|audit| show(audit, audits.len() == 1));
        say!("{sound} of {} sound", counted(audits.len(), "kata"));
    }
    Ok(if sound == audits.len() { Status::Success } else { Status::Failed })
}

fn audit(catalog: &Catalog, name: &str, toolchains: &Toolchains, seed: u64) -> Result<Audit> {
    match catalog.find(name) {
        Ok(kata) => verify::verify(&kata, toolchains, seed),
        Err(mistake) => {
            let check =
                Proof { name: "kata.toml".into(), passed: false, detail: format!("{mistake:#}") };
            Ok(Audit {
                kata: catalog.id_of(name).unwrap_or(name).to_owned(),
                sound: false,
                checks: vec![check],
                warnings: Vec::new(),
            })
        }
    }
}

fn show(audit: &Audit, in_full: bool) {
    let mark = |passed| if passed { "✓".green() } else { "✗".red() };
    say!("{} {}", mark(audit.sound), harmless(&audit.kata).bold());
    for check in audit.checks.iter().filter(|check| in_full || !check.passed) {
        let text = harmless(&format!("{}: {}", check.name, check.detail));
        say!("  {} {}", mark(check.passed), text.replace('\n', "\n      "));
    }
    for warning in &audit.warnings {
        say!("  {} {}", "!".yellow(), harmless(warning));
    }
}
