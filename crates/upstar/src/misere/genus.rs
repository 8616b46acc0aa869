//! The genus of an impartial game, and tame games, which play like sums of Nim heaps.

use std::fmt;
use std::ops::BitXor;

use smallvec::{SmallVec, smallvec};

use super::remember;
use super::sums::{Atom, Sum, Sums};
use crate::budget;
use crate::number::Natural;
use crate::text::join;

/// The nim value of G, and the misère nim values of G, G + \*2, G + \*2 + \*2 and so on. It prints as `4^146`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Genus {
    nim_value: Natural,
    /// Up to the first two that alternate for ever.
    digits: Vec<Natural>,
}

impl Genus {
    /// The n that makes G + \*n a P-position in normal play.
    pub fn nim_value(&self) -> &Natural {
        &self.nim_value
    }

    /// The n that makes it one in misère play.
    pub fn misere_nim_value(&self) -> &Natural {
        &self.digits[0]
    }
}

impl fmt::Display for Genus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.digits.iter().all(|digit| *digit < 10u8.into()) {
            true => format!("{}^{}", self.nim_value, join(&self.digits, "")),
            false => format!("{}^({})", self.nim_value, join(&self.digits, ",")),
        })
    }
}

/// A tame game. A fickle one plays like heaps of one counter, and a firm one like any other sum of heaps.
#[derive(Clone)]
pub(super) struct Tame<N> {
    pub nim_value: N,
    pub is_fickle: bool,
}

impl<N: Clone + Ord + From<u8> + BitXor<Output = N>> Tame<N> {
    pub fn heap(size: N) -> Tame<N> {
        Tame { is_fickle: size < 2.into(), nim_value: size }
    }

    pub fn plus(self, other: Tame<N>) -> Tame<N> {
        Tame { nim_value: self.nim_value ^ other.nim_value, is_fickle: self.is_fickle && other.is_fickle }
    }

    /// The tame game with these two values, if there is one.
    pub fn of(nim_value: N, misere_value: N) -> Option<Tame<N>> {
        let tame = Tame { is_fickle: nim_value != misere_value && nim_value < 2.into(), nim_value };
        (tame.misere_value() == misere_value).then_some(tame)
    }

    pub fn misere_value(&self) -> N {
        self.nim_value.clone() ^ u8::from(self.is_fickle).into()
    }

    fn digits(&self) -> impl Iterator<Item = N> {
        let [nim, with_two] = [0, 2].map(|heap: u8| self.nim_value.clone() ^ heap.into());
        [self.misere_value(), with_two].into_iter().chain(self.is_fickle.then_some(nim))
    }
}

impl Tame<u32> {
    /// The game with these tame options, of which there are some, unless it is wild.
    pub fn with_options(options: &[Tame<u32>]) -> Option<Tame<u32>> {
        Tame::of(mex(options.iter().map(|it| it.nim_value)), mex(options.iter().map(Tame::misere_value)))
    }
}

impl From<Tame<Natural>> for Genus {
    fn from(tame: Tame<Natural>) -> Genus {
        Genus { digits: tame.digits().collect(), nim_value: tame.nim_value }
    }
}

pub(super) fn mex(values: impl Iterator<Item = u32> + Clone) -> u32 {
    let low = values.clone().fold(0, |seen, value| seen | 1u64.checked_shl(value).unwrap_or(0));
    if low != u64::MAX {
        return low.trailing_ones();
    }
    let mut sorted: Vec<u32> = values.collect();
    sorted.sort();
    sorted.into_iter().fold(0, |least, value| least + u32::from(value == least))
}

/// A genus as the search holds it.
#[derive(Clone)]
pub(super) struct Digits {
    nim_value: u32,
    digits: SmallVec<[u32; 6]>,
}

impl Digits {
    fn at(&self, twos: usize) -> u32 {
        let cycle = self.digits.len() - 2;
        self.digits[if twos < cycle { twos } else { cycle + (twos - cycle) % 2 }]
    }

    /// The genus of the game beside so many heaps of 1 and of 2.
    fn beside(&self, ones: usize, twos: usize) -> Digits {
        let count = self.digits.len().saturating_sub(twos).max(2);
        Digits {
            nim_value: self.nim_value ^ ones as u32 ^ (2 * (twos % 2) as u32),
            digits: (twos..twos + count).map(|twos| self.at(twos) ^ ones as u32).collect(),
        }
    }

    fn with_options(options: &[Digits]) -> Digits {
        let settled = options.iter().map(|option| option.digits.len()).max().unwrap_or(0);
        let at = |twos| options.iter().map(move |option| option.at(twos));
        let mut digits: SmallVec<_> = smallvec![mex(at(0))];
        while digits.len() <= settled || !matches!(digits[..], [.., a, _, b] if a == b) {
            // A move in one of the twos leaves a heap of 0 or of 1.
            let before = digits[digits.len() - 1];
            digits.push(mex(at(digits.len()).chain([before, before ^ 1])));
        }
        while matches!(digits[..], [.., a, _, b] if a == b) {
            digits.pop();
        }
        Digits { nim_value: mex(options.iter().map(|option| option.nim_value)), digits }
    }
}

impl Sums {
    /// The genus of a sum that is wholly simplified.
    pub fn genus(&mut self, sum: &[Atom]) -> Genus {
        let Digits { nim_value, digits } = self.digits(sum);
        Genus { nim_value: nim_value.into(), digits: digits.into_iter().map(Natural::from).collect() }
    }

    fn digits(&mut self, sum: &[Atom]) -> Digits {
        if let Some(tame) = self.tame(sum) {
            return Digits { nim_value: tame.nim_value, digits: tame.digits().collect() };
        }
        // The genus already says what heaps of 1 and 2 do, so sums that differ in those are one search.
        let (ones, small) = (usize::from(sum[0] == 1), sum.partition_point(|&atom| atom <= 2));
        if let Some(known) = self.genera.get(&sum[small..]) {
            return known.beside(ones, small - ones);
        }
        let rest = Sum::from_slice(&sum[small..]);
        let options = self.options(&rest);
        let options: Vec<Digits> = budget::descend(|| options.iter().map(|it| self.digits(it)).collect());
        let digits = Digits::with_options(&options);
        remember(&mut self.genera, rest, digits.clone());
        digits.beside(ones, small - ones)
    }
}
