//! `kata check`: which file, which kata, and the verdict.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use serde::Serialize;

use super::{Context, Status, arguments, folder, practice, watch};
use crate::catalog::{Catalog, Kata, placement};
use crate::judge::complexity::{self, Growth};
use crate::judge::{self, Cases, Options, Report};
use crate::lang::{self, Language, Source};
use crate::store::Attempt;
use crate::ui::terminal::print_json;
use crate::ui::{self, note};
use crate::value::input_text;

#[derive(clap::Args, Default)]
#[command(
    after_help = "Examples:\n  kata check\n  kata check stone4 stone4.py\n  kata check stone4 --input '[7]'\n  kata check ~/leetcode"
)]
pub struct Args {
    /// A kata and perhaps its file; or files and folders, whose katas are worked out
    /// [default: the open attempt]
    #[arg(value_name = "KATA [FILE] | FILE|DIR")]
    targets: Vec<PathBuf>,
    /// The language, if the extension does not say
    #[arg(long)]
    lang: Option<String>,
    /// Picks the random cases
    #[arg(long, default_value_t = judge::DEFAULT_SEED)]
    seed: u64,
    /// Run only this input, written as the list of its arguments
    #[arg(long, value_name = "ARGUMENTS", conflicts_with = "thorough")]
    input: Option<String>,
    /// Go on with further cases for 10 seconds
    #[arg(long)]
    thorough: bool,
    /// Also measure how the time grows with the input
    #[arg(long)]
    complexity: bool,
    /// In C++, add the address and undefined-behaviour sanitizers
    #[arg(long)]
    sanitize: bool,
    /// Leave the schedule and the open attempt untouched
    #[arg(long)]
    no_record: bool,
    /// Check again on every save
    #[arg(long)]
    watch: bool,
}

impl Args {
    fn language(&self) -> Result<Option<&'static dyn Language>> {
        self.lang.as_deref().map(lang::by_name).transpose()
    }

    fn options(&self) -> Result<Options> {
        let cases = match &self.input {
            Some(text) => Cases::Only(vec![arguments::parse_list(text)?]),
            None if self.thorough => Cases::Thorough,
            None => Cases::Usual,
        };
        Ok(Options { seed: self.seed, cases, sanitize: self.sanitize, ..Options::default() })
    }
}

pub fn run(context: &Context, args: &Args) -> Result<Status> {
    let catalog = context.catalog()?;
    let Some(first) = args.targets.first() else {
        let attempt = practice::latest_attempt(context)?.context(
            "no attempt is open; begin one with `kata start`, or name a kata and a file",
        )?;
        return check_or_watch(context, &catalog.find(&attempt.kata)?, &draft(attempt)?, args);
    };
    let name = first.to_string_lossy();
    let looks_like_path = name.contains(['/', '.']) || first.exists();
    let (kata, file) = match &args.targets[1..] {
        _ if looks_like_path && !catalog.knows(&name) => match &args.targets[..] {
            [file] if !file.is_dir() => (placed(&catalog, file, args)?, file.clone()),
            _ if args.input.is_some() || args.complexity || args.watch => {
                bail!("--input, --complexity and --watch take one file")
            }
            paths => {
                return folder::run(context, &catalog, paths, args.language()?, &args.options()?);
            }
        },
        [] => {
            let kata = catalog.find(&name)?;
            let file = match context.store().attempts()?.take(&kata.id) {
                Some(attempt) => draft(attempt)?,
                None => newest_here(&catalog, &kata, args.language()?)?,
            };
            note!("Checking {}", ui::terminal::harmless(&file.to_string_lossy()));
            (kata, file)
        }
        [file] => (catalog.find(&name)?, file.clone()),
        _ => bail!("give one file after the kata, or leave the kata out to judge several files"),
    };
    check_or_watch(context, &kata, &file, args)
}

fn draft(Attempt { kata, file, .. }: Attempt) -> Result<PathBuf> {
    ensure!(file.exists(), "{} is gone; `kata start {kata}` writes a new starter", file.display());
    Ok(file)
}

fn check_or_watch(context: &Context, kata: &Kata, file: &Path, args: &Args) -> Result<Status> {
    let check = || check_file(context, kata, file, args);
    if args.watch { watch::run(context, kata, file, check) } else { check() }
}

/// A check with no flags.
pub fn check_plainly(context: &Context, kata: &Kata, file: &Path) -> Result<Status> {
    check_file(context, kata, file, &Args { seed: judge::DEFAULT_SEED, ..Args::default() })
}

