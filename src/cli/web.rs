//! `kata web`: the trainer in the browser.

use colored::Colorize;
use serde::Serialize;

use super::console::{Console, Status};
use crate::app::{App, Result};
use crate::ui::terminal::print_json;
use crate::ui::{note, say};
use crate::web::{self, Server};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata web\n  kata web --port 0 --no-open --json")]
pub struct Args {
    /// The port on 127.0.0.1; 0 picks a free one [default: 5282, if it is free]
    #[arg(long)]
    port: Option<u16>,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    /// Print the JSON Schema of the routes, and serve nothing
    #[arg(long, conflicts_with_all = ["port", "no_open"])]
    schema: bool,
}

#[derive(Serialize)]
struct Serving<'a> {
    url: &'a str,
    token: &'a str,
}

pub fn run(app: &App, console: &Console, args: &Args) -> Result<Status> {
    if args.schema {
        print_json(&web::schema())?;
        return Ok(Status::Success);
    }
    let server = Server::bind(app, args.port)?;
    let url = &server.url();
    console.show(&Serving { url, token: server.token() }, |_| {
        say!(
            "kata is at {}\nThe link lets its holder run code as you. Ctrl-C stops it.",
            url.cyan()
        );
    })?;
    if !args.no_open && open::that_detached(url).is_err() {
        note!("No browser could be opened; open the link yourself.");
    }
    server.run().map(|()| Status::Success)
}
