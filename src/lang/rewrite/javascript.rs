//! `import` and `export`, turned into what a function's body may hold.
//!
//! It goes by how lines start, and so may be misled by a comment or a template. The runtime only
//! turns to its result when the file does not parse as it is.

use super::edit::Edit;
use crate::lang::scan::is_word_char;

/// No real list of names is longer, and a file of nothing but `import` stays quick.
const LONGEST_CLAUSE: usize = 4096;

pub fn edits(code: &str) -> Vec<Edit> {
    let starts = std::iter::once(0).chain(code.match_indices('\n').map(|(at, _)| at + 1));
    let edit = |start: usize| {
        let rest = code[start..].trim_start_matches([' ', '\t']);
        let up_to = |after: &str| code.len() - rest.len()..code.len() - after.len();
        if let Some((required, after)) = after_word(rest, "import").and_then(import) {
            return Some(Edit::replace(up_to(after), required));
        }
        let exported = after_word(rest, "export")?;
        if exported.starts_with('{') {
            return Some(Edit::blank(up_to(&from_any(exported, &['}'])?[1..])));
        }
        Some(match after_word(exported, "default") {
            // As long as `export default `, which keeps the columns of esbuild's source map.
            Some(value) if !is_named(value) => Edit::replace(up_to(value), "module.exports="),
            Some(declaration) => Edit::blank(up_to(declaration)),
            None => Edit::blank(up_to(exported)),
        })
    };
    starts.filter_map(edit).collect()
}

fn is_name_char(c: char) -> bool {
    is_word_char(c) || c == '$'
}

fn after_word<'t>(text: &'t str, word: &str) -> Option<&'t str> {
    text.strip_prefix(word).filter(|rest| !rest.starts_with(is_name_char)).map(str::trim_start)
}

fn from_any<'t>(text: &'t str, ends: &[char]) -> Option<&'t str> {
    let (at, _) = text.char_indices().take(LONGEST_CLAUSE).find(|(_, c)| ends.contains(c))?;
    Some(&text[at..])
}

fn is_named(value: &str) -> bool {
    let mut names = ["function", "class"].into_iter().filter_map(|word| after_word(value, word));
    names.any(|name| name.starts_with(is_name_char))
}

/// The `require` for what follows an `import`, and what follows the module's name.
fn import(text: &str) -> Option<(String, &str)> {
    const QUOTES: [char; 2] = ['"', '\''];
    let quoted = from_any(text, &['"', '\'', '(', ')', ';'])?;
    let after = &from_any(quoted.strip_prefix(QUOTES)?, &QUOTES)?[1..];
    let module = &quoted[..quoted.len() - after.len()];
    let clause = text[..text.len() - quoted.len()].trim_end().strip_suffix("from")?;
    let words =
        clause.lines().flat_map(|line| line.split("//").next()).flat_map(str::split_whitespace);
    let clause = words.collect::<Vec<_>>().join(" ");
    let (whole, parts) = clause.split_at(clause.find('{').unwrap_or(clause.len()));
    let names = whole.split(',').filter_map(|name| name.split_whitespace().last());
    let parts = parts.replace(" as ", ":").replace(' ', "");
    let patterns = names.chain((!parts.is_empty()).then_some(&*parts));
    Some((patterns.map(|pattern| format!("const {pattern} = require({module});")).collect(), after))
}
