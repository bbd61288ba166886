//! Every small input, in order. Some break a constraint; the caller drops those.

use crate::spec::{Hook, Param, Scope, Spec, Type};
use crate::value::{Input, Value, order};

/// How many valid inputs there are, when the constraints alone make that plain.
pub fn domain_size(spec: &Spec) -> Option<u64> {
    if spec.is_class() || spec.has_hook(Hook::Validate) || spec.has_hook(Hook::Fair) {
        return None;
    }
    spec.params().iter().try_fold(1u64, |product, param| {
        let (low, high) = Scope::default().bounds(&param.range);
        let plain = param.ty.is_integer() && param.depends_on().next().is_none();
        product.checked_mul(high.abs_diff(low).checked_add(1).filter(|_| plain)?)
    })
}

/// Tuples of ranks, one for each parameter, in shells of equal largest rank.
pub struct Enumeration {
    ladders: Vec<Ladder>,
    shell: usize,
    waiting: Vec<Input>,
    /// For each parameter, its values up to the current shell.
    values: Vec<Vec<Value>>,
}

impl Enumeration {
    pub fn new(spec: &Spec) -> Self {
        let scope = Scope::default().widest(spec.params());
        // Short random sequences of calls do this job for a class.
        let params = if spec.is_class() { &[] } else { spec.params() };
        let ladders: Vec<Ladder> = params.iter().map(|param| Ladder::of(param, &scope)).collect();
        Self { values: vec![Vec::new(); ladders.len()], ladders, shell: 0, waiting: Vec::new() }
    }
}

impl Iterator for Enumeration {
    type Item = Input;

    fn next(&mut self) -> Option<Input> {
        if self.waiting.is_empty() {
            for index in 0..self.ladders.len() {
                let Some(value) = self.ladders[index].nth(self.shell) else { continue };
                let mut tuples = vec![Vec::new()];
                for (other, values) in self.values.iter().enumerate() {
                    let choices =
                        if other == index { std::slice::from_ref(&value) } else { values };
                    let longer = |tuple: Input| {
                        choices
                            .iter()
                            .map(move |choice| [&tuple[..], std::slice::from_ref(choice)].concat())
                    };
                    tuples = tuples.into_iter().flat_map(longer).collect();
                }
                self.waiting.extend(tuples);
                self.values[index].push(value);
            }
            self.waiting.reverse();
            self.shell += 1;
        }
        self.waiting.pop()
    }
}

/// The values of one type, from the simplest up.
enum Ladder {
    Integers(i64, i64),
    Choices(Vec<Value>),
    /// Sequences over a few items, by length.
    Sequences {
        pool: Vec<Value>,
        lengths: (usize, usize),
        is_text: bool,
        sorted: bool,
    },
    Grids {
        pool: Vec<Value>,
        shapes: Vec<(usize, usize)>,
        text_rows: bool,
    },
}

/// Longer inputs are not small, and would make each step slow.
const LONGEST: usize = 100;

impl Ladder {
    fn of(param: &Param, scope: &Scope) -> Self {
        Self::of_type(&param.ty, param, scope, scope.bounds(&param.length))
    }

