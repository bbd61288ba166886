fn whole_alphabet(_rng: &mut Rng, size: usize) -> (String,) {
    ((' '..='~').cycle().take(size).collect(),)
}
