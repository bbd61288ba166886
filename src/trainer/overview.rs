//! Where every kata stands today.

use anyhow::Result;
use jiff::civil::Date;
use serde::Serialize;

use super::Trainer;
use super::concerns::{Concern, future_concern};
use crate::catalog::Summary;
use crate::schedule::{History, Memory};

/// History of a kata that is not in the catalogue is kept, and has no standing.
pub struct Overview<'a> {
    pub today: Date,
    pub history: History,
    pub katas: Vec<Standing<'a>>,
    pub concerns: Vec<Concern>,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    New,
    Due,
    Learning,
    Mastered,
}

impl State {
    pub const ALL: [Self; 4] = [Self::New, Self::Due, Self::Learning, Self::Mastered];

    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Due => "due",
            Self::Learning => "learning",
            Self::Mastered => "mastered",
        }
    }
}

impl Trainer {
    pub fn overview(&self) -> Result<Overview<'_>> {
        let (progress, today) = (self.store.progress()?, self.clock.today());
        let mut concerns = self.file_concerns(&progress);
        let (history, future) = self.as_it_counts(progress.history);
        concerns.extend(future_concern(&future));
        self.report(&concerns);
        let katas = self.catalog.summaries().iter().map(|kata| {
            let is_done_today = history.review_on(&kata.id, today).is_some();
            Standing::new(kata, self.memory(&history, &kata.id), today, is_done_today)
        });
        Ok(Overview { today, katas: katas.collect(), history, concerns })
    }
}

impl<'a> Standing<'a> {
    pub fn new(
        kata: &'a Summary,
        memory: Option<Memory>,
        today: Date,
        is_done_today: bool,
    ) -> Self {
        let state = match memory {
            None => State::New,
            Some(memory) if memory.due <= today => State::Due,
            Some(memory) if memory.is_mastered() => State::Mastered,
            Some(_) => State::Learning,
        };
        let recall = memory.map_or(0.0, |memory| memory.recall(today));
        let mastery = memory.map_or(0.0, |memory| memory.mastery(today));
        Self { kata, memory, state, recall, mastery, is_done_today }
    }
}

impl<'a> Overview<'a> {
    pub fn of(&self, kata: &str) -> Option<&Standing<'a>> {
        self.katas.iter().find(|standing| standing.kata.id == kata)
    }

    pub fn in_state(&self, state: State) -> impl Iterator<Item = &Standing<'a>> {
        self.katas.iter().filter(move |standing| standing.state == state)
    }

    /// The katas that have been met and are not mastered, weakest first.
    pub fn weakest(&self) -> Vec<Standing<'a>> {
        let is_weak = |standing: &Standing| standing.memory.is_some_and(|m| !m.is_mastered());
        let mut weak: Vec<Standing> = self.katas.iter().copied().filter(is_weak).collect();
        weak.sort_by(|a, b| a.mastery.total_cmp(&b.mastery));
        weak
    }
}
