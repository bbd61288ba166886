//! `kata show`, `kata solve` and `kata cases`.

use anyhow::Result;
use colored::Colorize;
use serde::Serialize;
use serde_json::json;

use super::start::USUAL_LANGUAGE;
use super::{Context, Status, arguments};
use crate::judge::{self, Cases, Options, Oracle, Question};
use crate::lang;
use crate::text::counted;
use crate::ui::terminal::{harmless, print_json, width, wrapped};
use crate::ui::values::shortened;
use crate::ui::{self, say};
use crate::value::Value;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata show 1510 --lang rust")]
pub struct ShowArgs {
    /// An id, a LeetCode number or a slug
    kata: String,
    /// The language of the signature
    #[arg(long)]
    lang: Option<String>,
}

pub fn show(context: &Context, args: &ShowArgs) -> Result<Status> {
    let kata = context.catalog()?.find(&args.kata)?;
    let spec = &kata.spec;
    let name = args.lang.clone().or(context.store().config()?.language);
    let language = lang::by_name(name.as_deref().unwrap_or(USUAL_LANGUAGE))?;
    if !context.json {
        ui::statement::show(&kata, Some(language))?;
        if !spec.related.is_empty() {
            say!(
                "\n{}",
                wrapped(&format!("{} ", "Related".bold()), &harmless(&spec.related.join(", ")))
            );
        }
        return Ok(Status::Success);
    }
    let example = |example: &crate::spec::Example| json!({"input": example.input(), "output": example.output, "note": example.note});
    print_json(&json!({
        "id": kata.id, "number": spec.number, "slug": spec.slug, "title": spec.title,
        "difficulty": spec.difficulty, "blocks": Vec::from_iter(&spec.block), "sets": spec.sets,
        "statement": kata.statement()?, "constraints": spec.constraints(),
        "examples": spec.examples.iter().map(example).collect::<Vec<_>>(),
        "complexity": spec.complexity, "par_minutes": spec.par_minutes, "related": spec.related,
        "language": language.name(), "starter": language.starter(&spec.signature),
    }))?;
    Ok(Status::Success)
}

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kata solve stone4 7\n  kata solve coin-change '[1,2,5]' 11")]
pub struct SolveArgs {
    /// An id, a LeetCode number or a slug
    kata: String,
    /// One value for each parameter
    #[arg(allow_negative_numbers = true)]
    arguments: Vec<String>,
}

pub fn solve(context: &Context, args: &SolveArgs) -> Result<Status> {
    let kata = context.catalog()?.find(&args.kata)?;
    let cases = Cases::Only(vec![arguments::parse(&kata, &args.arguments)?]);
    let toolchains = context.toolchains()?;
    let questions = judge::questions(
        &Oracle::new(&kata, &toolchains),
        &Options { cases, ..Options::default() },
    )?;
    say!("{}", questions[0].expected);
    Ok(Status::Success)
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata cases stone4 --seed 7")]
pub struct CasesArgs {
    /// An id, a LeetCode number or a slug
    kata: String,
    /// Picks the random cases
    #[arg(long, default_value_t = judge::DEFAULT_SEED)]
    seed: u64,
}

#[derive(Serialize)]
struct Listed<'a> {
    name: &'a str,
    input: &'a [Value],
    expected: &'a Value,
    reason: Option<&'a str>,
}

#[derive(Serialize)]
struct Listing<'a> {
    kata: &'a str,
    seed: u64,
    cases: Vec<Listed<'a>>,
}

pub fn cases(context: &Context, args: &CasesArgs) -> Result<Status> {
    let kata = context.catalog()?.find(&args.kata)?;
    let toolchains = context.toolchains()?;
    let options = Options { seed: args.seed, ..Options::default() };
    let questions = judge::questions(&Oracle::new(&kata, &toolchains), &options)?;
    let listed = questions.iter().map(|Question { case, expected }| {
        let reason = case.edge.map(|index| kata.spec.edges[index].why.as_str());
        Listed { name: &case.name, input: &case.input, expected, reason }
    });
    if context.json {
        print_json(&Listing { kata: &kata.id, seed: args.seed, cases: listed.collect() })?;
        return Ok(Status::Success);
    }
    for Listed { name, input, expected, reason } in listed {
        let room = width() - 16;
        let input = shortened(&Value::List(input.to_vec()), room * 3 / 5);
        say!(
            "{}",
            harmless(&format!("{name:<12} {input} → {}", shortened(expected, room * 2 / 5)))
        );
        if let Some(reason) = reason {
            say!("{}", wrapped(&" ".repeat(13), &harmless(reason)).dimmed());
        }
    }
    say!("{} (seed {})", counted(questions.len(), "case"), args.seed);
    Ok(Status::Success)
}
