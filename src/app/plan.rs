//! The goal, and the plan that leads to it.

use std::collections::BTreeSet;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Serialize;

use super::goal_words::{read_date, read_minutes};
use super::task::{Task, rounded};
use super::{App, Kind, Result};
use crate::planner::{Goal, Weekdays};
use crate::schedule::{days_between, plus_days};
use crate::trainer::Study;

/// The parts of the goal to change, each as the user wrote it.
#[derive(Clone, Default, serde::Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PlanRequest {
    /// `all` stands for every kata.
    pub set: Option<String>,
    /// `none` drops the date.
    pub by: Option<String>,
    pub minutes: Option<String>,
    pub days: Option<String>,
    /// Drop the saved goal first.
    pub clear: bool,
    /// Show the plan, and save nothing.
    pub dry_run: bool,
}

/// What needs a date is null without one.
#[derive(Serialize, JsonSchema)]
pub struct Plan {
    #[serde(flatten)]
    pub outlook: Outlook,
    /// The fewest minutes a day that fit, if any number does.
    pub minutes_needed: Option<u32>,
    /// For a goal that does not fit, or has no date: the first date that would.
    #[schemars(with = "Option<String>")]
    pub date_needed: Option<Date>,
    pub today: Vec<Task>,
    pub pace: Pace,
    /// From the day on which the goal was set, up to the eve of its date.
    pub curve: Vec<CurvePoint>,
    #[serde(skip)]
    pub is_dry_run: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Outlook {
    /// Whether a goal is in force.
    pub active: bool,
    pub set: Option<String>,
    #[schemars(with = "Option<String>")]
    pub by: Option<Date>,
    pub minutes: u32,
    pub days: Weekdays,
    pub total: usize,
    pub met: usize,
    pub suspended: usize,
    pub blocks: usize,
    pub blocks_met: usize,
    pub fits: Option<bool>,
    pub forecast: Option<Prospect>,
    #[serde(skip)]
    pub day: Date,
    /// The katas met by the end of each day from today.
    #[serde(skip)]
    ahead: Vec<usize>,
}

#[derive(Serialize, JsonSchema)]
pub struct Prospect {
    pub met: usize,
    pub blocks: usize,
    pub recall: f64,
}

/// Times par for a new kata and for a rewrite, and minutes for a card.
#[derive(Serialize, JsonSchema)]
pub struct Pace {
    pub new: f64,
    pub write: f64,
    pub card: f64,
}

/// Katas met by the end of a day.
#[derive(Serialize, JsonSchema)]
pub struct CurvePoint {
    #[schemars(with = "String")]
    pub day: Date,
    /// As it was for a past day, and from today on as it is forecast now.
    pub met: usize,
    /// As it was forecast when the goal was set.
    pub planned: usize,
}

impl PlanRequest {
    pub fn is_change(&self) -> bool {
        self.clear || self.has_parts()
    }

    fn has_parts(&self) -> bool {
        [&self.set, &self.by, &self.minutes, &self.days].iter().any(|part| part.is_some())
    }

