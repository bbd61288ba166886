from collections import defaultdict
from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        missing = {letter: 0 for word in words for letter in word}
        later = defaultdict(list)
        for first, second in pairwise(words):
            for a, b in zip(first, second):
                if a != b:
                    later[a].append(b)
                    missing[b] += 1
            if first != second and first.startswith(second):
                return ""
        ready = [letter for letter in missing if missing[letter] == 0]
        order = ""
        while ready:
            order += ready.pop()
            for letter in later[order[-1]]:
                missing[letter] -= 1
                if missing[letter] == 0:
                    ready.append(letter)
        return order if len(order) == len(missing) else ""
