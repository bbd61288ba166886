from string import ascii_lowercase


class Solution:
    def ladderLength(
        self, beginWord: str, endWord: str, wordList: list[str]
    ) -> int:
        unused = set(wordList) - {beginWord}
        layer, length = [beginWord], 1
        while layer:
            if endWord in layer:
                return length
            following = []
            for word in layer:
                for i in range(len(word)):
                    before, after = word[:i], word[i + 1 :]
                    for letter in ascii_lowercase:
                        changed = before + letter + after
                        # No later chain to this word can be shorter.
                        if changed in unused:
                            unused.remove(changed)
                            following.append(changed)
            layer = following
            length += 1
        return 0
