def add(lower, upper, number):
    # lower holds negated numbers.
    heappush(upper, -heappushpop(lower, -number))
    if len(upper) > len(lower):
        heappush(lower, -heappop(upper))
