class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        surplus = [0] * 26
        for letter in s:
            surplus[ord(letter) - ord("a")] += 1
        for letter in t:
            surplus[ord(letter) - ord("a")] -= 1
        # All zero only if each letter is equally common in both.
        return not any(surplus)
