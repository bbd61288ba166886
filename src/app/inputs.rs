//! Inputs as people have them: typed, or pasted from a statement or from LeetCode's test box.

use super::{Kind, Result};
use crate::spec::{Spec, Type};
use crate::value::{Input, Value, input_text};

/// One value's text, with the name that it was given.
struct Piece<'a> {
    name: Option<&'a str>,
    text: &'a str,
}

/// Every input in the texts, checked against the constraints (promises take the oracle).
pub fn read(spec: &Spec, texts: &[String]) -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    for text in texts {
        let refusal = |why| Kind::InvalidInput.error(format!("{why}{}", example(spec)));
        inputs.extend(inputs_in(spec, text).map_err(refusal)?);
    }
    Ok(inputs)
}

fn names(spec: &Spec) -> Vec<&str> {
    match spec.is_class() {
        true => vec!["calls", "arguments"],
        false => spec.params().iter().map(|param| param.name.as_str()).collect(),
    }
}

fn example(spec: &Spec) -> String {
    let inputs = spec.examples.iter().map(|example| example.input());
    let Some(input) = inputs.min_by_key(|input| input_text(input).len()) else {
        return String::new();
    };
    let named = names(spec).into_iter().zip(&input).map(|(name, it)| format!("{name} = {it}"));
    let (named, listed) = (Vec::from_iter(named).join(", "), input_text(&input));
    format!("\nAn input is written like either of these:\n  {named}\n  {listed}")
}

fn inputs_in(spec: &Spec, text: &str) -> std::result::Result<Vec<Input>, String> {
    let text = without_labels(&with_straight_quotes(text));
    let pieces = pieces(&text);
    if pieces.is_empty() {
        return Err("the input is empty".into());
    }
    let checked = |inputs: Vec<Input>| match inputs.iter().find_map(|it| spec.check_input(it).err())
    {
        Some(rule) => Err(format!("the input breaks the constraint: {rule}")),
        None => Ok(inputs),
    };
    let one_by_one = || pieces.chunks(names(spec).len().max(1)).map(|it| input_of(spec, it));
    let one_by_one = || checked(one_by_one().collect::<std::result::Result<_, _>>()?);
    let Some(lists) = pieces.iter().map(as_list).collect::<Option<Vec<Input>>>() else {
        return one_by_one();
    };
    // Lists of arguments come first. If both readings fail, the likelier one says why.
    let are_meant_as_lists = lists.iter().all(|list| seems_whole(spec, list));
    checked(lists)
        .or_else(|why| one_by_one().map_err(|other| if are_meant_as_lists { why } else { other }))
}

/// Whether a list is more like all of the arguments than like the first of them.
fn seems_whole(spec: &Spec, list: &[Value]) -> bool {
    if spec.is_class() {
        return !matches!(list.first(), Some(Value::Str(_)));
    }
    let Some(first) = spec.params().first() else { return true };
    let fits = |value: &Value| first.ty.admits(value);
    list.first().is_some_and(fits) || matches!(first.ty, Type::Str) || !first.ty.has_length()
}

fn as_list(piece: &Piece) -> Option<Input> {
    match piece.text.parse() {
        Ok(Value::List(items)) if piece.name.is_none() => Some(items),
        _ => None,
    }
}

/// A piece without a name is for the first parameter that has no value yet.
fn input_of(spec: &Spec, pieces: &[Piece]) -> std::result::Result<Input, String> {
    let names = names(spec);
    let bare = |name: &str| name.replace('_', "").to_lowercase();
    let mut values: Vec<Option<Value>> = vec![None; names.len()];
    for Piece { name, text } in pieces {
        let index = match name {
            // LeetCode's examples do not always call a sole parameter as its signature does.
            Some(_) if names.len() == 1 && pieces.len() == 1 => Some(0),
            Some(name) => names.iter().position(|known| bare(known) == bare(name)),
            None => values.iter().position(Option::is_none),
        };
        let Some(index) = index else {
            let (name, known) = (name.unwrap_or(text), names.join(", "));
            return Err(format!("there is no parameter {name:.40}; the input has {known}"));
        };
        let ty = spec.params().get(index).filter(|_| !spec.is_class()).map(|param| &param.ty);
        let value =
            value_of(text, ty).map_err(|why| format!("cannot read {}: {why}", names[index]))?;
        if values[index].replace(value).is_some() {
            return Err(format!("{} is given twice", names[index]));
        }
    }
    let given = |(value, name): (Option<Value>, &str)| value.ok_or(format!("{name} is missing"));
    values.into_iter().zip(names).map(given).collect()
}

fn value_of(text: &str, ty: Option<&Type>) -> std::result::Result<Value, String> {
    // The shell may have taken a string's quotes.
    let is_bare_text =
        matches!(ty, Some(Type::Str | Type::Char)) && !text.starts_with(['"', '\'', '[']);
    if is_bare_text && !text.is_empty() { Ok(Value::Str(text.into())) } else { text.parse() }
}

/// As a word processor leaves them. Beside straight quotes, they are a string's own.
fn with_straight_quotes(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}');
    match text.contains(['"', '\'']) {
        true => text.to_owned(),
        false => text.replace(['“', '”'], "\"").replace(['‘', '’'], "'").replace('−', "-"),
    }
}

/// Of an example from a statement, only what follows `Input:`.
fn without_labels(text: &str) -> String {
    let mut is_input = true;
    let mut kept = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !line.starts_with("```")) {
        let (head, rest) = line.split_once(':').unwrap_or((line, ""));
        match head.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ') {
            "Input" => {
                is_input = true;
                kept.push(rest);
            }
            "Output" | "Explanation" | "Example" | "Expected" => is_input = false,
            _ if is_input => kept.push(line),
            _ => {}
        }
    }
    kept.join("\n")
}

/// Splits at the commas and line ends that are outside brackets and strings.
fn pieces(mut text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    loop {
        text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        if text.is_empty() {
            return pieces;
        }
        let after_word = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        let word = &text[..text.len() - after_word.len()];
        let value = after_word.trim_start().strip_prefix('=').filter(|_| !word.is_empty());
        text = value.map_or(text, str::trim_start);
        let (piece, rest) = text.split_at(end_of_value(text));
        pieces.push(Piece { name: value.map(|_| word), text: piece.trim_end() });
        text = rest;
    }
}

fn end_of_value(text: &str) -> usize {
    let (mut depth, mut quote, mut is_escaped) = (0, None, false);
    let ends = |c: char| {
        match (quote, c) {
            (Some(_), _) if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(open), _) => quote = Some(open).filter(|&open| open != c),
            (None, '"' | '\'') => quote = Some(c),
            (None, '[') => depth += 1,
            (None, ']') => depth -= 1,
            (None, _) => return depth <= 0 && matches!(c, ',' | '\n'),
        }
        false
    };
    text.find(ends).unwrap_or(text.len())
}
