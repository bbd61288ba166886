//! Whether an answer is the expected one. The comparison is composed from the answer's type.

use std::borrow::Cow;

use crate::spec::{Spec, Type, calls};
use crate::value::{Value, order};

/// Absolute, or relative to an expected value above 1.
const TOLERANCE: f64 = 1e-5;

/// The part of a raw result that is judged, or why there is none.
pub fn judged_part(spec: &Spec, result: Value) -> Result<Value, String> {
    if spec.signature.in_place.is_none() {
        return Ok(result);
    }
    let Value::List(mut pair) = result else { return Ok(result) };
    match (pair.pop(), pair.pop()) {
        (Some(Value::List(mut items)), Some(returned)) if spec.answer.prefix => {
            let length = returned.as_int().and_then(|length| usize::try_from(length).ok());
            let length = length.filter(|&length| length <= items.len()).ok_or_else(|| {
                format!("returned {returned}, which is not a length from 0 to {}", items.len())
            })?;
            items.truncate(length);
            Ok(Value::List(items))
        }
        (argument, _) => Ok(argument.unwrap_or(Value::Null)),
    }
}

/// Whether the answer has the right type, whatever its value.
pub fn is_well_typed(spec: &Spec, input: &[Value], actual: &Value) -> bool {
    if !spec.is_class() {
        return spec.answer_type().admits(actual);
    }
    actual.items().len() == input[0].items().len()
        && calls(input).zip(actual.items()).all(|((name, _), result)| {
            spec.signature.method(name).is_none_or(|method| method.returns.admits(result))
        })
}

pub fn matches(spec: &Spec, input: &[Value], expected: &Value, actual: &Value) -> bool {
    expected == actual
        || is_well_typed(spec, input, actual) && first_difference(spec, expected, actual).is_none()
}

/// The indices that lead to the first difference; for an answer in any order, after sorting both.
pub fn first_difference(spec: &Spec, expected: &Value, actual: &Value) -> Option<Vec<usize>> {
    if expected == actual {
        return None;
    }
    let floats = spec.signature.uses(&Type::Float);
    let mut path =
        difference(&in_normal_order(spec, expected), &in_normal_order(spec, actual), floats)?;
    path.reverse();
    Some(path)
}

/// The answer, sorted at the depths where order is free.
pub fn in_normal_order<'a>(spec: &Spec, answer: &'a Value) -> Cow<'a, Value> {
    fn sort(value: &mut Value, depth: usize, free: &[usize]) {
        let Value::List(items) = value else { return };
        items.iter_mut().for_each(|item| sort(item, depth + 1, free));
        if free.contains(&depth) {
            items.sort_by(order);
        }
    }
    let mut answer = Cow::Borrowed(answer);
    if !spec.answer.any_order.is_empty() {
        // The results of a class's calls are always in order.
        sort(answer.to_mut(), usize::from(!spec.is_class()), &spec.answer.any_order);
    }
    answer
}

/// The path is built on the way out, so it is innermost first.
fn difference(expected: &Value, actual: &Value, floats: bool) -> Option<Vec<usize>> {
    let same = match (expected, actual) {
        (Value::List(expected), Value::List(actual)) => {
            let inside = expected.iter().zip(actual).enumerate().find_map(|(index, (a, b))| {
                let mut path = difference(a, b, floats)?;
                path.push(index);
                Some(path)
            });
            let shorter = expected.len().min(actual.len());
            return inside.or((expected.len() != actual.len()).then(|| vec![shorter]));
        }
        (Value::Float(_), _) | (_, Value::Float(_)) if floats => {
            let pair = expected.as_float().zip(actual.as_float());
            pair.is_some_and(|(a, b)| (a - b).abs() <= TOLERANCE * a.abs().max(1.0))
        }
        _ => expected == actual,
    };
    (!same).then(Vec::new)
}

/// The expected answer as its type writes it: a reference may give 2 for the float 2.0.
pub fn as_declared(spec: &Spec, input: &[Value], answer: Value) -> Value {
    fn floated(ty: &Type, value: Value) -> Value {
        match value {
            Value::Int(number) if *ty.innermost() == Type::Float => Value::Float(number as f64),
            Value::List(items) if *ty.innermost() == Type::Float => {
                Value::List(items.into_iter().map(|item| floated(ty, item)).collect())
            }
            other => other,
        }
    }
    match answer {
        Value::List(results) if spec.is_class() && spec.signature.uses(&Type::Float) => {
            let typed = calls(input).zip(results).map(|((name, _), result)| {
                floated(spec.signature.method(name).map_or(&Type::Void, |m| &m.returns), result)
            });
            Value::List(typed.collect())
        }
        other => floated(spec.answer_type(), other),
    }
}
