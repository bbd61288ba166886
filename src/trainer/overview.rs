//! Where every kata stands today.

use anyhow::Result;
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Serialize;

use super::Trainer;
use super::concerns::{Concern, future_concern};
use crate::catalog::Summary;
use crate::schedule::{History, Memory};

/// History of a kata that is not in the catalogue is kept, and has no standing.
pub struct Overview<'a> {
    pub today: Date,
    pub history: &'a History,
    /// By id.
    pub katas: Vec<Standing<'a>>,
    pub concerns: &'a [Concern],
}

#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub kata: &'a Summary,
    pub memory: Option<Memory>,
    pub state: State,
    /// The chance of recalling it today; 0 for a new kata.
    pub recall: f32,
    pub mastery: f32,
    pub is_done_today: bool,
    pub is_suspended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum State {
    New,
    Due,
    Learning,
    Mastered,
    Suspended,
}

impl State {
    pub const ALL: [Self; 5] =
        [Self::New, Self::Due, Self::Learning, Self::Mastered, Self::Suspended];

    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Due => "due",
            Self::Learning => "learning",
            Self::Mastered => "mastered",
            Self::Suspended => "suspended",
        }
    }
}

/// A trainer that has read the history, and whose catalogue has gained the problems that are not
/// bundled but are on the schedule.
pub struct Survey {
    trainer: Trainer,
    history: History,
    concerns: Vec<Concern>,
}

impl Trainer {
    pub fn survey(mut self) -> Result<Survey> {
        let progress = self.store.progress()?;
        let mut concerns = self.file_concerns(&progress);
        let (history, future) = self.as_it_counts(progress.history);
        concerns.extend(future_concern(&future));
        self.report(&concerns);
        let open = self.store.attempts()?.open;
        self.catalog
            .adopt(history.katas().into_iter().chain(open.iter().map(|it| it.kata.as_str())));
        if let Some(set) = self.studied_set().map(str::to_owned) {
            // Only what studies the set needs to fail on it.
            let _ = self.catalog.adopt_set(&set);
        }
        Ok(Survey { trainer: self, history, concerns })
    }
}

impl std::ops::Deref for Survey {
    type Target = Trainer;

    fn deref(&self) -> &Trainer {
        &self.trainer
    }
}

impl Survey {
    pub fn overview(&self) -> Overview<'_> {
        let Self { trainer, history, concerns } = self;
        let today = trainer.clock.today();
        let standing = |kata| Standing::new(kata, trainer, history, today);
        let katas = trainer.catalog.summaries().iter().map(standing).collect();
        Overview { today, history, katas, concerns }
    }
}

impl<'a> Standing<'a> {
    fn new(kata: &'a Summary, trainer: &Trainer, history: &History, today: Date) -> Self {
        let (memory, is_suspended) =
            (trainer.memory(history, &kata.id), history.is_suspended(&kata.id));
        let state = match memory {
            _ if is_suspended => State::Suspended,
            None => State::New,
            Some(memory) if memory.due <= today => State::Due,
            Some(memory) if memory.is_mastered() => State::Mastered,
            Some(_) => State::Learning,
        };
        let recall = memory.map_or(0.0, |memory| memory.recall(today));
        let mastery = memory.map_or(0.0, |memory| memory.mastery(today));
        let is_done_today = history.practised_on(&kata.id, today).is_some();
        Self { kata, memory, state, recall, mastery, is_done_today, is_suspended }
    }
}

impl<'a> Overview<'a> {
    pub fn of(&self, kata: &str) -> Option<&Standing<'a>> {
        Some(&self.katas[self.position(kata)?])
    }

    pub fn position(&self, kata: &str) -> Option<usize> {
        self.katas.binary_search_by_key(&kata, |standing| &standing.kata.id).ok()
    }

    /// The katas that have been met and are not mastered, weakest first.
    pub fn weakest(&self) -> Vec<Standing<'a>> {
        let is_weak =
            |it: &Standing| !it.is_suspended && it.memory.is_some_and(|m| !m.is_mastered());
        let mut weak: Vec<Standing> = self.katas.iter().copied().filter(is_weak).collect();
        weak.sort_by(|a, b| a.mastery.total_cmp(&b.mastery));
        weak
    }
}
