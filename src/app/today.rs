//! What there is to do today, and what came of a session.

use std::path::PathBuf;

use jiff::civil::Date;
use serde::Serialize;

use super::{App, Result};
use crate::schedule::Grade;
use crate::trainer::{Activity, Concern, Overview, Queue, Standing};

#[derive(Serialize)]
pub struct Today {
    pub today: Date,
    pub due: Vec<Task>,
    pub waiting: usize,
    pub open: Vec<OpenAttempt>,
    /// The next kata to meet.
    pub new: Option<String>,
    pub streak: usize,
    /// The command to type.
    pub next: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<Concern>,
    #[serde(skip)]
    pub queue: Due,
    #[serde(skip)]
    pub next_new: Option<Task>,
    #[serde(skip)]
    pub done_today: usize,
    #[serde(skip)]
    pub is_first_run: bool,
}

#[derive(Serialize)]
pub struct Due {
    pub due: Vec<Task>,
    pub minutes: u32,
    /// How many more are due, and do not fit into the day.
    pub waiting: usize,
    #[serde(skip)]
    pub today: Date,
    /// The next day on which katas fall due, and how many do.
    #[serde(skip)]
    pub upcoming: Option<(Date, usize)>,
}

#[derive(Clone, Serialize)]
pub struct Task {
    pub kata: String,
    pub due: Option<Date>,
    pub recall: f64,
    pub par_minutes: u32,
    #[serde(skip)]
    pub title: String,
}

#[derive(Serialize)]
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

#[derive(Serialize)]
pub struct SessionReview {
    pub grade: Grade,
    pub seconds: Option<u32>,
    pub due: Date,
}

impl Task {
    fn of(Standing { kata, memory, recall, .. }: &Standing) -> Self {
        Self {
            kata: kata.id.clone(),
            due: memory.map(|memory| memory.due),
            recall: (*recall).into(),
            par_minutes: kata.par_minutes,
            title: kata.title.clone(),
        }
    }
}

impl Due {
    fn of(overview: &Overview, daily_minutes: u32) -> Self {
        let queue = Queue::new(overview, daily_minutes);
        let dues = || overview.katas.iter().filter_map(|standing| Some(standing.memory?.due));
        Self {
            due: queue.today.iter().map(Task::of).collect(),
            minutes: queue.minutes(),
            waiting: queue.waiting.len(),
            today: overview.today,
            upcoming: dues().min().map(|day| (day, dues().filter(|&due| due == day).count())),
        }
    }
}

impl App {
    pub fn today(&self) -> Result<Today> {
        let trainer = self.trainer()?;
        let overview = trainer.overview()?;
        let queue = Due::of(&overview, trainer.config.daily_minutes);
        let activity = Activity::new(&overview);
        let mut open = trainer.store.attempts()?.open;
        open.retain(|attempt| overview.of(&attempt.kata).is_some());
        let next_new = trainer.next_new(&overview)?.and_then(|kata| overview.of(&kata.id));
        let remedy = overview.concerns.iter().find_map(|concern| concern.remedy.clone());
        let next = remedy.unwrap_or_else(|| match open.last() {
            Some(attempt) if attempt.paused.is_none() && attempt.file.exists() => {
                "kata check".into()
            }
            _ if !queue.due.is_empty() => "kata review".into(),
            Some(attempt) => format!("kata start {}", attempt.kata),
            None if queue.waiting == 0 && next_new.is_some() => "kata start".into(),
            None => "kata stats".to_owned(),
        });
        Ok(Today {
            today: overview.today,
            due: queue.due.clone(),
            waiting: queue.waiting,
            is_first_run: activity.reviews() == 0
                && open.is_empty()
                && overview.concerns.is_empty(),
            open: open.into_iter().map(|it| OpenAttempt { kata: it.kata, file: it.file }).collect(),
            new: next_new.map(|standing| standing.kata.id.clone()),
            streak: activity.streak,
            next,
            warnings: overview.concerns.clone(),
            queue,
            next_new: next_new.map(Task::of),
            done_today: activity.reviews_by_day.get(&overview.today).copied().unwrap_or(0),
        })
    }

    /// With `all`, also what does not fit into the day.
    pub fn due(&self, all: bool) -> Result<Due> {
        let trainer = self.trainer()?;
        let minutes = if all { u32::MAX } else { trainer.config.daily_minutes };
        Ok(Due::of(&trainer.overview()?, minutes))
    }

    /// Today's review of each of these katas.
    pub fn session(&self, katas: &[String]) -> Result<Vec<SessionRow>> {
        let trainer = self.trainer()?;
        let overview = trainer.overview()?;
        let review = |kata: &str| {
            let (entry, memory) =
                (overview.history.review_on(kata, overview.today)?, overview.of(kata)?.memory?);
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
