//! Random inputs from the constraints alone.

use std::collections::HashSet;

use super::structures;
use crate::runtime::random::{Rng, TreeShape};
use crate::spec::{Function, Param, Scope, Spec, Type, dependency_order};
use crate::value::{Input, Value, order};

/// The character of an input. All but `Varied` have the full size in every dimension.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    /// Anything, with the small ranges and sentinels that show logic errors.
    Varied,
    Uniform,
    Ascending,
    Descending,
    /// All equal, at the upper bound.
    Highest,
    /// Only the bounds and their neighbours.
    Extremes,
    FewValues,
}

impl Pattern {
    pub const LARGE: [Pattern; 6] = [
        Pattern::Uniform,
        Pattern::Ascending,
        Pattern::Highest,
        Pattern::Descending,
        Pattern::FewValues,
        Pattern::Extremes,
    ];
}

/// Keeps a list of lists from growing to the product of two large bounds.
const MOST_LEAVES: usize = 1_000_000;

pub fn input(spec: &Spec, rng: &mut Rng, size: usize, pattern: Pattern) -> Input {
    let (window_seed, earlier) = (rng.bits(), Vec::new());
    let mut generator = Generator { rng, size, pattern, window_seed, earlier };
    let entry = &spec.signature.entry;
    let arguments = generator.arguments(entry, Scope::default());
    if !spec.is_class() {
        return arguments;
    }
    let scope = Scope::default().with(&entry.params, &arguments);
    let mut names = vec![Value::Str(entry.name.clone())];
    let mut lists = vec![Value::List(arguments)];
    let mut methods: Vec<&Function> = spec.signature.methods.iter().collect();
    methods.extend([generator.rng.pick(&methods)]);
    for _ in 0..size.min(spec.calls) {
        let method = generator.rng.pick(&methods);
        // The calls carry the size; what they pass stays short.
        generator.size = generator.rng.int(1, size.min(4));
        names.push(Value::Str(method.name.clone()));
        lists.push(Value::List(generator.arguments(method, scope.clone())));
    }
    vec![Value::List(names), Value::List(lists)]
}

struct Generator<'a> {
    rng: &'a mut Rng,
    size: usize,
    pattern: Pattern,
    /// Equal ranges get equal windows throughout an input, so that its values collide.
    window_seed: u64,
    /// Some of the numbers drawn so far, for a target or key to equal.
    earlier: Vec<i64>,
}

