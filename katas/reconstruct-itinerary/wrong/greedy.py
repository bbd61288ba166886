from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        onward = defaultdict(list)
        for source, target in sorted(tickets, reverse=True):
            onward[source].append(target)
        stack, route = ["JFK"], []
        while stack:
            if onward[stack[-1]]:
                stack.append(onward[stack[-1]].pop())
            else:
                return stack
        return route[::-1]
