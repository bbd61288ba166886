def findItinerary(tickets: list[list[str]]) -> list[str]:
    def journeys(airport: str, left: list[list[str]]) -> list[list[str]]:
        if not left:
            return [[airport]]
        usable = {target: index for index, (source, target) in enumerate(left) if source == airport}
        return [
            [airport, *rest]
            for target, index in usable.items()
            for rest in journeys(target, left[:index] + left[index + 1 :])
        ]

    return min(journeys("JFK", tickets))
