use std::cell::RefCell;
use std::rc::Rc;
use std::str::Split;

pub struct Codec {}

impl Codec {
    pub fn new() -> Self {
        Self {}
    }

    pub fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
        let mut tokens = Vec::new();
        Self::write(&root, &mut tokens);
        tokens.join(",")
    }

    pub fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
        Self::read(&mut data.split(','))
    }

    fn write(node: &Option<Rc<RefCell<TreeNode>>>, tokens: &mut Vec<String>) {
        let Some(node) = node else { return tokens.push("#".into()) };
        let node = node.borrow();
        tokens.push(node.val.to_string());
        Self::write(&node.left, tokens);
        Self::write(&node.right, tokens);
    }

    fn read(tokens: &mut Split<char>) -> Option<Rc<RefCell<TreeNode>>> {
        // "#" is no number, so it reads as an empty tree.
        let val = tokens.next()?.parse().ok()?;
        // Each call uses up just its own subtree's tokens.
        let (left, right) = (Self::read(tokens), Self::read(tokens));
        Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
    }
}
