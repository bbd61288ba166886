//! The game lab: a game's pattern, a guess at it, a sum of its heaps, and a duel.

use anyhow::ensure;
use schemars::JsonSchema;
use serde::Serialize;

use super::{App, Kind, Result};
use crate::error::{Classify, refuse};
use crate::game::duel::{Duel, Side};
use crate::game::explain::{Explanation, Puzzle};
use crate::game::guess::{Finding, Guess, rule};
use crate::game::period::Periods;
use crate::game::sum::{Position, Turn, label};
use crate::game::{Game, MAX_LISTED_HEAP, Nimber, words};
use crate::text::grouped;

/// Where lists and counts end unless the user says.
const DEFAULT_UPTO: u64 = 100;
/// The largest heap of a table or a board that is drawn whole.
const MOST_DRAWN: u64 = 40;
const MOST_HEAPS_DRAWN: usize = 8;

/// Each as the user wrote it.
#[derive(Default, serde::Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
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
#[derive(Serialize, JsonSchema)]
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

#[derive(Serialize, JsonSchema)]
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
    description: String,
    /// Which heaps lose, in words, if a period proves it.
    rule: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct MoveMade {
    index: usize,
    heap: u64,
    take: u64,
    leaves: Vec<u64>,
}

#[derive(Serialize, JsonSchema)]
pub struct DuelReport {
    winner: Option<Side>,
    heaps: Vec<u64>,
    moves: Vec<DuelMove>,
    slip: Option<DuelSlip>,
}

/// A duel that awaits the player's move, or is over.
#[derive(Serialize, JsonSchema)]
pub struct Board {
    #[serde(flatten)]
    report: DuelReport,
    choices: Vec<Choice>,
}

#[derive(Serialize, JsonSchema)]
struct Choice {
    /// As `kata play` reads it.
    typed: String,
    #[serde(flatten)]
    made: MoveMade,
}

#[derive(Serialize, JsonSchema)]
struct DuelMove {
    by: Side,
    #[serde(rename = "move")]
    made: MoveMade,
}

#[derive(Serialize, JsonSchema)]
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

    /// With the pattern.
    pub fn analyse_in_full(&self, request: &GameRequest) -> Result<Analysis> {
        let mut answers = self.analyse(request)?;
        let periods = self.periods(&mut answers.game);
        answers.pattern = Some(self.pattern(&mut answers.game, periods, answers.upto)?);
        Ok(answers)
    }

    /// A game's table up to a heap, step by step: of Grundy values, or of who wins.
    pub fn tabulate(&self, rules: &str, heap: u64, grundy: bool) -> Result<Explanation> {
        on_request(|| {
            ensure!(heap <= MOST_DRAWN, "a table is drawn up to heap {MOST_DRAWN}; give less");
            let rules = rules.parse()?;
            match grundy {
                true => Puzzle::Grundy { rules, heap }.explain(),
                false => Puzzle::WinOrLose { rules, heap }.explain(),
            }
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
            description: game.rules().description(),
            rule: periods.outcome.map(|period| rule(game, period)),
        })
    }

    pub fn duel(&self, rules: &str, heaps: &str, first: Side) -> Result<Duel> {
        on_request(|| {
            let (mut game, position) = (Game::new(rules.parse()?), Position::parse(heaps)?);
            self.metered("Valuing heaps", |advance| position.cover(&mut game, advance))?;
            Ok(Duel::new(game, position, first))
        })
    }

    /// The opponent always answers alike, so the player's moves are all of a duel's state.
    pub fn replay_duel(
        &self,
        rules: &str,
        heaps: &str,
        first: Side,
        moves: &[String],
    ) -> Result<Board> {
        let is_drawable = |it: Position| {
            it.heaps.len() <= MOST_HEAPS_DRAWN && it.heaps.iter().all(|&heap| heap <= MOST_DRAWN)
        };
        if !is_drawable(on_request(|| Position::parse(heaps))?) {
            refuse!(
                InvalidInput,
                "a board has up to {MOST_HEAPS_DRAWN} heaps of up to {MOST_DRAWN}; `kata play` takes more"
            );
        }
        let (mut duel, mut moves) = (self.duel(rules, heaps, first)?, moves.iter());
        while let Some(turn) = match duel.to_move {
            Side::Kata => duel.best_turn(),
            Side::Player => on_request(|| moves.next().map(|it| duel.read_turn(it)).transpose())?,
        } {
            duel.play(turn);
        }
        let choice = |turn @ Turn { index, step }| {
            let part = if step.split > 0 { format!(" {}", step.split) } else { String::new() };
            let typed = format!("{} {}{part}", label(index), step.take);
            Choice { typed, made: MoveMade::new(&duel.position, turn) }
        };
        let choices = duel.position.turns(duel.game.rules()).map(choice).collect();
        Ok(Board { report: DuelReport::of(&duel), choices })
    }
}
