class Trie:
    def __init__(self) -> None:
        self.children: dict[str, Trie] = {}
        self.word = ""


class Solution:
    def findWords(
        self, board: list[list[str]], words: list[str]
    ) -> list[str]:
        root = Trie()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = Trie()
                node = node.children[letter]
            node.word = word
        rows, columns = len(board), len(board[0])
        found = []

        def explore(r: int, c: int, parent: Trie) -> None:
            if not (0 <= r < rows and 0 <= c < columns):
                return
            letter = board[r][c]
            # One look-up tests this path against all the words.
            node = parent.children.get(letter)
            if not node:
                return
            if node.word:
                found.append(node.word)
                node.word = ""
            board[r][c] = "#"
            explore(r + 1, c, node)
            explore(r - 1, c, node)
            explore(r, c + 1, node)
            explore(r, c - 1, node)
            board[r][c] = letter
            # Nothing is left to find here, so never come this way again.
            if not node.children:
                del parent.children[letter]

        for r in range(rows):
            for c in range(columns):
                explore(r, c, root)
        return found
