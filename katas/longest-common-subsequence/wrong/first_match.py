def longestCommonSubsequence(text1, text2):
    def scan(a, b):
        at = count = 0
        for letter in a:
            if letter in b[at:]:
                at, count = b.index(letter, at) + 1, count + 1
        return count

    return max(scan(text1, text2), scan(text2, text1))
