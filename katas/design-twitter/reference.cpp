class Twitter {
    // A post's index is its time. It links to its author's one before.
    vector<pair<int, int>> posts;
    unordered_map<int, int> newest;
    unordered_map<int, unordered_set<int>> following;

public:
    void postTweet(int userId, int tweetId) {
        int earlier = newest.contains(userId) ? newest[userId] : -1;
        newest[userId] = posts.size();
        posts.emplace_back(tweetId, earlier);
    }

    vector<int> getNewsFeed(int userId) {
        unordered_set<int> authors = following[userId];
        authors.insert(userId);
        // One candidate for each author, with the latest on top.
        vector<int> times;
        for (int author : authors) {
            if (newest.contains(author)) times.push_back(newest[author]);
        }
        priority_queue<int> latest(times.begin(), times.end());
        vector<int> feed;
        while (!latest.empty() && feed.size() < 10) {
            auto [tweet, earlier] = posts[latest.top()];
            latest.pop();
            feed.push_back(tweet);
            if (earlier >= 0) latest.push(earlier);
        }
        return feed;
    }

    void follow(int followerId, int followeeId) {
        following[followerId].insert(followeeId);
    }

    void unfollow(int followerId, int followeeId) {
        following[followerId].erase(followeeId);
    }
};
