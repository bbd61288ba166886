//! Bad answers, which a `check` hook must reject.

use crate::value::Value;

/// Makes a bad answer from the right one and another input's.
pub type Spoil = fn(&Value, &Value) -> Value;

pub const JUNK: [(&str, Spoil); 4] = [
    ("another input's answer", |_, other| other.clone()),
    ("an empty answer", |right, _| match right {
        Value::List(_) => Value::List(Vec::new()),
        Value::Str(_) => Value::Str(String::new()),
        other => out_of_range(other),
    }),
    ("the right answer twice over", |right, _| match right {
        Value::List(items) => Value::List([&items[..], items].concat()),
        Value::Str(text) => Value::Str(text.repeat(2)),
        other => out_of_range(other),
    }),
    ("values that are out of range", |right, _| out_of_range(right)),
];

fn out_of_range(value: &Value) -> Value {
    match value {
        Value::Null => Value::Null,
        Value::Bool(truth) => Value::Bool(!truth),
        Value::Int(number) => Value::Int(if number % 2 == 0 { i32::MAX } else { i32::MIN }.into()),
        Value::Float(_) => Value::Float(f64::NAN),
        Value::Str(text) => Value::Str("\u{a7}".repeat(text.chars().count())),
        Value::List(items) => Value::List(items.iter().map(out_of_range).collect()),
    }
}
