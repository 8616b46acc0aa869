//! Sweeps for [upstar]: every position of a family, evaluated into a SQLite file.
//!
//! A family is cut into numbered chunks. A chunk's rows and its number are committed together, so a
//! file always holds whole chunks: that is all that resuming, sharding and merging need.
//!
//! This crate serves the `upstar` command and the Python package. It has no API of its own.

mod batch;
mod family;
mod frames;
mod graphs;
mod lattice;
mod report;
mod shard;
mod store;

pub use batch::{Batch, Row, temperature};
pub use family::{Extent, Family};
pub use report::{Report, report};
pub use shard::Shard;
pub use store::{Description, Store, merge};

/// SplitMix64's finaliser. The numbering of chunks depends on it, so it must never change.
fn scramble(seed: u64) -> u64 {
    let mix = |x: u64, (shift, factor): (u32, u64)| (x ^ x >> shift).wrapping_mul(factor);
    [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)]
        .into_iter()
        .fold(seed.wrapping_add(0x9e37_79b9_7f4a_7c15), mix)
}

/// In a scrambled order, shards are of a size and the pace so far predicts the time left.
fn scrambled<T>(chunks: impl Iterator<Item = T>) -> Vec<T> {
    let mut chunks: Vec<_> = (0..).map(scramble).zip(chunks).collect();
    chunks.sort_unstable_by_key(|chunk| chunk.0);
    chunks.into_iter().map(|chunk| chunk.1).collect()
}

/// How many of so many branches or graphs make a chunk. Stored files depend on this too.
fn chunk_length(count: usize) -> usize {
    1 + (count >> 15)
}
