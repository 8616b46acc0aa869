//! The transposition table: what is known of the positions met so far, in 31 bits each, shared by all threads.
//!
//! A key is written once and never moves, so reading takes no lock. A segment that fills up is
//! retired and copied into a larger one; a reader that still holds the old one only misses.

use std::hash::{BuildHasher, Hash};
use std::marker::PhantomData;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parking_lot::Mutex;

use super::registry;
use crate::platform::slots::{Contents, KeyedSlot};
use crate::platform::{memory, processor};
use crate::{Game, budget};

const SEGMENTS: usize = 8;
const FIRST_SLOTS: usize = 64;
/// The most slots that a thread sets aside at once.
const ROOM: usize = 32;

/// What a table knows of a position, in 31 bits.
pub(crate) trait TableEntry: Copy + 'static {
    fn to_bits(self) -> u32;

    /// # Safety
    /// `bits` were acquired from a slot that only [`merge`](Self::merge) and `to_bits` have written to.
    unsafe fn from_bits(bits: u32) -> Self;

    /// Adds it to what a filled slot holds.
    fn merge<K>(self, slot: &KeyedSlot<K>);
}

/// Bits that each say something, and so add up.
impl TableEntry for u32 {
    #[inline]
    fn to_bits(self) -> u32 {
        self
    }

    #[inline]
    unsafe fn from_bits(bits: u32) -> u32 {
        bits
    }

    #[inline]
    fn merge<K>(self, slot: &KeyedSlot<K>) {
        slot.update(|known| known | self);
    }
}

/// A value, or that it is being sought. The first value stays. A position whose `Eq` is lax can bring a
/// second, and the bits of two handles together would be a handle to nothing.
impl TableEntry for Option<Game> {
    #[inline]
    fn to_bits(self) -> u32 {
        self.map_or(0, |value| value.to_bits() + 1)
    }

    #[inline]
    unsafe fn from_bits(bits: u32) -> Option<Game> {
        // SAFETY: a slot holds one whole handle or none, and the caller acquired it.
        bits.checked_sub(1).map(|bits| unsafe { Game::from_bits(bits) })
    }

    #[inline]
    fn merge<K>(self, slot: &KeyedSlot<K>) {
        if self.is_some() {
            slot.settle(self.to_bits());
        }
    }
}

/// Whether the player to move wins, and the nodes that it took to show that.
#[derive(Clone, Copy)]
pub(crate) struct Verdict(u32);

impl Verdict {
    #[inline]
    pub(crate) fn new(wins: bool, work: u64) -> Verdict {
        Verdict((work + 1).ilog2() << 1 | u32::from(wins))
    }

    #[inline]
    pub(crate) fn wins(self) -> bool {
        self.0 & 1 == 1
    }
}

impl TableEntry for Verdict {
    #[inline]
    fn to_bits(self) -> u32 {
        self.0
    }

    #[inline]
    unsafe fn from_bits(bits: u32) -> Verdict {
        Verdict(bits)
    }

    #[inline]
    fn merge<K>(self, slot: &KeyedSlot<K>) {
        slot.update(|known| known.max(self.0));
    }
}

/// The numbers beside which the player to move is known to win, and those beside which they are known to lose.
/// From the top it has the work that it took, and then how many numbers win and how many lose.
#[derive(Clone, Copy)]
pub(crate) struct Interval(u32);

impl Interval {
    const BITS: u32 = 12;
    const MASK: u32 = (1 << Self::BITS) - 1;
    /// Every number that it is asked about is less than this, and more than its negative.
    pub(crate) const BEYOND: i32 = 1 << (Self::BITS - 1);

    #[inline]
    pub(crate) fn new(number: i32, wins: bool, work: u64) -> Interval {
        let proved = if wins { (Self::BEYOND - number) << Self::BITS } else { Self::BEYOND + number };
        Interval((work + 1).ilog2() << (2 * Self::BITS) | proved as u32)
    }

