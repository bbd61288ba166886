//! Random inputs from the constraints alone.

use std::collections::HashSet;

use super::pattern::Pattern;
use super::structures;
use crate::runtime::random::{Rng, TreeShape};
use crate::spec::{Function, Param, Scope, Spec, Type, dependency_order};
use crate::value::{Input, Value, order};

/// Keeps a list of lists from growing to the product of two large bounds.
const MOST_LEAVES: usize = 1_000_000;

pub fn input(spec: &Spec, rng: &mut Rng, size: usize, pattern: Pattern) -> Input {
    let (window_seed, earlier) = (rng.bits(), Vec::new());
    let mut generator = Generator { rng, size, pattern, window_seed, earlier, is_spoilt: false };
    let entry = &spec.signature.entry;
    let arguments = generator.arguments(entry, Scope::default());
    if !spec.is_class() {
        return arguments;
    }
    let scope = Scope::default().with(&entry.params, &arguments);
    let (methods, count) = (&spec.signature.methods, size.min(spec.calls));
    let calls = match pattern {
        Pattern::Varied | Pattern::Tiny | Pattern::Uniform | Pattern::FewValues => {
            generator.mixed_calls(methods, &scope, count)
        }
        _ => generator.writes_then_reads(methods, &scope, count),
    };
    let written = |(function, arguments): (&Function, Input)| {
        (Value::Str(function.name.clone()), Value::List(arguments))
    };
    let (names, lists) = [(entry, arguments)].into_iter().chain(calls).map(written).unzip();
    vec![Value::List(names), Value::List(lists)]
}

/// The calls carry the size; what they pass stays short.
const CALL_SIZE: usize = 4;

struct Generator<'a> {
    rng: &'a mut Rng,
    size: usize,
    pattern: Pattern,
    /// Equal ranges get equal windows throughout an input, so that its values collide.
    window_seed: u64,
    /// Some of the numbers drawn so far, for a target or key to equal.
    earlier: Vec<i64>,
    /// Whether the sequence under way is the one whose end the pattern spoils.
    is_spoilt: bool,
}

type Calls<'p> = Vec<(&'p Function, Input)>;

