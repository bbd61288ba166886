//! A mock interview: choosing its katas, keeping its clock, and feeding the schedule.

use std::fs;

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::attempt::drawn_seed;
use super::books::Books;
use super::{Starter, Study, Trainer, is_in_set};
use crate::catalog::Summary;
use crate::error::refuse;
use crate::planner::Mode;
use crate::schedule::log::MockResult;
use crate::schedule::{Entry, Evidence, ReviewKind, whole_second};
use crate::spec::Difficulty;
use crate::store::{Attempts, Interview, InterviewQuestion, atomic};

const QUESTIONS: usize = 2;

/// What happens to the question in hand.
pub enum Turn<'a> {
    /// Only the clock is looked at.
    None,
    Approach {
        approach: &'a str,
        complexity: &'a str,
        starter: &'a Starter,
    },
    Submitted {
        is_accepted: bool,
        did_compile: bool,
        missed_target: bool,
    },
    Skip,
    End,
}

impl Trainer {
    /// Katas that have not been met, else those seen least lately; from the set if it has them, of
    /// different blocks, and short enough for the clock. The easier comes first.
    fn interview_katas(
        &self,
        study: &Study,
        only_set: Option<&str>,
        minutes: u32,
    ) -> Result<Vec<String>> {
        let attempts = self.store.attempts()?;
        let mut katas =
            Vec::from_iter(study.overview.katas.iter().zip(&study.items).filter(|(it, _)| {
                !it.kata.is_elsewhere()
                    && !it.is_suspended
                    && attempts.of(&it.kata.id).is_none()
                    && is_in_set(it.kata, only_set)
            }));
        let seed = self.clock.now.as_second() as u64;
        katas.sort_by_cached_key(|(standing, item)| {
            let needed = study.habits.estimate(item.par_minutes, false, Mode::New);
            (
                standing.memory.map(|memory| memory.reviewed),
                !item.is_in_set,
                needed * QUESTIONS as f32 > minutes as f32 * 1.1,
                standing.kata.difficulty != Difficulty::Medium,
                xxh3_64_with_seed(standing.kata.id.as_bytes(), seed),
            )
        });
        let Some(((first, _), rest)) = katas.split_first() else {
            refuse!(NothingToDo, "there is no kata to ask; name another set with --set");
        };
        let is_as_fresh = |memory: &Option<_>| memory.is_none() || rest[0].0.memory.is_some();
        let unlike = rest
            .iter()
            .take(8)
            .find(|(it, _)| it.kata.block != first.kata.block && is_as_fresh(&it.memory));
        let mut chosen: Vec<&Summary> = vec![first.kata];
        chosen.extend(unlike.or(rest.first()).map(|(it, _)| it.kata));
        chosen.sort_by_key(|kata| (kata.difficulty, kata.par_minutes));
        Ok(chosen.into_iter().map(|kata| kata.id.clone()).collect())
    }

    /// Begins an interview, unless one is under way.
    pub fn begin_interview(
        &self,
        study: &Study,
        only_set: Option<&str>,
        minutes: u32,
        language: &str,
    ) -> Result<()> {
        let katas = self.interview_katas(study, only_set, minutes)?;
        let question = |kata| InterviewQuestion { kata, ..InterviewQuestion::default() };
        let questions = katas.into_iter().map(question).collect();
        self.change(|books| {
            let (started, language) = (whole_second(self.clock.now), language.to_owned());
            books.attempts.interview.get_or_insert(Interview {
                started,
                minutes,
                language,
                questions,
                seed: Some(drawn_seed()),
            });
            Ok(())
        })
    }

