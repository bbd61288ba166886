//! Values and inputs. The type itself lives in the Rust runtime, which shares it.

use std::cmp::Ordering;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub use crate::runtime::value::Value;
use crate::runtime::value::write_list;

/// The arguments of one call. For a class: the names of the calls, then their arguments.
pub type Input = Vec<Value>;

/// An input as the list of its arguments: `[[1,2,5],11]`.
pub fn input_text(input: &[Value]) -> String {
    let mut text = String::new();
    write_list(input, &mut text);
    text
}

/// How big an input is: by its count of parts, then by how far they are from 0, "a" and false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    pub parts: usize,
    magnitude: u128,
}

impl Weight {
    pub fn of(values: &[Value]) -> Self {
        let mut weight = Self::default();
        values.iter().for_each(|value| weight.add(value));
        weight
    }

    fn add(&mut self, value: &Value) {
        self.parts += usize::from(*value != Value::Null);
        self.magnitude += match value {
            Value::Null => 1,
            Value::Bool(truth) => u128::from(*truth),
            Value::Int(number) => 2 * u128::from(number.unsigned_abs()) + u128::from(*number < 0),
            Value::Float(number) => {
                (number.abs().min(1e18) * 1e6) as u128 + number.to_string().len() as u128
            }
            Value::Str(text) => {
                self.parts += text.len();
                text.bytes().map(|byte| u128::from(byte.wrapping_sub(b'a'))).sum()
            }
            Value::List(items) => {
                items.iter().for_each(|item| self.add(item));
                0
            }
        };
    }
}

/// The characters of a string, or the items of a list that are not null (so a tree's nodes).
pub fn length(value: &Value) -> Option<usize> {
    match value {
        Value::Str(text) => Some(text.chars().count()),
        Value::List(items) => Some(items.iter().filter(|item| **item != Value::Null).count()),
        _ => None,
    }
}

/// A total order.
pub fn order(a: &Value, b: &Value) -> Ordering {
    match (a, b) {
        (Value::Int(a), Value::Int(b)) => a.cmp(b),
        (Value::Bool(a), Value::Bool(b)) => a.cmp(b),
        (Value::Str(a), Value::Str(b)) => a.cmp(b),
        (Value::List(a), Value::List(b)) => (a.iter().zip(b).map(|(a, b)| order(a, b)))
            .find(|ordering| ordering.is_ne())
            .unwrap_or(a.len().cmp(&b.len())),
        _ => match (a.as_float(), b.as_float()) {
            (Some(a), Some(b)) => a.total_cmp(&b),
            _ => kind(a).cmp(&kind(b)),
        },
    }
}

/// A wrong answer may mix types, and must still sort.
fn kind(value: &Value) -> u8 {
    match value {
        Value::Null => 0,
        Value::Bool(_) => 1,
        Value::Int(_) | Value::Float(_) => 2,
        Value::Str(_) => 3,
        Value::List(_) => 4,
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Value::Null => serializer.serialize_unit(),
            Value::Bool(truth) => serializer.serialize_bool(*truth),
            Value::Int(number) => serializer.serialize_i64(*number),
            Value::Float(number) if number.is_finite() => serializer.serialize_f64(*number),
            // JSON has no NaN or Infinity.
            Value::Float(_) => serializer.collect_str(self),
            Value::Str(text) => serializer.serialize_str(text),
            Value::List(items) => items.serialize(serializer),
        }
    }
}

impl schemars::JsonSchema for Value {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Value".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let plain = ["null", "boolean", "number", "string"];
        let list = generator.subschema_for::<Vec<Self>>();
        schemars::json_schema!({ "anyOf": [{ "type": plain }, list] })
    }
}

/// In TOML a value is written inside a string, since trees need null.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)
            .map_err(|_| de::Error::custom("write the value inside a string, such as '[7]'"))?;
        text.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn any_value() -> impl Strategy<Value = Value> {
        let leaf = prop_oneof![
            Just(Value::Null),
            any::<bool>().prop_map(Value::Bool),
            any::<i64>().prop_map(Value::Int),
            any::<f64>().prop_map(Value::Float),
            prop::collection::vec(any::<char>(), 0..8)
                .prop_map(|text| Value::Str(text.into_iter().collect())),
        ];
        leaf.prop_recursive(4, 40, 6, |item| {
            prop::collection::vec(item, 0..6).prop_map(Value::List)
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn values_survive_print_and_parse(value in any_value()) {
            prop_assert_eq!(value.to_string().parse(), Ok(value.clone()));
            prop_assert_eq!(serde_json::to_string_pretty(&value).unwrap().parse(), Ok(value));
        }
    }

    #[test]
    fn typed_spellings_read_alike() {
        let clean: Value = r#"[1,null,true,"😀"]"#.parse().unwrap();
        assert_eq!(" [ 1,\u{a0}None, True, '\\ud83d\\ude00', ]\n".parse(), Ok(clean));
    }

    #[test]
    fn mistakes_are_located() {
        let error = |text: &str| text.parse::<Value>().unwrap_err();
        assert_eq!(error("[1 2]"), "expected a comma or ] at character 4");
        assert_eq!(error("\"é"), "expected a closing quote at character 2");
        assert!(error(&"[".repeat(100_000)).contains("32 deep"));
    }
}