    #[inline]
    pub(crate) fn wins(self, number: i32) -> Option<bool> {
        let wins = (Self::BEYOND - number) as u32 <= self.0 >> Self::BITS & Self::MASK;
        (wins | ((Self::BEYOND + number) as u32 <= self.0 & Self::MASK)).then_some(wins)
    }
}

impl TableEntry for Interval {
    #[inline]
    fn to_bits(self) -> u32 {
        self.0
    }

    #[inline]
    unsafe fn from_bits(bits: u32) -> Interval {
        Interval(bits)
    }

    #[inline]
    fn merge<K>(self, slot: &KeyedSlot<K>) {
        let fields = [0, 1, 2].map(|field| Self::MASK << (field * Self::BITS));
        slot.update(|known| fields.into_iter().map(|field| (known & field).max(self.0 & field)).sum());
    }
}

/// Open addressing with linear probing.
struct Segment<K> {
    slots: Box<[KeyedSlot<K>]>,
    /// The slots that threads have set aside. It is on a cache line of its own, since they all write it.
    used: Padded,
}

/// The slots of a segment that one thread has set aside and not yet filled, and those that it has filled.
#[derive(Clone, Copy, Default)]
struct Reservation {
    left: usize,
    filled: usize,
}

#[repr(align(64))]
struct Padded(AtomicUsize);

impl<K: Eq + Hash + Clone> Segment<K> {
    fn new(len: usize) -> Self {
        let slots = Box::<[KeyedSlot<K>]>::new_zeroed_slice(len);
        memory::prefer_huge_pages(slots.as_ptr(), len);
        // SAFETY: a zeroed slot is an empty one.
        Segment { slots: unsafe { slots.assume_init() }, used: Padded(AtomicUsize::new(0)) }
    }

    #[inline]
    fn home(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }

    /// The slot that holds the key, with its entry; or else the empty one where it belongs.
    #[inline]
    fn probe(&self, hash: u64, is_key: impl Fn(&K) -> bool) -> (&KeyedSlot<K>, Option<(&K, u32)>) {
        let mut index = self.home(hash);
        loop {
            let slot = &self.slots[index];
            match slot.read() {
                Contents::Empty => return (slot, None),
                Contents::Filled(found, entry) if is_key(found) => return (slot, Some((found, entry))),
                _ => index = if index + 1 == self.slots.len() { 0 } else { index + 1 },
            }
        }
    }

    /// Adds to the entry of `key`. It fails if the segment is too full to take a new key.
    fn write(&self, hash: u64, key: &K, entry: impl TableEntry, room: &mut Reservation) -> bool {
        loop {
            let (slot, found) = self.probe(hash, |found| found == key);
            if found.is_some() {
                entry.merge(slot);
                return true;
            }
            if room.left == 0 {
                // A short search must not waste much of what it takes.
                let wanted = (1 + room.filled / 16).min(ROOM);
                if self.used.0.fetch_add(wanted, Relaxed) + wanted > self.slots.len() / 4 * 3 {
                    return false;
                }
                room.left = wanted;
            }
            *room = Reservation { left: room.left - 1, filled: room.filled + 1 };
            if slot.fill(key.clone(), entry.to_bits()) {
                return true;
            }
        }
    }

    /// The least entry, as a number, that fewer than half of the keys reach.
    fn median(&self) -> u32 {
        // Slots are in no order, so the first few speak for all.
        let entry = |slot: &KeyedSlot<K>| {
            if let Contents::Filled(_, entry) = slot.read() { Some(entry) } else { None }
        };
        let mut sample: Vec<u32> = self.slots.iter().filter_map(entry).take(1 << 10).collect();
        sample.sort_unstable();
        sample.get(sample.len() / 2).map_or(0, |entry| entry + 1)
    }

