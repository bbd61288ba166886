//! Numbers as people type them, and lists as people read them.

use anyhow::Result;

use crate::error::{Kind, require};
use crate::text::grouped;

/// The largest heap that any command takes.
pub const MAX_HEAP: u64 = 1_000_000_000_000_000_000;

/// Reads a count of stones. `what` names it in errors: "move", "heap".
pub fn number(text: &str, what: &str) -> Result<u64> {
    let digits = text.trim().replace('_', "");
    let is_numeral = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    require!(
        !digits.strip_prefix(['-', '−']).is_some_and(is_numeral),
        InvalidInput,
        "a {what} cannot be negative; drop the minus sign from {}",
        excerpt(text)
    );
    require!(
        is_numeral(&digits),
        InvalidInput,
        "`{}` is not a {what}; write a whole number",
        excerpt(text)
    );
    digits.parse().ok().filter(|&number| number <= MAX_HEAP).ok_or_else(|| {
        let message =
            format!("{} is past the limit of 10^18; give a smaller {what}", excerpt(text));
        Kind::InvalidInput.error(message).into()
    })
}

/// The items of `1,3,4`, `1 3 4`, `{1, 3, 4}` and the like.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    let text = text.trim();
    let bracketed = ["{}", "<>", "[]", "()", "⟨⟩"].iter().find_map(|pair| {
        let mut ends = pair.chars();
        text.strip_prefix(ends.next()?)?.strip_suffix(ends.next()?)
    });
    let separates = |c: char| c == ',' || c.is_whitespace();
    bracketed.unwrap_or(text).split(separates).filter(|item| !item.is_empty())
}

/// Enough of the user's text to recognise it in an error.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Writes "1, 3 or 4"; of a long list, only the start. Digits are not grouped, since those commas
/// would read as the list's.
pub fn listed(items: &[impl ToString], conjunction: &str) -> String {
    const MOST: usize = 16;
    let mut shown: Vec<String> = items.iter().take(MOST).map(ToString::to_string).collect();
    if items.len() > MOST {
        shown.truncate(MOST - 4);
        shown.push(format!("{} more", grouped(items.len() - shown.len())));
    }
    match shown.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => shown.concat(),
    }
}
