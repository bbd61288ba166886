use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

fn build(
    roots: &mut impl Iterator<Item = i32>,
    place: &HashMap<i32, usize>,
    low: usize,
    high: usize,
) -> Option<Rc<RefCell<TreeNode>>> {
    if low == high {
        return None;
    }
    let val = roots.next()?;
    let middle = place[&val];
    // Left first, since preorder hands out the roots in that order.
    let left = build(roots, place, low, middle);
    let right = build(roots, place, middle + 1, high);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

impl Solution {
    pub fn build_tree(
        preorder: Vec<i32>,
        inorder: Vec<i32>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let place: HashMap<_, _> = inorder.into_iter().zip(0..).collect();
        build(&mut preorder.into_iter(), &place, 0, place.len())
    }
}
