//! `kata plan`, and the questions of a first run.

use super::console::{Console, Status};
use super::questions::{self, ask, choose};
use crate::app::plan::PlanRequest;
use crate::app::{App, Result};
use crate::text::counted;
use crate::ui::pager::paged;
use crate::ui::say;
use crate::ui::trainer::{paragraph, plan};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata plan
  kata plan --set blind75 --by 2027-02-15 --minutes 60
  kata plan --days mon-fri --dry-run")]
pub struct Args {
    /// The list to get through, such as blind75, or `all`
    #[arg(long)]
    set: Option<String>,
    /// The day of the interview: 2027-02-15, '15 Feb', '6 weeks', or `none`
    #[arg(long, value_name = "DATE")]
    by: Option<String>,
    /// Your real minutes a day
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    minutes: Option<String>,
    /// The days of the week, such as mon-fri or mon,wed,sat [default: all]
    #[arg(long)]
    days: Option<String>,
    /// Show the plan, and save nothing
    #[arg(long)]
    dry_run: bool,
    /// Drop the goal
    #[arg(long)]
    clear: bool,
}

pub fn run(app: &App, console: &Console, args: Args) -> Result<Status> {
    let Args { set, by, minutes, days, dry_run, clear } = args;
    let request = PlanRequest { set, by, minutes, days, clear, dry_run };
    let found = app.plan(&request)?;
    if console.is_attended() && !found.outlook.active && !request.is_change() && !dry_run {
        return ask_for_goal(app, console);
    }
    console.show(&found, |found| paged(|| plan::draw(found)))
}

pub fn ask_for_goal(app: &App, console: &Console) -> Result<Status> {
    paragraph(
        "kata plans your practice up to the day of your interview. Enter skips a question, and \
         `kata plan` changes the answers later. `kata web` does it all in the browser.",
    );
    // Each answer is tried out at once, so that a mistake can be mended in place.
    let tried = |part: PlanRequest, typed: &str| app.check_goal(&part).map(|()| typed.to_owned());
    let (none, some) = (PlanRequest::default, |typed: &str| Some(typed.to_owned()));
    let sets = app.sets();
    let sets =
        Vec::from_iter(sets.iter().map(|(name, size)| (name.as_str(), counted(*size, "problem"))));
    say!();
    let set =
        choose("Which list?", &sets, |it| tried(PlanRequest { set: some(it), ..none() }, it))?;
    let by = ask("By when? (2027-02-15, 15 Feb, 6 weeks)", |it| {
        tried(PlanRequest { by: some(it), ..none() }, it)
    })?;
    let minutes = ask("How many minutes a day?", |it| {
        tried(PlanRequest { minutes: some(it), ..none() }, it)
    })?;
    let days = ask("On which days? (mon-fri; Enter for all)", |it| {
        tried(PlanRequest { days: some(it), ..none() }, it)
    })?;
    let found = app.plan(&PlanRequest { set, by, minutes, days, ..none() })?;
    if app.settings()?.language.is_none()
        && let Some(language) = questions::language()?
    {
        app.configure("language", Some(language.name()))?;
    }
    say!();
    match found.outlook.active {
        true => console.show(&found, plan::draw),
        false => console.show(&app.today()?, crate::ui::trainer::today::draw),
    }
}