    /// Returns the interview as it then stands. One that is over is no longer stored.
    pub fn take_turn(&self, turn: Turn) -> Result<Interview> {
        self.change(|books| {
            let Some(mut interview) = books.attempts.interview.take() else {
                refuse!(NothingToDo, "no interview is under way; `kata mock` begins one");
            };
            let turn = if self.seconds_left(&interview) == 0 { Turn::End } else { turn };
            let Some(index) = interview.current() else { return Ok(interview) };
            let question = &mut interview.questions[index];
            match turn {
                Turn::None => {}
                Turn::Approach { approach, complexity, starter } => {
                    (question.approach, question.complexity) = (approach.into(), complexity.into());
                    if !question.file.as_ref().is_some_and(|file| file.exists()) {
                        let stem = format!("question-{}", index + 1);
                        let file = atomic::unused_path(
                            &self.workspace,
                            &stem,
                            starter.language.extension(),
                        );
                        self.write_starter(&file, starter)?;
                        question.file = Some(file);
                    }
                }
                Turn::Submitted { is_accepted, did_compile, missed_target } => {
                    question.submissions += 1;
                    question.solved = is_accepted;
                    books.marks(&question.kata).failed_checks +=
                        u32::from(!is_accepted && did_compile);
                    if is_accepted {
                        self.close_question(books, &mut interview, index, missed_target)?;
                    }
                }
                Turn::Skip => self.close_question(books, &mut interview, index, false)?,
                Turn::End => {
                    self.close_question(books, &mut interview, index, false)?;
                    interview.questions.truncate(index + 1);
                }
            }
            books.attempts.interview = interview.current().map(|_| interview.clone());
            Ok(interview)
        })
    }

    /// Whether an interview has time left, and no attempt has been gone on with since it began.
    pub fn is_interviewing(&self) -> Result<bool> {
        let Attempts { interview, open, .. } = self.store.attempts()?;
        let latest = open.last().map(|attempt| attempt.resumed.unwrap_or(attempt.started));
        Ok(interview.is_some_and(|it| self.seconds_left(&it) > 0 && latest <= Some(it.started)))
    }

    pub fn seconds_left(&self, interview: &Interview) -> u32 {
        interview.minutes * 60 - self.seconds_used(interview)
    }

    fn seconds_used(&self, interview: &Interview) -> u32 {
        let elapsed = self.clock.now.duration_since(interview.started).as_secs();
        elapsed.clamp(0, i64::from(interview.minutes) * 60) as u32
    }

    /// One that was left to run out is dated by its clock, however much later that is noticed.
    fn close_question(
        &self,
        books: &mut Books,
        interview: &mut Interview,
        index: usize,
        missed_target: bool,
    ) -> Result<()> {
        let used = self.seconds_used(interview);
        let seconds =
            used.saturating_sub(interview.questions.iter().filter_map(|it| it.seconds).sum());
        interview.questions[index].seconds = Some(seconds);
        let InterviewQuestion { kata, solved, submissions, approach, complexity, file, .. } =
            interview.questions[index].clone();
        let ended: Timestamp = interview.started + SignedDuration::from_secs(used.into());
        let day = self.clock.day_of(ended);
        if let Some((file, content)) =
            file.and_then(|file| Some((file.clone(), fs::read(file).ok()?)))
        {
            self.archive_once(&books.lock, &kata, &file, &content)?;
            fs::remove_file(file)?;
        }
        let evidence = Evidence {
            seconds: Some(seconds),
            gave_up: !solved,
            missed_target,
            ..books.take_evidence(&kata)
        };
        let (grade, _) = evidence.grade(self.par_if_timed(books, &kata, day));
        if books.history.practised_on(&kata, day).is_none() {
            let (kind, language) = (ReviewKind::Mock, Some(interview.language.clone()));
            self.record(
                books,
                &kata,
                Entry { kind, language, evidence, ..Entry::new(day, ended, grade) },
                None,
            );
        }
        books.note_finished(&kata);
        let (position, minutes) = (index as u32 + 1, interview.minutes);
        let row =
            MockResult { position, minutes, solved, seconds, submissions, approach, complexity };
        self.amend(books, |history| history.mocks.add_at(&kata, interview.started, row));
        Ok(())
    }
}
