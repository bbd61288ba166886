class BottomUpRecursion {
    interface Combine {
        int apply(int value, int left, int right);
    }

    static int fold(TreeNode node, int empty, Combine combine) {
        if (node == null) return empty;
        // Trust the recursion for both children; only this node is left.
        int left = fold(node.left, empty, combine);
        int right = fold(node.right, empty, combine);
        return combine.apply(node.val, left, right);
    }
}
