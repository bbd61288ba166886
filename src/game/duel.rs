//! A game between the player and a perfect opponent.

use std::cmp::Reverse;

use anyhow::Result;
use schemars::JsonSchema;
use serde::Serialize;

use super::Game;
use super::sum::{Position, Turn, label};
use super::words::{excerpt, listed, number};
use crate::error::{Kind, refuse};
use crate::text::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Player,
    Kata,
}

impl Side {
    fn other(self) -> Self {
        if self == Self::Player { Self::Kata } else { Self::Player }
    }
}

pub struct Played {
    pub side: Side,
    pub before: Position,
    pub turn: Turn,
}

/// The move that turned the player's win into a loss.
pub struct Slip<'a> {
    /// Among the player's own moves, from 1.
    pub number: usize,
    pub played: &'a Played,
    pub better: Turn,
}

pub struct Duel {
    pub game: Game,
    pub position: Position,
    pub to_move: Side,
    pub history: Vec<Played>,
}

impl Duel {
    /// The game must already cover the position.
    pub fn new(game: Game, position: Position, first: Side) -> Self {
        Self { game, position, to_move: first, history: Vec::new() }
    }

    pub fn winner(&self) -> Option<Side> {
        self.position.turns(self.game.rules()).next().is_none().then(|| self.to_move.other())
    }

    /// A winning turn if there is one; otherwise a small one, to leave the most room for a slip.
    pub fn best_turn(&self) -> Option<Turn> {
        self.position.winning_turns(&self.game).next().or_else(|| {
            let turns = self.position.turns(self.game.rules());
            turns.min_by_key(|turn| (turn.step.take, Reverse(turn.step.rest)))
        })
    }

    pub fn play(&mut self, turn: Turn) -> &Played {
        self.history.push(Played { side: self.to_move, before: self.position.clone(), turn });
        self.position.play(turn);
        self.to_move = self.to_move.other();
        &self.history[self.history.len() - 1]
    }

    /// There is at most one, since the opponent never hands a win back.
    pub fn slip(&self) -> Option<Slip<'_>> {
        let own = self.history.iter().filter(|played| played.side == Side::Player);
        own.zip(1..).find_map(|(played, number)| {
            let winning: Vec<Turn> = played.before.winning_turns(&self.game).collect();
            let better = *winning.first()?;
            (!winning.contains(&played.turn)).then_some(Slip { number, played, better })
        })
    }

    /// Reads `3`, `b 3`, `take 3 from b`, or `b 2 4` to take 2 and split off 4.
    pub fn read_turn(&self, typed: &str) -> Result<Turn> {
        let spaced = spaced_out(&typed.to_lowercase());
        let fillers = ["take", "from", "heap", "split", "off"];
        let (names, amounts): (Vec<&str>, Vec<&str>) = spaced
            .split_whitespace()
            .filter(|word| !fillers.contains(word))
            .partition(|word| word.starts_with(char::is_alphabetic));
        let misread = || {
            let example = if self.position.heaps.len() > 1 { "a heap and " } else { "" };
            let typed = excerpt(typed.trim());
            format!("cannot read `{typed}` as a move; type {example}how many to take")
        };
        let (take, part) = match (&names[..], &amounts[..]) {
            ([] | [_], [take]) => (number(take, "move")?, None),
            ([] | [_], [take, part]) => (number(take, "move")?, Some(number(part, "heap")?)),
            _ => refuse!(InvalidInput, "{}", misread()),
        };
        let index = self.heap_named(names.first().copied())?;
        let (heap, rules) = (self.position.heaps[index], self.game.rules());
        let mut moves = rules.moves(heap);
        if moves.is_empty() {
            refuse!(InvalidInput, "heap {} has no move; choose another heap", label(index));
        }
        moves.retain(|step| step.take == take);
        let (heap_text, takes) = (grouped(heap), rules.takes(heap));
        let step = match (&moves[..], part) {
            ([], _) => refuse!(
                InvalidInput,
                "{} cannot be taken from {heap_text}; take {}",
                grouped(take),
                listed(&takes, "or")
            ),
            (&[only], None) => Some(only),
            (_, None) => moves.iter().copied().find(|step| step.split == 0),
            (_, Some(part)) => moves.iter().copied().find(|s| s.split == part || s.rest == part),
        };
        let step = step.ok_or_else(|| {
            let landings: Vec<String> = moves.iter().map(|step| step.landing()).collect();
            let advice = match moves.iter().find(|step| step.split > 0) {
                Some(step) => format!("add the part to split off, as in `{take} {}`", step.split),
                None => format!("type {take} alone"),
            };
            let left = listed(&landings, "or");
            Kind::InvalidInput
                .error(format!("taking {take} from {heap_text} leaves {left}; {advice}"))
        })?;
        Ok(Turn { index, step })
    }

    /// The name may be left out when only one heap has a move.
    fn heap_named(&self, name: Option<&str>) -> Result<usize> {
        let heaps = &self.position.heaps;
        let live: Vec<usize> =
            (0..heaps.len()).filter(|&i| !self.game.rules().takes(heaps[i]).is_empty()).collect();
        let choices = listed(&live.iter().map(|&index| label(index)).collect::<Vec<_>>(), "or");
        match (name, &live[..]) {
            (None, &[only]) => Ok(only),
            (None, _) => refuse!(InvalidInput, "say which heap: start the move with {choices}"),
            (Some(name), _) => match (0..heaps.len()).find(|&index| label(index) == name) {
                Some(index) => Ok(index),
                None => {
                    refuse!(InvalidInput, "there is no heap {}; choose {choices}", excerpt(name))
                }
            },
        }
    }
}

/// Parts letters from digits, so that `b3` reads as `b 3`, and `1,024` as one number.
fn spaced_out(typed: &str) -> String {
    let mut out = String::new();
    for (at, symbol) in typed.char_indices() {
        let digits_after = || typed[at + 1..].chars().take_while(char::is_ascii_digit).count();
        let after_digit = out.ends_with(|c: char| c.is_ascii_digit());
        match symbol {
            ',' if after_digit && digits_after() == 3 => {}
            ',' | ':' => out.push(' '),
            _ if symbol.is_alphabetic() != out.ends_with(char::is_alphabetic) => {
                out.extend([' ', symbol]);
            }
            _ => out.push(symbol),
        }
    }
    out
}
