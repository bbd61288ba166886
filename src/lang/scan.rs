//! Just enough of a lexer to find what a source declares and mentions.
//! It takes any text: reporting syntax errors is the compiler's job.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Cpp,
    Go,
    Java,
    JavaScript,
    Python,
    Rust,
}

/// A word, a literal, a whole line for the C++ preprocessor, or one character of punctuation.
/// Comments and spaces are dropped.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub offset: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    pub fn is_word(&self) -> bool {
        self.text.chars().all(is_word_char)
    }

    pub fn is_quoted(&self) -> bool {
        self.text.len() > 1 && self.text.ends_with(['"', '\'', '`', '#']) && !self.is_directive()
    }

    pub fn is_directive(&self) -> bool {
        self.text.len() > 1 && self.text.starts_with('#')
    }
}

pub fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn tokens(source: &str, dialect: Dialect) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut offset = 0;
    while let Some(first) = source[offset..].chars().next() {
        let rest = &source[offset..];
        let comment = comment_length(rest, dialect);
        let length = comment.or_else(|| literal_length(rest, dialect)).unwrap_or_else(|| {
            rest.find(|c| !is_word_char(c)).unwrap_or(rest.len()).max(first.len_utf8())
        });
        if comment.is_none() && !first.is_whitespace() {
            tokens.push(Token { text: &rest[..length], offset });
        }
        offset += length;
    }
    tokens
}

/// Up to and including `end`, looking from `from`; everything if it never comes.
fn through(text: &str, from: usize, end: &str) -> usize {
    text[from..].find(end).map_or(text.len(), |at| from + at + end.len())
}

fn comment_length(rest: &str, dialect: Dialect) -> Option<usize> {
    if dialect == Dialect::Python {
        return rest.starts_with('#').then(|| through(rest, 0, "\n"));
    }
    if rest.starts_with("//") {
        return Some(through(rest, 0, "\n"));
    }
    rest.strip_prefix("/*")?;
    let (bytes, mut at, mut depth) = (rest.as_bytes(), 2, 1);
    while depth > 0 && at < bytes.len() {
        match bytes[at..] {
            [b'*', b'/', ..] => (at, depth) = (at + 2, depth - 1),
            [b'/', b'*', ..] if dialect == Dialect::Rust => (at, depth) = (at + 2, depth + 1),
            _ => at += 1,
        }
    }
    Some(at)
}

fn literal_length(rest: &str, dialect: Dialect) -> Option<usize> {
    if dialect == Dialect::Rust {
        if let Some(raw) = rest.strip_prefix("br").or(rest.strip_prefix('r')) {
            let body = raw.trim_start_matches('#');
            let end = format!("\"{}", &raw[..raw.len() - body.len()]);
            return body.starts_with('"').then(|| through(rest, rest.len() - body.len() + 1, &end));
        }
        let mut after = rest.strip_prefix('\'').unwrap_or_default().chars();
        let is_lifetime = after.next().is_some_and(is_word_char) && after.next() != Some('\'');
        if is_lifetime {
            return Some(rest[1..].find(|c| !is_word_char(c)).map_or(rest.len(), |at| at + 1));
        }
    }
    if let Some(length) = special_length(rest, dialect) {
        return Some(length);
    }
    let quote = rest.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let mut chars = rest.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        if c == quote || (c == '\n' && dialect != Dialect::Rust) {
            return Some(at + 1);
        } else if c == '\\' {
            chars.next();
        }
    }
    Some(rest.len())
}

/// Raw strings, and what else holds quotes that start no literal.
fn special_length(rest: &str, dialect: Dialect) -> Option<usize> {
    match (dialect, rest.as_bytes()) {
        (Dialect::Go | Dialect::JavaScript, [b'`', ..]) => Some(through(rest, 1, "`")),
        (Dialect::Java | Dialect::Python, [b'"', b'"', b'"', ..])
        | (Dialect::Python, [b'\'', b'\'', b'\'', ..]) => Some(through(rest, 3, &rest[..3])),
        (Dialect::Cpp, [b'R', b'"', ..]) => {
            let open = rest.find('(')?;
            Some(through(rest, open, &format!("){}\"", &rest[2..open])))
        }
        (Dialect::Cpp, [b'0'..=b'9', ..]) => rest.find(|c| !is_word_char(c) && c != '\''),
        (Dialect::Cpp, [b'#', ..]) => {
            let mut ends = rest.match_indices('\n').map(|(at, _)| at);
            Some(ends.find(|&at| !rest[..at].ends_with('\\')).unwrap_or(rest.len()))
        }
        _ => None,
    }
}

/// Each token that is in no brackets, with all that follows it. An opening bracket counts.
pub fn outermost<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let mut depth = 0;
    (0..tokens.len()).filter_map(move |index| {
        let is_outside = depth == 0;
        depth = (depth + nesting(&tokens[index])).max(0);
        is_outside.then(|| &tokens[index..])
    })
}

/// What lies between the bracket that starts `tokens` and its partner, and what follows.
/// `None` if it is never closed.
pub fn enclosed<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(&'t [Token<'a>], &'t [Token<'a>])> {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        depth += nesting(token);
        if depth <= 0 {
            return Some((tokens.get(1..index)?, &tokens[index + 1..]));
        }
    }
    None
}

/// The statement that starts `tokens`, with its semicolon.
pub fn statement<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    tokens.split_inclusive(|token| token.text == ";").next().unwrap_or_default()
}

fn nesting(token: &Token) -> i32 {
    match token.text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

pub fn is_balanced(tokens: &[Token]) -> bool {
    tokens.iter().map(nesting).sum::<i32>() == 0
}

/// Splits a parameter list at the commas that are in no brackets, angle brackets included.
pub fn split_at_commas<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut depth = 0;
    let parts = tokens.split(|token| {
        let angle = i32::from(token.text == "<") - i32::from(token.text == ">");
        depth = (depth + nesting(token) + angle).max(0);
        depth == 0 && token.text == ","
    });
    parts.filter(|part| !part.is_empty()).collect()
}

pub fn joined(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (index, token) in tokens.iter().enumerate() {
        let previous = index.checked_sub(1).map(|before| tokens[before]);
        if previous.is_some_and(|before| before.end() < token.offset) {
            text.push(' ');
        }
        text.push_str(token.text);
    }
    text
}
