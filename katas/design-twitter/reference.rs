use std::collections::{BinaryHeap, HashMap, HashSet};

#[derive(Default)]
struct Twitter {
    /// A post's index is its time. It links to its author's one before.
    posts: Vec<(i32, Option<usize>)>,
    newest: HashMap<i32, usize>,
    following: HashMap<i32, HashSet<i32>>,
}

impl Twitter {
    fn new() -> Self {
        Self::default()
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        let earlier = self.newest.insert(user_id, self.posts.len());
        self.posts.push((tweet_id, earlier));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let followed = self.following.get(&user_id).into_iter().flatten();
        let authors = followed.chain([&user_id]);
        // One candidate for each author, with the latest on top.
        let mut latest: BinaryHeap<usize> =
            authors.filter_map(|a| self.newest.get(a)).copied().collect();
        let mut feed = Vec::new();
        while feed.len() < 10 {
            let Some(time) = latest.pop() else { break };
            let (tweet, earlier) = self.posts[time];
            feed.push(tweet);
            latest.extend(earlier);
        }
        feed
    }

    fn follow(&mut self, follower_id: i32, followee_id: i32) {
        self.following.entry(follower_id).or_default().insert(followee_id);
    }

    fn unfollow(&mut self, follower_id: i32, followee_id: i32) {
        self.following.entry(follower_id).or_default().remove(&followee_id);
    }
}
