//! The numbers and strings that a source mentions. A marker or a separator is among them.

use super::scan::{self, Dialect, Token};
use crate::value::Value;

const MOST: usize = 48;
const LONGEST_STRING: usize = 40;

/// In the order of the source, without repeats. A number also comes with the other sign.
pub fn of(source: &str, dialect: Dialect) -> Vec<Value> {
    let mut tokens = Vec::new();
    for token in scan::tokens(source, dialect) {
        match token.text.strip_prefix("#define") {
            Some(definition) => tokens.extend(scan::tokens(definition, dialect)),
            None => tokens.push(token),
        }
    }
    let mut literals = Vec::new();
    for start in 0..tokens.len() {
        let signed = |number: i64| [number, -number].map(Value::Int);
        let numbers = numbers(&tokens[start..]).into_iter().filter(|it| it.unsigned_abs() > 2);
        for literal in numbers.flat_map(signed).chain(string(&tokens[start])) {
            if !literals.contains(&literal) {
                literals.push(literal);
            }
        }
        if literals.len() >= MOST {
            break;
        }
    }
    literals
}

/// The number that starts the tokens, and its value with `** 9`, `<< 30` or `+ 7` if those follow.
fn numbers(tokens: &[Token]) -> Vec<i64> {
    let (mut found, mut rest) = (Vec::from_iter(number(tokens[0].text)), &tokens[1..]);
    while let Some(&value) = found.last() {
        let signs = rest.iter().take(2).take_while(|token| !token.is_word()).count();
        let operator = String::from_iter(rest[..signs].iter().map(|token| token.text));
        let next = rest.get(signs).and_then(|token| number(token.text)).and_then(|operand| {
            let exponent = u32::try_from(operand).ok();
            match operator.trim_start_matches(')') {
                "**" => value.checked_pow(exponent?),
                "<<" => value.checked_mul(2i64.checked_pow(exponent?)?),
                "*" => value.checked_mul(operand),
                "+" => value.checked_add(operand),
                "-" => value.checked_sub(operand),
                _ => None,
            }
        });
        let Some(next) = next.filter(|&next| next != i64::MIN && found.len() < 4) else { break };
        found.push(next);
        rest = &rest[signs + 1..];
    }
    found
}

fn number(word: &str) -> Option<i64> {
    let digits = word.replace(['_', '\''], "").to_lowercase();
    // What follows the digits is a type, as in 5L, 5n or 5i64.
    let digits = digits.split(['i', 'u', 'l', 'n']).next()?;
    word.starts_with(|c: char| c.is_ascii_digit()).then_some(())?;
    match digits.split_at_checked(2) {
        Some(("0x", hex)) => i64::from_str_radix(hex, 16).ok(),
        Some(("0b", binary)) => i64::from_str_radix(binary, 2).ok(),
        _ => digits.parse().ok().or(digits
            .parse()
            .ok()
            .filter(|&it| it < 9e18)
            .map(|it: f64| it as i64)),
    }
}

fn string(token: &Token) -> Option<Value> {
    let quote = token.text.chars().next().filter(|it| "\"'`".contains(*it))?;
    let inside = token.text[1..].strip_suffix(quote).filter(|it| !it.starts_with(quote))?;
    // Most escapes are written as in JSON.
    let escaped = inside.replace("\\x", "\\u00").replace("\\0", "\\u0000");
    let value = format!("{quote}{escaped}{quote}").parse().unwrap_or(Value::Str(inside.into()));
    (1..=LONGEST_STRING).contains(&value.text().len()).then_some(value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::input_text;

    #[test]
    fn each_way_to_write_one_is_read() {
        for (dialect, source, expected) in [
            (Dialect::Python, "a = -1_500 # 77\nb = n // 2 + x9", "[1500,-1500]"),
            (Dialect::Python, "10**3 + 7", "[10,-10,1000,-1000,1007,-1007,3,-3,7,-7]"),
            (Dialect::Python, r#"'<SEP>'; "\x01\n"; """doc""""#, r#"["<SEP>","\u0001\n"]"#),
            (
                Dialect::Cpp,
                "#define M 0x3f\n1'000LL; 1e4; '#'",
                r##"[63,-63,1000,-1000,10000,-10000,"#"]"##,
            ),
            (
                Dialect::Rust,
                "fn f<'a>() { 99i32; (1 << 4) - 1 }",
                "[99,-99,16,-16,15,-15,4,-4,3,-3]",
            ),
            (Dialect::JavaScript, "/* 5 */ `|` + 7n", r#"["|",7,-7]"#),
        ] {
            let expected: Value = expected.parse().unwrap();
            assert_eq!(input_text(&of(source, dialect)), input_text(expected.items()), "{source}");
        }
    }
}
