//! Things that a packed position knows by a number, such as its rules or its graph.

use std::sync::OnceLock;

const CHUNK: usize = 1 << 10;

type Chunk<T> = Box<[OnceLock<&'static T>; CHUNK]>;

/// It is read without a lock. Tables hold the numbers, so like values its entries are never freed.
pub(super) struct Numbered<T: 'static>([OnceLock<Chunk<T>>; CHUNK]);

impl<T> Numbered<T> {
    /// How many numbers there are.
    pub(super) const CAPACITY: usize = CHUNK * CHUNK;

    pub(super) const fn new() -> Self {
        Numbered([const { OnceLock::new() }; CHUNK])
    }

    #[inline(always)]
    pub(super) fn get(&self, number: u32) -> &'static T {
        let chunk = self.0[number as usize / CHUNK % CHUNK].get();
        chunk.and_then(|chunk| chunk[number as usize % CHUNK].get()).expect("the number was given out")
    }

    /// Gives out a number, which must be new and within the capacity.
    pub(super) fn insert(&self, number: usize, entry: T) -> &'static T {
        let chunk = self.0[number / CHUNK].get_or_init(|| Box::new([const { OnceLock::new() }; CHUNK]));
        chunk[number % CHUNK].get_or_init(|| Box::leak(Box::new(entry)))
    }
}