impl Generator<'_> {
    fn arguments<'p>(&mut self, function: &'p Function, mut scope: Scope<'p>) -> Input {
        let params = &function.params;
        let mut values = vec![Value::Null; params.len()];
        for index in dependency_order(params).unwrap_or_default() {
            let param = &params[index];
            values[index] = match param.ty {
                Type::TreeNode => structures::some_node(self.rng, &values[0]),
                Type::CyclePosition => structures::cycle_position(self.rng, &values[0]),
                Type::Int | Type::Long => Value::Int(self.lone_integer(param, &scope)),
                _ => {
                    let length = self.length(scope.bounds(&param.length), self.size);
                    self.value(&param.ty, param, &scope, length)
                }
            };
            scope.bind(param, &values[index]);
        }
        values
    }

    fn length(&mut self, (low, high): (i64, i64), size: usize) -> usize {
        let shorter = self.pattern == Pattern::Varied && self.rng.chance(0.5);
        let length = if shorter { self.rng.int(size / 4, size) } else { size };
        (length as i64).min(high).max(low).max(0) as usize
    }

    fn lone_integer(&mut self, param: &Param, scope: &Scope) -> i64 {
        let (low, high) = scope.bounds(&param.range);
        let high = high.max(low);
        if param.scales {
            return (self.length((0, high), self.size) as i64).clamp(low, high);
        }
        let rng = &mut *self.rng;
        let number = match self.pattern {
            Pattern::Varied => match rng.below(10) {
                0..4 if !self.earlier.is_empty() => rng.pick(&self.earlier),
                4 if !self.earlier.is_empty() => {
                    rng.pick(&self.earlier).saturating_add(rng.pick(&self.earlier))
                }
                // Every count of digits is as likely as any other.
                5 | 6 => {
                    let reach =
                        (low.unsigned_abs().max(high.unsigned_abs()) as f64).powf(rng.unit());
                    let reach = reach as i64;
                    rng.int((-reach).clamp(low, high), reach.clamp(low, high))
                }
                7 if rng.chance(0.3) => rng.pick(&[low, high]),
                _ => self.integers(1, (low, high), false)[0],
            },
            Pattern::Highest => high,
            Pattern::FewValues => low,
            Pattern::Ascending => low.midpoint(high),
            Pattern::Extremes => high.saturating_sub(1),
            Pattern::Uniform | Pattern::Descending => rng.int(low, high),
        };
        let number = if (low..=high).contains(&number) { number } else { self.rng.int(low, high) };
        if self.earlier.len() < 32 {
            self.earlier.push(number);
        }
        number
    }

    fn integers(&mut self, count: usize, (low, high): (i64, i64), distinct: bool) -> Vec<i64> {
        let high = high.max(low);
        let rng = &mut *self.rng;
        let near = |end: i64, by: usize| {
            (end.saturating_sub(by as i64).max(low), end.saturating_add(by as i64).min(high))
        };
        let mut numbers = match self.pattern {
            Pattern::Varied if distinct => {
                let (from, to) = Rng::new(self.window_seed).window(low, high, count);
                rng.sample(count, from, to)
            }
            Pattern::Varied if rng.chance(0.25) => rng.ints(count, low, high),
            Pattern::Varied => {
                let (from, to) = Rng::new(self.window_seed).window(low, high, 1);
                (0..count).map(|_| rng.int(from, to)).collect()
            }
            Pattern::Highest if distinct => rng.sample(count, near(high, count).0, high),
            Pattern::FewValues if distinct => rng.sample(count, low, near(low, count).1),
            _ if distinct => rng.sample(count, low, high),
            Pattern::Highest => vec![high; count],
            Pattern::FewValues => {
                let (from, to) = near(0.clamp(low, high), 1);
                (0..count).map(|_| rng.int(from, to)).collect()
            }
            Pattern::Extremes => {
                let ends = [low, near(low, 1).1, near(high, 1).0, high];
                (0..count).map(|_| rng.pick(&ends)).collect()
            }
            _ => (0..count).map(|_| rng.int(low, high)).collect(),
        };
        let arrangement = match self.pattern {
            Pattern::Varied if rng.chance(0.12) => {
                rng.pick(&[Pattern::Ascending, Pattern::Descending])
            }
            pattern => pattern,
        };
        if matches!(arrangement, Pattern::Ascending | Pattern::Descending) {
            numbers.sort_unstable();
        }
        if arrangement == Pattern::Descending {
            numbers.reverse();
        }
        self.earlier.extend(numbers.iter().take(32usize.saturating_sub(self.earlier.len())));
        numbers
    }

    fn letters(&mut self, count: usize, param: &Param, distinct: bool) -> Vec<char> {
        let mut alphabet = param.letters().to_vec();
        if self.pattern == Pattern::Varied && !distinct {
            // A few letters, the same throughout the input, and not always the first few.
            let mut shared = Rng::new(self.window_seed);
            if shared.chance(0.5) {
                shared.shuffle(&mut alphabet);
            }
            alphabet.truncate(shared.pick(&[2, 2, 2, 3, 3, 4, 6, 1000]));
            return (0..count).map(|_| self.rng.pick(&alphabet)).collect();
        }
        let known = self.earlier.len();
        let indices = self.integers(count, (0, alphabet.len() as i64 - 1), distinct);
        self.earlier.truncate(known);
        indices.into_iter().map(|index| alphabet[index as usize]).collect()
    }

    /// A value of the type, of that `length` if it has one.
    fn value(&mut self, ty: &Type, param: &Param, scope: &Scope, length: usize) -> Value {
        let outermost = *ty == param.ty;
        let (distinct, sorted) = (param.distinct && outermost, param.sorted && outermost);
        match ty {
            Type::Str => {
                let mut letters = self.letters(length, param, distinct);
                if sorted {
                    letters.sort_unstable();
                }
                Value::Str(letters.into_iter().collect())
            }
            Type::Tree => {
                let mut values = self.items(&Type::Int, param, scope, length, distinct);
                if sorted {
                    values.sort_by(order);
                }
                let nodes = match self.pattern {
                    Pattern::Varied => self.rng.tree(&values),
                    Pattern::Ascending => self.rng.shaped_tree(&values, TreeShape::RightChain),
                    Pattern::Descending => self.rng.shaped_tree(&values, TreeShape::LeftChain),
                    Pattern::Extremes => self.rng.shaped_tree(&values, TreeShape::Zigzag),
                    Pattern::Highest => self.rng.shaped_tree(&values, TreeShape::Balanced),
                    _ => self.rng.shaped_tree(&values, TreeShape::Random),
                };
                Value::List(nodes.into_iter().map(|node| node.unwrap_or(Value::Null)).collect())
            }
            Type::Graph => structures::graph(self.rng, length),
            Type::RandomList => {
                let values = self.items(&Type::Int, param, scope, length, false);
                structures::random_list(self.rng, values)
            }
            _ => match ty.item() {
                Some(item) => {
                    let mut items = self.items(item, param, scope, length, distinct);
                    if sorted {
                        items.sort_by(order);
                    }
                    Value::List(items)
                }
                None => self.items(ty, param, scope, 1, false).remove(0),
            },
        }
    }

    fn items(
        &mut self,
        ty: &Type,
        param: &Param,
        scope: &Scope,
        count: usize,
        distinct: bool,
    ) -> Vec<Value> {
        let range = scope.bounds(&param.range);
        let mut items: Vec<Value> = match ty {
            Type::Int | Type::Long => {
                return self.integers(count, range, distinct).into_iter().map(Value::Int).collect();
            }
            Type::Char => self
                .letters(count, param, distinct)
                .into_iter()
                .map(|c| Value::Str(c.into()))
                .collect(),
            Type::Bool => (0..count).map(|_| Value::Bool(self.rng.chance(0.5))).collect(),
            Type::Float => {
                let parts = self.rng.pick(&[1, 4, 100, 100_000]);
                let range = (range.0.saturating_mul(parts), range.1.saturating_mul(parts));
                let numbers = self.integers(count, range, distinct);
                numbers.into_iter().map(|n| Value::Float(n as f64 / parts as f64)).collect()
            }
            _ if !param.columns.is_empty() => {
                let column = |span| self.integers(count, scope.resolve(span), false);
                let mut columns: Vec<Vec<i64>> = param.columns.iter().map(column).collect();
                // Columns that rose together would give only rows like [x, x].
                columns[1..].iter_mut().for_each(|column| self.rng.shuffle(column));
                let row = |at: usize| columns.iter().map(|column| Value::Int(column[at])).collect();
                (0..count).map(row).map(Value::List).collect()
            }
            _ => self.rows(ty, param, scope, count),
        };
        if distinct {
            let mut seen = HashSet::new();
            items.retain(|item| seen.insert(item.to_string()));
        }
        items
    }

    fn rows(&mut self, ty: &Type, param: &Param, scope: &Scope, count: usize) -> Vec<Value> {
        let bounds = scope.bounds(&param.width);
        let whole_size = self.size;
        let size = self.size.min(MOST_LEAVES / count.max(1));
        // What is nested deeper still shares the room that is left.
        self.size = size.min(MOST_LEAVES / (count * size).max(1)).max(1);
        let shared = if param.square { count } else { self.length(bounds, size) };
        let longest =
            if self.pattern == Pattern::Varied { self.rng.pick(&[2, 3, 4, size]) } else { size };
        let mut row = || {
            let wanted = self.rng.int(0, longest) as i64;
            let length = match self.pattern {
                _ if param.is_grid() => shared,
                Pattern::Highest => shared,
                _ => wanted.min(bounds.1).max(bounds.0).max(0) as usize,
            };
            self.value(ty, param, scope, length)
        };
        let rows = (0..count).map(|_| row()).collect();
        self.size = whole_size;
        rows
    }
}
