//! Nim values without a full mex.
//!
//! Lemoine and Viennot: G = \*n just when G + \*n is a loss, and one good move refutes that. Of a sum,
//! only the hardest component is tested; the others are evaluated and folded into n. Beling and
//! Rogalski: keep, for each position, the set of values that it can still have, and strike out the
//! value of every option that is already known.

use std::ops::ControlFlow::{self, Break, Continue};

use smallvec::SmallVec;

use super::twins::Twins;
use super::value::Search;
use crate::normal::{Theory, saved};
use crate::number::Natural;
use crate::platform::processor::count_ones;
use crate::search::tuning::NIMBER_ORDER;
use crate::search::{Batch, Component, Expansion, Features, Solver, Team, TranspositionTable, Tree, Weights};
use crate::{Game, Part, Player, budget};

/// Bit n of a position's entry says that it is not \*n; this one, that it is no larger nimber.
const LARGE: u32 = 30;
const ALL: u32 = (1 << (LARGE + 1)) - 1;

/// Options that are split before any is looked up, so that their table entries load together.
const BATCH: usize = 4;

/// The nim value, if this entry leaves only one.
#[inline]
fn known(entry: u32) -> Option<u32> {
    (entry >> LARGE == 1).then(|| entry.trailing_ones())
}

/// A component beside a Nim heap.
#[derive(Clone)]
pub(in crate::normal) struct Couple<P> {
    component: Component<P>,
    nimber: u32,
}

/// What a move leaves: the components whose values are not known, beside a Nim heap.
#[derive(Clone)]
pub(in crate::normal) struct Remainder<P> {
    components: SmallVec<[Component<P>; 1]>,
    nimber: u32,
}

/// A search gives no answer if it meets a nim value that is too large for an entry.
pub(in crate::normal) struct NimSearch<P> {
    table: TranspositionTable<P, u32>,
    twins: Twins<P>,
    /// The components of the options that wait to be looked up.
    split: Vec<Component<P>>,
    /// The options that may need a search, each with how many values its components are known not to have.
    open: Vec<(Remainder<P>, u32)>,
}

impl<P: Theory> NimSearch<P> {
    pub(in crate::normal) fn suits(position: &P) -> bool {
        position.is_impartial() && position.work() > 0
    }

    fn run<T: Send>(search: impl Fn(&mut Solver<Self>) -> Option<T> + Sync) -> Option<T> {
        Team::run(|member| {
            let table = TranspositionTable::of::<Self>();
            let tree = NimSearch { table, twins: Twins::new(), split: Vec::new(), open: Vec::new() };
            search(&mut Solver::new(tree, member))
        })
    }

    pub(in crate::normal) fn value(component: &Component<P>) -> Game {
        let by_mex = || budget::with_helpers(|_, recruit| Search::new(recruit).value(component));
        Self::run(|solver| solver.nimber(component)).map_or_else(by_mex, Game::nimber)
    }

    /// Whether a component equals \*`nimber`.
    pub(in crate::normal) fn equals(component: &Component<P>, nimber: Natural) -> bool {
        let small = u32::try_from(&nimber).ok().filter(|&nimber| nimber < LARGE);
        let wins = small.and_then(|nimber| {
            Self::run(|solver| solver.wins(&Couple { component: component.clone(), nimber }))
        });
        wins.map_or_else(|| Self::value(component) == Game::nimber(nimber), |wins| !wins)
    }

    #[inline]
    fn entry(&mut self, component: &Component<P>) -> u32 {
        self.table.get(component.hash, &component.position).unwrap_or(0)
    }

    #[inline]
    fn learn(&mut self, component: &Component<P>, entry: u32) {
        self.table.record(component.hash, &component.position, entry);
    }

    /// Looks up the components of an option, which lie in `split`, and folds those that are known into its nimber.
    /// It also gives the entries of the others.
    #[inline]
    fn look_up(&mut self, places: std::ops::Range<usize>) -> (Remainder<P>, u32, u32) {
        let (mut remainder, mut last, mut excluded) =
            (Remainder { components: SmallVec::new(), nimber: 0 }, 0, 0);
        for place in places {
            let component = &self.split[place];
            let entry = self.table.get(component.hash, &component.position).unwrap_or(0);
            match known(entry) {
                Some(value) => remainder.nimber ^= value,
                None => {
                    (last, excluded) = (entry, excluded + count_ones(entry.into()));
                    remainder.components.push(component.clone());
                }
            }
        }
        (remainder, last, excluded)
    }

    /// Adds the values of the known options to `entry`, and lists the options that might be \*`nimber`. It gives the
    /// number of options that are not known, unless one that is known settles the question.
    #[inline]
    fn sift(&mut self, Couple { component, nimber }: &Couple<P>, entry: &mut u32) -> Option<u32> {
        let (mut unknown, mut batch) = (0, SmallVec::<[usize; BATCH]>::new());
        // A known option may settle it at once, so only a few are split at a time.
        let mut look_up = |search: &mut Self, batch: &mut SmallVec<[usize; BATCH]>| {
            budget::spend(batch.len() / 4);
            let mut start = 0;
            for end in batch.drain(..) {
                let (remainder, last, excluded) = search.look_up(std::mem::replace(&mut start, end)..end);
                match remainder.components.len() {
                    0 if remainder.nimber < LARGE => *entry |= 1 << remainder.nimber,
                    0 => {}
                    count => {
                        unknown += 1;
                        if count > 1 || last >> (nimber ^ remainder.nimber) & 1 == 0 {
                            search.open.push((remainder, excluded));
                        }
                    }
                }
            }
            search.split.clear();
            if *entry >> nimber & 1 == 1 { Break(()) } else { Continue(()) }
        };
        let settled = component.position.each_option(Player::Left, |option| {
            option.summands(|part: Part<P>| {
                let component = Component::new(part);
                self.table.prefetch(component.hash);
                self.split.push(component);
            });
            batch.push(self.split.len());
            if batch.len() == BATCH { look_up(self, &mut batch) } else { ControlFlow::Continue(()) }
        });
        (settled.is_continue() && look_up(self, &mut batch).is_continue()).then_some(unknown)
    }
}

