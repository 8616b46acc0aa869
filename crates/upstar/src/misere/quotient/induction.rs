//! The P-positions among all sums of the first heaps, by induction. Nothing is guessed, so this is their proof.
//!
//! The question at level k is: which sums of the heaps up to k are P, if those in some *escapes* are N whatever their
//! options? An escape is a set of sums from which a move in the larger heaps wins; at the top, it is the ended sums.
//! The answer for n copies of heap k is that of level k - 1, with more escapes: the moves in heap k that lead to
//! the answer for n - 1 copies. Once the escapes and the answer before come round again, so does all the rest.
//!
//! An answer is kept with the escapes that it needed. It also holds for any escapes that include those and hold none
//! of its sums, which is Plambeck and Siegel's interpolation principle.

use std::sync::Arc;

use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use smallvec::{SmallVec, smallvec};

use super::sets::{Cycle, EMPTY, FULL, Set, Sets};
use crate::budget;

/// The heaps that a move leaves.
pub(super) type Leaves = SmallVec<[usize; 3]>;

/// The escapes that an answer needs.
type Needs = Arc<[Set]>;

struct Heap {
    options: Vec<Leaves>,
    /// The sums of its level in which nobody can move.
    ended: Set,
    answers: Vec<(Set, Vec<Needs>)>,
    /// For a set of the level below, the escapes that the moves in this heap make of it.
    escapes: HashMap<Set, Arc<FixedBitSet>>,
}

pub(super) struct Induction {
    pub sets: Sets,
    heaps: Vec<Heap>,
}

impl Induction {
    pub fn new() -> Induction {
        let answers = vec![(FULL, vec![[].into()]), (EMPTY, vec![[FULL].into()])];
        let nothing = Heap { options: Vec::new(), ended: FULL, answers, escapes: HashMap::default() };
        Induction { sets: Sets::new(), heaps: vec![nothing] }
    }

    /// The last heap.
    pub fn top(&self) -> usize {
        self.heaps.len() - 1
    }

    pub fn add_heap(&mut self, options: Vec<Leaves>) {
        self.sets.spend(options.len());
        self.sets.add_level();
        let below = self.heaps[self.top()].ended;
        let items = smallvec![below, if options.is_empty() { below } else { EMPTY }];
        let ended = self.sets.intern(self.heaps.len(), Cycle { items, start: 1 });
        self.heaps.push(Heap { options, ended, answers: Vec::new(), escapes: HashMap::default() });
    }

    /// The P-positions at the top level, unless the work passes `most`. What was learnt is kept.
    pub fn p_positions(&mut self, most: u64) -> Option<Set> {
        let ended = FixedBitSet::from_iter([self.heaps[self.top()].ended as usize]);
        Some(self.answer(self.top(), &ended, most)?.0)
    }

    fn answer(&mut self, level: usize, escapes: &FixedBitSet, most: u64) -> Option<(Set, Needs)> {
        let (mut looked, answers) = (0, &self.heaps[level].answers);
        let known = answers
            .iter()
            .filter(|(set, _)| self.sets.meets(level, *set).is_disjoint(escapes))
            .find_map(|(set, ways)| {
                looked += ways.len();
                let needs =
                    ways.iter().find(|needs| needs.iter().all(|&need| escapes.contains(need as usize)))?;
                Some((*set, needs.clone()))
            });
        self.sets.spend(1 + (answers.len() + looked) / 16);
        if known.is_some() {
            return known;
        }
        let listed = Vec::from_iter(escapes.ones().map(|set| set as Set));
        let (set, needs) = budget::with_stack(|| self.work_out(level, &listed, most))?;
        let answers = &mut self.heaps[level].answers;
        match answers.iter_mut().find(|answer| answer.0 == set) {
            Some((_, ways)) => {
                ways.retain(|old| !needs.iter().all(|need| old.contains(need)));
                ways.push(needs.clone());
            }
            None => answers.push((set, vec![needs.clone()])),
        }
        Some((set, needs))
    }

    fn work_out(&mut self, level: usize, escapes: &[Set], most: u64) -> Option<(Set, Needs)> {
        let (start, period) = Cycle::common(escapes.iter().map(|&set| self.sets.cycle(level, set)));
        let (mut items, mut seen, mut wanted) = (SmallVec::new(), HashMap::default(), Vec::new());
        loop {
            let (copies, before) = (items.len(), items.last().copied().unwrap_or(EMPTY));
            if copies >= start
                && let Some(start) = seen.insert(((copies - start) % period, before), copies)
            {
                return Some((
                    self.sets.intern(level, Cycle { items, start }),
                    self.needs(level, escapes, &wanted),
                ));
            }
            self.sets.spend(1 + escapes.len() / 8);
            if self.sets.work > most {
                return None;
            }
            let own = self.escapes(level, before);
            let mut all = FixedBitSet::clone(&own);
            escapes
                .iter()
                .for_each(|&set| all.grow_and_insert(self.sets.cycle(level, set).at(copies) as usize));
            let (set, needs) = self.answer(level - 1, &all, most)?;
            wanted.extend(
                needs.iter().filter(|&&need| !own.contains(need as usize)).map(|&need| (copies, need)),
            );
            items.push(set);
        }
    }

    /// A few of the `escapes` that give each wanted set beside its number of copies.
    fn needs(&self, level: usize, escapes: &[Set], wanted: &[(usize, Set)]) -> Needs {
        let gives = |set: Set, (copies, below): (usize, Set)| self.sets.cycle(level, set).at(copies) == below;
        let mut needs = Vec::new();
        // Those that cannot be done without come first, since they may give the others too.
        for must_be_alone in [true, false] {
            for &want in wanted {
                budget::poll();
                if !needs.iter().any(|&set| gives(set, want)) {
                    let mut givers = escapes.iter().copied().filter(|&set| gives(set, want));
                    needs.extend(givers.next().filter(|_| !must_be_alone || givers.next().is_none()));
                }
            }
        }
        needs.into()
    }

    fn escapes(&mut self, heap: usize, below: Set) -> Arc<FixedBitSet> {
        let (Heap { options, escapes, .. }, sets) = (&mut self.heaps[heap], &mut self.sets);
        let after = |leaves: &Leaves| {
            sets.spend(1);
            leaves.iter().fold(below, |set, &left| sets.beside(heap - 1, set, left)) as usize
        };
        escapes.entry(below).or_insert_with(|| Arc::new(options.iter().map(after).collect())).clone()
    }
}
