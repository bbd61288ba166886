from collections import defaultdict
from heapq import heapify, heappop, heappush


class Twitter:
    def __init__(self) -> None:
        # A post's index is its time. It links to its author's one before.
        self.posts: list[tuple[int, int]] = []
        self.newest: dict[int, int] = {}
        self.following: dict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        earlier = self.newest.get(userId, -1)
        self.newest[userId] = len(self.posts)
        self.posts.append((tweetId, earlier))

    def getNewsFeed(self, userId: int) -> list[int]:
        authors = self.following[userId] | {userId}
        # One candidate for each author, negated to put the latest on top.
        latest = [-self.newest[a] for a in authors if a in self.newest]
        heapify(latest)
        feed: list[int] = []
        while latest and len(feed) < 10:
            tweet, earlier = self.posts[-heappop(latest)]
            feed.append(tweet)
            if earlier >= 0:
                heappush(latest, -earlier)
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].discard(followeeId)
