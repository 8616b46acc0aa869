//! Fibonacci Nim. A move takes at least one counter, and at most twice as many as the move before it.

use std::fmt;
use std::sync::Arc;

use super::HeapMove;
use crate::board::Diagram;
use crate::budget::cache::cache;
use crate::game::{Kind, Listing, Parameter, Rules, Ruleset, Written};
use crate::normal::position::position;
use crate::normal::{Effort, Fuel, Method, Theory};
use crate::number::{Natural, below, numbers_in};
use crate::text::debug_as_display;
use crate::{Game, Move, Player, budget};

pub(crate) static FIBONACCI_NIM: Ruleset = Ruleset {
    name: "FibonacciNim",
    about: "Take from the heap at most twice as many counters as were last taken. With a heap alone, the \
        first move may take anything but all of it.",
    example: "FibonacciNim(20, 3)",
    signatures: &[
        &[Parameter::new("heap", Kind::Natural), Parameter::new("taken", Kind::Natural)],
        &[Parameter::new("heap", Kind::Natural)],
    ],
    build: |arguments| {
        Ok(FibonacciNim { heap: arguments.natural(0), taken: arguments.naturals(1).next() }.form())
    },
    listing: Some(|_| Ok(Listing::LimitedHeaps)),
    ..Ruleset::PLAIN
};

/// A heap, and the amount that was last taken from it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FibonacciNim {
    heap: Natural,
    /// None before the first move.
    taken: Option<Natural>,
}

impl FibonacciNim {
    /// A heap from which at most twice `taken` may be taken.
    pub fn new(heap: impl Into<Natural>, taken: impl Into<Natural>) -> FibonacciNim {
        FibonacciNim { heap: heap.into(), taken: Some(taken.into()) }
    }

    /// The opening position, in which a move may take anything but the whole heap.
    pub fn opening(heap: impl Into<Natural>) -> FibonacciNim {
        FibonacciNim { heap: heap.into(), taken: None }
    }

    fn most(&self) -> Natural {
        match &self.taken {
            Some(taken) => (taken * 2u8).min(self.heap.clone()),
            None => self.heap.clone().max(Natural::ONE) - 1u8,
        }
    }

    fn take(&self, taken: Natural) -> (HeapMove, FibonacciNim) {
        let heap = &self.heap - &taken;
        (
            HeapMove { heap: 0, from: self.heap.clone(), to: vec![heap.clone()] },
            FibonacciNim::new(heap, taken),
        )
    }

    /// Whinihan's theorem: taking the least term of the heap's Zeckendorf sum wins, and if that is too much, nothing does.
    fn winning_take(&self) -> Option<Natural> {
        let (mut term, mut next) = (Natural::ONE, Natural::from(2u8));
        let step = || budget::spend(1 + self.heap.as_words().len() / 16);
        while next <= self.heap {
            step();
            (term, next) = (next.clone(), term + next);
        }
        let mut rest = self.heap.clone();
        while rest != term && !rest.is_zero() {
            step();
            if term < rest {
                rest -= &term;
            }
            (term, next) = (next - &term, term);
        }
        Some(rest).filter(|least| !least.is_zero() && *least <= self.most())
    }

    fn nim_value(&self) -> usize {
        if self.winning_take().is_none() {
            return 0;
        }
        let [heap, most] = [self.heap.clone(), self.most()].map(|n| usize::try_from(n).unwrap_or(usize::MAX));
        value_within(&thresholds(heap)[heap], most)
    }
}

/// A heap that may give up more has more options, so its value only rises. Entry v of a heap's row is the least
/// that it must be able to give up, to be worth more than \*v.
type Row = Vec<usize>;

fn value_within(row: &Row, most: usize) -> usize {
    row.partition_point(|&least| least <= most)
}

