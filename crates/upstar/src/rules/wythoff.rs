//! Wythoff's game. A move takes one or more counters from one of two heaps, or as many from both.

use std::collections::HashSet;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use dashu_base::SquareRoot;

use crate::board::Diagram;
use crate::budget::cache::cache;
use crate::game::{Kind, Listing, Parameter, Rules, Ruleset, Written};
use crate::normal::position::position;
use crate::normal::{Effort, Fuel, Method, Theory};
use crate::number::{Natural, below, numbers_in};
use crate::text::debug_as_display;
use crate::value::critical_nimbers;
use crate::{Game, Limit, Move, Part, Player, budget};

pub(crate) static WYTHOFF: Ruleset = Ruleset {
    name: "Wythoff",
    about: "Take one or more counters from one heap, or the same number from both.",
    example: "Wythoff(7, 13)",
    signatures: &[&[Parameter::new("heap", Kind::Natural); 2]],
    build: |arguments| Ok(Wythoff::new(arguments.natural(0), arguments.natural(1)).form()),
    listing: Some(|_| Ok(Listing::Pairs)),
    ..Ruleset::PLAIN
};

/// Two heaps.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Wythoff([Natural; 2]);

/// A move in Wythoff's game, such as `heap 2: 7 -> 3` or `take 2 from both`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WythoffMove {
    heaps: Range<usize>,
    /// The size of the first of them.
    from: Natural,
    take: Natural,
}

/// The heaps that a move can take from.
const CHOICES: [Range<usize>; 3] = [0..1, 1..2, 0..2];

impl Wythoff {
    /// Heaps of these sizes.
    pub fn new(first: impl Into<Natural>, second: impl Into<Natural>) -> Wythoff {
        Wythoff([first.into(), second.into()])
    }

    /// The most that can be taken from each of these heaps.
    fn most(&self, heaps: Range<usize>) -> Natural {
        self.0[heaps].iter().min().cloned().unwrap_or_default()
    }

    fn take(&self, heaps: Range<usize>, take: Natural) -> (WythoffMove, Wythoff) {
        budget::poll();
        let mut after = self.clone();
        after.0[heaps.clone()].iter_mut().for_each(|size| *size -= &take);
        (WythoffMove { from: self.0[heaps.start].clone(), heaps, take }, after)
    }

    fn sorted(&self) -> [&Natural; 2] {
        let [first, second] = &self.0;
        [first.min(second), first.max(second)]
    }

    /// Wythoff's theorem: the second player wins when the smaller heap is the golden ratio times their
    /// difference, rounded down.
    fn is_cold(&self) -> bool {
        let [small, large] = self.sorted();
        *small == golden(&(large - small))
    }

    /// The moves to a position that the second player wins.
    fn cold_moves(&self) -> impl Iterator<Item = (WythoffMove, Wythoff)> {
        // Each size is in just one cold position: k times the golden ratio, and k more than that, are partners.
        let partner = |size: &Natural| {
            let k = golden(size) - size + 1u8;
            if golden(&k) == *size { size + k } else { k - 1u8 }
        };
        let [small, large] = self.sorted();
        let targets = [partner(&self.0[1]), partner(&self.0[0]), golden(&(large - small))];
        CHOICES.into_iter().zip(targets).filter_map(|(heaps, target)| {
            let most = self.most(heaps.clone());
            (target < most).then(|| self.take(heaps, most - target))
        })
    }

    fn nim_value(&self) -> Natural {
        let [small, large] = self.sorted();
        if small.is_zero() {
            return large.clone();
        }
        if self.is_cold() {
            return Natural::ZERO;
        }
        let [Ok(row), Ok(column)] = [small, large].map(|size| i32::try_from(size).map(|size| size as usize))
        else {
            budget::exceed(Limit::Size(format!(
                "a nim value in Wythoff's game needs heaps up to {}",
                i32::MAX
            )))
        };
        Table::covering(row + 1, column + 1).get(row, column).into()
    }
}

/// n times the golden ratio, rounded down.
fn golden(n: &Natural) -> Natural {
    ((n.sqr() * 5u8).sqrt() + n) >> 1
}

impl Rules for Wythoff {
    type Move = WythoffMove;

    fn moves(&self, _: Player) -> impl Iterator<Item = (WythoffMove, Wythoff)> {
        CHOICES.into_iter().flat_map(move |heaps| {
            below(self.most(heaps.clone())).map(move |less| self.take(heaps.clone(), less + 1u8))
        })
    }

    fn split(mut self, mut part: impl FnMut(Part<Wythoff>)) {
        self.0.sort();
        part(Part::Plus(self));
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl Written for Wythoff {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&WYTHOFF)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Diagram::Heaps(self.0.to_vec()))
    }

    fn spots(&self, step: &WythoffMove) -> Vec<usize> {
        step.heaps.clone().collect()
    }

    fn named_move(&self, _: Player, words: &[&str]) -> Option<(WythoffMove, Wythoff)> {
        let (heaps, take) = match &numbers_in(words)[..] {
            [take] if words.contains(&"both") => (0..2, take.clone()),
            [number, from, to] if to < from => {
                let heap = (0..2).find(|&heap| *number == (heap + 1).into() && self.0[heap] == *from)?;
                (heap..heap + 1, from - to)
            }
            _ => return None,
        };
        (!take.is_zero() && take <= self.most(heaps.clone())).then(|| self.take(heaps, take))
    }
}

