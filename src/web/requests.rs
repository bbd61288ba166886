//! What the routes take. None has a path: a kata's name is looked up, and its draft is found.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::app::import::DateOrder;
use crate::game::duel::Side;
use crate::schedule::Grade;
use crate::spec::Difficulty;
use crate::trainer::State;

/// Each struct is read from a query or a body, and has no other fields.
macro_rules! requests {
    ($($(#[$meta:meta])* $name:ident { $($(#[$field_meta:meta])* $field:ident: $ty:ty),* $(,)? })*) => {$(
        $(#[$meta])*
        #[derive(Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name { $($(#[$field_meta])* pub $field: $ty),* }
    )*};
}

requests! {
    Nothing {}
    OfKata { kata: String }
    /// Without a kata, the one that the command would take; for a draft, the interview's.
    OfAnyKata { kata: Option<String> }
    OfSet { set: Option<String> }
    InLanguage { kata: String, lang: Option<String> }
    ToList {
        words: Option<String>,
        block: Option<String>,
        topic: Option<String>,
        set: Option<String>,
        difficulty: Option<Difficulty>,
        state: Option<State>,
    }
    ToListDue { #[serde(default)] all: bool }
    ToLearn { block: String, lang: Option<String> }
    ToSave { kata: Option<String>, revision: String, text: String }
    ToKeepAside { kata: Option<String>, text: String }
    ToRun { kata: String, #[serde(default)] inputs: Vec<String> }
    ToReveal { kata: String, lang: Option<String>, #[serde(default)] diff: bool }
    ToReadPast { kata: String, index: usize }
    ToGrade { kata: String, grade: Grade }
    ToGradeCard { kata: String, grade: Grade, seconds: Option<u32> }
    ToNote { kata: String, text: String }
    ToSuspend { kata: String, suspended: bool }
    ToQuiz { count: Option<u8>, set: Option<String> }
    ToConfigure { key: Setting, value: Option<String> }
    ToImport {
        /// Only a label, which also tells JSON from a list.
        name: String,
        text: String,
        #[serde(default)] dry_run: bool,
        date_order: Option<DateOrder>,
    }
    ToTabulate { rules: String, heap: u64, #[serde(default)] grundy: bool }
    ToPlay { rules: String, heaps: String, first: Side, moves: Vec<String> }
}

/// The workspace and the toolchains are a path and commands, so only the terminal sets those.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Language,
    Set,
    DailyMinutes,
    Retention,
    MaxIntervalDays,
    DayStartsAt,
}

impl Setting {
    pub fn key(&self) -> &'static str {
        match self {
            Self::Language => "language",
            Self::Set => "set",
            Self::DailyMinutes => "daily_minutes",
            Self::Retention => "retention",
            Self::MaxIntervalDays => "max_interval_days",
            Self::DayStartsAt => "day_starts_at",
        }
    }
}
