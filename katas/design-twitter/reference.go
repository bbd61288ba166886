type post struct{ tweet, earlier int }

type Twitter struct {
	// A post's index is its time. It links to its author's one before.
	posts     []post
	newest    map[int]int
	following map[int]map[int]bool
}

func Constructor() Twitter {
	return Twitter{newest: map[int]int{}, following: map[int]map[int]bool{}}
}

func (t *Twitter) PostTweet(userId int, tweetId int) {
	earlier, posted := t.newest[userId]
	if !posted {
		earlier = -1
	}
	t.newest[userId] = len(t.posts)
	t.posts = append(t.posts, post{tweetId, earlier})
}

func (t *Twitter) GetNewsFeed(userId int) []int {
	authors := map[int]bool{userId: true}
	maps.Copy(authors, t.following[userId])
	// One candidate for each author, with the latest on top.
	var latest maxHeap
	for author := range authors {
		if at, posted := t.newest[author]; posted {
			latest = append(latest, at)
		}
	}
	heap.Init(&latest)
	var feed []int
	for len(latest) > 0 && len(feed) < 10 {
		top := t.posts[heap.Pop(&latest).(int)]
		feed = append(feed, top.tweet)
		if top.earlier >= 0 {
			heap.Push(&latest, top.earlier)
		}
	}
	return feed
}

func (t *Twitter) Follow(followerId int, followeeId int) {
	if t.following[followerId] == nil {
		t.following[followerId] = map[int]bool{}
	}
	t.following[followerId][followeeId] = true
}

func (t *Twitter) Unfollow(followerId int, followeeId int) {
	delete(t.following[followerId], followeeId)
}

type maxHeap []int

func (h maxHeap) Len() int           { return len(h) }
func (h maxHeap) Less(i, j int) bool { return h[i] > h[j] }
func (h maxHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *maxHeap) Push(x any)        { *h = append(*h, x.(int)) }

func (h *maxHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
