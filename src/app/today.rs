//! What there is to do today, and what came of a session.

use std::path::PathBuf;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Serialize;

use super::plan::Outlook;
use super::task::Task;
use super::{App, Result};
use crate::planner::Mode;
use crate::schedule::Grade;
use crate::store::Attempt;
use crate::trainer::{Activity, Agenda, Concern, State, Study};

#[derive(Serialize, JsonSchema)]
pub struct Today {
    #[schemars(with = "String")]
    pub today: Date,
    #[serde(flatten)]
    pub queue: Due,
    pub open: Vec<OpenAttempt>,
    /// The next kata to meet.
    pub new: Option<String>,
    pub streak: usize,
    /// The command to type.
    pub next: String,
    /// Null without a goal.
    pub plan: Option<Outlook>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<Concern>,
    pub done_today: usize,
    pub is_first_run: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Due {
    /// The rewrites.
    pub due: Vec<Task>,
    /// Of those and the cards.
    pub minutes: u32,
    /// How many more are due, and do not fit into the day.
    pub waiting: usize,
    pub cards: Vec<Task>,
    /// All that is still to do, new katas too, in order.
    pub tasks: Vec<Task>,
    #[serde(skip)]
    pub today: Date,
    #[serde(rename = "day_kind")]
    pub kind: DayKind,
    /// Whether cards are due beyond the day's.
    #[serde(skip)]
    pub has_more_cards: bool,
    /// The next day on which katas fall due, and how many do.
    #[serde(skip)]
    pub upcoming: Option<(Date, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum DayKind {
    /// There is no goal.
    Due,
    Planned,
    /// Not one of the goal's days.
    Off,
}

#[derive(Serialize, JsonSchema)]
pub struct OpenAttempt {
    pub kata: String,
    pub file: PathBuf,
}

#[derive(Serialize)]
pub struct SessionRow {
    pub kata: String,
    /// Null if it was skipped.
    pub review: Option<SessionReview>,
}

#[derive(Serialize, JsonSchema)]
pub struct SessionReview {
    pub grade: Grade,
    pub seconds: Option<u32>,
    #[schemars(with = "String")]
    pub due: Date,
}

impl Due {
    fn of(study: &Study, Agenda { tasks, reviews, waiting }: &Agenda) -> Self {
        let (katas, today) = (&study.overview.katas, study.overview.today);
        let dues = || {
            katas
                .iter()
                .filter(|it| !it.is_suspended)
                .filter_map(|it| Some(it.memory?.due))
                .filter(|&due| due > today)
        };
        let (cards, due) =
            Task::all(study, reviews).into_iter().partition(|task| task.mode == Mode::Card);
        Self {
            due,
            minutes: reviews.iter().map(|task| task.minutes).sum::<f32>().round() as u32,
            waiting: waiting.len(),
            cards,
            tasks: Task::all(study, tasks),
            today,
            kind: match (study.is_planned, study.budget.days.has(today)) {
                (false, _) => DayKind::Due,
                (true, true) => DayKind::Planned,
                (true, false) => DayKind::Off,
            },
            has_more_cards: katas.iter().any(|it| it.state == State::Due),
            upcoming: dues().min().map(|day| (day, dues().filter(|&due| due == day).count())),
        }
    }

    /// What a review session goes through: the plan's whole day, and without a goal only reviews.
    pub fn session(&self) -> Vec<Task> {
        let mut tasks = self.tasks.clone();
        if self.kind == DayKind::Due {
            tasks.retain(|task| task.mode != Mode::New);
            if tasks.is_empty() {
                tasks = [&self.due[..], &self.cards].concat();
            }
        }
        tasks
    }

    /// The command that begins the next task.
    pub fn command(&self) -> Option<&'static str> {
        match self.tasks.first().map(|task| task.mode) {
            Some(Mode::New) if self.kind == DayKind::Due => Some("kata start"),
            _ => (!self.session().is_empty()).then_some("kata review"),
        }
    }
}

impl App {
    pub fn today(&self) -> Result<Today> {
        let trainer = self.survey(None)?;
        let overview = trainer.overview();
        let study = trainer.study(&overview)?;
        let (queue, activity) = (Due::of(&study, &study.agenda()), Activity::new(&overview));
        let mut open = trainer.store.attempts()?.open;
        open.retain(|attempt| overview.of(&attempt.kata).is_some());
        let new = study.next_new().map(|standing| standing.kata.id.clone());
        let finish = |Attempt { kata, .. }: &Attempt| match overview.of(kata) {
            Some(standing) if standing.kata.is_elsewhere() => format!("kata grade {kata} good"),
            _ => "kata check".to_owned(),
        };
        let is_free = queue.kind == DayKind::Due && queue.waiting == 0 && new.is_some();
        let next = (overview.concerns.iter().find_map(|concern| concern.remedy.clone()))
            .or(trainer.is_interviewing()?.then(|| "kata mock".to_owned()))
            .or(open.last().filter(|attempt| trainer.is_in_hand(attempt)).map(finish))
            .or(queue.command().map(str::to_owned))
            .or(is_free.then(|| "kata start".to_owned()))
            .unwrap_or_else(|| format!("kata {}", if study.is_planned { "plan" } else { "stats" }));
        let has_begun = overview.history.all_reviews().next().is_some() || !open.is_empty();
        Ok(Today {
            today: overview.today,
            queue,
            is_first_run: !has_begun
                && trainer.config.goal.is_none()
                && overview.concerns.is_empty(),
            open: open.into_iter().map(|it| OpenAttempt { kata: it.kata, file: it.file }).collect(),
            new,
            streak: activity.streak,
            next,
            plan: study.is_planned.then(|| Outlook::of(&study)),
            warnings: overview.concerns.to_vec(),
            done_today: overview.katas.iter().filter(|standing| standing.is_done_today).count(),
        })
    }

    /// With `all`, every kata whose due date has come, whether or not it fits into the day.
    pub fn due(&self, all: bool) -> Result<Due> {
        let trainer = self.survey(None)?;
        let overview = trainer.overview();
        let study = trainer.study(&overview)?;
        if !all {
            return Ok(Due::of(&study, &study.agenda()));
        }
        let agenda =
            Agenda { reviews: study.all_due_in_order(), waiting: Vec::new(), ..study.agenda() };
        Ok(Due { kind: DayKind::Due, ..Due::of(&study, &agenda) })
    }

    /// Today's review of each of these katas.
    pub fn session(&self, katas: &[String]) -> Result<Vec<SessionRow>> {
        let trainer = self.survey(None)?;
        let overview = trainer.overview();
        let review = |kata: &str| {
            let (entry, memory) =
                (overview.history.practised_on(kata, overview.today)?, overview.of(kata)?.memory?);
            Some(SessionReview {
                grade: entry.grade,
                seconds: entry.evidence.seconds,
                due: memory.due,
            })
        };
        Ok(katas
            .iter()
            .map(|kata| SessionRow { kata: kata.clone(), review: review(kata) })
            .collect())
    }
}
