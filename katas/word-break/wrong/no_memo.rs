fn cut(s: &str, words: &[String]) -> bool {
    s.is_empty() || words.iter().any(|word| s.strip_prefix(word.as_str()).is_some_and(|rest| cut(rest, words)))
}

fn word_break(s: String, word_dict: Vec<String>) -> bool {
    cut(&s, &word_dict)
}
