class Trie:
    def __init__(self) -> None:
        self.children: dict[str, Trie] = {}
        self.ends_word = False

    def insert(self, word: str) -> None:
        node = self
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Trie()
            node = node.children[letter]
        # Every prefix has a node, so only the flag tells a whole word.
        node.ends_word = True

    def walk(self, prefix: str) -> "Trie | None":
        node = self
        for letter in prefix:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node
