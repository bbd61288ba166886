from itertools import accumulate


def canCompleteCircuit(gas: list[int], cost: list[int]) -> int:
    gains = [got - burnt for got, burnt in zip(gas, cost)]
    return next((i for i in range(len(gas)) if min(accumulate(gains[i:] + gains[:i])) >= 0), -1)
