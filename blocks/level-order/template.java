class LevelOrder {
    static List<List<Integer>> levels(TreeNode root) {
        List<List<Integer>> rows = new ArrayList<>();
        List<TreeNode> level = root == null ? List.of() : List.of(root);
        while (!level.isEmpty()) {
            rows.add(level.stream().map(node -> node.val).toList());
            // One level's children, taken in order, are the next level.
            List<TreeNode> below = new ArrayList<>();
            for (TreeNode node : level) {
                if (node.left != null) below.add(node.left);
                if (node.right != null) below.add(node.right);
            }
            level = below;
        }
        return rows;
    }
}
