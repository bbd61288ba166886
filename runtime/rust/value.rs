//! Values, written as LeetCode writes them.

use std::fmt::{self, Display};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Str(String),
    List(Vec<Value>),
}

impl Value {
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Value::Int(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_float(&self) -> Option<f64> {
        match self {
            Value::Int(number) => Some(*number as f64),
            Value::Float(number) => Some(*number),
            _ => None,
        }
    }

    /// The number in a value that is known to hold one.
    pub fn int(&self) -> i64 {
        self.as_int().expect("an integer")
    }

    /// The text of a string; empty for anything else.
    pub fn text(&self) -> &str {
        match self {
            Value::Str(text) => text,
            _ => "",
        }
    }

    /// The items of a list; empty for anything else.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::List(items) => items,
            _ => &[],
        }
    }

    pub fn write_to(&self, out: &mut String) {
        match self {
            Value::Null => out.push_str("null"),
            Value::Bool(truth) => out.push_str(if *truth { "true" } else { "false" }),
            Value::Int(number) => write_integer(*number, out),
            Value::Float(number) => out.push_str(&format!("{number:?}").replace("inf", "Infinity")),
            Value::Str(text) => write_string(text, out),
            Value::List(items) => write_list(items, out),
        }
    }
}

pub fn write_list(items: &[Value], out: &mut String) {
    out.push('[');
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        item.write_to(out);
    }
    out.push(']');
}

/// `write!` takes twice as long, which shows on inputs of 100,000 numbers.
fn write_integer(number: i64, out: &mut String) {
    let (mut digits, mut start, mut rest) = ([b'0'; 20], 20, number.unsigned_abs());
    while rest > 0 || start == 20 {
        start -= 1;
        digits[start] += (rest % 10) as u8;
        rest /= 10;
    }
    if number < 0 {
        out.push('-');
    }
    out.extend(digits[start..].iter().map(|&digit| char::from(digit)));
}

fn write_string(text: &str, out: &mut String) {
    out.push('"');
    for c in text.chars() {
        match c {
            '"' => out.push_str("\\\""),
            '\\' => out.push_str("\\\\"),
            '\n' => out.push_str("\\n"),
            '\t' => out.push_str("\\t"),
            c if c.is_control() => out.push_str(&format!("\\u{:04x}", c as u32)),
            c => out.push(c),
        }
    }
    out.push('"');
}

impl Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut out = String::new();
        self.write_to(&mut out);
        formatter.pad(&out)
    }
}