    fn applied_to(&self, saved: Option<Goal>, today: Date) -> Result<Option<Goal>> {
        let old = saved.filter(|_| !self.clear);
        if !self.has_parts() {
            return Ok(old);
        }
        let mut goal = old.clone().unwrap_or_default();
        // A date that has passed would leave the new goal dead on arrival.
        goal.by.take_if(|by| *by < today);
        if let Some(set) = &self.set {
            goal.set = Some(set.trim().to_lowercase());
        }
        if let Some(by) = &self.by {
            goal.by = read_date(by, today)?;
        }
        if let Some(minutes) = &self.minutes {
            goal.minutes = Some(read_minutes(minutes)?);
        }
        if let Some(days) = &self.days {
            goal.days = days.parse().map_err(|why: String| Kind::InvalidInput.error(why))?;
        }
        if Some(&goal) != old.as_ref() {
            goal.since = Some(today);
        }
        Ok(Some(goal))
    }
}

impl Outlook {
    pub(super) fn of(study: &Study) -> Self {
        let (budget, day) = (study.budget, study.overview.today);
        let set = || study.items.iter().filter(|item| item.is_in_set);
        let met = || set().filter(|item| item.memory.is_some());
        let by = budget.by.map(|by| by.min(plus_days(day, Goal::MOST_DAYS_AHEAD)));
        let forecast = by.map(|by| study.planner().forecast(&study.items, day, by));
        Self {
            active: study.is_planned,
            set: study.set.clone(),
            by,
            minutes: budget.minutes,
            days: budget.days,
            total: set().count(),
            met: met().count(),
            suspended: set().filter(|item| item.is_suspended).count(),
            blocks: BTreeSet::from_iter(set().filter_map(|item| item.block)).len(),
            blocks_met: BTreeSet::from_iter(met().filter_map(|item| item.block)).len(),
            fits: forecast.as_ref().map(|it| it.fits),
            forecast: forecast.as_ref().map(|it| Prospect {
                met: it.met,
                blocks: it.blocks,
                recall: rounded(it.recall),
            }),
            day,
            ahead: forecast.map(|it| it.curve).unwrap_or_default(),
        }
    }
}

impl App {
    pub fn plan(&self, request: &PlanRequest) -> Result<Plan> {
        let mut trainer = self.trainer()?;
        let today = trainer.clock.today();
        trainer.config.goal = request.applied_to(trainer.config.goal.take(), today)?;
        let trainer = trainer.survey()?;
        let overview = trainer.overview();
        let study = trainer.study(&overview)?;
        if request.is_change() && !request.dry_run {
            trainer.store.save_goal(trainer.config.goal.as_ref())?;
        }
        if let Some(by) =
            trainer.config.goal.as_ref().and_then(|goal| goal.by).filter(|&by| by < today)
        {
            self.notice(&format!(
                "Your goal's date, {by}, has passed, and due dates make the day again.\n"
            ));
        }
        let (outlook, planner, habits) = (Outlook::of(&study), study.planner(), study.habits);
        let dated = outlook.by.zip(outlook.fits);
        let wants_date = outlook.active && outlook.fits != Some(true);
        Ok(Plan {
            minutes_needed: dated
                .and_then(|(by, fits)| planner.minutes_needed(&study.items, today, by, fits)),
            date_needed: wants_date
                .then(|| planner.date_needed(&study.items, today, outlook.by.unwrap_or(today)))
                .flatten(),
            today: Task::all(&study, &study.agenda().tasks),
            pace: Pace {
                new: rounded(habits.first_pace),
                write: rounded(habits.rewrite_pace),
                card: rounded(habits.card_minutes),
            },
            curve: outlook.by.map(|by| curve(&study, by, &outlook.ahead)).unwrap_or_default(),
            is_dry_run: request.dry_run && request.is_change(),
            outlook,
        })
    }

    /// Fails where [`App::plan`] would refuse the request, and does no more.
    pub fn check_goal(&self, request: &PlanRequest) -> Result<()> {
        let mut trainer = self.trainer()?;
        trainer.config.goal = request.applied_to(None, trainer.clock.today())?;
        let set = trainer.studied_set().filter(|_| request.set.is_some());
        Ok(set.map_or(Ok(()), |set| trainer.catalog.set(set).map(drop))?)
    }

    /// Whether this is a first run, with nothing asked yet. It is true only once.
    pub fn takes_welcome(&self) -> Result<bool> {
        Ok(self.today()?.is_first_run && self.trainer()?.note_welcome()?)
    }

    /// The sets that a goal can name, each with its size. One with a mistake is left out.
    pub fn sets(&self) -> Vec<(String, usize)> {
        let mut catalog = self.catalog();
        let names = Vec::from_iter(catalog.set_names().into_iter().map(str::to_owned));
        let sized = |name: String| {
            catalog.adopt_set(&name).ok()?;
            let size = catalog.set(&name).ok()?.len();
            Some((name, size))
        };
        names.into_iter().filter_map(sized).collect()
    }
}

fn curve(study: &Study, by: Date, ahead: &[usize]) -> Vec<CurvePoint> {
    let (overview, since) = (study.overview, study.budget.since);
    let set = overview.katas.iter().zip(&study.items).filter(|(_, item)| item.is_in_set);
    let met_on: Vec<Date> =
        set.filter_map(|(it, _)| Some(overview.history.reviews(&it.kata.id).next()?.day)).collect();
    let point = |(offset, planned)| {
        let day = plus_days(since, offset);
        let forecast =
            usize::try_from(days_between(overview.today, day)).ok().and_then(|at| ahead.get(at));
        let met =
            forecast.copied().unwrap_or_else(|| met_on.iter().filter(|&&on| on <= day).count());
        CurvePoint { day, met, planned }
    };
    (0..).zip(study.first_curve(by)).map(point).collect()
}
