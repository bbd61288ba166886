//! Counting the losing heaps of a subtraction game, in one bit a heap.
//!
//! The least unmarked heap loses, and marks as winning every heap one move above it. Marks for
//! long moves wait for the end of a block, where one move shifts all the block's losers at once.

use super::Progress;

/// Small enough for a block and its shifted copies to stay in the first-level cache.
const BLOCK_BYTES: usize = 4096;
const BLOCK: usize = BLOCK_BYTES * 8;
/// With fewer losers than this in a block, marking them singly beats shifting the block.
const FEW_LOSERS: usize = BLOCK / 512;

/// How many of the heaps `0..=upto` lose when a move takes one of `takes`, which rise.
pub fn count_losing(takes: &[u64], upto: usize, progress: Progress) -> u64 {
    let takes: Vec<usize> = takes.iter().map(|&take| take as usize).collect();
    let (short, long) = takes.split_at(takes.partition_point(|&take| take < BLOCK));
    // The slack lets marks fall past `upto` unchecked.
    let mut settled = vec![0_u8; upto / 8 + 2 * BLOCK_BYTES + 2];
    let mut losers: Vec<usize> = Vec::new();
    let mut count = 0;
    for start in (0..=upto).step_by(BLOCK) {
        let ahead = &mut settled[start / 8..];
        losers.clear();
        for byte in 0..BLOCK_BYTES {
            while ahead[byte] != u8::MAX {
                let bit = ahead[byte].trailing_ones() as usize;
                ahead[byte] |= 1 << bit;
                losers.push(byte * 8 + bit);
                mark(ahead, byte * 8 + bit, short);
            }
        }
        count += losers.partition_point(|&heap| heap <= upto - start) as u64;
        let long = &long[..long.partition_point(|&take| take <= upto - start)];
        if losers.len() < FEW_LOSERS {
            long.iter().for_each(|&take| mark(ahead, take, &losers));
        } else {
            mark_shifted(ahead, long, &losers);
        }
        progress(start as f64 / (upto + 1) as f64);
    }
    count
}

fn mark(bits: &mut [u8], base: usize, offsets: &[usize]) {
    for offset in offsets {
        bits[(base + offset) / 8] |= 1 << ((base + offset) % 8);
    }
}

fn mark_shifted(bits: &mut [u8], takes: &[usize], losers: &[usize]) {
    let mut by_shift: [Option<Vec<u8>>; 8] = Default::default();
    for take in takes {
        let pattern = by_shift[take % 8].get_or_insert_with(|| {
            let mut pattern = vec![0; BLOCK_BYTES + 1];
            mark(&mut pattern, take % 8, losers);
            pattern
        });
        bits[take / 8..].iter_mut().zip(pattern.iter()).for_each(|(byte, marks)| *byte |= marks);
    }
}
