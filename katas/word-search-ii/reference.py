from itertools import product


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
        found = []

        def explore(r: int, c: int, parent: Trie) -> None:
            if (
                not (0 <= r < len(board) and 0 <= c < len(board[0]))
                or board[r][c] not in parent.children
            ):
                return
            letter = board[r][c]
            node = parent.children[letter]
            if node.word:
                found.append(node.word)
                node.word = ""
            board[r][c] = "#"
            for row, column in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                explore(row, column, node)
            board[r][c] = letter
            # Nothing is left to find below this node, so never walk to it
            # again.
            if not node.children:
                del parent.children[letter]

        for r, c in product(range(len(board)), range(len(board[0]))):
            explore(r, c, root)
        return found
