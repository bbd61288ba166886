def reaches_end(jumps: list[int]) -> bool:
    reach = 0
    for i, jump in enumerate(jumps):
        # Everything up to reach can be reached, and nothing beyond it.
        if i > reach:
            return False
        reach = max(reach, i + jump)
    return True
