//! Changing the history by hand: grading, undoing, redoing and merging.

use std::collections::BTreeSet;
use std::path::Path;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::{App, Kind, Result};
use crate::catalog::Summary;
use crate::error::Classify;
use crate::schedule::{EntryId, Grade, MergeSummary, Reason};
use crate::store::read_history;
use crate::trainer::{Outcome, Reviewed, Revision, Trainer};

/// What a check, a grade or giving up did to the schedule. As JSON it is the kata's review of
/// today, or null.
#[derive(Clone, JsonSchema)]
#[schemars(with = "Option<ReviewOfToday>")]
pub struct Consequence {
    pub kata: String,
    pub outcome: Outcome,
    pub today: Date,
    pub par_minutes: u32,
    /// What to remember of the kata.
    pub recall: Vec<String>,
    pub note: Option<String>,
    /// Under a goal, the plan says when the kata comes back, and no sooner than it is due.
    pub is_planned: bool,
}

#[derive(Serialize, JsonSchema)]
struct ReviewOfToday {
    recorded: bool,
    grade: Grade,
    reasons: Vec<String>,
    interval_days: i32,
    #[schemars(with = "String")]
    due: Date,
    /// What to remember of the kata.
    recall: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

impl Consequence {
    pub(super) fn new(trainer: &Trainer, kata: &Summary, outcome: Outcome) -> Result<Self> {
        let has_review = matches!(outcome, Outcome::Recorded(_) | Outcome::Stands(_));
        let has_points = has_review && !kata.is_elsewhere();
        Ok(Self {
            kata: kata.id.clone(),
            outcome,
            today: trainer.clock.today(),
            par_minutes: kata.par_minutes,
            recall: if has_points { kata.load()?.spec.recall.clone() } else { Vec::new() },
            note: if has_review { trainer.history()?.note(&kata.id) } else { None },
            is_planned: trainer.goal().is_some(),
        })
    }

    /// Whether the grade is only a guess, which is worth asking the user about.
    pub fn lacks_evidence(&self) -> bool {
        matches!(&self.outcome, Outcome::Recorded(it) if it.reasons == [Reason::Unobserved] && !it.review.by_hand)
    }

    pub fn reviewed(&self) -> Option<&Reviewed> {
        match &self.outcome {
            Outcome::Recorded(reviewed) | Outcome::Stands(reviewed) => Some(reviewed),
            Outcome::Uncounted(_) | Outcome::Failed => None,
        }
    }
}

impl Serialize for Consequence {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let document = |Reviewed { review, reasons, memory, .. }: &Reviewed| ReviewOfToday {
            recorded: matches!(self.outcome, Outcome::Recorded(_)),
            grade: review.grade,
            reasons: reasons.iter().filter(|_| !review.by_hand).map(ToString::to_string).collect(),
            interval_days: memory.interval_days,
            due: memory.due,
            recall: self.recall.clone(),
            note: self.note.clone(),
        };
        self.reviewed().map(document).serialize(serializer)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Graded {
    pub kata: String,
    pub review: Consequence,
}

#[derive(Serialize, JsonSchema)]
pub struct Revised {
    pub kata: String,
    #[serde(flatten)]
    pub change: Change,
    #[schemars(with = "Option<String>")]
    pub due: Option<Date>,
    /// For a whole import. The other fields then tell of its last solve.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub import: Option<ImportSize>,
    #[serde(skip)]
    pub today: Date,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Undone(DayGrade),
    Restored(DayGrade),
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct DayGrade {
    #[schemars(with = "String")]
    pub day: Date,
    pub grade: Grade,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct ImportSize {
    pub solves: usize,
    pub problems: usize,
}

impl ImportSize {
    fn of(entries: &[EntryId]) -> Self {
        let problems = BTreeSet::from_iter(entries.iter().map(|id| &id.kata)).len();
        Self { solves: entries.len(), problems }
    }
}

impl App {
    pub fn grade(&self, kata: &str, grade: Grade) -> Result<Graded> {
        let trainer = self.trainer()?;
        let kata = trainer.catalog.problem(kata)?;
        let outcome = trainer.grade(&kata.id, grade)?;
        Ok(Graded { review: Consequence::new(&trainer, &kata, outcome)?, kata: kata.id })
    }

    pub fn undo(&self) -> Result<Revised> {
        let nothing = "there is no review to take back that was made here; `kata start` begins one";
        self.revise(Trainer::undo, Change::Undone, nothing)
    }

    pub fn redo(&self) -> Result<Revised> {
        let nothing = "there is nothing to restore; `kata redo` reverses `kata undo`";
        self.revise(Trainer::redo, Change::Restored, nothing)
    }

    fn revise(
        &self,
        step: fn(&Trainer) -> anyhow::Result<Option<Revision>>,
        change: fn(DayGrade) -> Change,
        nothing: &str,
    ) -> Result<Revised> {
        let trainer = self.trainer()?;
        let Revision { kata, entry, memory, import } =
            step(&trainer)?.ok_or_else(|| Kind::NothingToDo.error(nothing))?;
        let change = change(DayGrade { day: entry.day, grade: entry.grade });
        let (due, import) = (memory.map(|it| it.due), import.as_deref().map(ImportSize::of));
        Ok(Revised { kata, change, due, import, today: trainer.clock.today() })
    }

    /// `other` is a progress.toml, or the folder that has one.
    pub fn merge(&self, other: &Path) -> Result<MergeSummary> {
        let file = if other.is_dir() { other.join("progress.toml") } else { other.to_owned() };
        let trainer = self.trainer()?;
        Ok(trainer.merge(read_history(&file).or_kind(Kind::InvalidInput)?)?)
    }
}
