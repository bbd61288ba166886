class InOrder {
    static List<Integer> inOrder(TreeNode node) {
        List<Integer> values = new ArrayList<>();
        Deque<TreeNode> stack = new ArrayDeque<>();
        while (!stack.isEmpty() || node != null) {
            while (node != null) {
                stack.push(node);
                node = node.left;
            }
            // Its left side is done, so its turn has come.
            node = stack.pop();
            values.add(node.val);
            node = node.right;
        }
        return values;
    }
}
