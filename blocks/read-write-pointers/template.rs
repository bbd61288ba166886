fn keep_if(items: &mut [i32], wanted: impl Fn(i32) -> bool) -> usize {
    let mut write = 0;
    for read in 0..items.len() {
        if wanted(items[read]) {
            // write never passes read, so nothing unread is lost.
            items[write] = items[read];
            write += 1;
        }
    }
    write
}
