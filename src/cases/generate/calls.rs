//! The calls that are made on an instance of a class.

use super::Generator;
use crate::cases::pattern::Pattern;
use crate::spec::{Function, Scope, Type};
use crate::value::{Input, Value};

/// The calls carry the size; what they pass stays short.
const CALL_SIZE: usize = 4;

type Calls<'p> = Vec<(&'p Function, Input)>;

impl Generator<'_> {
    pub(super) fn mixed_calls<'p>(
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
    pub(super) fn writes_then_reads<'p>(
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
}
