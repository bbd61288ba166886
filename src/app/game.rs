//! The game lab: a game's pattern, a guess at it, a sum of its heaps, and a duel.

use anyhow::ensure;
use serde::Serialize;

use super::{App, Kind, Result};
use crate::error::Classify;
use crate::game::duel::{Duel, Side};
use crate::game::guess::{Finding, Guess};
use crate::game::period::Periods;
use crate::game::sum::{Position, Turn};
use crate::game::{Game, MAX_LISTED_HEAP, Nimber, words};
use crate::text::grouped;

/// Where lists and counts end unless the user says.
const DEFAULT_UPTO: u64 = 100;

/// Each as the user wrote it.
#[derive(Default)]
pub struct GameRequest {
    pub rules: String,
    pub upto: Option<String>,
    pub guess: Option<String>,
    pub heaps: Option<String>,
}

#[derive(Serialize)]
pub struct LosingCount {
    pub losing_count: u64,
    #[serde(skip)]
    pub upto: u64,
}

/// The answers to a request. The pattern can take seconds, so it is sought only when asked for.
#[derive(Serialize)]
pub struct Analysis {
    #[serde(flatten)]
    pub pattern: Option<Pattern>,
    pub counterexample: Option<u64>,
    #[serde(rename = "guess")]
    pub finding: Option<Finding>,
    pub nim_sum: Option<Nimber>,
    pub winning_moves: Vec<MoveMade>,
    #[serde(skip)]
    pub game: Game,
    #[serde(skip)]
    pub upto: Option<u64>,
    #[serde(skip)]
    pub guess: Option<Guess>,
    #[serde(skip)]
    pub sum: Option<(Position, Vec<Turn>)>,
}

#[derive(Serialize)]
pub struct Pattern {
    rules: String,
    grundy: Vec<Nimber>,
    losing: Vec<u64>,
    losing_count: usize,
    period: Option<u64>,
    preperiod: Option<u64>,
    outcome_period: Option<u64>,
    outcome_preperiod: Option<u64>,
    searched_upto: u64,
}

#[derive(Serialize)]
pub struct MoveMade {
    index: usize,
    heap: u64,
    take: u64,
    leaves: Vec<u64>,
}

#[derive(Serialize)]
pub struct DuelReport {
    winner: Option<Side>,
    heaps: Vec<u64>,
    moves: Vec<DuelMove>,
    slip: Option<DuelSlip>,
}

#[derive(Serialize)]
struct DuelMove {
    by: Side,
    #[serde(rename = "move")]
    made: MoveMade,
}

#[derive(Serialize)]
struct DuelSlip {
    number: usize,
    played: MoveMade,
    better: MoveMade,
}

impl GameRequest {
    fn game_and_limit(&self) -> anyhow::Result<(Game, Option<u64>)> {
        let game = Game::new(self.rules.parse()?);
        let upto = self.upto.as_ref().map(|text| words::number(&text.replace(',', ""), "heap"));
        Ok((game, upto.transpose()?))
    }
}

impl MoveMade {
    fn new(position: &Position, Turn { index, step }: Turn) -> Self {
        Self { index, heap: position.heaps[index], take: step.take, leaves: step.leaves() }
    }
}

impl DuelReport {
    pub fn of(duel: &Duel) -> Self {
        let moves = (duel.history.iter()).map(|played| DuelMove {
            by: played.side,
            made: MoveMade::new(&played.before, played.turn),
        });
        let slip = duel.slip().map(|slip| {
            let made = |turn| MoveMade::new(&slip.played.before, turn);
            DuelSlip {
                number: slip.number,
                played: made(slip.played.turn),
                better: made(slip.better),
            }
        });
        Self {
            winner: duel.winner(),
            heaps: duel.position.heaps.clone(),
            moves: moves.collect(),
            slip,
        }
    }
}

/// A game fails only on what the user asked of it.
fn on_request<T>(work: impl FnOnce() -> anyhow::Result<T>) -> Result<T> {
    work().or_kind(Kind::InvalidInput)
}

impl App {
    pub fn count_losing(&self, request: &GameRequest) -> Result<LosingCount> {
        on_request(|| {
            let (mut game, upto) = request.game_and_limit()?;
            let upto = upto.unwrap_or(DEFAULT_UPTO);
            let losing_count =
                self.metered("Counting", |advance| game.count_losing(upto, advance))?;
            Ok(LosingCount { losing_count, upto })
        })
    }

    pub fn analyse(&self, request: &GameRequest) -> Result<Analysis> {
        on_request(|| {
            let (mut game, upto) = request.game_and_limit()?;
            ensure!(
                upto.is_none_or(|upto| upto <= MAX_LISTED_HEAP),
                "--upto is past the limit of {} for a list of heaps; give less, or add --count",
                grouped(MAX_LISTED_HEAP)
            );
            let guess: Option<Guess> = request.guess.as_deref().map(str::parse).transpose()?;
            let position = request.heaps.as_deref().map(Position::parse).transpose()?;
            if let Some(position) = &position {
                self.metered("Valuing heaps", |advance| position.cover(&mut game, advance))?;
            }
            let finding = self.metered("Testing the guess", |advance| {
                guess.as_ref().map(|guess| guess.test(&mut game, upto, advance)).transpose()
            })?;
            let sum = position.map(|it| (it.clone(), Vec::from_iter(it.winning_turns(&game))));
            let winning_moves = sum.iter().flat_map(|(position, winning)| {
                winning.iter().map(|&turn| MoveMade::new(position, turn))
            });
            Ok(Analysis {
                pattern: None,
                counterexample: finding
                    .as_ref()
                    .and_then(|it| Some(it.counterexamples.first()?.heap)),
                finding,
                nim_sum: sum.as_ref().map(|(position, _)| position.nim_sum(&game)),
                winning_moves: winning_moves.collect(),
                game,
                upto,
                guess,
                sum,
            })
        })
    }

    pub fn periods(&self, game: &mut Game) -> Periods {
        self.metered("Seeking a period", |advance| game.periods(advance))
    }

    /// The values of the heaps up to a last one, which the game covers from then on.
    pub fn pattern(&self, game: &mut Game, periods: Periods, upto: Option<u64>) -> Result<Pattern> {
        let upto = upto.unwrap_or(DEFAULT_UPTO);
        on_request(|| self.metered("Valuing heaps", |advance| game.cover(upto, advance)))?;
        let losing: Vec<u64> = (0..=upto).filter(|&heap| game.loses(heap)).collect();
        Ok(Pattern {
            rules: game.rules().to_string(),
            grundy: (0..=upto).map(|heap| game.value(heap)).collect(),
            losing_count: losing.len(),
            losing,
            period: periods.grundy.map(|period| period.length),
            preperiod: periods.grundy.map(|period| period.start),
            outcome_period: periods.outcome.map(|period| period.length),
            outcome_preperiod: periods.outcome.map(|period| period.start),
            searched_upto: periods.searched_upto.max(upto),
        })
    }

    pub fn duel(&self, rules: &str, heaps: &str, first: Side) -> Result<Duel> {
        on_request(|| {
            let (mut game, position) = (Game::new(rules.parse()?), Position::parse(heaps)?);
            self.metered("Valuing heaps", |advance| position.cover(&mut game, advance))?;
            Ok(Duel::new(game, position, first))
        })
    }
}