    /// A copy of the keys whose entries are at least `least`.
    fn copied(&self, len: usize, least: u32) -> Self {
        let mut larger = Segment::<K>::new(len);
        let mut used = 0;
        for slot in &self.slots {
            let Contents::Filled(key, entry) = slot.read() else { continue };
            if entry < least {
                continue;
            }
            let mut index = larger.home(hash(key));
            while !matches!(larger.slots[index].read(), Contents::Empty) {
                index = if index + 1 == len { 0 } else { index + 1 };
            }
            larger.slots[index] = KeyedSlot::new(Some((key.clone(), entry)));
            used += 1;
        }
        larger.used = Padded(used.into());
        larger
    }
}

#[inline]
pub(crate) fn hash(key: &impl Hash) -> u64 {
    // One more multiplication spreads keys that differ in few bits, as boards do.
    let hash = foldhash::fast::FixedState::default().hash_one(key);
    (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(8)
}

/// A hash with one more word stirred in.
#[inline]
pub(crate) fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

struct Segments<K, F>([Mutex<Arc<Segment<K>>>; SEGMENTS], PhantomData<fn() -> F>);

/// One thread's hold on a table of positions of type `K`. A clone is another thread's hold on the same table.
pub(crate) struct TranspositionTable<K, F> {
    shared: Arc<Segments<K, F>>,
    views: [Option<Arc<Segment<K>>>; SEGMENTS],
    rooms: [Reservation; SEGMENTS],
    /// The most slots in a segment.
    most: usize,
}

impl<K: Eq + Hash + Clone, F> Segments<K, F> {
    fn new() -> Self {
        Segments(std::array::from_fn(|_| Mutex::new(Arc::new(Segment::new(FIRST_SLOTS)))), PhantomData)
    }
}

impl<K: Eq + Hash + Clone + Send + Sync + 'static, F: TableEntry> Clone for TranspositionTable<K, F> {
    fn clone(&self) -> Self {
        TranspositionTable { most: self.most, ..Self::holding(self.shared.clone()) }
    }
}

