//! The map of the blocks, and their lessons.

use colored::Colorize;

use super::outcome::draw_list;
use super::{code, columns, gauge, heading, table};
use crate::app::blocks::{Block, Kinship, Member};
use crate::ui::markdown;
use crate::ui::say;
use crate::ui::terminal::{harmless, wrapped};

/// Areas come in the order in which their first block is taught.
pub fn draw_map(blocks: &[Block]) {
    let row = |block: &Block| {
        let met = block.members.iter().filter(|kata| kata.is_met).count();
        let needs = block.needs.join(", ");
        let after = if needs.is_empty() { needs } else { format!("after {needs}") };
        vec![
            harmless(&block.id),
            gauge(block.mastery as f32),
            format!("{met}/{}", block.katas.len()),
            after,
        ]
    };
    let lines = columns(&blocks.iter().map(row).collect::<Vec<_>>());
    say!("{}", "Each block with its mastery, and how many of its katas you have met".dimmed());
    let mut areas: Vec<&str> = Vec::new();
    for area in blocks.iter().map(|block| block.area.as_str()) {
        if !areas.contains(&area) {
            areas.push(area);
            heading(area);
            for (line, _) in lines.iter().zip(blocks).filter(|(_, block)| block.area == area) {
                say!("{line}");
            }
        }
    }
}

/// Its title, and its lesson if it has one.
pub fn draw_lesson(block: &Block) {
    say!("{} ({})", harmless(&block.title).bold(), harmless(&block.id));
    if !block.needs.is_empty() {
        say!("{}", wrapped("Builds on ", &block.needs.join(", ")).dimmed());
    }
    let Some(Some(lesson)) = &block.lesson else { return };
    say!("\n{}", markdown::render(&lesson.idea));
    heading("How to recognise it");
    draw_list(&lesson.recognise);
    heading("Template");
    say!("{}", textwrap::indent(&code(&lesson.own_template), "  "));
    heading("Classic slips");
    draw_list(&lesson.slips);
}

pub fn draw_katas(block: &Block) {
    if block.katas.is_empty() {
        return;
    }
    heading("Katas");
    let row = |kata: &Member| {
        let role = if kata.is_drill { "drill" } else { kata.difficulty.name() };
        vec![harmless(&kata.id), role.into(), kata.state.name().into(), kata.title.clone()]
    };
    table(&block.members.iter().map(row).collect::<Vec<_>>());
}

pub fn draw_kinship(Kinship { id, title, shared, others }: &Kinship) {
    let lesson = shared.as_ref().map(|_| format!(" (kata blocks {id})")).unwrap_or_default();
    say!("\n{}", wrapped(&format!("{} ", "Block".bold()), &harmless(&format!("{title}{lesson}"))));
    shared.iter().for_each(|shared| say!("{}", wrapped("  ", shared)));
    if !others.is_empty() {
        say!("{}", wrapped("  Also in it: ", &harmless(&others.join(", "))).dimmed());
    }
}
