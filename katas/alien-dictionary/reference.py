from collections import defaultdict
from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        missing = {letter: 0 for word in words for letter in word}
        later = defaultdict(list)
        for first, second in pairwise(words):
            if second.startswith(first):
                continue
            if first.startswith(second):
                return ""
            # The first difference ranks the words; the rest says nothing.
            a, b = next((a, b) for a, b in zip(first, second) if a != b)
            later[a].append(b)
            missing[b] += 1
        ready = [letter for letter in missing if missing[letter] == 0]
        order = ""
        while ready:
            letter = ready.pop()
            order += letter
            for other in later[letter]:
                missing[other] -= 1
                if missing[other] == 0:
                    ready.append(other)
        return order if len(order) == len(missing) else ""
