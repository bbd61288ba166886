type Codec struct{}

func Constructor() Codec {
	return Codec{}
}

func (c *Codec) serialize(root *TreeNode) string {
	var tokens []string
	var write func(node *TreeNode)
	write = func(node *TreeNode) {
		if node == nil {
			tokens = append(tokens, "#")
			return
		}
		tokens = append(tokens, strconv.Itoa(node.Val))
		write(node.Left)
		write(node.Right)
	}
	write(root)
	return strings.Join(tokens, ",")
}

func (c *Codec) deserialize(data string) *TreeNode {
	tokens := strings.Split(data, ",")
	var read func() *TreeNode
	read = func() *TreeNode {
		token := tokens[0]
		tokens = tokens[1:]
		if token == "#" {
			return nil
		}
		val, _ := strconv.Atoi(token)
		// Each call uses up just its own subtree's tokens.
		return &TreeNode{Val: val, Left: read(), Right: read()}
	}
	return read()
}
