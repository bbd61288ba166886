//! Looking at katas: the list, a statement, an answer, the cases.

use serde::Serialize;

use super::{App, Kind, Progress, Result, USUAL_LANGUAGE, arguments, guarded};
use crate::catalog::{Catalog, Kata, Summary, blocks};
use crate::error::Classify;
use crate::judge::{self, Cases, Options, Oracle, Question};
use crate::lang::{self, Language};
use crate::spec::Difficulty;
use crate::trainer::{State, is_in_set};
use crate::value::{Input, Value};

#[derive(Default)]
pub struct ListRequest {
    /// Words that the title, id or number must all have.
    pub words: Vec<String>,
    pub block: Option<String>,
    pub set: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub state: Option<State>,
}

#[derive(Serialize)]
pub struct Listing {
    pub katas: Vec<Heading>,
}

/// What a kata is called, and where it belongs.
#[derive(Serialize)]
pub struct Heading {
    pub id: String,
    pub number: Option<u32>,
    pub slug: Option<String>,
    pub title: String,
    pub difficulty: Difficulty,
    pub blocks: Vec<String>,
    pub sets: Vec<String>,
}

#[derive(Serialize)]
pub struct Statement {
    #[serde(flatten)]
    pub heading: Heading,
    /// In Markdown.
    pub statement: String,
    pub constraints: Vec<String>,
    pub examples: Vec<WorkedExample>,
    pub complexity: String,
    pub par_minutes: u32,
    pub related: Vec<String>,
    pub language: &'static str,
    pub starter: String,
    /// The starter without its imports and node types.
    #[serde(skip)]
    pub declaration: String,
    #[serde(skip)]
    pub kata: Kata,
}

#[derive(Serialize)]
pub struct WorkedExample {
    pub input: Input,
    pub output: Value,
    pub note: Option<String>,
}

#[derive(Serialize)]
pub struct CaseList {
    pub kata: String,
    pub seed: u64,
    pub cases: Vec<AnsweredCase>,
}

#[derive(Serialize)]
pub struct AnsweredCase {
    pub name: String,
    pub input: Input,
    pub expected: Value,
    pub reason: Option<String>,
}

impl Heading {
    pub(super) fn of(kata: &Summary) -> Self {
        let Summary { id, number, slug, title, difficulty, block, sets, .. } = kata.clone();
        Self { id, number, slug, title, difficulty, blocks: Vec::from_iter(block), sets }
    }
}

impl Statement {
    pub(super) fn of(kata: Kata, language: &dyn Language) -> Result<Self> {
        let spec = &kata.spec;
        let examples = spec.examples.iter().map(|example| WorkedExample {
            input: example.input(),
            output: example.output.clone(),
            note: example.note.clone(),
        });
        Ok(Self {
            heading: Heading::of(&Summary::of(&kata)),
            statement: kata.statement()?,
            constraints: spec.constraints(),
            examples: examples.collect(),
            complexity: spec.complexity.clone(),
            par_minutes: spec.par_minutes,
            related: spec.related.clone(),
            language: language.name(),
            starter: language.starter(&spec.signature),
            declaration: language.declaration(&spec.signature),
            kata,
        })
    }
}

impl App {
    /// The history is read only for a state, so that a plain list stays instant.
    pub fn list(&self, request: &ListRequest) -> Result<Listing> {
        let catalog = self.catalog();
        for (id, mistake) in &catalog.broken {
            (self.progress)(Progress::Warning(&format!("your kata {id} is left out: {mistake}")));
        }
        let mut katas = matching(&catalog, request)?;
        if let Some(state) = request.state {
            let trainer = self.trainer()?;
            let overview = trainer.overview()?;
            katas.retain(|kata| overview.of(&kata.id).is_some_and(|it| it.state == state));
        }
        Ok(Listing { katas: katas.into_iter().map(Heading::of).collect() })
    }

    /// Without a language, the user's own.
    pub fn show(&self, kata: &str, language: Option<&str>) -> Result<Statement> {
        let kata = self.catalog().find(kata)?;
        let saved = self.store().config()?.language;
        Statement::of(kata, lang::by_name(language.or(saved.as_deref()).unwrap_or(USUAL_LANGUAGE))?)
    }

    /// The reference's answer, for one word an argument.
    pub fn solve(&self, kata: &str, words: &[String]) -> Result<Value> {
        let kata = self.catalog().find(kata)?;
        let cases = Cases::Only(vec![arguments::parse(&kata, words).or_kind(Kind::InvalidInput)?]);
        Ok(self.answered(&kata, &Options { cases, ..Options::default() })?.remove(0).expected)
    }

    pub fn cases(&self, kata: &str, seed: u64) -> Result<CaseList> {
        let kata = self.catalog().find(kata)?;
        let cases = self.answered(&kata, &Options { seed, ..Options::default() })?;
        Ok(CaseList { kata: kata.id, seed, cases })
    }

    fn answered(&self, kata: &Kata, options: &Options) -> Result<Vec<AnsweredCase>> {
        let toolchains = self.toolchains()?;
        let questions =
            guarded(|| Ok(judge::questions(&Oracle::new(kata, &toolchains), options)?))?;
        let answered = |Question { case, expected }| {
            let reason = case.edge.map(|index| kata.spec.edges[index].why.clone());
            AnsweredCase { name: case.name, input: case.input, expected, reason }
        };
        Ok(questions.into_iter().map(answered).collect())
    }
}

fn matching<'a>(catalog: &'a Catalog, request: &ListRequest) -> Result<Vec<&'a Summary>> {
    let mut katas: Vec<&Summary> = catalog.summaries().iter().collect();
    if let Some(name) = &request.block {
        let block = blocks::resolve(name, catalog.summaries())?;
        katas.retain(|kata| kata.block.as_ref() == Some(&block));
    }
    if let Some(set) = &request.set {
        catalog.set(set)?;
        katas.retain(|kata| is_in_set(kata, Some(set)));
    }
    katas.retain(|kata| request.difficulty.is_none_or(|difficulty| kata.difficulty == difficulty));
    for word in request.words.join(" ").to_lowercase().split_whitespace() {
        katas.retain(|kata| {
            kata.title.to_lowercase().contains(word)
                || kata.id.contains(word)
                || kata.number.is_some_and(|number| word.parse() == Ok(number))
        });
    }
    Ok(katas)
}
