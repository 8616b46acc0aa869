//! Who wins a short strip of the usual game, beside spare moves and perhaps a star.
//!
//! A strip seldom splits, but its pieces keep finishing, so one strip is met beside many integers. The table
//! keeps the interval that has been proved for each. The strip is negated at every move, so toads always play.

use std::ops::Neg;

use super::{Rules, Strip};
use crate::board::{Bits, Bits64};
use crate::budget::{self, cache::cache};
use crate::normal::saved;
use crate::platform::{memory, processor};
use crate::{Game, Player, ledger};

/// The most cells: two planes, a mark for the end and a bit for the star fill one word.
pub(super) const LONGEST: usize = 31;
/// More moves than any such strip has for one player.
pub(super) const ENDLESS: i16 = (LONGEST * LONGEST / 4 + 2) as i16;
/// A toad that can move has a gap of its own, so fewer than half the cells hold one.
const MOST_MOVES: usize = 16;
/// The bounds give away several moves, so they are not worked out for a lesser lead.
const LOPSIDED: i16 = 6;

#[derive(Clone, Copy, Default)]
pub(super) struct PackedStrip {
    pub len: u32,
    pub toads: u32,
    pub frogs: u32,
}

#[inline]
fn first(count: u32) -> u32 {
    ((1u64 << count) - 1) as u32
}

#[inline]
fn end(cells: u32) -> u32 {
    u32::BITS - cells.leading_zeros()
}

#[inline]
fn count(cells: u32) -> i16 {
    processor::count_ones(cells.into()) as i16
}

#[inline]
fn each(mut cells: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || (cells != 0).then(|| cells.trailing_zeros()).inspect(|_| cells &= cells - 1))
}

impl Neg for PackedStrip {
    type Output = PackedStrip;

    #[inline]
    fn neg(self) -> PackedStrip {
        let both = (u64::from(self.toads) << 32 | u64::from(self.frogs)).reverse_bits() >> (32 - self.len);
        PackedStrip { len: self.len, toads: (both >> 32) as u32, frogs: both as u32 }
    }
}

impl PackedStrip {
    #[inline]
    fn gaps(self) -> u32 {
        first(self.len) & !(self.toads | self.frogs)
    }

    /// The toads and the frogs that face one of the `open` cells, or could jump to one.
    #[inline]
    fn facing(self, open: u32) -> [u32; 2] {
        let PackedStrip { toads, frogs, .. } = self;
        [toads & (open | open >> 1 & frogs) >> 1, frogs & (open | open << 1 & toads) << 1]
    }

    /// The strip without Erickson's terminal toads and finished frogs, whose moves go to `spare`.
    #[inline]
    fn without_finishers(mut self, spare: &mut i16) -> PackedStrip {
        while self.toads > self.frogs {
            let cell = self.toads.ilog2();
            (self.toads, self.len) = (self.toads ^ 1 << cell, self.len - 1);
            *spare += (self.len - cell) as i16;
        }
        while self.frogs.trailing_zeros() < self.toads.trailing_zeros() {
            *spare -= self.frogs.trailing_zeros() as i16;
            let frogs = self.frogs & (self.frogs - 1);
            self = PackedStrip { len: self.len - 1, toads: self.toads >> 1, frogs: frogs >> 1 };
        }
        if self.toads == 0 { PackedStrip::default() } else { self }
    }

    /// A strip that is equal once `spare` has been added to. Any dead pieces between its parts are `ttff`.
    #[inline]
    fn simplified(self, spare: &mut i16) -> PackedStrip {
        // A wall has a frog that is stuck behind two toads or the edge, and a toad likewise.
        let [toads, frogs] = [u64::from(self.toads) << 2 | 3, u64::from(self.frogs) << 2 | 12 << self.len];
        if (toads & toads >> 1 & frogs >> 2 == 0) | (toads & frogs >> 1 & frogs >> 2 == 0) {
            return self.without_finishers(spare);
        }
        let mut open = self.gaps();
        while let [toads, frogs] = self.facing(open)
            && (toads | frogs) & !open != 0
        {
            open |= toads | frogs;
        }
        let mut joined = PackedStrip::default();
        for start in each(open & !(open << 1)) {
            let part = self.part(start, (open >> start).trailing_ones()).without_finishers(spare);
            if joined.len == 0 {
                joined = part;
            } else if part.len > 0 {
                // Dead pieces with room on both sides start with two toads and end with two frogs, so this fits.
                joined.toads |= (part.toads << 4 | 0b0011) << joined.len;
                joined.frogs |= (part.frogs << 4 | 0b1100) << joined.len;
                joined.len += 4 + part.len;
            }
        }
        joined
    }

