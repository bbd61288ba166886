def lead_of_first_player(points):
    # lead[right] is the value of the range left..right.
    lead = list(points)
    for left in reversed(range(len(points))):
        for right in range(left + 1, len(points)):
            take_left = points[left] - lead[right]
            take_right = points[right] - lead[right - 1]
            lead[right] = max(take_left, take_right)
    return lead[-1]
