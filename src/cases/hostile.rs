//! The shapes on which a right idea turns out to be too slow. Every kata gets those that are valid.

use anyhow::Result;

use super::pattern::{HOSTILE, Pattern};
use super::{Case, Maker, generate};
use crate::runtime::random::Rng;
use crate::spec::{Hook, Param, Scope, Spec};
use crate::value::{Input, Value, order};

/// A call costs far more to send than an item, and this many show what more would.
const MOST_CALLS: usize = 20_000;
/// A search that visits cells again never gets across a grid of this side.
const OPEN_SIDE: usize = 40;
/// A grid with more kinds of cell is about its values, and no maze.
const MOST_KINDS_OF_CELL: usize = 4;
const SHORTER_SIZES: [usize; 6] = [60, 52, 44, 38, 30, 20];
const MOST_EDGES: usize = 20_000;

impl Maker<'_> {
    /// One input for each pattern. Where the constraints alone give none that keeps the promises,
    /// one of the kata's own is put in that order.
    pub fn patterned(&self, rng: &mut Rng, size: usize) -> Result<Vec<Case>> {
        let spec = self.spec;
        if !spec.has_sequences() {
            return Ok(Vec::new());
        }
        let size = if spec.is_class() { size.min(MOST_CALLS) } else { size };
        let (mut cases, mut own) = (Vec::new(), None);
        for (pattern, name) in HOSTILE {
            if pattern == Pattern::FarApart && !spec.is_class() {
                continue;
            }
            let mut valid = self.only_fair(vec![generate::input(spec, rng, size, pattern)])?;
            if valid.is_empty() && spec.has_hook(Hook::Generate) && !spec.is_class() {
                let own = match &own {
                    Some(own) => own,
                    None => own.insert(self.by_hook(&[(rng.bits() as u32, size)])?),
                };
                let rearranged = own.iter().filter_map(|input| rearranged(spec, input, pattern));
                valid = self.only_fair(rearranged.collect())?;
            }
            // An answer that must fit in 32 bits may only allow a short one.
            let shorter = SHORTER_SIZES.into_iter().filter(|&it| it < size && pattern.is_flat());
            for size in shorter.filter(|_| !spec.is_class()) {
                if valid.is_empty() {
                    valid = self.only_fair(vec![generate::input(spec, rng, size, pattern)])?;
                }
            }
            cases.extend(valid.pop().map(|input| Case::shaped(name, input)));
        }
        Ok(cases)
    }

    /// Mazes and graphs with very many ways through them.
    pub fn many_paths(&self, rng: &mut Rng) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        if !self.spec.is_class() {
            for (name, input) in open_grids(self.spec).into_iter().chain(graphs(self.spec, rng)) {
                cases.extend(self.only_fair(vec![input])?.pop().map(|it| Case::shaped(name, it)));
            }
        }
        Ok(cases)
    }
}

/// With the items of its lists in the pattern. `None` if it has no lists whose order is free.
fn rearranged(spec: &Spec, input: &Input, pattern: Pattern) -> Option<Input> {
    let sort = |items: &mut [Value]| items.sort_by(order);
    let argument = |(param, value): (&Param, &Value)| {
        let mut items = value.items().to_vec();
        if param.ty.item().is_none() || param.sorted || items.is_empty() {
            return value.clone();
        }
        pattern.arrange(&mut items, sort);
        let ranks = (0, items.len() as i64 - 1);
        if let Some(level) = pattern.level(ranks) {
            let mut picks = vec![level; items.len()];
            pattern.spoil(&mut picks, ranks);
            sort(&mut items);
            items = picks.into_iter().map(|rank| items[rank as usize].clone()).collect();
        }
        Value::List(items)
    };
    Some(Vec::from_iter(spec.params().iter().zip(input).map(argument))).filter(|it| it != input)
}

