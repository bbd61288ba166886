class WordDictionary:
    def __init__(self) -> None:
        self.children: dict[str, WordDictionary] = {}
        self.ends_word = False

    def addWord(self, word: str) -> None:
        node = self
        for letter in word:
            if letter not in node.children:
                node.children[letter] = WordDictionary()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        return self.matches(word, 0)

    def matches(self, pattern: str, i: int) -> bool:
        if i == len(pattern):
            return self.ends_word
        if pattern[i] != ".":
            child = self.children.get(pattern[i])
            return child is not None and child.matches(pattern, i + 1)
        # Any child could be the dot, so one failure settles nothing.
        children = self.children.values()
        return any(child.matches(pattern, i + 1) for child in children)
