class Solution {
    private final Map<Integer, Integer> place = new HashMap<>();
    private Iterator<Integer> roots;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        for (int i = 0; i < inorder.length; i++) place.put(inorder[i], i);
        roots = Arrays.stream(preorder).iterator();
        return build(0, inorder.length);
    }

    private TreeNode build(int low, int high) {
        if (low == high) return null;
        TreeNode node = new TreeNode(roots.next());
        int middle = place.get(node.val);
        // Left first, since preorder hands out the roots in that order.
        node.left = build(low, middle);
        node.right = build(middle + 1, high);
        return node;
    }
}
