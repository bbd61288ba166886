class Twitter {
    private record Post(int tweet, int earlier) {}

    // A post's index is its time. It links to its author's one before.
    private final List<Post> posts = new ArrayList<>();
    private final Map<Integer, Integer> newest = new HashMap<>();
    private final Map<Integer, Set<Integer>> following = new HashMap<>();

    public void postTweet(int userId, int tweetId) {
        int earlier = newest.getOrDefault(userId, -1);
        newest.put(userId, posts.size());
        posts.add(new Post(tweetId, earlier));
    }

    public List<Integer> getNewsFeed(int userId) {
        Set<Integer> authors = new HashSet<>(followedBy(userId));
        authors.add(userId);
        // One candidate for each author, negated to put the latest on top.
        List<Integer> times = new ArrayList<>();
        for (int author : authors) {
            if (newest.containsKey(author)) times.add(-newest.get(author));
        }
        Queue<Integer> latest = new PriorityQueue<>(times);
        List<Integer> feed = new ArrayList<>();
        while (!latest.isEmpty() && feed.size() < 10) {
            Post post = posts.get(-latest.poll());
            feed.add(post.tweet());
            if (post.earlier() >= 0) latest.add(-post.earlier());
        }
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        followedBy(followerId).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        followedBy(followerId).remove(followeeId);
    }

    private Set<Integer> followedBy(int userId) {
        return following.computeIfAbsent(userId, id -> new HashSet<>());
    }
}
