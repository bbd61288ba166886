//! Finding the problem in a line of a list, among the bullets and remarks that people put there.

use super::Catalog;
use super::spelling::{bare, slug_in_url};

/// Words beside a name that cannot be part of another problem's title.
const REMARKS: [&str; 8] = ["easy", "medium", "med", "hard", "accepted", "solved", "done", "yes"];

/// The lines that say something, each with its number. `#1` is a problem, not a comment.
pub fn meaningful_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_comment = |line: &str| {
        let rest = line.strip_prefix('#').or_else(|| line.strip_prefix("//"));
        rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    let says_something =
        |line: &str| line.contains(char::is_alphanumeric) && !line.starts_with("```");
    (1..)
        .zip(text.lines().map(|line| line.trim_start_matches('\u{feff}').trim()))
        .filter(move |(_, line)| says_something(line) && !is_comment(line))
}

impl Catalog {
    /// The id of the kata or problem that the line names. The error says why there is none.
    pub fn id_in_line(&self, line: &str) -> Result<&str, String> {
        if let Some(id) = self.id_before_remarks(line) {
            return Ok(id);
        }
        let cells = without_comment(line).split(['\t', ',', ';', '|']);
        let cells: Vec<&str> = cells.filter(|cell| cell.contains(char::is_alphanumeric)).collect();
        let named: Vec<(&str, &str)> =
            cells.iter().filter_map(|&cell| Some((cell, self.id_before_remarks(cell)?))).collect();
        // Beside a title, a number may be anything, and a later title may be a topic.
        let (titled, numbered): (Vec<(&str, &str)>, Vec<_>) =
            named.iter().partition(|(cell, _)| cell.contains(char::is_alphabetic));
        let differ = |named: &[(&str, &str)]| named.iter().any(|(_, id)| *id != named[0].1);
        let is_remark = |cell: &&str| REMARKS.contains(&bare(cell).as_str());
        let unexplained =
            cells.iter().copied().filter(|cell| !is_remark(cell)).count() > named.len();
        match (titled.first(), numbered.first()) {
            _ if titled.len() == cells.len() && differ(&titled)
                || titled.is_empty() && differ(&numbered) =>
            {
                Err(format!("\"{line:.80}\" names several problems; put one on each line"))
            }
            (Some((_, id)), _) => Ok(id),
            (None, Some((_, id))) if !unexplained => Ok(id),
            _ => Err(format!("\"{line:.80}\" names no problem that kata knows")),
        }
    }

    fn id_before_remarks(&self, text: &str) -> Option<&str> {
        if slug_in_url(text).is_some() {
            return self.problem_id(text);
        }
        let mut text = without_bullet(without_comment(text));
        loop {
            if let Some(id) = self.problem_id(text) {
                return Some(id);
            }
            text = without_remark(text)?;
        }
    }
}

fn without_comment(line: &str) -> &str {
    let starts = [" # ", "\t# ", " // "].iter().filter_map(|mark| line.find(mark));
    starts.min().map_or(line, |at| &line[..at])
}

fn without_bullet(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '[');
    ["[x]", "[X]"].iter().find_map(|tick| line.strip_prefix(tick)).unwrap_or(line)
}

/// Cuts off `(twice)`, ` - LeetCode` or `Easy`.
fn without_remark(text: &str) -> Option<&str> {
    let text = text.trim_end();
    let bracket = text.rfind(['(', '[']).filter(|_| text.ends_with([')', ']']));
    let dash = || [" - ", " – ", " — "].iter().filter_map(|dash| text.rfind(dash)).max();
    let word = || {
        let at = text.rfind(char::is_whitespace)?;
        REMARKS.contains(&bare(&text[at..]).as_str()).then_some(at)
    };
    // What is left of "3 - Some Unknown Title" is only its place in the list.
    let rest = &text[..bracket.or_else(word).or_else(dash)?];
    Some(rest).filter(|rest| rest.contains(char::is_alphabetic) || bracket.or_else(word).is_some())
}
