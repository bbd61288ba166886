use std::collections::{BinaryHeap, HashMap, HashSet};

#[derive(Default)]
struct Twitter {
    clock: u32,
    /// Each user's posts as (time, id), oldest first.
    posts: HashMap<i32, Vec<(u32, i32)>>,
    following: HashMap<i32, HashSet<i32>>,
}

impl Twitter {
    fn new() -> Self {
        Self::default()
    }

    fn post_tweet(&mut self, user_id: i32, tweet_id: i32) {
        self.clock += 1;
        self.posts.entry(user_id).or_default().push((self.clock, tweet_id));
    }

    fn get_news_feed(&self, user_id: i32) -> Vec<i32> {
        let authors = self
            .following
            .get(&user_id)
            .into_iter()
            .flatten()
            .chain([&user_id]);
        let mut latest: BinaryHeap<_> = authors
            .filter_map(|author| self.posts.get(author)?.split_last())
            .collect();
        let mut feed = Vec::new();
        while feed.len() < 10 {
            let Some((&(_, id), earlier)) = latest.pop() else { break };
            feed.push(id);
            latest.extend(earlier.split_last());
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
