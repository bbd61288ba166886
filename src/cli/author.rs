//! `kata new` and `kata verify`.

use super::console::{Console, Status};
use crate::app::author::VerifyRequest;
use crate::app::{App, Result};
use crate::judge;
use crate::ui::terminal::harmless;
use crate::ui::{checkup, say};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata new largest-gap")]
pub struct NewArgs {
    /// The new kata's id
    id: String,
    /// The language of its first reference: python or rust
    #[arg(long, default_value = "python")]
    lang: String,
}

pub fn new(app: &App, console: &Console, args: &NewArgs) -> Result<Status> {
    console.show(&app.new_kata(&args.id, &args.lang)?, |created| {
        say!("Created {}", harmless(&created.folder));
        say!("It works as it is. Edit its files, then run: kata verify {}", created.kata);
    })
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

pub fn verify(app: &App, console: &Console, args: &VerifyArgs) -> Result<Status> {
    let audits =
        app.verify(&VerifyRequest { names: &args.katas, seed: args.seed, fresh: args.fresh })?;
    console.show(&audits, checkup::audits)?;
    Ok(Status::passed(audits.katas.iter().all(|audit| audit.sound)))
}
