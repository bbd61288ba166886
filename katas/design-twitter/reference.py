from collections import defaultdict
from heapq import heapify, heappop, heappush


class Twitter:
    def __init__(self) -> None:
        # The clock runs backwards, so that the latest post is on top of a
        # min-heap.
        self.clock = 0
        self.posts: defaultdict[int, list[tuple[int, int]]] = defaultdict(
            list
        )
        self.following: defaultdict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock -= 1
        self.posts[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        timelines = [
            self.posts[author] for author in self.following[userId] | {userId}
        ]
        latest = [
            (posts[-1], len(posts) - 1, posts) for posts in timelines if posts
        ]
        heapify(latest)
        feed: list[int] = []
        while latest and len(feed) < 10:
            (_, tweet), index, posts = heappop(latest)
            feed.append(tweet)
            if index > 0:
                heappush(latest, (posts[index - 1], index - 1, posts))
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.following[followerId].discard(followeeId)
