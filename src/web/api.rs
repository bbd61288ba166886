//! The routes under /api/. Where a command does the same, the answer is that command's document.

use axum::http::Method;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::requests::*;
use super::route::{Route, Visit};
use crate::app::attempt::StartRequest;
use crate::app::catalogue::ListRequest;
use crate::app::check::{CheckOptions, Solution};
use crate::app::game::GameRequest;
use crate::app::import::{ImportRequest, Origin};
use crate::app::mock::MockStep;
use crate::app::plan::PlanRequest;
use crate::app::solution::RevealRequest;
use crate::app::{Result, quiz};
use crate::catalog::blocks::AREAS;
use crate::import::FILE_BYTES;
use crate::lang;

/// What the page needs before it can show anything.
#[derive(Serialize, JsonSchema)]
struct Session {
    /// A token that outlives a restart of the server.
    key: String,
    version: &'static str,
    languages: Vec<LanguageName>,
    areas: &'static [&'static str],
}

#[derive(Serialize, JsonSchema)]
struct LanguageName {
    name: &'static str,
    title: &'static str,
}

#[derive(Serialize, JsonSchema)]
struct SetSize {
    name: String,
    size: usize,
}

fn get<Q, A>(name: &'static str, work: fn(&Visit, Q) -> Result<A>) -> Route
where
    Q: DeserializeOwned + JsonSchema + 'static,
    A: Serialize + JsonSchema + 'static,
{
    Route::new(Method::GET, name, work)
}

fn post<Q, A>(name: &'static str, work: fn(&Visit, Q) -> Result<A>) -> Route
where
    Q: DeserializeOwned + JsonSchema + 'static,
    A: Serialize + JsonSchema + 'static,
{
    Route::new(Method::POST, name, work)
}

pub fn routes() -> Vec<Route> {
    [catalogue(), attempts(), judging(), schedule(), settings(), games()]
        .into_iter()
        .flatten()
        .collect()
}

fn catalogue() -> Vec<Route> {
    vec![
        get("session", |visit, Nothing {}| {
            let named =
                |it: &&dyn lang::Language| LanguageName { name: it.name(), title: it.title() };
            Ok(Session {
                key: visit.shared.key.clone(),
                version: env!("CARGO_PKG_VERSION"),
                languages: lang::ALL.iter().map(named).collect(),
                areas: &AREAS,
            })
        }),
        get("sets", |visit, Nothing {}| {
            Ok(Vec::from_iter(
                visit.app.sets().into_iter().map(|(name, size)| SetSize { name, size }),
            ))
        }),
        get("list", |visit, ToList { words, block, topic, set, difficulty, state }| {
            let words = Vec::from_iter(words);
            visit.app.list(&ListRequest { words, block, topic, set, difficulty, state })
        }),
        get("show", |visit, InLanguage { kata, lang }| visit.app.show(&kata, lang.as_deref())),
        get("blocks", |visit, Nothing {}| visit.app.blocks()),
        post("lesson", |visit, ToLearn { block, lang }| visit.app.lesson(&block, lang.as_deref())),
        post("drill", |visit, ToLearn { block, lang }| visit.app.drill(&block, lang.as_deref())),
    ]
}

fn attempts() -> Vec<Route> {
    vec![
        post("start", |visit, InLanguage { kata, lang: language }| {
            let started = visit.app.start(&StartRequest {
                kata: Some(kata),
                language,
                with_statement: false,
            })?;
            visit.warm_up(&started.file);
            Ok(started)
        }),
        post("pause", |visit, OfKata { kata }| visit.app.pause(&kata)),
        get("desk", |visit, OfKata { kata }| visit.app.desk(&kata)),
        get("draft", |visit, OfAnyKata { kata }| visit.app.draft(kata.as_deref())),
        post("draft", |visit, ToSave { kata, revision, text }| {
            let draft = visit.app.save_draft(kata.as_deref(), &revision, &text)?;
            draft.iter().for_each(|draft| visit.warm_up(&draft.file));
            Ok(draft)
        }),
        post("keep-aside", |visit, ToKeepAside { kata, text }| {
            visit.app.keep_aside(kata.as_deref(), &text)
        }),
        post("past-attempt", |visit, ToReadPast { kata, index }| {
            visit.app.past_attempt(&kata, index)
        }),
        post("hint", |visit, OfAnyKata { kata }| visit.app.hint(kata.as_deref())),
        post("explain", |visit, OfKata { kata }| visit.app.explain(&kata)),
        post("reveal", |visit, ToReveal { kata, lang: language, diff }| {
            visit.app.reveal(&RevealRequest { kata: Some(kata), language, diff })
        }),
        post("give-up", |visit, OfAnyKata { kata }| visit.app.give_up(kata.as_deref())),
        post("discard", |visit, OfAnyKata { kata }| visit.app.discard(kata.as_deref())),
    ]
}

fn on_draft<A>(
    visit: &Visit,
    ToRun { kata, inputs }: ToRun,
    work: impl FnOnce(&Solution, &CheckOptions) -> Result<A>,
) -> Result<A> {
    let draft = visit.app.drafted(Some(&kata))?;
    let result = work(&draft, &CheckOptions { inputs, ..CheckOptions::default() });
    visit.warm_up(&draft.file);
    result
}

fn judging() -> Vec<Route> {
    vec![
        post("check", |visit, asked| {
            on_draft(visit, asked, |it, how| visit.app.check(it, how, |_, _| {}))
        }),
        post("run", |visit, asked| on_draft(visit, asked, |it, how| visit.app.run(it, how, false))),
        post("trace", |visit, asked| on_draft(visit, asked, |it, how| visit.app.trace(it, how))),
    ]
}

fn schedule() -> Vec<Route> {
    vec![
        get("today", |visit, Nothing {}| visit.app.today()),
        get("due", |visit, ToListDue { all }| visit.app.due(all)),
        get("plan", |visit, Nothing {}| visit.app.plan(&PlanRequest::default())),
        post("plan", |visit, request: PlanRequest| visit.app.plan(&request)),
        get("stats", |visit, OfSet { set }| visit.app.stats(set.as_deref())),
        get("history", |visit, OfKata { kata }| visit.app.kata_stats(&kata)),
        post("grade", |visit, ToGrade { kata, grade }| visit.app.grade(&kata, grade)),
        post("undo", |visit, Nothing {}| visit.app.undo()),
        post("redo", |visit, Nothing {}| visit.app.redo()),
        get("note", |visit, OfKata { kata }| visit.app.note(&kata, None)),
        post("note", |visit, ToNote { kata, text }| visit.app.note(&kata, Some(&text))),
        post("suspend", |visit, ToSuspend { kata, suspended }| {
            visit.app.suspend(&[kata], suspended)
        }),
        get("card", |visit, OfAnyKata { kata }| visit.app.card(kata.as_deref())),
        post("turn-card", |visit, OfKata { kata }| visit.app.turn_card(&kata)),
        post("grade-card", |visit, ToGradeCard { kata, grade, seconds }| {
            visit.app.grade_card(&kata, grade, seconds)
        }),
        get("quiz", |visit, ToQuiz { count, set }| {
            visit.app.quiz(count.unwrap_or(quiz::USUAL_COUNT).into(), set.as_deref())
        }),
        get("mock", |visit, Nothing {}| {
            visit.app.is_in_interview()?.then(|| visit.app.mock(&MockStep::Look)).transpose()
        }),
        post("mock", |visit, step: MockStep| visit.app.mock(&step)),
    ]
}

fn settings() -> Vec<Route> {
    vec![
        get("config", |visit, Nothing {}| visit.app.settings()),
        post("config", |visit, ToConfigure { key, value }| {
            visit.app.configure(key.key(), value.as_deref())
        }),
        post("doctor", |visit, Nothing {}| visit.app.doctor()),
        post("import", |visit, ToImport { name, text, dry_run, date_order }| {
            let origin = Origin::Text { name, text };
            visit.app.import(&ImportRequest {
                origin,
                dry_run,
                date_order,
                check: false,
                assume_solved: false,
            })
        })
        .up_to(FILE_BYTES),
    ]
}

fn games() -> Vec<Route> {
    vec![
        get("game", |visit, request: GameRequest| visit.app.analyse_in_full(&request)),
        get("game-table", |visit, ToTabulate { rules, heap, grundy }| {
            visit.app.tabulate(&rules, heap, grundy)
        }),
        post("play", |visit, ToPlay { rules, heaps, first, moves }| {
            visit.app.replay_duel(&rules, &heaps, first, &moves)
        }),
    ]
}
