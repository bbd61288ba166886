from collections import defaultdict


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups = defaultdict(list)
        for word in strs:
            counts = [0] * 26
            for letter in word:
                counts[ord(letter) - ord("a")] += 1
            # Anagrams, and only anagrams, have the same counts.
            groups[tuple(counts)].append(word)
        return list(groups.values())