    fn of_type(ty: &Type, param: &Param, scope: &Scope, lengths: (i64, i64)) -> Self {
        let lengths = (lengths.0.max(0) as usize, (lengths.1.max(0) as usize).min(LONGEST));
        let (low, high) =
            param.columns.first().map_or(scope.bounds(&param.range), |s| scope.resolve(s));
        let width = match param.columns.len() as i64 {
            0 if param.square => (lengths.0 as i64, lengths.1 as i64),
            0 => scope.bounds(&param.width),
            columns => (columns, columns),
        };
        let pool = |ty: &Type, count| {
            let ladder = Self::of_type(ty, param, scope, width);
            (0..count).map_while(|rank| ladder.nth(rank)).collect::<Vec<_>>()
        };
        let sequences = |pool, is_text| Ladder::Sequences {
            pool,
            lengths,
            is_text,
            sorted: param.sorted && *ty != Type::Tree,
        };
        match ty {
            Type::Int | Type::Long => Ladder::Integers(low, high),
            Type::TreeNode | Type::CyclePosition => Ladder::Integers(-1, 3),
            Type::Bool => Ladder::Choices(vec![Value::Bool(false), Value::Bool(true)]),
            Type::Float => {
                Ladder::Choices([0.0, 1.0, -1.0, 2.0, 0.5, -2.0].map(Value::Float).into())
            }
            Type::Char => {
                Ladder::Choices(param.letters().iter().map(|c| Value::Str((*c).into())).collect())
            }
            Type::Str => sequences(pool(&Type::Char, 3), true),
            Type::Tree => sequences([pool(&Type::Int, 3), vec![Value::Null]].concat(), false),
            Type::List(row) if param.is_grid() && *ty == param.ty => {
                let sides = |(low, high): (usize, usize)| low..=high.min(low + 3).min(10);
                let widths = (width.0.max(0) as usize, width.1.max(0) as usize);
                let mut shapes: Vec<_> = (sides(lengths)
                    .flat_map(|r| sides(widths).map(move |c| (r, c))))
                .filter(|(rows, columns)| !param.square || rows == columns)
                .collect();
                shapes.sort_by_key(|(rows, columns)| rows * columns);
                let pool = pool(row.item().unwrap_or(&Type::Char), 3);
                Ladder::Grids { pool, shapes, text_rows: **row == Type::Str }
            }
            _ => match ty.item() {
                Some(item) if item.has_length() => sequences(pool(item, 9), false),
                Some(item) => sequences(pool(item, if param.distinct { 5 } else { 3 }), false),
                None => Ladder::Choices(Vec::new()),
            },
        }
    }

    fn nth(&self, mut rank: usize) -> Option<Value> {
        match self {
            Ladder::Choices(choices) => choices.get(rank).cloned(),
            Ladder::Integers(low, high) => {
                // Outwards from the value nearest zero, and on along the side that is left.
                let centre = 0.clamp(*low, *high);
                let both_sides =
                    centre.abs_diff(*low).min(centre.abs_diff(*high)).min(1 << 40) as i64;
                let rank = rank as i64;
                let offset = match rank <= 2 * both_sides {
                    true if rank % 2 == 1 => (rank + 1) / 2,
                    true => -rank / 2,
                    false if centre + both_sides < *high => rank - both_sides,
                    false => both_sides - rank,
                };
                centre.checked_add(offset).filter(|n| (low..=high).contains(&n)).map(Value::Int)
            }
            Ladder::Sequences { pool, lengths, is_text, sorted } => {
                let mut items =
                    (lengths.0..=lengths.1).find_map(|length| digits(pool, length, &mut rank))?;
                if *sorted {
                    items.sort_by(order);
                }
                Some(joined(&items, *is_text))
            }
            Ladder::Grids { pool, shapes, text_rows } => {
                shapes.iter().find_map(|&(rows, columns)| {
                    let cells = digits(pool, rows * columns, &mut rank)?;
                    let row = |at: usize| joined(&cells[at * columns..][..columns], *text_rows);
                    Some(Value::List((0..rows).map(row).collect()))
                })
            }
        }
    }
}

/// The sequence of this length with that rank; if there are too few, takes their count off it.
fn digits(pool: &[Value], length: usize, rank: &mut usize) -> Option<Vec<Value>> {
    let count = pool.len().saturating_pow(length as u32);
    if *rank >= count {
        *rank -= count;
        return None;
    }
    let digit = |place| pool[*rank / pool.len().saturating_pow(place) % pool.len()].clone();
    Some((0..length as u32).rev().map(digit).collect())
}

fn joined(items: &[Value], is_text: bool) -> Value {
    if is_text {
        Value::Str(items.iter().map(Value::text).collect())
    } else {
        Value::List(items.to_vec())
    }
}
