from collections import deque


class Solution:
    def ladderLength(
        self, beginWord: str, endWord: str, wordList: list[str]
    ) -> int:
        unused = set(wordList)
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for position in range(len(word)):
                before, after = word[:position], word[position + 1 :]
                for letter in "abcdefghijklmnopqrstuvwxyz":
                    changed = before + letter + after
                    if changed in unused:
                        unused.remove(changed)
                        queue.append((changed, length + 1))
        return 0
