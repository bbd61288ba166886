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
        if not word:
            return self.ends_word
        if word[0] == ".":
            return any(
                child.search(word[1:]) for child in self.children.values()
            )
        return word[0] in self.children and self.children[word[0]].search(
            word[1:]
        )
