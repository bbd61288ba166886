//! Grades, and the evidence that they are drawn from.

use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::Serialize;

use crate::text::counted;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize, Serialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Again = 1,
    Hard,
    Good,
    Easy,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Again, Self::Hard, Self::Good, Self::Easy];

    pub fn name(self) -> &'static str {
        match self {
            Self::Again => "again",
            Self::Hard => "hard",
            Self::Good => "good",
            Self::Easy => "easy",
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Grade {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        (Self::ALL.into_iter())
            .find(|grade| grade.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| format!("{text:?} is not a grade; use again, hard, good or easy"))
    }
}

/// What happened on the way to a review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
pub struct Evidence {
    /// Unknown without an attempt, and for one that was left open overnight.
    pub seconds: Option<u32>,
    pub hints: u32,
    pub failed_checks: u32,
    pub revealed: bool,
    pub gave_up: bool,
    /// One of the hints was the kata's last, which is nearly the answer.
    #[serde(skip_serializing_if = "Not::not")]
    pub last_hint: bool,
    /// Nothing shows that the solution was written from memory that day.
    #[serde(skip_serializing_if = "Not::not")]
    pub unobserved: bool,
    /// The solution was accepted, but grows faster than the kata's target.
    #[serde(skip_serializing_if = "Not::not")]
    pub missed_target: bool,
}

/// A fact that keeps a review from being good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    GaveUp,
    Revealed,
    LastHint,
    Hints(u32),
    FailedChecks(u32),
    Slow { par_minutes: u32 },
    MissedTarget,
    Unobserved,
}

impl Evidence {
    /// The grade, with every reason for it. A good grade needs none. Time counts only where
    /// there is a par to hold it to: first sight is not recall.
    pub fn grade(&self, par_minutes: Option<u32>) -> (Grade, Vec<Reason>) {
        let is_slow = self
            .seconds
            .zip(par_minutes)
            .is_some_and(|(taken, par)| taken > par.saturating_mul(120));
        let par_minutes = par_minutes.unwrap_or_default();
        let findings = [
            (self.gave_up, Grade::Again, Reason::GaveUp),
            (self.revealed, Grade::Again, Reason::Revealed),
            (self.last_hint, Grade::Again, Reason::LastHint),
            (self.hints > 0, Grade::Hard, Reason::Hints(self.hints)),
            (self.failed_checks >= 2, Grade::Hard, Reason::FailedChecks(self.failed_checks)),
            (is_slow, Grade::Hard, Reason::Slow { par_minutes }),
            (self.missed_target, Grade::Hard, Reason::MissedTarget),
        ];
        let found = findings.iter().filter(|(holds, ..)| *holds);
        let Some(grade) = found.clone().map(|&(_, grade, _)| grade).min() else {
            return if self.unobserved {
                (Grade::Hard, vec![Reason::Unobserved])
            } else {
                (Grade::Good, vec![])
            };
        };
        (grade, found.filter(|(_, of, _)| *of == grade).map(|&(.., reason)| reason).collect())
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::GaveUp => write!(formatter, "you gave up"),
            Self::Revealed => write!(formatter, "the solution was revealed"),
            Self::LastHint => write!(formatter, "the last hint is nearly the answer"),
            Self::MissedTarget => write!(formatter, "the solution misses the target"),
            Self::Unobserved => {
                write!(formatter, "nothing shows that it was written from memory today")
            }
            Self::Hints(count) => write!(formatter, "{}", counted(count as usize, "hint")),
            Self::FailedChecks(count) => write!(formatter, "{count} failed checks"),
            Self::Slow { par_minutes } => {
                write!(formatter, "over twice the par time of {par_minutes} min")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grade_follows_the_evidence() {
        let clean = Evidence::default();
        for (evidence, grade, reasons) in [
            (clean, Grade::Good, vec![]),
            (Evidence { failed_checks: 1, seconds: Some(1200), ..clean }, Grade::Good, vec![]),
            (
                Evidence { seconds: Some(1201), ..clean },
                Grade::Hard,
                vec![Reason::Slow { par_minutes: 10 }],
            ),
            (
                Evidence { hints: 1, failed_checks: 2, ..clean },
                Grade::Hard,
                vec![Reason::Hints(1), Reason::FailedChecks(2)],
            ),
            (Evidence { hints: 3, revealed: true, ..clean }, Grade::Again, vec![Reason::Revealed]),
            (Evidence { hints: 3, last_hint: true, ..clean }, Grade::Again, vec![Reason::LastHint]),
            (Evidence { unobserved: true, ..clean }, Grade::Hard, vec![Reason::Unobserved]),
            (Evidence { missed_target: true, ..clean }, Grade::Hard, vec![Reason::MissedTarget]),
            (Evidence { gave_up: true, ..clean }, Grade::Again, vec![Reason::GaveUp]),
        ] {
            assert_eq!(evidence.grade(Some(10)), (grade, reasons), "{evidence:?}");
        }
    }
}