fn placed(catalog: &Catalog, file: &Path, args: &Args) -> Result<Kata> {
    let source = Source::read(file, args.language()?)?;
    match placement::Index::new(catalog).place(&std::path::absolute(file)?, &source.text) {
        Ok(summary) => summary.load(),
        Err(why) => bail!(
            "cannot tell the kata of {0}: {why}; name it, as in `kata check stone4 {0}`",
            source.name
        ),
    }
}

/// The newest source in the working folder that is named after the kata, or `solution`.
fn newest_here(catalog: &Catalog, kata: &Kata, language: Option<&dyn Language>) -> Result<PathBuf> {
    let is_candidate = |path: &PathBuf| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_named = stem.eq_ignore_ascii_case("solution")
            || catalog.lookup(&stem).is_some_and(|it| it.id == kata.id);
        is_named
            && lang::by_path(path)
                .is_some_and(|found| language.is_none_or(|wanted| wanted.name() == found.name()))
    };
    let paths = fs::read_dir(".")
        .context("cannot list this folder")?
        .flatten()
        .map(|entry| entry.file_name().into());
    let newest = paths
        .filter(is_candidate)
        .max_by_key(|path| fs::metadata(path).and_then(|it| it.modified()).ok());
    newest.with_context(|| {
        format!("there is no {0}.* or solution.* source here; begin one with `kata start {0}`, or name the file", kata.id)
    })
}

#[derive(Serialize)]
struct Document<'a> {
    #[serde(flatten)]
    report: &'a Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    complexity: Option<Growth>,
    review: serde_json::Value,
}

fn check_file(context: &Context, kata: &Kata, file: &Path, args: &Args) -> Result<Status> {
    let source = Source::read(file, args.language()?)?;
    let toolchains = context.toolchains()?;
    let options =
        Options { first_inputs: practice::failed_inputs(context, kata)?, ..args.options()? };
    let mut is_draft = false;
    if !args.no_record {
        // A damaged history is better reported before a verdict than after it.
        context.store().history()?;
        is_draft = context.store().attempts()?.of(&kata.id).is_some_and(|open| open.file == file);
    }
    let mut report = judge::judge(kata, &source, &toolchains, &options)?;
    set_replay(&mut report, Some(&source).filter(|_| !is_draft), &options);
    if !context.json {
        ui::verdict::show(&kata.spec, &report);
    }
    let recorded = match args.input {
        _ if args.no_record => Ok(None),
        Some(_) => practice::record_single_input(context, kata, &report).map(|()| None),
        None => practice::record(context, kata, file, &source, &report).map(Some),
    };
    let mut complexity = None;
    if args.complexity {
        complexity = complexity::measure(kata, &source, &toolchains, args.seed)?;
    }
    if context.json {
        let review = recorded.iter().flatten().next().map(practice::review_document);
        print_json(&Document { report: &report, complexity, review: review.into() })?;
    } else if let Some(growth) = &complexity {
        ui::growth::show(growth);
    }
    // Only now, so that a history that cannot be written does not cost the verdict too.
    recorded?;
    Ok(if report.failure.is_none() { Status::Success } else { Status::Failed })
}

/// An input longer than this is replayed by its seed.
const LONGEST_TYPED_INPUT: usize = 400;

/// The draft of an open attempt is found without being named.
pub fn set_replay(report: &mut Report, named: Option<&Source>, options: &Options) {
    let Some(failure) = &mut report.failure else { return };
    let mut words = vec!["kata".to_owned(), "check".to_owned(), report.kata.clone()];
    if let Some(Source { name, .. }) = named {
        words.push(if name.starts_with('-') { format!("./{name}") } else { name.clone() });
        if lang::by_path(Path::new(name)).is_none_or(|implied| implied.name() != report.language) {
            words.extend(["--lang".to_owned(), report.language.to_owned()]);
        }
    }
    words.extend(options.sanitize.then(|| "--sanitize".to_owned()));
    let is_given = matches!(options.cases, Cases::Only(_));
    match failure.input.as_deref().map(input_text) {
        None => {}
        Some(text)
            if is_given || text.len() <= LONGEST_TYPED_INPUT && !failure.needs_earlier_cases =>
        {
            words.extend(["--input".to_owned(), text]);
        }
        Some(_) => {
            words.extend(["--seed".to_owned(), report.seed.to_string(), "--no-record".to_owned()]);
            words.extend(matches!(options.cases, Cases::Thorough).then(|| "--thorough".to_owned()));
        }
    }
    failure.replay = shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
}
