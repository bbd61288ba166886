pub struct MinStack {
    items: Vec<(i32, i32)>,
}

impl MinStack {
    pub fn new() -> Self {
        Self { items: Vec::new() }
    }

    pub fn push(&mut self, val: i32) {
        // What lies below cannot change, so this minimum stays true.
        let least = self.items.last().map_or(val, |top| val.min(top.1));
        self.items.push((val, least));
    }

    pub fn pop(&mut self) {
        self.items.pop();
    }

    pub fn top(&self) -> i32 {
        self.items.last().unwrap().0
    }

    pub fn get_min(&self) -> i32 {
        self.items.last().unwrap().1
    }
}
