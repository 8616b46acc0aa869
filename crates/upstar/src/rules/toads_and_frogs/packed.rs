//! A strip of the usual game, with a word for its toads and one for its frogs.

use std::ops::Neg;

use crate::platform::processor;

/// The most cells. A word also has room for two pieces beyond each end.
pub(super) const LONGEST: usize = 60;
/// The most cells of a strip whose toads and frogs fit one word together, with a mark for the end.
const SHORT: u32 = 31;

#[derive(Clone, Copy, Default)]
pub(super) struct PackedStrip {
    pub len: u32,
    pub toads: u64,
    pub frogs: u64,
}

#[inline]
pub(super) fn first(count: u32) -> u64 {
    (1 << count) - 1
}

#[inline]
fn end(cells: u64) -> u32 {
    u64::BITS - cells.leading_zeros()
}

#[inline]
fn count(cells: u64) -> i16 {
    processor::count_ones(cells) as i16
}

#[inline]
pub(super) fn each(mut cells: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || (cells != 0).then(|| cells.trailing_zeros()).inspect(|_| cells &= cells - 1))
}

impl Neg for PackedStrip {
    type Output = PackedStrip;

    #[inline]
    fn neg(self) -> PackedStrip {
        let PackedStrip { len, toads, frogs } = self;
        if len > SHORT {
            let [toads, frogs] = [frogs, toads].map(|pieces| pieces.reverse_bits() >> (64 - len));
            return PackedStrip { len, toads, frogs };
        }
        let both = (toads << 32 | frogs).reverse_bits() >> (32 - len);
        PackedStrip { len, toads: both >> 32, frogs: both & u64::from(u32::MAX) }
    }
}

impl PackedStrip {
    #[inline]
    pub(super) fn gaps(self) -> u64 {
        first(self.len) & !(self.toads | self.frogs)
    }

    /// The toads and the frogs that face one of the `open` cells, or could jump to one.
    #[inline]
    pub(super) fn facing(self, open: u64) -> [u64; 2] {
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
    pub(super) fn simplified(self, spare: &mut i16) -> PackedStrip {
        // A wall has a frog that is stuck behind two toads or the edge, and a toad likewise.
        let [toads, frogs] = [self.toads << 2 | 3, self.frogs << 2 | 12 << self.len];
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
    pub(super) fn floor(self) -> i16 {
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
    pub(super) fn lead(self) -> i16 {
        let PackedStrip { len, toads, frogs } = self;
        let walls = toads & toads >> 1 & frogs >> 2 & frogs >> 3;
        if walls != 0 {
            return self.lead_around(walls.trailing_zeros());
        }
        // Each gap counts the toads before it, less the frogs after it: the pieces before it, less all the frogs.
        let (gaps, with_digit) = (self.gaps(), |place: u32| !(u64::MAX / ((1 << (1 << place)) + 1)));
        let cells: i16 = (0..6).map(|place| count(gaps & with_digit(place)) << place).sum();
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

    /// Its toads with a mark for the end, and its frogs.
    #[inline]
    pub(super) fn key(self) -> [u64; 2] {
        [self.toads | 1 << self.len, self.frogs]
    }

    /// That key in half the room, if it fits.
    #[inline]
    pub(super) fn short_key(self) -> Option<[u32; 2]> {
        (self.len <= SHORT).then(|| self.key().map(|word| word as u32))
    }
}
