class Twitter {
  // A post's index is its time. It links to its author's one before.
  /** @type {{tweet: number, earlier: number}[]} */
  posts = [];
  /** @type {Map<number, number>} */
  newest = new Map();
  /** @type {Map<number, Set<number>>} */
  following = new Map();

  /**
   * @param {number} userId
   * @param {number} tweetId
   */
  postTweet(userId, tweetId) {
    const earlier = this.newest.get(userId) ?? -1;
    this.newest.set(userId, this.posts.length);
    this.posts.push({ tweet: tweetId, earlier });
  }

  /**
   * @param {number} userId
   * @return {number[]}
   */
  getNewsFeed(userId) {
    const authors = [userId, ...(this.following.get(userId) ?? [])];
    // One candidate for each author. Only ten are taken, so scans will do.
    const latest = new Set();
    for (const author of authors) {
      if (this.newest.has(author)) latest.add(this.newest.get(author));
    }
    const feed = [];
    while (latest.size > 0 && feed.length < 10) {
      const time = Math.max(...latest);
      latest.delete(time);
      const { tweet, earlier } = this.posts[time];
      feed.push(tweet);
      if (earlier >= 0) latest.add(earlier);
    }
    return feed;
  }

  /**
   * @param {number} followerId
   * @param {number} followeeId
   */
  follow(followerId, followeeId) {
    const followed = this.following.get(followerId) ?? new Set();
    this.following.set(followerId, followed.add(followeeId));
  }

  /**
   * @param {number} followerId
   * @param {number} followeeId
   */
  unfollow(followerId, followeeId) {
    this.following.get(followerId)?.delete(followeeId);
  }
}
