/// Ones of either sign, as many larger factors as fit, and up to two zeros.
fn generate(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    let (mut nums,) = signs(rng, size);
    let mut product = 1i32;
    let top = rng.pick(&[3, 5, 30]);
    for number in nums.iter_mut().take(30) {
        let factor = rng.int(1, top);
        if let Some(larger) = product.checked_mul(factor) {
            product = larger;
            *number *= factor;
        }
    }
    nums[..rng.pick(&[0, 0, 0, 1, 1, 2])].fill(0);
    rng.shuffle(&mut nums);
    (nums,)
}

/// The products of the first 0, 1, 2, … numbers. One that is far too large stays so.
fn running_products<'a>(numbers: impl Iterator<Item = &'a i32>) -> Vec<i64> {
    let mut products = vec![1i64];
    for (i, &number) in numbers.enumerate() {
        products.push(products[i].saturating_mul(number.into()));
    }
    products
}

fn fits(product: i64) -> bool {
    i32::try_from(product).is_ok()
}

fn validate(nums: &[i32]) -> bool {
    let (before, after) = (running_products(nums.iter()), running_products(nums.iter().rev()));
    (0..nums.len()).all(|i| fits(before[i].saturating_mul(after[nums.len() - 1 - i])))
}

/// The usual running products, in 32 bits, must not overflow.
fn fair(nums: &[i32]) -> bool {
    running_products(nums.iter()).into_iter().chain(running_products(nums.iter().rev())).all(fits)
}

fn signs(rng: &mut Rng, size: usize) -> (Vec<i32>,) {
    ((0..size.max(2)).map(|_| rng.pick(&[-1, 1])).collect(),)
}
