//! Command lines as the users of this system write them.

/// The words of a command line from a setting, unless its quotes do not match.
pub fn split(line: &str) -> Option<Vec<String>> {
    // On Windows a backslash separates folders, and escapes nothing.
    if cfg!(windows) { split_keeping_backslashes(line) } else { shlex::split(line) }
}

/// A line for the user to paste: into PowerShell on Windows, and into `sh` elsewhere.
pub fn join<'a>(words: impl IntoIterator<Item = &'a str>) -> Option<String> {
    if cfg!(windows) {
        Some(words.into_iter().map(powershell_word).collect::<Vec<_>>().join(" "))
    } else {
        shlex::try_join(words).ok()
    }
}

fn split_keeping_backslashes(line: &str) -> Option<Vec<String>> {
    let words = shlex::split(&line.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// Double quotes where they do, since cmd.exe takes those too. PowerShell counts curly quotes.
fn powershell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || r"-_./\:".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if !word.contains(['$', '`', '"', '“', '”', '„']) {
        format!("\"{word}\"")
    } else {
        let doubled = |c| std::iter::repeat_n(c, if "'‘’‚‛".contains(c) { 2 } else { 1 });
        format!("'{}'", word.chars().flat_map(doubled).collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = split_keeping_backslashes(r#""C:\Program Files\x.exe" '\\host\a b' C:\n\"#);
        assert_eq!(words.unwrap(), [r"C:\Program Files\x.exe", r"\\host\a b", r"C:\n\"]);
    }

    #[test]
    fn powershell_expands_nothing_in_a_word() {
        let words = [r"C:\a\b.py", "[1,2]", "it's here.py", "$it’s'.py", ""].map(powershell_word);
        assert_eq!(words, [r"C:\a\b.py", "\"[1,2]\"", "\"it's here.py\"", "'$it’’s''.py'", "\"\""]);
    }
}
