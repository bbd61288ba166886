struct MinStack {
    gaps: Vec<i32>,
    least: i32,
}

impl MinStack {
    fn new() -> Self {
        Self { gaps: Vec::new(), least: 0 }
    }

    fn push(&mut self, val: i32) {
        if self.gaps.is_empty() {
            self.least = val;
        }
        self.gaps.push(val - self.least);
        self.least = self.least.min(val);
    }

    fn pop(&mut self) {
        self.least -= self.gaps.pop().unwrap().min(0);
    }

    fn top(&self) -> i32 {
        self.least + self.gaps.last().unwrap().max(&0)
    }

    fn get_min(&self) -> i32 {
        self.least
    }
}
