def characterReplacement(s: str, k: int) -> int:
    parts = [s[i:j] for j in range(len(s) + 1) for i in range(j)]
    return max(len(part) for part in parts for letter in set(part) if len(part) - part.count(letter) <= k)
