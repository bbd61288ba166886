class Twitter:
    def __init__(self) -> None:
        self.posts: list[tuple[int, int]] = []
        self.follows: dict[tuple[int, int], bool] = {}

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.posts.insert(0, (userId, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        return [tweet for author, tweet in self.posts if author == userId or self.follows.get((userId, author))][:10]

    def follow(self, followerId: int, followeeId: int) -> None:
        self.follows[followerId, followeeId] = True

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.follows[followerId, followeeId] = False
