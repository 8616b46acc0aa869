//! Octal games, subtraction games and Grundy's game. A move takes counters from one heap, and may split
//! what is left in two, as its [`Rule`] allows.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use crate::board::Diagram;
use crate::heaps::{Rule, Sequence};
use crate::number::Natural;
use crate::rules::{HeapMove, MANY_MOVES, below, debug_as_display, join, numbers_in};
use crate::{Game, Part, Player, Position, budget};

/// Heaps of counters under one [`Rule`]. Moves that leave the same heaps are one move.
///
/// ```
/// use upstar::{Game, Position, heaps::Rule, rules::Heaps};
///
/// let row = Heaps::new(Rule::kayles(), [10u64.pow(18)]);
/// assert_eq!(row.value(), Game::STAR);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Heaps {
    rule: Rule,
    heaps: Vec<Natural>,
}

impl Heaps {
    /// Heaps of these sizes.
    pub fn new(rule: Rule, heaps: impl IntoIterator<Item: Into<Natural>>) -> Heaps {
        Heaps { rule, heaps: heaps.into_iter().map(Into::into).collect() }
    }

    /// What is left of a heap of `size` by each move that leaves this many heaps.
    fn rests(&self, size: &Natural, heaps_left: usize) -> impl Iterator<Item = Natural> {
        let takes = self.rule.takes(heaps_left).iter().take_while(move |&&take| *size >= take.into());
        takes.map(move |take| size - take).filter(move |rest| rest.is_zero() == (heaps_left == 0))
    }

    /// What a heap can become. A split's smaller heap has at most `reach` counters.
    fn successors(&self, size: &Natural, reach: usize) -> impl Iterator<Item = Vec<Natural>> {
        let splits = self.rests(size, 2).flat_map(move |rest| {
            below(self.rule.half(&rest)).take(reach).map(move |less| vec![&less + 1u8, &rest - less - 1u8])
        });
        let emptied = self.rests(size, 0).map(|_| Vec::new());
        emptied.chain(self.rests(size, 1).map(|rest| vec![rest])).chain(splits)
    }

    fn replace(&self, heap: usize, to: Vec<Natural>) -> (HeapMove, Heaps) {
        budget::spend(1 + self.heaps.len() / 16);
        let mut after = self.clone();
        // An emptied heap stays, so that the others keep their numbers.
        after.heaps.splice(heap..=heap, if to.is_empty() { vec![Natural::ZERO] } else { to.clone() });
        (HeapMove { heap, from: self.heaps[heap].clone(), to }, after)
    }

    fn sequence(&self) -> Arc<Sequence> {
        Sequence::reaching(&self.rule, self.heaps.iter().max().unwrap_or(&Natural::ZERO))
    }
}

fn nim_value(sequence: &Sequence, heaps: &[Natural]) -> u32 {
    let value = |heap: &Natural| sequence.get(heap.clone()).expect("it reaches the largest heap");
    heaps.iter().fold(0, |sum, heap| sum ^ value(heap))
}

impl Position for Heaps {
    type Move = HeapMove;

    fn moves(&self, _: Player) -> impl Iterator<Item = (HeapMove, Heaps)> {
        self.heaps.iter().enumerate().flat_map(move |(heap, size)| {
            self.successors(size, usize::MAX).map(move |to| self.replace(heap, to))
        })
    }

    fn split(self, mut part: impl FnMut(Part<Heaps>)) {
        for size in self.heaps.into_iter().filter(|size| !size.is_zero()) {
            part(Part::Plus(Heaps::new(self.rule.clone(), [size])));
        }
    }

    fn shortcut(&self) -> Option<Game> {
        Some(Game::nimber(nim_value(&self.sequence(), &self.heaps)))
    }

    fn is_impartial(&self) -> bool {
        true
    }

    /// In each heap, the first move to each nim value.
    fn notable_moves(&self, _: Player, _: Game) -> Option<Vec<(HeapMove, Heaps)>> {
        self.heaps.iter().flat_map(|size| self.successors(size, usize::MAX)).nth(MANY_MOVES)?;
        let sequence = self.sequence();
        // Passing a period from the smaller heap to the larger changes neither value.
        let reach = sequence.period().map_or(usize::MAX, |period| period.preperiod + period.length);
        let mut moves = Vec::new();
        for (heap, size) in self.heaps.iter().enumerate() {
            let mut reached = HashSet::new();
            let successors = self.successors(size, reach).inspect(|_| budget::poll());
            let firsts = successors.filter(|to| reached.insert(nim_value(&sequence, to)));
            moves.extend(firsts.map(|to| self.replace(heap, to)));
        }
        Some(moves)
    }

    fn named_move(&self, _: Player, words: &[&str]) -> Option<(HeapMove, Heaps)> {
        let numbers = numbers_in(words);
        let ([heap, from], to) = numbers.split_first_chunk()?;
        let heap = usize::try_from(heap).ok()?.checked_sub(1)?;
        let mut to: Vec<Natural> = Some(to).filter(|to| !to.is_empty())?.to_vec();
        to.retain(|size| !size.is_zero());
        to.sort();
        let rest: Natural = to.iter().sum();
        let legal = self.heaps.get(heap) == Some(from)
            && to.len() <= 2
            && self.rests(from, to.len()).any(|allowed| allowed == rest)
            && (to.len() < 2 || to[0] <= self.rule.half(&rest));
        legal.then(|| self.replace(heap, to))
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Diagram::Heaps(self.heaps.clone()))
    }

    fn spots(&self, step: &HeapMove) -> Vec<usize> {
        vec![step.heap]
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heaps = join(&self.heaps, ", ");
        match self.rule.call() {
            (name, None) => write!(f, "{name}({heaps})"),
            (name, Some(rule)) if self.heaps.len() == 1 => write!(f, "{name}({rule}, {heaps})"),
            (name, Some(rule)) => write!(f, "{name}({rule}, [{heaps}])"),
        }
    }
}

debug_as_display!(Heaps);
