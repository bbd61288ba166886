//! The `@lc code=` markers of editor plug-ins.

use super::edit::Edit;

/// The edits that empty the lines outside the markers, and those lines.
pub fn split(source: &str) -> (Vec<Edit>, String) {
    let lines: Vec<&str> = source.split_inclusive('\n').collect();
    let is_marker = |line: &str, words: &[&str]| {
        let comment = line.trim_start().trim_start_matches(['/', '#', ' ']);
        comment.strip_prefix("@lc code=").is_some_and(|word| words.contains(&word.trim()))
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
