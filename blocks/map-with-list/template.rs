const SENTINEL: usize = 0;

/// Links are indices, since a node in a ring can have no single owner.
#[derive(Clone, Default)]
struct Entry {
    key: i32,
    prev: usize,
    next: usize,
}

fn unlink(ring: &mut [Entry], node: usize) {
    let Entry { prev, next, .. } = ring[node];
    ring[prev].next = next;
    ring[next].prev = prev;
}

fn append(ring: &mut [Entry], node: usize) {
    // The sentinel's next is the oldest, and its prev the newest.
    let newest = ring[SENTINEL].prev;
    (ring[node].prev, ring[node].next) = (newest, SENTINEL);
    ring[newest].next = node;
    ring[SENTINEL].prev = node;
}
