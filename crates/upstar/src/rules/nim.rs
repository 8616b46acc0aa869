//! Nim. A move takes one or more counters from one heap.

use std::fmt;

use dashu_base::BitTest;
use foldhash::HashMap;

use super::infinite::Piles;
use crate::board::Diagram;
use crate::game::{Kind, Listing, Parameter, Rules, Ruleset, Written};
use crate::heaps::Rule;
use crate::normal::position::position;
use crate::normal::{Method, Theory};
use crate::number::{Natural, below, nim_sum, numbers_in};
use crate::text::{debug_as_display, join};
use crate::value::critical_nimbers;
use crate::{Game, Move, Part, Player, budget};

pub(crate) static NIM: Ruleset = Ruleset {
    name: "Nim",
    about: "Take one or more counters from one heap.",
    example: "Nim(1, 2, 6)",
    signatures: &[&[Parameter::many("heap", Kind::Ordinal)]],
    build: |arguments| {
        Ok(match arguments.infinite() {
            Some(heaps) => Piles::Heaps(heaps).form(),
            None => Nim::new(arguments.naturals(0)).form(),
        })
    },
    listing: Some(|_| Ok(Listing::Heaps)),
    ..Ruleset::PLAIN
};

/// Heaps of counters.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Nim {
    pub(crate) heaps: Vec<Natural>,
}

/// A move in a heap game, such as `heap 3: 6 -> 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeapMove {
    pub(super) heap: usize,
    pub(super) from: Natural,
    pub(super) to: Vec<Natural>,
}

impl HeapMove {
    /// The heaps that it leaves in place of the one that it is made in.
    pub fn leaves(&self) -> &[Natural] {
        &self.to
    }
}

impl fmt::Display for HeapMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let to = if self.to.is_empty() { "0".to_owned() } else { join(&self.to, " + ") };
        write!(f, "heap {}: {} -> {to}", self.heap + 1, self.from)
    }
}

impl Nim {
    /// Heaps of these sizes.
    pub fn new(heaps: impl IntoIterator<Item: Into<Natural>>) -> Nim {
        Nim { heaps: heaps.into_iter().map(Into::into).collect() }
    }

    fn reduce(&self, heap: usize, to: Natural) -> (HeapMove, Nim) {
        let mut after = self.clone();
        budget::spend(self.heaps.len() / 16);
        let from = std::mem::replace(&mut after.heaps[heap], to.clone());
        (HeapMove { heap, from, to: vec![to] }, after)
    }
}

impl Rules for Nim {
    type Move = HeapMove;

    fn moves(&self, _: Player) -> impl Iterator<Item = (HeapMove, Nim)> {
        self.heaps
            .iter()
            .enumerate()
            .flat_map(move |(heap, size)| below(size.clone()).map(move |to| self.reduce(heap, to)))
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn split(self, mut part: impl FnMut(Part<Nim>)) {
        self.heaps
            .into_iter()
            .filter(|heap| !heap.is_zero())
            .for_each(|heap| part(Part::Plus(Nim::new([heap]))));
    }
}

impl Written for Nim {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&NIM)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Diagram::Heaps(self.heaps.clone()))
    }

    fn heaps(&self) -> Option<(Option<&Rule>, &[Natural])> {
        Some((None, &self.heaps))
    }

    fn spots(&self, step: &HeapMove) -> Vec<usize> {
        vec![step.heap]
    }

    fn named_move(&self, _: Player, words: &[&str]) -> Option<(HeapMove, Nim)> {
        let [heap, from, to] = numbers_in(words).try_into().ok()?;
        let heap = usize::try_from(heap).ok()?.checked_sub(1)?;
        (self.heaps.get(heap) == Some(&from) && to < from).then(|| self.reduce(heap, to))
    }
}

impl Theory for Nim {
    const METHOD: Method = Method::Formula;

    /// Bouton's theorem.
    fn shortcut(&self) -> Option<Game> {
        Some(Game::nimber(nim_sum(self.heaps.iter().cloned())))
    }

    fn notable_moves(&self, _: Player, rest: Game, most: usize) -> Option<Vec<Move>> {
        let few = || notable_reductions(&self.heaps, rest, most).into_iter();
        (self.heaps.iter().sum::<Natural>() > most.into())
            .then(|| few().map(|(heap, to)| self.shown(self.reduce(heap, to))).collect())
    }
}

/// Some moves among Nim heaps, each as a heap and its new size, that include a winning one beside `rest` if any wins.
pub(super) fn notable_reductions(heaps: &[Natural], rest: Game, most: usize) -> Vec<(usize, Natural)> {
    /// Of the moves that `rest` cannot tell apart, this many are listed.
    const ALIKE: usize = 3;
    let (total, critical) = (nim_sum(heaps.iter().cloned()), critical_nimbers(&[rest]));
    // Every move to a zero game wins, so those are listed for as long as they fit.
    let (balanced, room) = (rest.to_nimber(), ALIKE.max(most * most / 4 / heaps.len().max(1)));
    let (mut moves, mut listed) = (Vec::new(), HashMap::default());
    for (heap, size) in heaps.iter().enumerate() {
        let others = &total ^ size;
        // Clearing one bit of a heap, and setting the lower ones freely, reaches a whole range of nimbers.
        for bit in (0..size.bit_len()).filter(|&bit| size.bit(bit)) {
            budget::spend(1 + size.bit_len() / 1024);
            let start = ((&total >> bit) ^ Natural::ONE) << bit;
            let inside = critical.range(&start + 1u8..&start + (Natural::ONE << bit));
            for nimber in [&start].into_iter().chain(inside) {
                let kind = critical.range(..=nimber).next_back();
                let count: &mut usize = listed.entry(kind).or_default();
                if *count < if kind == balanced.as_ref() { room } else { ALIKE } {
                    *count += 1;
                    moves.push((heap, nimber ^ &others));
                }
            }
        }
    }
    moves.sort();
    moves
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Nim({})", join(&self.heaps, ", "))
    }
}

position!(Nim, HeapMove);
debug_as_display!(Nim);
