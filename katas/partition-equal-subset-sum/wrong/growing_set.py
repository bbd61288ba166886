def canPartition(nums):
    half, odd = divmod(sum(nums), 2)
    sums, seen = [0], {0}
    for number in nums:
        for total in sums:
            if total + number <= half and total + number not in seen:
                seen.add(total + number)
                sums.append(total + number)
    return not odd and half in seen
