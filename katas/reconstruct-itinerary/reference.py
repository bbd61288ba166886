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
                # Stuck: this airport comes last of all that are not yet in
                # the route.
                route.append(stack.pop())
        return route[::-1]
