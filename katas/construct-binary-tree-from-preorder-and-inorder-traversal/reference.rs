use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// The subtree that fills `low..high` of the in-order walk.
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
    let left = build(roots, place, low, place[&val]);
    let right = build(roots, place, place[&val] + 1, high);
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

impl Solution {
    pub fn build_tree(
        preorder: Vec<i32>,
        inorder: Vec<i32>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let place: HashMap<i32, usize> =
            inorder.into_iter().zip(0..).collect();
        build(&mut preorder.into_iter(), &place, 0, place.len())
    }
}