    /// An integer that it is at least. If Left never jumps, a frog has a move for each gap ahead at most. If she
    /// also leaves two neighbouring toads alone, no frog passes them.
    #[inline]
    fn floor(self) -> i16 {
        let (gaps, pairs, mut cells, mut lead) = (self.gaps(), self.toads & self.toads >> 1, !0, 0);
        loop {
            let contested = first(end(self.frogs & cells));
            lead += each(self.toads & cells & !contested).map(|at| count((gaps & cells) >> at)).sum::<i16>();
            let wall = end(pairs & contested);
            let beyond = contested & !first(wall);
            lead -= each(self.frogs & beyond).map(|at| count(gaps & beyond & first(at))).sum::<i16>();
            if wall == 0 {
                return lead;
            }
            cells = first(wall - 1);
        }
    }

    /// How many more gaps lie ahead of the toads than of the frogs, each up to the next wall.
    #[inline]
    fn lead(self) -> i16 {
        let PackedStrip { len, toads, frogs } = self;
        let walls = toads & toads >> 1 & frogs >> 2 & frogs >> 3;
        if walls != 0 {
            return self.lead_around(walls.trailing_zeros());
        }
        // Each gap counts the toads before it, less the frogs after it: the pieces before it, less all the frogs.
        let (gaps, places) = (self.gaps(), [0xaaaa_aaaa, 0xcccc_cccc, 0xf0f0_f0f0, 0xff00_ff00, 0xffff_0000]);
        let cells: i16 = (0..5).map(|place| count(gaps & places[place]) << place).sum();
        let gaps = len as i16 - count(toads | frogs);
        cells - gaps * (gaps - 1) / 2 - gaps * count(frogs)
    }

    #[cold]
    fn lead_around(self, wall: u32) -> i16 {
        self.part(0, wall).lead() + self.part(wall + 4, self.len - wall - 4).lead()
    }

    #[inline]
    fn part(self, start: u32, len: u32) -> PackedStrip {
        PackedStrip { len, toads: self.toads >> start & first(len), frogs: self.frogs >> start & first(len) }
    }

    #[inline]
    fn key(self, star: bool) -> u64 {
        u64::from(self.toads | 1 << self.len) | u64::from(self.frogs) << 32 | u64::from(star) << 63
    }
}

/// Left, moving first, loses beside `loses` spare moves or fewer, and wins beside `wins` or more.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// 0 if it is vacant.
    key: u64,
    loses: i16,
    wins: i16,
    work: u32,
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// It grows to its share of memory. In a full bucket, the entry that took least work gives way.
struct Intervals {
    buckets: Vec<Bucket>,
    added: usize,
}

impl Intervals {
    fn new(len: usize) -> Intervals {
        budget::reserve(len, size_of::<Bucket>());
        let mut buckets = Vec::with_capacity(len);
        memory::prefer_huge_pages(buckets.as_ptr(), len);
        buckets.resize(len, Bucket::default());
        Intervals { buckets, added: 0 }
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        let hash = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }

    #[inline]
    fn get(&self, key: u64, spare: i16) -> Option<bool> {
        let (mut wins, mut loses) = (false, false);
        for entry in &self.buckets[self.index(key)].0 {
            wins |= (entry.key == key) & (spare >= entry.wins);
            loses |= (entry.key == key) & (spare <= entry.loses);
        }
        (wins | loses).then_some(wins)
    }

    #[inline]
    fn put(&mut self, new: Entry) {
        let index = self.index(new.key);
        let entries = &mut self.buckets[index].0;
        // The place is in the low bits, so that finding the least takes no branch.
        let worth =
            |at: usize| u64::from(entries[at].key != new.key) << 34 | u64::from(entries[at].work) << 2;
        let old = &mut entries[(0..4).map(|at| worth(at) | at as u64).fold(u64::MAX, u64::min) as usize % 4];
        if old.key == new.key {
            let work = old.work.saturating_add(new.work);
            *old = Entry { loses: old.loses.max(new.loses), wins: old.wins.min(new.wins), work, ..new };
        } else {
            *old = new;
            self.added += 1;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let len = self.buckets.len() * 4;
        if len * size_of::<Bucket>() > budget::memory_limit() / 4 / budget::threads() {
            self.added = 0;
            return;
        }
        let old = std::mem::replace(self, Intervals::new(len));
        old.buckets.iter().flat_map(|bucket| bucket.0).filter(|it| it.key != 0).for_each(|it| self.put(it));
    }
}

struct StripSearch {
    proved: Intervals,
    nodes: u32,
}

impl StripSearch {
    #[inline]
    fn known(&self, packed: PackedStrip, spare: i16, star: bool) -> Option<bool> {
        if packed.len == 0 {
            Some(spare + i16::from(star) > 0)
        } else {
            self.proved.get(packed.key(star), spare)
        }
    }

