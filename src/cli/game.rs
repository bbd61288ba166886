//! `kata game`: a game's pattern, a guess at it, or a sum of its heaps.

use anyhow::{Result, ensure};
use serde::Serialize;
use serde_json::json;

use super::{Context, Status};
use crate::game::guess::{Finding, Guess};
use crate::game::sum::{Position, Turn};
use crate::game::{Game, MAX_LISTED_HEAP, Nimber, words};
use crate::text::grouped;
use crate::ui::game::picture::Picture;
use crate::ui::game::{analysis, metered};
use crate::ui::say;
use crate::ui::terminal::print_json;

/// Where JSON lists and counts end unless the user says.
const DEFAULT_UPTO: u64 = 100;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata game 1,3,4
  kata game 1,3,4 --guess '2 mod 4'
  kata game 0.77 --heaps 5,7,9
  kata game squares --upto 10000000 --count")]
pub struct Args {
    /// A move set (1,3,4), squares, divisors, primes, fibonacci, or an octal code (0.77)
    #[arg(allow_hyphen_values = true)]
    rules: String,
    /// The rest of a move set that the shell has split, as it does `{1,3,4}` and `1, 3, 4`
    #[arg(hide = true, allow_negative_numbers = true)]
    more_moves: Vec<String>,
    /// The last heap to show or count
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    upto: Option<String>,
    /// Only count the losing heaps, which allows a far larger N
    #[arg(long, conflicts_with_all = ["guess", "heaps"])]
    count: bool,
    /// Test a guess at the losing heaps, such as '0,2 mod 7'; exit 1 if it is wrong
    #[arg(long, allow_hyphen_values = true)]
    guess: Option<String>,
    /// Give the nim-sum and the winning moves of several heaps, such as 5,7,9
    #[arg(long, allow_hyphen_values = true)]
    heaps: Option<String>,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let mut game = Game::new(format!("{} {}", args.rules, args.more_moves.join(" ")).parse()?);
    let upto = args.upto.map(|text| words::number(&text.replace(',', ""), "heap")).transpose()?;
    if args.count {
        return count(context, &mut game, upto.unwrap_or(DEFAULT_UPTO));
    }
    ensure!(
        upto.is_none_or(|upto| upto <= MAX_LISTED_HEAP),
        "--upto is past the limit of {} for a list of heaps; give less, or add --count",
        grouped(MAX_LISTED_HEAP)
    );
    let guess: Option<Guess> = args.guess.map(|text| text.parse()).transpose()?;
    let position = args.heaps.map(|text| Position::parse(&text)).transpose()?;

    let mut winning: Vec<Turn> = Vec::new();
    if let Some(position) = &position {
        metered("Valuing heaps", |progress| position.cover(&mut game, progress))?;
        winning.extend(position.winning_turns(&game));
    }
    let finding = metered("Testing the guess", |progress| {
        guess.as_ref().map(|guess| guess.test(&mut game, upto, progress)).transpose()
    })?;

    if context.json {
        let upto = upto.unwrap_or(DEFAULT_UPTO);
        let sum = position.as_ref().map(|position| (position, winning.as_slice()));
        print_document(&mut game, upto, finding.as_ref(), sum)?;
    } else if guess.is_none() && position.is_none() {
        show_pattern(&mut game, upto)?;
    } else {
        analysis::rules(game.rules());
        if let Some((guess, finding)) = guess.as_ref().zip(finding.as_ref()) {
            say!();
            analysis::guess(guess, finding);
        }
        if let Some(position) = &position {
            say!();
            analysis::sum(&game, position, &winning);
        }
    }
    let refuted = finding.is_some_and(|finding| !finding.counterexamples.is_empty());
    Ok(if refuted { Status::Failed } else { Status::Success })
}

fn count(context: &Context, game: &mut Game, upto: u64) -> Result<Status> {
    let losing = metered("Counting", |progress| game.count_losing(upto, progress))?;
    if context.json {
        print_json(&json!({"losing_count": losing}))?;
    } else {
        analysis::count(losing, upto);
    }
    Ok(Status::Success)
}

fn show_pattern(game: &mut Game, upto: Option<u64>) -> Result<()> {
    let periods = metered("Seeking a period", |progress| game.periods(progress));
    let picture = Picture::plan(periods, upto);
    metered("Valuing heaps", |progress| game.cover(picture.upto, progress))?;
    analysis::rules(game.rules());
    say!();
    picture.draw(game);
    say!();
    analysis::pattern(game, periods, picture.upto);
    Ok(())
}

#[derive(Serialize)]
struct Document<'a> {
    rules: String,
    grundy: Vec<Nimber>,
    losing: &'a [u64],
    losing_count: usize,
    period: Option<u64>,
    preperiod: Option<u64>,
    outcome_period: Option<u64>,
    outcome_preperiod: Option<u64>,
    searched_upto: u64,
    counterexample: Option<u64>,
    guess: Option<&'a Finding>,
    nim_sum: Option<Nimber>,
    winning_moves: Vec<TurnDocument>,
}

#[derive(Serialize)]
pub struct TurnDocument {
    index: usize,
    heap: u64,
    take: u64,
    leaves: Vec<u64>,
}

impl TurnDocument {
    pub fn new(position: &Position, Turn { index, step }: Turn) -> Self {
        Self { index, heap: position.heaps[index], take: step.take, leaves: step.leaves() }
    }
}

fn print_document(
    game: &mut Game,
    upto: u64,
    finding: Option<&Finding>,
    sum: Option<(&Position, &[Turn])>,
) -> Result<()> {
    let periods = metered("Seeking a period", |progress| game.periods(progress));
    metered("Valuing heaps", |progress| game.cover(upto, progress))?;
    let losing: Vec<u64> = (0..=upto).filter(|&heap| game.loses(heap)).collect();
    let winning_moves = sum.map(|(position, winning)| {
        winning.iter().map(|&turn| TurnDocument::new(position, turn)).collect()
    });
    print_json(&Document {
        rules: game.rules().to_string(),
        grundy: (0..=upto).map(|heap| game.value(heap)).collect(),
        losing: &losing,
        losing_count: losing.len(),
        period: periods.grundy.map(|period| period.length),
        preperiod: periods.grundy.map(|period| period.start),
        outcome_period: periods.outcome.map(|period| period.length),
        outcome_preperiod: periods.outcome.map(|period| period.start),
        searched_upto: periods.searched_upto.max(upto),
        counterexample: finding.and_then(|f| f.counterexamples.first()).map(|found| found.heap),
        guess: finding,
        nim_sum: sum.map(|(position, _)| position.nim_sum(game)),
        winning_moves: winning_moves.unwrap_or_default(),
    })
}
