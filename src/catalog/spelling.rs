//! The ways in which people write a problem's name.

const HOSTS: [&str; 4] = ["leetcode.com", "leetcode.cn", "leetcode-cn.com", "neetcode.io"];

/// Only its letters and digits, in lower case.
pub fn bare(name: &str) -> String {
    let mut bare = String::with_capacity(name.len());
    for c in name.chars() {
        if c.is_ascii_alphanumeric() {
            bare.push(c.to_ascii_lowercase());
        } else if c.is_alphanumeric() {
            bare.extend(c.to_lowercase());
        }
    }
    bare
}

/// Of the first problem's URL anywhere in the text, with or without a scheme.
pub fn slug_in_url(text: &str) -> Option<String> {
    if !text.contains('/') {
        return None;
    }
    let text = text.to_lowercase();
    text.split(|c: char| !c.is_ascii_alphanumeric() && !"-./".contains(c)).find_map(|url| {
        let mut parts = url.split('/').filter(|part| !part.is_empty());
        parts.next().filter(|host| HOSTS.contains(&host.trim_start_matches("www.")))?;
        parts.find(|part| ["problems", "solutions"].contains(part))?;
        Some(parts.next()?.trim_end_matches('.').to_owned())
    })
}

/// Splits `1. Two Sum`, `0001-two-sum`, `#1` or `LC 1`. The title may be empty.
pub fn number_and_title(name: &str) -> Option<(u32, &str)> {
    let (prefix, rest) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    let (digits, title) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let is_label = ["", "lc", "leetcode", "no", "problem"].contains(&bare(prefix).as_str());
    let title = title.trim_start_matches(|c: char| !c.is_alphanumeric()).trim_end();
    Some((digits.parse().ok().filter(|_| is_label)?, title))
}

/// Whether it may be that problem's title: cut short, misspelt, or in leetcode.cn's Chinese.
pub fn could_be_title(title: &str, slug: &str) -> bool {
    let (title, slug) = (bare(title), bare(slug));
    title.contains(|c| ('\u{4e00}'..='\u{9fff}').contains(&c))
        || title.len() > 3 && slug.starts_with(&title)
        || title.len() < 200 && strsim::normalized_damerau_levenshtein(&title, &slug) >= 0.8
}
