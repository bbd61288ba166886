from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        onward = defaultdict(list)
        # Sorted backwards, so that pop gives the smallest.
        for source, target in sorted(tickets, reverse=True):
            onward[source].append(target)
        stack, route = ["JFK"], []
        while stack:
            targets = onward[stack[-1]]
            if targets:
                stack.append(targets.pop())
            else:
                # Stuck, so this is the last stop of those not yet placed.
                route.append(stack.pop())
        return route[::-1]
