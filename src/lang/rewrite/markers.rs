//! The comments by which editor plug-ins mark what they submit.

use super::edit::Edit;

/// Of the plug-ins for VS Code, Neovim and the JetBrains editors. `start`, `begin` or `end` follows.
const OPENINGS: [&str; 3] = ["@lc code=", "@leet ", "leetcode submit region "];

/// The edits that empty the lines outside the markers, and those lines.
pub fn split(source: &str) -> (Vec<Edit>, String) {
    let lines: Vec<&str> = source.split_inclusive('\n').collect();
    let is_marker = |line: &str, words: &[&str]| {
        let comment = line.trim_start_matches(|c: char| c.is_whitespace() || "/#".contains(c));
        let rest = OPENINGS.iter().find_map(|opening| comment.strip_prefix(opening));
        rest.and_then(|rest| rest.split('(').next())
            .is_some_and(|word| words.contains(&word.trim()))
    };
    let first = lines.iter().position(|line| is_marker(line, &["start", "begin"]));
    let last = lines.iter().rposition(|line| is_marker(line, &["end"]));
    let Some((first, last)) = first.zip(last).filter(|(first, last)| first < last) else {
        return Default::default();
    };
    let [start, end] = [first, last + 1].map(|count| lines[..count].concat().len());
    let edits = vec![Edit::replace(0..start, ""), Edit::replace(end..source.len(), "")];
    (edits, [&source[..start], &source[end..]].concat())
}
