//! `kata doctor`.

use super::console::{Console, Status};
use crate::app::{App, Result};
use crate::ui::checkup;

pub fn run(app: &App, console: &Console) -> Result<Status> {
    let checkup = app.doctor()?;
    console.show(&checkup, checkup::doctor)?;
    checkup.error.map_or(Ok(Status::Success), Err)
}
