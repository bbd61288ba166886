def characterReplacement(s, k):
    keep = Counter(s).most_common(1)[0][0]
    others = [-1] + [i for i, c in enumerate(s) if c != keep] + [len(s)] * (k + 1)
    return max(b - a - 1 for a, b in zip(others, others[k + 1 :]))
