fn validate(_root: Value, p: i32, q: i32) -> bool {
    p != q
}
