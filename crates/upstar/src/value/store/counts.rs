//! The natural numbers and nimbers that are small enough to be found by their size, without a hash or a lock.

use std::mem::MaybeUninit;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Release};

use parking_lot::Mutex;

use super::{Game, Key, Marks, StoredGame, StoredLeaf, append};
use crate::number::Dyadic;
use crate::platform::memory::prefer_huge_pages;
use crate::value::Leaf;

/// Handles in a page, and pages in the table.
const PAGE: usize = 1 << 11;

/// The handles of n and of \*n, side by side. That of 0 stands for none.
static HANDLES: [OnceLock<Box<[AtomicU32]>>; PAGE] = [const { OnceLock::new() }; PAGE];

/// Room for their leaves, and how many times it was renewed. A count makes them by the million.
static SPARE: Mutex<(&mut [MaybeUninit<StoredLeaf>], usize)> = Mutex::new((&mut [], 0));

pub(in crate::value) struct Slot(&'static AtomicU32);

impl Slot {
    /// Where its handle is kept, if it is one of these and not 0 or \*.
    #[inline]
    pub fn of(leaf: &Leaf) -> Option<Slot> {
        let (size, kind) = match (leaf.ups.is_zero(), leaf.nimber.is_zero()) {
            (true, true) if leaf.number.is_integer() => (usize::try_from(leaf.number.numerator()).ok()?, 0),
            (true, false) if leaf.number == Dyadic::ZERO => (usize::try_from(&leaf.nimber).ok()?, 1),
            _ => return None,
        };
        let index = (size > kind).then_some(size)?.checked_mul(2)? + kind;
        let page = HANDLES.get(index / PAGE)?.get_or_init(|| (0..PAGE).map(|_| AtomicU32::new(0)).collect());
        Some(Slot(&page[index % PAGE]))
    }

    #[inline]
    pub fn get(&self) -> Option<Game> {
        Some(Game(self.0.load(Acquire))).filter(|&game| game != Game::ZERO)
    }

    pub fn intern(&self, leaf: Leaf, has_negative: bool, keys: [Key; 2]) -> Game {
        let (spare, renewals) = &mut *SPARE.lock();
        self.get().unwrap_or_else(|| {
            if spare.is_empty() {
                *spare = Box::leak(Box::new_uninit_slice(64 << (*renewals).min(11)));
                prefer_huge_pages(spare.as_ptr(), spare.len());
                *renewals += 1;
            }
            let place = spare.split_off_first_mut().expect("it was renewed");
            let keys = (keys, Marks::of_leaf(&leaf));
            let game = append(|| StoredGame::Leaf(place.write(StoredLeaf::new(leaf))), has_negative, keys);
            self.0.store(game.0, Release);
            game
        })
    }
}
