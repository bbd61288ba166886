impl Solution {
    pub fn find_median_sorted_arrays(a: Vec<i32>, b: Vec<i32>) -> f64 {
        let (m, n) = (a.len(), b.len());
        if m > n {
            return Self::find_median_sorted_arrays(b, a);
        }
        let half = (m + n).div_ceil(2);
        let (mut low, mut high) = (0, m);
        while low < high {
            let i = (low + high) / 2;
            // The cut skips a number below one that it takes: i is too small.
            if a[i] < b[half - i - 1] {
                low = i + 1;
            } else {
                high = i;
            }
        }
        let (i, j) = (low, half - low);
        let before = |list: &[i32]| *list.last().unwrap_or(&i32::MIN);
        let after = |list: &[i32]| *list.first().unwrap_or(&i32::MAX);
        let left = f64::from(before(&a[..i]).max(before(&b[..j])));
        let right = f64::from(after(&a[i..]).min(after(&b[j..])));
        if (m + n) % 2 == 1 { left } else { (left + right) / 2.0 }
    }
}
