def lead_of_first_player(points: list[int]) -> int:
    # lead[right] is the mover's lead on the range left to right.
    lead = list(points)
    for left in reversed(range(len(points))):
        for right in range(left + 1, len(points)):
            # The opponent's lead on what is left counts against you.
            take_left = points[left] - lead[right]
            take_right = points[right] - lead[right - 1]
            lead[right] = max(take_left, take_right)
    return lead[-1]
