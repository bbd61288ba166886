//! What the game lab can say about a kata that its `lab` key ties to a table.

use crate::catalog::{Catalog, Kata, Summary};
use crate::game::Rules;
use crate::game::explain::Puzzle;
use crate::spec::Table;
use crate::value::Value;

pub fn has_table(kata: &Kata) -> bool {
    kata.spec.lab.is_some()
}

/// By id.
pub fn katas_with_table(catalog: &Catalog) -> Vec<&Summary> {
    catalog.summaries().iter().filter(|kata| kata.has_lab).collect()
}

/// `None` if the kata has no table, or no table can hold the input.
pub fn puzzle(kata: &Kata, input: &[Value]) -> Option<Puzzle> {
    let lab = kata.spec.lab.as_ref()?;
    let rules = || lab.rules.clone().or_else(|| Rules::set(numbers(input.first()?)?).ok());
    let last = input.last()?;
    Some(match lab.table {
        Table::WinLose => Puzzle::WinOrLose { rules: rules()?, heap: number(last)? },
        Table::Grundy => Puzzle::Grundy { rules: rules()?, heap: number(last)? },
        Table::Coins => Puzzle::Coins { coins: numbers(&input[0])?, amount: number(last)? },
        Table::Piles => Puzzle::Piles(numbers(last)?),
    })
}

/// One line on why the expected answer is right.
pub fn why(kata: &Kata, input: &[Value]) -> Option<String> {
    Some(puzzle(kata, input)?.explain().ok()?.why)
}

fn number<T: TryFrom<i64>>(value: &Value) -> Option<T> {
    value.as_int()?.try_into().ok()
}

fn numbers<T: TryFrom<i64>>(list: &Value) -> Option<Vec<T>> {
    list.items().iter().map(number).collect()
}
