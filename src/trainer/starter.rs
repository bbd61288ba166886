//! The blank file that an attempt begins with.

use anyhow::Result;

use crate::catalog::Kata;
use crate::lang::{self, Language};
use crate::value::input_text;

const COMMENT_WIDTH: usize = 76;

pub struct Starter {
    pub language: &'static dyn Language,
    pub text: String,
    /// Every form in which the kata's starter is written. Those are not worth archiving.
    pub blanks: Vec<String>,
}

impl Starter {
    pub fn new(kata: &Kata, language: &'static dyn Language, with_statement: bool) -> Result<Self> {
        let [bare, commented] = forms(kata, language)?;
        let blanks = lang::ALL.iter().map(|&language| forms(kata, language));
        let blanks = blanks.collect::<Result<Vec<_>>>()?.concat();
        Ok(Self { language, text: if with_statement { commented } else { bare }, blanks })
    }
}

fn forms(kata: &Kata, language: &dyn Language) -> Result<[String; 2]> {
    let bare = language.starter(&kata.spec.signature);
    let commented = statement_as_comment(kata, language)? + &bare;
    Ok([bare, commented])
}

/// The statement as line comments, to go above a starter.
pub fn statement_as_comment(kata: &Kata, language: &dyn Language) -> Result<String> {
    let spec = &kata.spec;
    let mut paragraphs = vec![spec.title.clone()];
    paragraphs.extend(kata.statement()?.trim().split("\n\n").map(refilled));
    let examples = spec.examples.iter().map(|example| {
        let input = input_text(&example.input());
        let arguments = input.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        format!(
            "{}({}) → {}",
            spec.signature.entry.name,
            arguments.unwrap_or(&input),
            example.output
        )
    });
    paragraphs.push(examples.collect::<Vec<_>>().join("\n"));
    paragraphs
        .push(spec.constraints().iter().map(|line| refilled(line)).collect::<Vec<_>>().join("\n"));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    let marker = language.line_comment();
    let comment = |line: &str| format!("{marker} {}", inert(line)).trim_end().to_owned() + "\n";
    Ok(paragraphs.join("\n\n").lines().map(comment).collect::<String>() + "\n")
}

/// Wraps prose anew, and leaves lists and code as they are.
fn refilled(paragraph: &str) -> String {
    let is_laid_out = |line: &str| {
        ["- ", "* ", "1. ", "  ", "```", "|"].iter().any(|lead| line.starts_with(lead))
    };
    if paragraph.lines().any(is_laid_out) {
        return paragraph.to_owned();
    }
    let options = textwrap::Options::new(COMMENT_WIDTH).break_words(false);
    textwrap::fill(&paragraph.replace('\n', " "), options)
}

/// Nothing in it can end a line comment or extend one, as a backslash can in Java and C++.
fn inert(line: &str) -> String {
    let replace = |c: char| match c {
        '\\' => '∖',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => ' ',
        c if c.is_control() => ' ',
        c => c,
    };
    line.chars().map(replace).collect()
}