/// The rows up to this heap. They are kept, for the options of a position.
fn thresholds(last: usize) -> Arc<Vec<Row>> {
    cache! { static ROWS: Arc<Vec<Row>>; }
    let known = ROWS.with(|rows| rows.clone());
    if known.len() > last {
        return known;
    }
    // A value is at most about twice the square root of its heap (Larsson and Rubinstein-Salzedo), and mostly far less.
    let end = last.saturating_add(1 + last / 16);
    budget::reserve(end, 2 * size_of::<Row>() + last.isqrt());
    let mut rows = Vec::clone(&known);
    // For each smaller heap, its value as an option of this one, and how much it must give up to be worth more.
    let mut options = vec![(0, 0); end];
    for heap in rows.len()..end {
        let (mut row, mut reached) = (Row::new(), vec![false; heap + 2]);
        budget::spend(1 + heap / 32);
        for (take, (value, rises_at)) in (1..).zip(options[..heap].iter_mut().rev()) {
            if *rises_at <= 2 * take {
                *value = value_within(&rows[heap - take], 2 * take);
                *rises_at = rows[heap - take].get(*value).copied().unwrap_or(usize::MAX);
            }
            reached[*value] = true;
            while reached[row.len()] {
                row.push(take);
            }
        }
        rows.push(row);
    }
    let rows = Arc::new(rows);
    ROWS.with(|kept| *kept = rows.clone());
    rows
}

impl Rules for FibonacciNim {
    type Move = HeapMove;

    fn moves(&self, _: Player) -> impl Iterator<Item = (HeapMove, Self)> {
        below(self.most()).map(|less| self.take(less + 1u8))
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl Written for FibonacciNim {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&FIBONACCI_NIM)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Diagram::Heaps(vec![self.heap.clone()]))
    }

    fn spots(&self, step: &HeapMove) -> Vec<usize> {
        vec![step.heap]
    }

    fn parameters(&self) -> [Vec<String>; 2] {
        [Vec::new(), self.taken.iter().map(Natural::to_string).collect()]
    }

    fn named_move(&self, _: Player, words: &[&str]) -> Option<(HeapMove, Self)> {
        let [number, from, to] = numbers_in(words).try_into().ok()?;
        let taken = (number.is_one() && from == self.heap && to < from).then(|| from - to)?;
        (taken <= self.most()).then(|| self.take(taken))
    }
}

impl Theory for FibonacciNim {
    const METHOD: Method = Method::Formula;

    fn shortcut(&self) -> Option<Game> {
        Some(Game::nimber(self.nim_value()))
    }

    fn is_zero(&self) -> Option<bool> {
        Some(self.winning_take().is_none())
    }

    /// Alone, the winning move or else any. Beside another game, the first move to each nim value below its own.
    fn notable_moves(&self, _: Player, rest: Game, most: usize) -> Option<Vec<Move>> {
        if self.most() <= most.into() {
            return None;
        }
        let mut takes = vec![self.winning_take().unwrap_or(Natural::ONE)];
        if rest != Game::ZERO {
            let mut reached = vec![false; self.nim_value()];
            let mut moves = below(self.most()).map(|less| self.take(less + 1u8).1);
            while reached.contains(&false) {
                let after = moves.next().expect("every smaller value is reached");
                let is_new =
                    reached.get_mut(after.nim_value()).is_some_and(|it| !std::mem::replace(it, true));
                takes.extend(after.taken.filter(|taken| is_new && *taken != takes[0]));
            }
        }
        Some(takes.into_iter().map(|taken| self.shown(self.take(taken))).collect())
    }

    fn effort(&self, _: &mut Fuel) -> Effort {
        /// Moves that the table looks at for a unit of fuel.
        const PER_UNIT: u8 = 40;
        let moves = if self.is_zero() == Some(true) { Natural::ZERO } else { self.heap.sqr() / 2u8 };
        Effort::Once((moves / PER_UNIT).try_into().unwrap_or(u64::MAX))
    }
}

impl fmt::Display for FibonacciNim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.taken {
            Some(taken) => write!(f, "FibonacciNim({}, {taken})", self.heap),
            None => write!(f, "FibonacciNim({})", self.heap),
        }
    }
}

position!(FibonacciNim, HeapMove);
debug_as_display!(FibonacciNim);
