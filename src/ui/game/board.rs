//! What `kata play` shows: the heaps, the moves and the review.

use std::io::{self, Write};

use colored::Colorize;

use super::{glued, paragraph};
use crate::game::Rules;
use crate::game::duel::{Duel, Played, Side};
use crate::game::sum::{Position, Turn, label};
use crate::game::words::listed;
use crate::text::grouped;
use crate::ui::say;
use crate::ui::terminal::width;

const MOST_HEAPS_DRAWN: usize = 12;

pub fn introduce(duel: &Duel) {
    paragraph("", &duel.game.rules().description());
    let turns = || duel.position.turns(duel.game.rules());
    let Some(Turn { index, step }) = turns().next() else { return };
    let mut help = match duel.position.heaps.len() {
        1 => format!("Type how many to take, as in `{}`.", step.take),
        _ => format!("Type a heap and how many to take, as in `{} {}`.", label(index), step.take),
    };
    if let Some(Turn { index, step }) = turns().find(|turn| turn.step.split > 0) {
        let example = glued(&format!("`{} {} {}`", label(index), step.take, step.split));
        help += &format!(" To split a heap, add the part to split off: {example}.");
    }
    paragraph("", &format!("{help} `?` lists the moves and `q` quits."));
}

pub fn heaps(position: &Position) {
    say!();
    let named = position.heaps.iter().enumerate().filter(|&(_, &heap)| heap > 0);
    let named: Vec<(String, u64)> = named.map(|(index, &heap)| (label(index), heap)).collect();
    if named.len() > MOST_HEAPS_DRAWN {
        let pairs = named.iter().map(|(name, heap)| format!("{name}:{}", grouped(heap)));
        return paragraph("  ", &pairs.collect::<Vec<_>>().join("  "));
    }
    let digits = named.iter().map(|(_, heap)| grouped(heap).len()).max().unwrap_or(0);
    for (name, heap) in named {
        let name = if position.heaps.len() > 1 { name } else { String::new() };
        let lead = format!("{name:>3} {:>digits$} ", grouped(heap));
        let room = (width().saturating_sub(lead.len() + 2) / 6 * 5) as u64;
        let stones: String =
            (0..heap.min(room)).map(|n| if n.is_multiple_of(5) { " ●" } else { "●" }).collect();
        say!("{lead}{}{}", stones.cyan(), if heap > room { "…" } else { "" });
    }
}

pub fn legal_moves(rules: &Rules, position: &Position) {
    for (index, &heap) in position.heaps.iter().enumerate() {
        let takes = rules.takes(heap);
        if !takes.is_empty() {
            let (from, takes) = (source(position, index), listed(&takes, "or"));
            paragraph("  ", &format!("From {from}, take {takes}."));
        }
    }
}

pub fn prompt() {
    let mut out = io::stdout();
    // A failure here shows at the next full line.
    let _ = write!(out, "{} ", "Your move:".bold()).and_then(|()| out.flush());
}

pub fn announce(played: &Played) {
    let who = if played.side == Side::Player { "You take" } else { "kata takes" };
    paragraph("", &format!("{who} {}.", turn_text(&played.before, played.turn)));
}

/// "7", or "b (7)" among several heaps.
fn source(position: &Position, index: usize) -> String {
    let heap = grouped(position.heaps[index]);
    if position.heaps.len() > 1 { format!("{} ({heap})", label(index)) } else { heap }
}

fn turn_text(position: &Position, Turn { index, step }: Turn) -> String {
    format!("{} from {}, leaving {}", grouped(step.take), source(position, index), step.landing())
}

pub fn review(duel: &Duel, first: Side) {
    say!();
    match duel.winner() {
        Some(Side::Player) => say!("{} kata has no move.", "You win:".green().bold()),
        Some(Side::Kata) => say!("{} you have no move.", "kata wins:".red().bold()),
        None => say!("The game is unfinished."),
    }
    let moved = duel.history.iter().any(|played| played.side == Side::Player);
    let start = duel.history.first().map_or(&duel.position, |played| &played.before);
    let had_the_win = (start.nim_sum(&duel.game) != 0) == (first == Side::Player);
    if let Some(slip) = duel.slip() {
        let before = &slip.played.before;
        let (took, better) = (turn_text(before, slip.played.turn), turn_text(before, slip.better));
        paragraph("", &format!("You lost the win at your move {}.", slip.number));
        paragraph("  You took   ", &format!("{took}."));
        paragraph("  To win     ", &format!("take {better}."));
        if before.heaps.len() > 1 {
            let (heaps, sum) = (listed(&before.heaps, "and"), before.nim_sum(&duel.game));
            let text = format!("The heaps {heaps} had nim-sum {sum}; a winning move makes it 0.");
            paragraph("  Why        ", &text);
        }
    } else if !had_the_win && duel.winner().is_some() {
        let advice = if first == Side::Player { "add --second" } else { "leave out --second" };
        let text = "This position was lost from the start, whatever you played.";
        paragraph("", &format!("{text} To take the winning side, {advice}."));
    } else if had_the_win && moved {
        say!("Every move of yours kept the win.");
    }
}