impl Generator<'_> {
    fn mixed_calls<'p>(
        &mut self,
        all: &'p [Function],
        scope: &Scope<'p>,
        count: usize,
    ) -> Calls<'p> {
        let (mut methods, most) = (Vec::from_iter(all), self.size.min(CALL_SIZE));
        methods.extend([self.rng.pick(&methods)]);
        let call = |_| {
            let method = self.rng.pick(&methods);
            self.size = self.rng.int(1, most);
            (method, self.arguments(method, scope.clone()))
        };
        (0..count).map(call).collect()
    }

    /// Fills the instance, with the pattern running through the calls, and then asks about it.
    fn writes_then_reads<'p>(
        &mut self,
        all: &'p [Function],
        scope: &Scope<'p>,
        count: usize,
    ) -> Calls<'p> {
        let writer = all.iter().min_by_key(|it| (it.params.is_empty(), it.returns != Type::Void));
        let readers = Vec::from_iter(all.iter().filter(|it| it.returns != Type::Void));
        let writes = if self.pattern == Pattern::FarApart { count.min(1) } else { count / 2 };
        self.size = CALL_SIZE;
        let mut calls = Calls::new();
        for method in writer.into_iter() {
            calls.extend(self.run_of_calls(method, scope, writes, false));
        }
        for method in &readers {
            calls.extend(self.run_of_calls(method, scope, (count - writes) / readers.len(), true));
        }
        calls
    }

    fn run_of_calls<'p>(
        &mut self,
        method: &'p Function,
        scope: &Scope<'p>,
        count: usize,
        are_reads: bool,
    ) -> Calls<'p> {
        let call = |_| (method, self.arguments(method, scope.clone()));
        let mut calls: Calls = (0..count).map(call).collect();
        for (index, param) in method.params.iter().enumerate().filter(|it| it.1.ty.is_integer()) {
            let (low, high) = scope.bounds(&param.range);
            self.is_spoilt = true;
            let distinct = !self.pattern.is_flat() && high.abs_diff(low) >= count as u64;
            let numbers = match self.pattern {
                Pattern::FarApart if are_reads => vec![high; count],
                _ => self.integers(count, (low, high), distinct),
            };
            calls.iter_mut().zip(numbers).for_each(|(call, it)| call.1[index] = Value::Int(it));
        }
        calls
    }

    fn arguments<'p>(&mut self, function: &'p Function, mut scope: Scope<'p>) -> Input {
        let params = &function.params;
        let mut values = vec![Value::Null; params.len()];
        let mut sequences = (0..params.len()).filter(|&index| params[index].ty.has_length());
        let spoilt = if self.pattern == Pattern::SpoiltEnd {
            sequences.next_back()
        } else {
            sequences.next()
        };
        for index in dependency_order(params).unwrap_or_default() {
            let param = &params[index];
            self.is_spoilt = spoilt == Some(index);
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
            Pattern::Tiny => {
                self.integers(1, (low, high), false)[0].saturating_add(self.rng.int(0, 3))
            }
            Pattern::Highest | Pattern::SpoiltPair => high,
            Pattern::FewValues | Pattern::Lowest | Pattern::FarApart => low,
            Pattern::Ascending | Pattern::Equal | Pattern::SpoiltEnd => low.midpoint(high),
            Pattern::Extremes => high.saturating_sub(1),
            Pattern::Uniform | Pattern::Descending | Pattern::OrganPipe => rng.int(low, high),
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
            Pattern::Varied | Pattern::Tiny if distinct => {
                let (from, to) = Rng::new(self.window_seed).window(low, high, count);
                rng.sample(count, from, to)
            }
            Pattern::Varied if rng.chance(0.25) => rng.ints(count, low, high),
            Pattern::Varied => {
                let (from, to) = Rng::new(self.window_seed).window(low, high, 1);
                (0..count).map(|_| rng.int(from, to)).collect()
            }
            Pattern::Highest if distinct => rng.sample(count, near(high, count).0, high),
            _ if distinct && (self.pattern == Pattern::FewValues || self.pattern.is_flat()) => {
                rng.sample(count, low, near(low, count).1)
            }
            _ if distinct => rng.sample(count, low, high),
            Pattern::Tiny => {
                let mut shared = Rng::new(self.window_seed);
                let from = shared.pick(&[-1, 0, 1, 1]).clamp(low, high);
                let to = near(from, shared.pick(&[1, 1, 2, 2, 3, 5])).1;
                (0..count).map(|_| rng.int(from, to)).collect()
            }
            Pattern::FewValues => {
                let (from, to) = near(0.clamp(low, high), 1);
                (0..count).map(|_| rng.int(from, to)).collect()
            }
            Pattern::Extremes => {
                let ends = [low, near(low, 1).1, near(high, 1).0, high];
                (0..count).map(|_| rng.pick(&ends)).collect()
            }
            pattern => match pattern.level((low, high)) {
                Some(level) => vec![level; count],
                None => (0..count).map(|_| rng.int(low, high)).collect(),
            },
        };
        if self.is_spoilt && !distinct {
            self.pattern.spoil(&mut numbers, (low, high));
        }
        let arrangement = match self.pattern {
            Pattern::Varied if rng.chance(0.12) => {
                rng.pick(&[Pattern::Ascending, Pattern::Descending])
            }
            pattern => pattern,
        };
        arrangement.arrange(&mut numbers, <[i64]>::sort_unstable);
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
                    Pattern::Varied | Pattern::Tiny => self.rng.tree(&values),
                    Pattern::Ascending | Pattern::SpoiltEnd => {
                        self.rng.shaped_tree(&values, TreeShape::RightChain)
                    }
                    Pattern::Descending | Pattern::Lowest => {
                        self.rng.shaped_tree(&values, TreeShape::LeftChain)
                    }
                    Pattern::Extremes => self.rng.shaped_tree(&values, TreeShape::Zigzag),
                    Pattern::Highest | Pattern::SpoiltPair => {
                        self.rng.shaped_tree(&values, TreeShape::Balanced)
                    }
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
                if !self.pattern.is_flat() {
                    columns[1..].iter_mut().for_each(|column| self.rng.shuffle(column));
                }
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
        let is_short = matches!(self.pattern, Pattern::Varied | Pattern::Tiny);
        let longest = if is_short { self.rng.pick(&[2, 3, 4, size]) } else { size };
        let is_spoilt = self.is_spoilt;
        let row = |index| {
            self.is_spoilt = is_spoilt && index + 1 == count;
            let wanted = self.rng.int(0, longest) as i64;
            let length = match self.pattern {
                _ if param.is_grid() => shared,
                pattern if pattern.is_flat() => shared,
                _ => wanted.min(bounds.1).max(bounds.0).max(0) as usize,
            };
            self.value(ty, param, scope, length)
        };
        let rows = (0..count).map(row).collect();
        self.size = whole_size;
        rows
    }
}
