//! The map of the blocks, and their lessons.

use colored::Colorize;

use super::outcome::draw_list;
use super::{columns, gauge, heading, table};
use crate::catalog::blocks::Lesson;
use crate::trainer::{BlockStanding, Curriculum, Standing, State};
use crate::ui::markdown;
use crate::ui::say;
use crate::ui::terminal::{harmless, wrapped};

/// Areas come in the order in which their first block is taught.
pub fn draw_map(curriculum: &Curriculum) {
    let blocks = &curriculum.blocks;
    let row = |block: &BlockStanding| {
        let met = block.katas.iter().filter(|standing| standing.state != State::New).count();
        let needs = prerequisites(curriculum, block);
        let after = if needs.is_empty() { needs } else { format!("after {needs}") };
        vec![
            harmless(&block.id),
            gauge(block.mastery()),
            format!("{met}/{}", block.katas.len()),
            after,
        ]
    };
    let lines = columns(&blocks.iter().map(row).collect::<Vec<_>>());
    say!("{}", "Each block with its mastery, and how many of its katas you have met".dimmed());
    let mut areas: Vec<&str> = Vec::new();
    for area in blocks.iter().map(BlockStanding::area) {
        if !areas.contains(&area) {
            areas.push(area);
            heading(area);
            for (line, _) in lines.iter().zip(blocks).filter(|(_, block)| block.area() == area) {
                say!("{line}");
            }
        }
    }
}

fn prerequisites(curriculum: &Curriculum, block: &BlockStanding) -> String {
    let exists = |need: &&str| curriculum.block(need).is_some();
    block.needs().iter().map(String::as_str).filter(exists).collect::<Vec<_>>().join(", ")
}

pub fn draw_title(curriculum: &Curriculum, block: &BlockStanding) {
    say!("{} ({})", harmless(block.title()).bold(), harmless(&block.id));
    let needs = prerequisites(curriculum, block);
    if !needs.is_empty() {
        say!("{}", wrapped("Builds on ", &needs).dimmed());
    }
}

pub fn draw_lesson(lesson: &Lesson) {
    say!("\n{}", markdown::render(&lesson.idea));
    heading("How to recognise it");
    draw_list(&lesson.recognise);
    heading("Template");
    say!("{}", textwrap::indent(lesson.template.trim_end(), "    "));
    heading("Classic slips");
    draw_list(&lesson.slips);
}

pub fn draw_katas(block: &BlockStanding) {
    if block.katas.is_empty() {
        return;
    }
    heading("Katas");
    let row = |Standing { kata, state, .. }: &Standing| {
        let role = if kata.drill { "drill".into() } else { kata.difficulty.name().into() };
        vec![kata.id.to_string(), role, state.name().into(), kata.title.to_string()]
    };
    table(&block.katas.iter().map(row).collect::<Vec<_>>());
}
