//! `kata new` and `kata verify`.

use std::sync::OnceLock;

use anyhow::Result;
use colored::Colorize;
use serde_json::json;

use super::{Context, Status};
use crate::catalog::scaffold;
use crate::judge;
use crate::lang;
use crate::text::counted;
use crate::ui::say;
use crate::ui::terminal::{harmless, print_json, progress_bar};
use crate::verify::{self, Audit, Request};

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
#[command(after_help = "Examples:\n  kata verify stone4 largest-gap\n  kata verify katas/stone4")]
pub struct VerifyArgs {
    /// Katas, or their folders; all katas if none is named
    katas: Vec<String>,
    /// Picks the random cases
    #[arg(long, default_value_t = judge::DEFAULT_SEED)]
    seed: u64,
    /// Verify again even what has not changed since it was found sound
    #[arg(long)]
    fresh: bool,
}

pub fn verify(context: &Context, args: &VerifyArgs) -> Result<Status> {
    let (catalog, toolchains) = (context.catalog()?, context.toolchains()?);
    let request = Request { names: &args.katas, seed: args.seed, fresh: args.fresh };
    let bar = OnceLock::new();
    let progress =
        |done: usize, total| bar.get_or_init(|| progress_bar(total)).set_position(done as u64);
    let audits = verify::run(&catalog, &toolchains, &request, &progress);
    bar.get().inspect(|bar| bar.finish_and_clear());
    let audits = audits?;
    let sound = audits.iter().filter(|audit| audit.sound).count();
    if context.json {
        print_json(&json!({"katas": audits}))?;
    } else {
        audits.iter().for_each(|audit| show(audit, audits.len() == 1));
        say!("{sound} of {} sound", counted(audits.len(), "kata"));
    }
    Ok(if sound == audits.len() { Status::Success } else { Status::Failed })
}

fn show(audit: &Audit, in_full: bool) {
    let mark = |passed| if passed { "✓".green() } else { "✗".red() };
    let since = if audit.cached { " (unchanged since it was verified)" } else { "" };
    say!("{} {}{}", mark(audit.sound), harmless(&audit.kata).bold(), since.dimmed());
    for check in audit.checks.iter().filter(|check| in_full || !check.passed) {
        let text = harmless(&format!("{}: {}", check.name, check.detail));
        say!("  {} {}", mark(check.passed), text.replace('\n', "\n      "));
    }
    for warning in &audit.warnings {
        say!("  {} {}", "!".yellow(), harmless(warning));
    }
}