    #[inline]
    fn wins(&mut self, packed: PackedStrip, spare: i16, star: bool) -> bool {
        self.known(packed, spare, star).unwrap_or_else(|| self.search(packed, spare, star))
    }

    fn search(&mut self, packed: PackedStrip, spare: i16, star: bool) -> bool {
        let before = self.nodes;
        self.nodes = before.wrapping_add(1);
        let mut search = || self.has_winning_move(packed, spare, star);
        let result = budget::descend(|| {
            if ledger::is_open() { recall(packed, spare, star, &mut search) } else { search() }
        });
        let (loses, wins) = if result { (i16::MIN, spare) } else { (spare, i16::MAX) };
        self.proved.put(Entry { key: packed.key(star), loses, wins, work: self.nodes.wrapping_sub(before) });
        if self.proved.added > 3 * self.proved.buckets.len() {
            self.proved.grow();
        }
        result
    }

    #[inline]
    fn has_winning_move(&mut self, packed: PackedStrip, spare: i16, star: bool) -> bool {
        let gaps = packed.gaps();
        let (mut replies, mut len) = ([(PackedStrip::default(), 0); MOST_MOVES], 0);
        for from in each(packed.facing(gaps)[0]) {
            let (step, mut spare) = (if gaps >> from & 2 != 0 { 0b11 } else { 0b101 }, spare);
            let reply = -PackedStrip { toads: packed.toads ^ step << from, ..packed }.simplified(&mut spare);
            processor::prefetch(&self.proved.buckets[self.proved.index(reply.key(star))]);
            (replies[len], len) = ((reply, -spare), len + 1);
        }
        // The bounds are worked out while the table's entries load.
        let lead = packed.lead() + spare;
        if lead > LOPSIDED && packed.floor() + spare + i16::from(star) > 0 {
            return true;
        }
        if lead < -LOPSIDED && (-packed).floor() - spare >= i16::from(star) {
            return false;
        }
        // Moving from the rear keeps the front's choices open. A fixed order also meets the same strips again and
        // again, which saves more than any guess at the best move does.
        let mut replies = replies[..len].iter();
        replies.clone().any(|&(reply, spare)| self.known(reply, spare, star) == Some(false))
            || star && !self.wins(-packed, -spare, false)
            || replies.any(|&(reply, spare)| !self.wins(reply, spare, star))
            || spare > 0 && !self.wins(-packed, 1 - spare, star)
    }
}

/// What a checkpoint says, or else `search`.
#[cold]
fn recall(packed: PackedStrip, spare: i16, star: bool, search: &mut dyn FnMut() -> bool) -> bool {
    let planes = [first(packed.len), packed.toads, packed.frogs].map(|plane| Bits64::from_word(plane.into()));
    let strip = Strip::<true, _> { planes, stride: packed.len.max(8), rules: Rules::default() };
    let rest = Game::from(i32::from(spare)) + if star { Game::STAR } else { Game::ZERO };
    saved::left_wins([(Player::Left, &strip)].into_iter(), rest, || Some(search())) == Some(true)
}

cache! {
    /// The tables that no search is using.
    static IDLE: Vec<Intervals>;
}

/// Whether Left, moving first, wins it beside an integer, and a star if `star`.
pub(super) fn left_wins(packed: PackedStrip, mut spare: i16, star: bool) -> bool {
    processor::detect();
    let mut search =
        StripSearch { proved: IDLE.with(Vec::pop).unwrap_or_else(|| Intervals::new(64)), nodes: 0 };
    let packed = packed.simplified(&mut spare);
    let wins = search.wins(packed, spare, star);
    IDLE.with(|idle| idle.push(search.proved));
    wins
}