impl<K: Eq + Hash + Clone + Send + Sync + 'static, F: TableEntry> TranspositionTable<K, F> {
    /// The table that all searches of the type `Owner` share. It outlives them.
    pub(crate) fn of<Owner: 'static>() -> Self {
        Self::holding(registry::shared::<Owner, _>(Segments::new))
    }

    /// An empty table, which is dropped with its last clone.
    pub(crate) fn new() -> Self {
        Self::holding(Arc::new(Segments::new()))
    }

    fn holding(shared: Arc<Segments<K, F>>) -> Self {
        // Every search opens a table first.
        processor::detect();
        TranspositionTable {
            shared,
            views: [const { None }; SEGMENTS],
            rooms: Default::default(),
            most: usize::MAX,
        }
    }

    /// Bounds the table: at about this many bytes it forgets the half of its keys with the smallest entries.
    pub(crate) fn within(self, bytes: usize) -> Self {
        TranspositionTable { most: bytes / SEGMENTS / size_of::<KeyedSlot<K>>(), ..self }
    }

    #[inline]
    fn segment(&mut self, hash: u64) -> &Segment<K> {
        let index = hash as usize % SEGMENTS;
        self.views[index].get_or_insert_with(|| self.shared.0[index].lock().clone())
    }

    /// Starts fetching the memory that a later `get` will read.
    #[inline]
    pub(crate) fn prefetch(&mut self, hash: u64) {
        let segment = self.segment(hash);
        processor::prefetch(segment.slots.as_ptr().wrapping_add(segment.home(hash)));
    }

    /// The entry of `key`, if it has ever been recorded.
    #[inline]
    pub(crate) fn get(&mut self, hash: u64, key: &K) -> Option<F> {
        self.find(hash, |found| found == key).map(|found| found.1)
    }

    /// The first key with this hash that `is_key` accepts, and its entry.
    #[inline]
    pub(crate) fn find(&mut self, hash: u64, is_key: impl Fn(&K) -> bool) -> Option<(&K, F)> {
        // SAFETY: only `record` writes to this table, and reading a slot acquires it.
        self.segment(hash).probe(hash, is_key).1.map(|(key, bits)| (key, unsafe { F::from_bits(bits) }))
    }

    /// Adds to the entry of `key`.
    pub(crate) fn record(&mut self, hash: u64, key: &K, entry: F) {
        let index = hash as usize % SEGMENTS;
        let mut room = self.rooms[index];
        while !self.segment(hash).write(hash, key, entry, &mut room) {
            self.grow(index);
        }
        self.rooms[index] = room;
    }

    #[cold]
    fn grow(&mut self, index: usize) {
        let Some(full) = self.views[index].take() else { return };
        let is_current = |current: &Arc<Segment<K>>| Arc::ptr_eq(current, &full);
        if is_current(&self.shared.0[index].lock()) {
            // A large table grows in smaller steps, to fit more under a memory limit.
            let len = full.slots.len();
            let len = if len < 1 << 16 {
                len * 4
            } else if len < 1 << 21 {
                len * 2
            } else {
                len / 2 * 3
            };
            let len = len.min(self.most);
            let (len, least) =
                if len > full.slots.len() / 8 * 9 { (len, 0) } else { (full.slots.len(), full.median()) };
            budget::reserve(len, size_of::<KeyedSlot<K>>());
            let mut current = self.shared.0[index].lock();
            if is_current(&current) {
                *current = Arc::new(full.copied(len, least));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_keeps_the_keys_with_the_greatest_facts() {
        let mut table = TranspositionTable::<u32, u32>::new().within(1 << 14);
        let entry = |key: u32| key.trailing_zeros();
        (1..100_000).for_each(|key| table.record(hash(&key), &key, entry(key)));
        let kept = Vec::from_iter((1..100_000).filter_map(|key| Some((key, table.get(hash(&key), &key)?))));
        assert!(kept.len() <= 2048 && kept.iter().all(|&(key, found)| found == entry(key)));
        assert_eq!(kept.iter().filter(|entry| entry.1 >= 10).count(), 99_999 >> 10);
    }

    #[test]
    fn an_interval_keeps_all_that_was_proved() {
        let mut table = TranspositionTable::<u8, Interval>::new();
        for (number, wins, work) in
            [(9, true, 1000), (-7, false, 0), (4, true, 3), (-2, false, 1 << 40), (6, true, 0)]
        {
            table.record(hash(&0u8), &0, Interval::new(number, wins, work));
        }
        let proved = table.get(hash(&0u8), &0).unwrap();
        let verdicts =
            [1 - Interval::BEYOND, -2, -1, 3, 4, Interval::BEYOND - 1].map(|number| proved.wins(number));
        assert_eq!(verdicts, [Some(false), Some(false), None, None, Some(true), Some(true)]);
    }

    #[test]
    fn two_owners_of_one_type_of_key_have_a_table_each() {
        struct First;
        struct Second;
        let mut first = TranspositionTable::<u16, u32>::of::<First>();
        first.record(hash(&7u16), &7, 1);
        assert_eq!(TranspositionTable::<u16, u32>::of::<First>().get(hash(&7u16), &7), Some(1));
        assert_eq!(TranspositionTable::<u16, u32>::of::<Second>().get(hash(&7u16), &7), None);
    }

    #[test]
    fn threads_that_race_through_its_growth_never_mix_two_values() {
        let values: [Game; 4] = [3, 4, 9, 17].map(Game::from);
        let race = |own: Game| {
            let mut table = TranspositionTable::<String, Option<Game>>::of::<()>();
            for key in (0..20_000).map(|key: u32| key.to_string()) {
                table.record(hash(&key), &key, None);
                table.record(hash(&key), &key, Some(own));
                let found = table.get(hash(&key), &key).flatten();
                assert!(found.is_some_and(|found| values.contains(&found)), "{key}");
            }
        };
        crate::Budget::new().threads(4).run(|| budget::parallel_map(&values, |&own| race(own))).unwrap();
    }
}