impl<P: Theory> Solver<'_, NimSearch<P>> {
    fn nimber(&mut self, component: &Component<P>) -> Option<u32> {
        let mut nimber = 0;
        loop {
            nimber = nimber.max(self.tree.entry(component).trailing_ones());
            if nimber >= LARGE || !self.wins(&Couple { component: component.clone(), nimber })? {
                return (nimber < LARGE).then_some(nimber);
            }
            nimber += 1;
        }
    }
}

impl<P: Theory> Tree for NimSearch<P> {
    type Node = Couple<P>;
    type Move = Remainder<P>;
    /// Every option was looked up when its node was expanded.
    type Batch = Batch<Couple<P>, 1>;

    const WEIGHTS: Weights = NIMBER_ORDER;
    const KEEPS_VERDICTS: bool = false;

    #[inline]
    fn hash(couple: &Couple<P>) -> u64 {
        couple.component.hash ^ u64::from(couple.nimber)
    }

    #[inline]
    fn recall(&mut self, couple: &Couple<P>) -> Option<bool> {
        let entry = self.entry(&couple.component);
        let differs = entry >> couple.nimber & 1 == 1;
        (differs || known(entry).is_some()).then_some(differs)
    }

    #[inline]
    fn record(&mut self, couple: &Couple<P>, wins: bool, _: u64) {
        self.learn(&couple.component, if wins { 0 } else { ALL } ^ 1 << couple.nimber);
    }

    fn expand(solver: &mut Solver<Self>, couple: &Couple<P>) -> Expansion {
        let &Couple { ref component, nimber } = couple;
        let settle = |search: &mut Self, entry: u32| {
            search.learn(component, entry);
            Break(Some(entry >> nimber & 1 == 1))
        };
        if let Some(twin) = solver.tree.twins.find(component) {
            let Some(wins) = solver.wins(&Couple { component: twin.clone(), nimber }) else {
                return Break(None);
            };
            let entry = solver.tree.entry(&twin);
            return settle(&mut solver.tree, entry | if wins { 0 } else { ALL } ^ 1 << nimber);
        }
        let search = &mut solver.tree;
        if let Some(value) = component.position.shortcut() {
            let value = value.to_nimber().and_then(|value| u32::try_from(value).ok());
            return value
                .filter(|&value| value < LARGE)
                .map_or(Break(None), |value| settle(search, ALL ^ 1 << value));
        }
        let before = search.entry(component);
        let mut entry = before;
        search.open.clear();
        let Some(unknown) = search.sift(couple, &mut entry) else { return settle(search, entry) };
        if known(entry).is_some() {
            return settle(search, entry);
        }
        if unknown == 0 && entry.trailing_ones() < LARGE {
            return settle(search, ALL ^ 1 << entry.trailing_ones());
        }
        // Each smaller value that is still open needs an option of its own.
        let smaller = !entry & ((1 << nimber) - 1);
        if count_ones(smaller.into()) > unknown {
            return settle(search, entry | 1 << nimber);
        }
        if entry != before {
            search.learn(component, entry);
        }
        let mut open = std::mem::take(&mut search.open);
        for (mut remainder, excluded) in open.drain(..) {
            let (mut cost, mut hardest) = (0.0, 0);
            for place in 0..remainder.components.len() {
                let work = remainder.components[place].position.work();
                cost += (work as f32).powi(4);
                if work > hardest {
                    hardest = work;
                    remainder.components.swap(0, place);
                }
            }
            remainder.nimber ^= nimber;
            let measures = [rough_log(cost), rough_log(1.0 + excluded as f32), remainder.nimber as f32, 0.0];
            solver.offer(remainder, Features { measures, ..Features::default() });
        }
        solver.tree.open = open;
        // If no option is *nimber, then the value is that unless it is smaller.
        for nimber in (0..nimber).filter(|value| smaller >> value & 1 == 1) {
            let remainder = Remainder { components: SmallVec::from_buf([component.clone()]), nimber };
            solver.offer(remainder, Features { measures: [0.0, 0.0, 0.0, 1.0], ..Features::default() });
        }
        Continue(())
    }

    /// The hardest component, beside the values of the others.
    #[inline]
    fn after(solver: &mut Solver<Self>, _: &Couple<P>, step: usize) -> Option<Couple<P>> {
        let Remainder { components, nimber } = solver.offered(step);
        let (mut couple, count) =
            (Couple { component: components[0].clone(), nimber: *nimber }, components.len());
        for other in 1..count {
            couple.nimber ^= solver.nimber(&solver.offered(step).components[other].clone())?;
        }
        (couple.nimber < LARGE).then_some(couple)
    }

    #[inline]
    fn visit<'s>(
        solver: &mut Solver<'s, Self>,
        couple: &Couple<P>,
        search: impl FnOnce(&mut Solver<'s, Self>) -> Option<bool>,
    ) -> Option<bool> {
        saved::differs(&couple.component.position, couple.nimber, || search(solver))
    }
}

/// The logarithm to base 2, to within a tenth.
#[inline]
fn rough_log(x: f32) -> f32 {
    x.to_bits() as f32 / (1 << 23) as f32 - 127.0
}