impl Theory for Wythoff {
    const METHOD: Method = Method::Formula;

    fn shortcut(&self) -> Option<Game> {
        Some(Game::nimber(self.nim_value()))
    }

    fn is_zero(&self) -> Option<bool> {
        Some(self.is_cold())
    }

    /// One move into each run of nim values that `rest` cannot tell apart.
    fn notable_moves(&self, player: Player, rest: Game, most: usize) -> Option<Vec<Move>> {
        self.moves(player).nth(most)?;
        let critical = critical_nimbers(&[rest]);
        if let Some(empty) = self.0.iter().position(Natural::is_zero) {
            let (heap, size) = (1 - empty, &self.0[1 - empty]);
            return Some(
                critical.range(..size).map(|to| self.shown(self.take(heap..heap + 1, size - to))).collect(),
            );
        }
        if rest == Game::ZERO {
            let other = self.moves(player).find(|(_, after)| !after.is_cold());
            return Some(self.cold_moves().chain(other).map(|step| self.shown(step)).collect());
        }
        let mut reached = HashSet::new();
        let run = |after: &Wythoff| critical.range(..=after.nim_value()).next_back();
        Some(
            self.moves(player)
                .filter(|(_, after)| reached.insert(run(after)))
                .map(|step| self.shown(step))
                .collect(),
        )
    }

    fn effort(&self, _: &mut Fuel) -> Effort {
        /// Entries of the table to a unit of fuel.
        const PER_UNIT: u8 = 20;
        let entries = if self.is_cold() { Natural::ZERO } else { &self.0[0] * &self.0[1] };
        Effort::Once((entries / PER_UNIT).try_into().unwrap_or(u64::MAX))
    }
}

impl fmt::Display for WythoffMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let WythoffMove { heaps, from, take } = self;
        match heaps.len() {
            1 => write!(f, "heap {}: {from} -> {}", heaps.end, from - take),
            _ => write!(f, "take {take} from both"),
        }
    }
}

impl fmt::Display for Wythoff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Wythoff({}, {})", self.0[0], self.0[1])
    }
}

position!(Wythoff, WythoffMove);
debug_as_display!(Wythoff);

/// The nim values of all smaller positions, column by column. The smaller heap is the row.
struct Table {
    rows: usize,
    values: Vec<u32>,
}

impl Table {
    /// A table of at least this size. The last one is kept, as it has the options of its position.
    fn covering(rows: usize, columns: usize) -> Arc<Table> {
        cache! { static LAST: Option<Arc<Table>>; }
        let last = LAST.with(|last| last.clone());
        last.filter(|table| table.rows >= rows && table.values.len() / table.rows >= columns).unwrap_or_else(
            || {
                // Some room to spare serves a position's neighbours too.
                let table = Arc::new(Table::new(rows + rows / 32 + 1, columns + columns / 32 + 1));
                LAST.with(|last| last.insert(table).clone())
            },
        )
    }

    fn new(rows: usize, columns: usize) -> Table {
        budget::reserve(rows.saturating_mul(columns), size_of::<u32>() + 1);
        let mut values = Vec::with_capacity(rows * columns);
        // No value passes the sum of its heaps.
        let empty = Line { words: vec![0; (rows + columns) / 64 + 1], used: 0..0, full: 0 };
        let (mut across, mut diagonals, mut down) =
            (vec![empty.clone(); rows], vec![empty.clone(); rows], empty);
        for column in 0..columns {
            down.clear();
            // The diagonal that starts here takes the place of the one that has just ended.
            diagonals[column % rows].clear();
            for (row, across) in across.iter_mut().enumerate() {
                let diagonal = &mut diagonals[(column + rows - row) % rows];
                values.push(place_mex([across, &mut down, diagonal]) as u32);
            }
            budget::spend(rows);
        }
        Table { rows, values }
    }

    fn get(&self, row: usize, column: usize) -> u32 {
        self.values[column * self.rows + row]
    }
}

/// The values met along a row, a column or a diagonal, as bits.
#[derive(Clone)]
struct Line {
    words: Vec<u64>,
    /// The words that may have any.
    used: Range<usize>,
    /// How many words at the start have all.
    full: usize,
}

impl Line {
    fn clear(&mut self) {
        self.words[std::mem::take(&mut self.used)].fill(0);
        self.full = 0;
    }

    fn insert(&mut self, value: usize) {
        let word = value / 64;
        self.words[word] |= 1 << (value % 64);
        let start = if self.used.is_empty() { word } else { self.used.start.min(word) };
        self.used = start..self.used.end.max(word + 1);
        while self.words.get(self.full) == Some(&u64::MAX) {
            self.full += 1;
        }
    }
}

/// Adds to each line the least value that none of them has.
fn place_mex(lines: [&mut Line; 3]) -> usize {
    let met = |word: usize| lines.iter().fold(0, |met, line| met | line.words[word]);
    let mut word = lines.iter().map(|line| line.full).max().unwrap_or(0);
    while met(word) == u64::MAX {
        word += 1;
    }
    let mex = word * 64 + met(word).trailing_ones() as usize;
    lines.into_iter().for_each(|line| line.insert(mex));
    mex
}
