def characterReplacement(s, k):
    counts, left = Counter(), 0
    for right, c in enumerate(s):
        counts[c] += 1
        if right - left + 1 - max(counts.values()) > k:
            left += 1
    return len(s) - left
