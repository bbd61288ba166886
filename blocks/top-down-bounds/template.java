class TopDownBounds {
    // Start with the limits of long, which no value can equal.
    static boolean fits(TreeNode node, long low, long high) {
        if (node == null) return true;
        int value = node.val;
        if (value <= low || value >= high) return false;
        // Each step down tightens one bound, and hands on the other.
        return fits(node.left, low, value) && fits(node.right, value, high);
    }
}
