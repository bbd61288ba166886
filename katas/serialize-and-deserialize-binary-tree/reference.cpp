class Codec {
public:
    string serialize(TreeNode* root) {
        ostringstream tokens;
        write(root, tokens);
        return tokens.str();
    }

    TreeNode* deserialize(string data) {
        istringstream tokens(data);
        return read(tokens);
    }

private:
    void write(TreeNode* node, ostream& tokens) {
        if (!node) {
            tokens << "#,";
            return;
        }
        tokens << node->val << ',';
        write(node->left, tokens);
        write(node->right, tokens);
    }

    TreeNode* read(istream& tokens) {
        string token;
        getline(tokens, token, ',');
        if (token == "#") return nullptr;
        auto node = new TreeNode(stoi(token));
        // Each call uses up just its own subtree's tokens.
        node->left = read(tokens);
        node->right = read(tokens);
        return node;
    }
};
