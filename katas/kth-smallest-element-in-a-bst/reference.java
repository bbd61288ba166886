class Solution {
    public int kthSmallest(TreeNode root, int k) {
        Deque<TreeNode> stack = new ArrayDeque<>();
        TreeNode node = root;
        while (true) {
            while (node != null) {
                stack.push(node);
                node = node.left;
            }
            // Its left side is done, so it is the smallest not yet counted.
            node = stack.pop();
            if (--k == 0) return node.val;
            node = node.right;
        }
    }
}
