//! The values of bands of a few rows, each worked out when it is first needed.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::Rules;
use crate::Game;
use crate::board::{Bits, Bits64, Region};
use crate::budget::cache::Shedder;
use crate::normal::grid::Widths;
use crate::normal::{Floor, PooledTileSearch, Theory};
use crate::platform::memory;

/// The longest band.
pub(super) const LONGEST: usize = 11;

/// The bands of each length lie together, so that a board's take little of the processor's cache. The system backs
/// only the pages that are touched.
type Bands = [AtomicU32; FIRST[LONGEST + 1]];

/// The most rows of this length that are a band.
pub(super) const fn most_rows(length: usize) -> usize {
    match length {
        ..=4 => 5,
        5 => 4,
        6 | 7 => 3,
        _ => 2,
    }
}

/// Where the bands of each length start.
const FIRST: [usize; LONGEST + 2] = {
    let (mut first, mut length) = ([0; _], 0);
    while length <= LONGEST {
        first[length + 1] = first[length] + (1 << (most_rows(length) * length));
        length += 1;
    }
    first
};

/// Floors are wanted far more often than values, so they lie apart.
static WORTHS: Bands = [const { AtomicU32::new(0) }; _];
static VALUES: Bands = [const { AtomicU32::new(0) }; _];

/// The value of some rows of this length.
pub(super) fn value_of_rows(cells: u64, length: usize) -> Game {
    Rules::key(Region { planes: [Bits64::from_word(cells)], stride: length as u32, rules: Rules }).value()
}

/// The cells of some rows, the uppermost in the low bits.
#[derive(Clone, Copy)]
pub(super) struct Band {
    cells: u32,
    length: usize,
}

/// What a band adds to a floor. From the top: its heat, how much better its rows are together than apart, Right's
/// moves in the upper row, and a 1. So the greatest of several is the hottest, and their sum counts the moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Worth(pub u32);

impl Worth {
    #[inline(always)]
    pub(super) fn gain(self) -> Floor {
        Floor { mean: (self.0 >> 9 & 0xfff).into(), heat: (self.0 >> 21).into() }
    }

    #[inline(always)]
    pub(super) fn upper_moves(self, bands: usize) -> i64 {
        ((self.0 & 0x1ff) as i64 - bands as i64) / 2
    }

    /// The worth of the band of so many rows at the start of some cells, if it has been measured.
    #[inline(always)]
    pub(super) fn known(length: usize, rows: usize) -> impl Fn(u64) -> Option<Worth> {
        let mask = (1 << (rows * length)) - 1;
        let worths = &WORTHS[FIRST[length]..][..=mask];
        move |cells| Some(worths[cells as usize & mask].load(Relaxed)).filter(|&bits| bits != 0).map(Worth)
    }
}

impl Band {
    /// The first rows of these cells.
    #[inline(always)]
    pub(super) fn of(cells: u64, length: usize, rows: usize) -> Band {
        Band { cells: cells as u32 & ((1 << (rows * length)) - 1), length }
    }

    #[inline(always)]
    fn index(self) -> usize {
        FIRST[self.length] + self.cells as usize
    }

    #[inline(always)]
    pub(super) fn worth(self) -> Worth {
        Some(WORTHS[self.index()].load(Relaxed))
            .filter(|&bits| bits != 0)
            .map_or_else(|| self.measure(), Worth)
    }

    #[inline]
    pub(super) fn value(self) -> Game {
        // SAFETY: only `evaluate` stores a handle here, and this load acquires it.
        let known =
            VALUES[self.index()].load(Acquire).checked_sub(1).map(|bits| unsafe { Game::from_bits(bits) });
        known.unwrap_or_else(|| self.evaluate())
    }

    fn rows(self) -> impl Iterator<Item = u32> {
        (0..most_rows(self.length))
            .map(move |row| self.cells >> (row * self.length) & ((1 << self.length) - 1))
    }

    /// Its first columns that are joined to one another and to no later one, and the others.
    fn halves(self) -> Option<[Band; 2]> {
        let (shadow, joined) =
            self.rows().fold((0, 0), |(all, joined), row| (all | row, joined | row & row >> 1));
        let start = shadow.trailing_zeros();
        let end = start + joined.checked_shr(start)?.trailing_ones() + 1;
        let first = self.cells & Bits64::column(self.length, 0).widened(end as usize).low_word() as u32;
        (first != self.cells).then_some([first, self.cells ^ first].map(|cells| Band { cells, ..self }))
    }

    #[cold]
    fn evaluate(self) -> Game {
        static SHEDDER: Shedder = Shedder::new(|| {
            memory::discard(&WORTHS);
            memory::discard(&VALUES);
        });
        SHEDDER.enlist();
        let value = match self.halves() {
            Some([first, others]) => first.value() + others.value(),
            None => value_of_rows(self.cells.into(), self.length),
        };
        VALUES[self.index()].store(value.to_bits() + 1, Release);
        value
    }

    #[cold]
    fn measure(self) -> Worth {
        let moves = self.rows().map(|mut row| {
            let domino = |row: u32| 3u32.checked_shl((row & row >> 1).trailing_zeros());
            std::iter::from_fn(|| domino(row).map(|domino| row ^= domino)).count() as i64
        });
        let moves = Vec::from_iter(moves);
        let gain = match self.halves() {
            Some([first, others]) => first.worth().gain() + others.worth().gain(),
            None => {
                let value = self.value();
                PooledTileSearch::default().outlooks.of(value).floors.expect("a band is small").left
                    + Floor::moves(moves.iter().sum())
            }
        };
        assert!(gain.mean >> 12 == 0 && gain.heat >> 11 == 0, "a band gains few moves, and is not hot");
        let packed = (gain.heat << 21 | gain.mean << 9 | moves[0] << 1 | 1) as u32;
        WORTHS[self.index()].store(packed, Relaxed);
        Worth(packed)
    }
}