/// All of one kind of cell, with one of another in the corner. The examples say what kinds there are.
fn open_grids(spec: &Spec) -> Vec<(&'static str, Input)> {
    let (Some(index), Some(example)) =
        (spec.params().iter().position(Param::is_grid), spec.examples.first())
    else {
        return Vec::new();
    };
    let grids = Vec::from_iter(spec.examples.iter().map(|it| it.input().swap_remove(index)));
    let mut kinds = Vec::from_iter(grids.iter().flat_map(Value::items).flat_map(Value::items));
    kinds.sort_by(|a, b| order(a, b));
    kinds.dedup();
    kinds.truncate(if kinds.len() > MOST_KINDS_OF_CELL { 0 } else { kinds.len() });
    let (param, scope) = (&spec.params()[index], Scope::default().widest(spec.params()));
    let rows = OPEN_SIDE.min(scope.bounds(&param.length).1 as usize).max(1);
    let columns = if param.square { rows } else { scope.bounds(&param.width).1 as usize };
    let pairs = kinds.iter().flat_map(|open| kinds.iter().map(move |corner| (*open, *corner)));
    let grid = |(open, corner): (&Value, &Value)| {
        let mut cells = vec![vec![open.clone(); columns.clamp(1, OPEN_SIDE)]; rows];
        cells[0][0] = corner.clone();
        let mut input = example.input();
        input[index] = Value::List(cells.into_iter().map(Value::List).collect());
        ("an open grid", input)
    };
    pairs.filter(|(open, corner)| open != corner).map(grid).collect()
}

/// For a list of `[from, to]` or `[from, to, cost]` whose ends are bounded by another parameter.
fn graphs(spec: &Spec, rng: &mut Rng) -> Vec<(&'static str, Input)> {
    let params = spec.params();
    let is_edges = |it: &Param| (2..=3).contains(&it.columns.len()) && it.depends_on().count() == 2;
    let Some(index) = params.iter().position(is_edges) else { return Vec::new() };
    let mut base = generate::input(spec, rng, spec.max_size(), Pattern::Lowest);
    let scope = Scope::default().with(params, &base);
    // The first node that is named is the start, and any later one the goal.
    let is_node = |&at: &usize| params[at].ty.is_integer() && params[at].depends_on().count() > 0;
    for at in (0..params.len()).filter(is_node).skip(1) {
        base[at] = Value::Int(scope.bounds(&params[at].range).1);
    }
    let param = &params[index];
    let (first, last) = scope.resolve(&param.columns[0]);
    let most = (scope.bounds(&param.length).1 as usize).min(MOST_EDGES);
    let diamonds = |last: i64| {
        let tops = (first..=last - 3).step_by(3).take(most / 4);
        tops.flat_map(|at| [(at, at + 1), (at, at + 2), (at + 1, at + 3), (at + 2, at + 3)])
    };
    let dense = (first..last).flat_map(|to| (first..to).map(move |from| (from, to)));
    let shapes: [(&str, Vec<(i64, i64)>); 5] = [
        ("a chain of diamonds", diamonds(last).collect()),
        ("a chain of diamonds, backwards", diamonds(last).map(|(a, b)| (b, a)).collect()),
        ("a chain of diamonds that ends early", diamonds(last - 1).collect()),
        ("a dense graph without cycles", dense.take(most).collect()),
        ("one long path", (first..last).map(|at| (at, at + 1)).take(most).collect()),
    ];
    let costs = param.columns.get(2).map(|span| scope.resolve(span));
    let input = |(name, edges): (&'static str, Vec<(i64, i64)>)| {
        let is_dense = edges.len() as i64 > 2 * (last - first);
        let row = |(from, to): (i64, i64)| {
            // Ways of equal cost multiply; in a dense graph, each longer way is a cheaper one.
            let cost = if is_dense { (to - from).pow(2) } else { 1 };
            let cost = costs.map(|(low, high)| cost.min(high).max(low));
            Value::List([from, to].into_iter().chain(cost).map(Value::Int).collect())
        };
        let mut input = base.clone();
        input[index] = Value::List(edges.into_iter().map(row).collect());
        (name, input)
    };
    shapes.into_iter().map(input).collect()
}
