use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(
        mut lists: Vec<Option<Box<ListNode>>>,
    ) -> Option<Box<ListNode>> {
        let mut heads: BinaryHeap<_> = lists
            .iter()
            .enumerate()
            .filter_map(|(index, list)| {
                Some(Reverse((list.as_ref()?.val, index)))
            })
            .collect();
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        while let Some(Reverse((_, index))) = heads.pop() {
            let mut node = lists[index].take()?;
            lists[index] = node.next.take();
            if let Some(next) = &lists[index] {
                heads.push(Reverse((next.val, index)));
            }
            tail = tail.next.insert(node);
        }
        dummy.next
    }
}
