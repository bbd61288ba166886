//! Which solves from elsewhere are new, and adding them to the history as one deed.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Serialize;

use super::Trainer;
use crate::import::{Skipped, Solve, When};
use crate::schedule::{Entry, Grade, History, ReviewKind};
use crate::store::PastSolution;

#[derive(Default)]
pub struct Admission {
    pub imported: Vec<Imported>,
    pub skipped: Vec<Skipped>,
    /// How many source files became past attempts.
    pub kept: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct Imported {
    pub kata: String,
    #[schemars(with = "Option<String>")]
    pub day: Option<Date>,
    pub tool: &'static str,
    pub source: String,
}

impl Trainer {
    /// What [`Trainer::import`] would do.
    pub fn preview_import(&self, solves: &[Solve]) -> Result<Admission> {
        let (admission, _) = self.admit(&self.history()?, solves);
        let unheld = |(kata, solutions)| self.store.archive(kata).unheld(solutions).len();
        Ok(Admission { kept: self.solutions(solves).into_iter().map(unheld).sum(), ..admission })
    }

    /// The files go first, so an import that is cut short is completed by running it again.
    pub fn import(
        &self,
        solves: &[Solve],
        advance: &dyn Fn(f64) -> Result<()>,
    ) -> Result<Admission> {
        self.change(|books| {
            let (mut admission, entries) = self.admit(&books.history, solves);
            let solutions = self.solutions(solves);
            let katas = solutions.len();
            for (done, (kata, solutions)) in solutions.into_iter().enumerate() {
                admission.kept += self.store.archive(kata).keep_copies(&books.lock, solutions)?;
                advance(done as f64 / katas as f64)?;
            }
            let ids = self.amend(books, |history| {
                entries.into_iter().map(|(kata, entry)| history.record(kata, entry)).collect()
            });
            books.journal.note_import(ids);
            Ok(admission)
        })
    }

    /// Whether an earlier import took this very file for this solve, so that it passed then.
    pub fn has_imported(&self, history: &History, solve: &Solve) -> bool {
        let day = solve.when.day(&self.clock).filter(|_| !matches!(solve.when, When::Saved(_)));
        let is_it = |review: &Entry| {
            review.source.as_deref() == Some(solve.tool) && day.is_none_or(|day| day == review.day)
        };
        history.reviews(&solve.kata).any(is_it)
            && solve
                .code
                .as_ref()
                .is_some_and(|it| self.store.archive(&solve.kata).holds(&it.bytes))
    }

    fn admit<'a>(
        &self,
        history: &History,
        solves: &'a [Solve],
    ) -> (Admission, Vec<(&'a str, Entry)>) {
        let mut solves: Vec<_> = solves.iter().map(|it| (it.when.day(&self.clock), it)).collect();
        // Those without a date come last, when it is known whether their kata has any other.
        solves.sort_by_key(|(day, solve)| (day.is_none(), *day, solve.when.moment()));
        let (mut admission, mut entries) = (Admission::default(), Vec::new());
        let (mut days, mut met) = (HashSet::new(), HashSet::new());
        for (day, solve) in solves {
            let Solve { kata, tool, source, .. } = solve;
            let review = day.and_then(|day| history.review_on(kata, day));
            let is_copy = matches!(solve.when, When::Saved(_)) && self.has_imported(history, solve);
            let objection = match day {
                Some(day) if day > self.clock.today() => Some(format!("{day} is in the future")),
                _ if is_copy || review.is_some_and(|it| it.kind == ReviewKind::Import) => {
                    Some("it is already imported".to_owned())
                }
                Some(_) if review.is_some() || days.contains(&(kata, day)) => {
                    Some("the problem already has a review on that day".to_owned())
                }
                None if met.contains(kata) || history.reviews(kata).next().is_some() => {
                    Some("it has no date, and the problem is already in the history".to_owned())
                }
                _ => None,
            };
            if let Some(reason) = objection {
                admission.skipped.push(Skipped { source: source.clone(), reason });
                continue;
            }
            days.insert((kata, day));
            met.insert(kata);
            entries.push((kata.as_str(), self.entry_of(solve, day)));
            admission.imported.push(Imported {
                kata: kata.clone(),
                day,
                tool,
                source: source.clone(),
            });
        }
        (admission, entries)
    }

    fn entry_of(&self, solve: &Solve, day: Option<Date>) -> Entry {
        let noon = || self.clock.zone.to_timestamp(day?.at(12, 0, 0, 0)).ok();
        let at =
            solve.when.moment().or_else(noon).map_or(self.clock.now, |at| at.min(self.clock.now));
        Entry {
            kind: ReviewKind::Import,
            source: Some(solve.tool.to_owned()),
            undated: day.is_none(),
            language: solve.language.map(|language| language.name().to_owned()),
            ..Entry::new(day.unwrap_or(self.clock.today()), at, Grade::Good)
        }
    }

    /// By kata. Files in other languages are left out, since no command could use them.
    fn solutions<'a>(&self, solves: &'a [Solve]) -> BTreeMap<&'a str, Vec<PastSolution<'a>>> {
        let mut solutions: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for Solve { kata, when, language, code, .. } in solves {
            if let (Some(language), Some(code)) = (language, code)
                && when.day(&self.clock).is_none_or(|day| day <= self.clock.today())
            {
                solutions.entry(kata.as_str()).or_default().push(PastSolution {
                    at: code.written.min(self.clock.now),
                    extension: language.extension(),
                    content: &code.bytes,
                });
            }
        }
        solutions
    }
}
