def validate(calls, arguments):
    return calls[1:2] != ["used"]


def twice(seed, size):
    return [["Tally", "add", "used"], [[1], [[0, 0]], []]]
