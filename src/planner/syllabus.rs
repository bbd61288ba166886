//! The order in which new katas are met: one of every block, then the rest from easy to hard.

use std::collections::BTreeSet;

use super::Item;

/// A block. They are given in an order in which none comes before one that it needs.
pub struct Topic {
    pub area: usize,
    pub needs: Vec<usize>,
}

/// A kata of the set. They are given in the set's order, which settles ties.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub item: usize,
    pub block: Option<usize>,
    pub is_drill: bool,
    /// Lower is easier.
    pub effort: (u8, u32),
}

pub struct Syllabus {
    /// The kata that opens each block of the set.
    openers: Vec<Candidate>,
    /// All of the set's katas, in the order of the long tail.
    tail: Vec<usize>,
    /// For each block, the blocks of the set that it builds on, however indirectly.
    needs: Vec<BTreeSet<usize>>,
}

/// How far down the order a kata may be taken from, to fill a gap in the day.
const LOOK_AHEAD: usize = 6;
/// How many katas back an area counts as just seen.
const MIXING: usize = 3;

impl Syllabus {
    pub fn new(topics: &[Topic], katas: &[Candidate]) -> Self {
        let opener = |block| {
            let members = katas.iter().filter(|kata| kata.block == Some(block));
            members.min_by_key(|kata| (!kata.is_drill, kata.effort)).copied()
        };
        let openers: Vec<Option<Candidate>> = (0..topics.len()).map(opener).collect();
        let mut needs: Vec<BTreeSet<usize>> = Vec::new();
        for topic in topics {
            let indirect = topic.needs.iter().flat_map(|&need| needs.get(need)).flatten();
            let direct =
                topic.needs.iter().filter(|&&need| need < needs.len() && openers[need].is_some());
            needs.push(direct.chain(indirect).copied().collect());
        }
        let area = |kata: &Candidate| kata.block.map(|block| topics[block].area);
        let is_ready = |kata: &Candidate, rest: &[Candidate]| {
            let needed = |other: &Candidate| {
                kata.block.zip(other.block).is_some_and(|(a, b)| needs[a].contains(&b))
            };
            !rest.iter().any(needed)
        };
        let openers = mixed(openers.into_iter().flatten().collect(), usize::MAX, area, is_ready);
        let mut tail = katas.to_vec();
        tail.sort_by_key(|kata| kata.effort);
        let tail =
            mixed(tail, LOOK_AHEAD, area, |_, _| true).iter().map(|kata| kata.item).collect();
        Self { openers, tail, needs }
    }

    pub(super) fn blocks(&self) -> usize {
        self.needs.len()
    }

    /// The katas that may be met next, best first, once those in `planned` have been.
    pub fn next(&self, items: &[Item], planned: &[usize]) -> Vec<usize> {
        let mut is_pending = vec![false; self.blocks()];
        let is_to_meet = |item: &usize| items[*item].is_to_meet() && !planned.contains(item);
        for opener in self.openers.iter().filter(|opener| is_to_meet(&opener.item)) {
            opener.block.into_iter().for_each(|block| is_pending[block] = true);
        }
        for (index, item) in items.iter().enumerate() {
            if item.is_in_set && (item.memory.is_some() || planned.contains(&index)) {
                item.block.into_iter().for_each(|block| is_pending[block] = false);
            }
        }
        if !is_pending.contains(&true) {
            return self.tail.iter().copied().filter(is_to_meet).take(LOOK_AHEAD).collect();
        }
        let is_ready = |block: usize| {
            is_pending[block] && !self.needs[block].iter().any(|&need| is_pending[need])
        };
        let ready = self.openers.iter().filter(|opener| opener.block.is_some_and(is_ready));
        ready.map(|opener| opener.item).take(LOOK_AHEAD).collect()
    }
}

/// Keeps the order, except that a kata lets one of the next few pass if its own area has just been.
fn mixed(
    mut rest: Vec<Candidate>,
    few: usize,
    area: impl Fn(&Candidate) -> Option<usize>,
    is_ready: impl Fn(&Candidate, &[Candidate]) -> bool,
) -> Vec<Candidate> {
    let mut order: Vec<Candidate> = Vec::with_capacity(rest.len());
    while !rest.is_empty() {
        let recency = |index: &usize| {
            let latest = &order[order.len().saturating_sub(MIXING)..];
            latest
                .iter()
                .rposition(|kata| area(kata).is_some() && area(kata) == area(&rest[*index]))
        };
        let ready = (0..rest.len()).filter(|&index| is_ready(&rest[index], &rest));
        let next = ready.take(few).min_by_key(recency).unwrap_or(0);
        order.push(rest.remove(next));
    }
    order
}
