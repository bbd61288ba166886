def k_largest(items, k):
    kept = []
    for item in items:
        heappush(kept, item)
        if len(kept) > k:
            heappop(kept)
    return kept
