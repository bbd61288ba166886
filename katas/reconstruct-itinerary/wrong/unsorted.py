from collections import defaultdict


class Solution:
    def findItinerary(self, tickets: list[list[str]]) -> list[str]:
        onward = defaultdict(list)
        for source, target in tickets:
            onward[source].append(target)
        stack, route = ["JFK"], []
        while stack:
            if onward[stack[-1]]:
                stack.append(onward[stack[-1]].pop())
            else:
                route.append(stack.pop())
        return route[::-1]
