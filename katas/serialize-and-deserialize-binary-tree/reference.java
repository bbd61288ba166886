class Codec {
    public String serialize(TreeNode root) {
        List<String> tokens = new ArrayList<>();
        write(root, tokens);
        return String.join(",", tokens);
    }

    public TreeNode deserialize(String data) {
        return read(List.of(data.split(",")).iterator());
    }

    private void write(TreeNode node, List<String> tokens) {
        if (node == null) {
            tokens.add("#");
            return;
        }
        tokens.add(String.valueOf(node.val));
        write(node.left, tokens);
        write(node.right, tokens);
    }

    private TreeNode read(Iterator<String> tokens) {
        String token = tokens.next();
        if (token.equals("#")) return null;
        TreeNode node = new TreeNode(Integer.parseInt(token));
        // Each call uses up just its own subtree's tokens.
        node.left = read(tokens);
        node.right = read(tokens);
        return node;
    }
}
