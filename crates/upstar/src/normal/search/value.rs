//! The value of a position: split it, look each component up, and search the ones that are new.
//!
//! Every thread runs the same search. Each claims the components that it starts on, and leaves those
//! that another has claimed until last, so they spread over the tree by themselves.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::nimber::NimSearch;
use super::probe::simple_value;
use super::solve::SumTree;
use super::twins::Twins;
use crate::budget::{self, Recruit};
use crate::normal::saved;
use crate::normal::{Method, Theory, Values};
use crate::search::Component;
use crate::search::Team;
use crate::search::TranspositionTable;
use crate::search::tuning::SOLO;
use crate::value::{Options, canonical_form};
use crate::{Game, Part, Player};

/// Options that are split before any is looked up, so that their table entries load together.
const BATCH: usize = 32;

/// The value of any position, by its type's method.
pub(in crate::normal) fn value<P: Theory>(position: &P) -> Game {
    if const { matches!(P::METHOD, Method::Formula) } {
        position.shortcut().expect("a formula gives every value")
    } else if let Some(key) = position.packed() {
        key.hooks().search(&key)
    } else {
        let mut values = SmallVec::<[Game; 4]>::new();
        position.keys(&mut |part| {
            let (sign, key) = part.into_signed();
            values.push(sign.view(key.hooks().search(&key)));
        });
        values.into_iter().sum()
    }
}

/// The value of a key, by the searches that are compiled for its type.
pub(in crate::normal) fn search<P: Theory>(key: &P) -> Game {
    let mut search = Search::new(None);
    let mut values = SmallVec::<[Game; 4]>::new();
    each_component(Part::Plus(key.clone()), |component| {
        values.push(match search.look_up(&component) {
            Entry::Known(value) => value,
            _ if NimSearch::suits(&component.position) => NimSearch::value(&component),
            _ if component.position.is_large() => {
                Team::run(|member| SumTree::for_values(member).value(&component))
            }
            _ if !component.position.is_small()
                && let Some(value) = simple_value(&component.position) =>
            {
                search.record(&component, value);
                component.sign.view(value)
            }
            _ => budget::with_helpers(|_, recruit| Search::new(recruit).search(&component)),
        });
    });
    values.into_iter().sum()
}

/// Calls `found` with each component of a term.
#[inline]
pub(in crate::normal) fn each_component<P: Theory>(term: Part<P>, mut found: impl FnMut(Component<P>)) {
    let (sign, position) = term.into_signed();
    position.summands(|part| found(Component::new(sign.view(part))));
}

/// The sum of the values of a position's components.
#[inline]
pub(in crate::normal) fn add_parts<P: Theory>(
    position: P,
    mut value: impl FnMut(&Component<P>) -> Game,
) -> Game {
    let mut sum = Game::ZERO;
    position.summands(|part| sum += value(&Component::new(part)));
    sum
}

/// What the table says of a component.
enum Entry {
    Known(Game),
    /// Another thread is at work on it, or was until it was stopped.
    Claimed,
    Vacant,
}

pub(in crate::normal) struct Search<'a, P> {
    table: TranspositionTable<P, Option<Game>>,
    /// The components of the options under way, at every level of the recursion.
    stack: Vec<Component<P>>,
    searched: u64,
    twins: Twins<P>,
    recruit: Recruit<'a>,
}

impl<'a, P: Theory> Search<'a, P> {
    pub(in crate::normal) fn new(recruit: Recruit<'a>) -> Self {
        Search {
            table: TranspositionTable::of::<Search<P>>(),
            stack: Vec::new(),
            searched: 0,
            twins: Twins::new(),
            recruit,
        }
    }

    #[inline]
    fn look_up(&mut self, component: &Component<P>) -> Entry {
        match self.table.get(component.hash, &component.position) {
            None => Entry::Vacant,
            Some(None) => Entry::Claimed,
            Some(Some(value)) => Entry::Known(component.sign.view(value)),
        }
    }

    #[inline]
    pub(in crate::normal) fn value(&mut self, component: &Component<P>) -> Game {
        self.known(component).unwrap_or_else(|| self.search(component))
    }

    #[inline]
    pub(in crate::normal) fn known(&mut self, component: &Component<P>) -> Option<Game> {
        if let Entry::Known(value) = self.look_up(component) { Some(value) } else { None }
    }

    /// Keeps the value of the component's position, whatever its sign.
    pub(in crate::normal) fn record(&mut self, component: &Component<P>, value: Game) {
        self.table.record(component.hash, &component.position, Some(value));
    }

    fn search(&mut self, component: &Component<P>) -> Game {
        let Component { position, hash, sign } = component;
        if let Some(twin) = self.twins.find(component) {
            let value = self.value(&twin);
            self.record(component, sign.view(value));
            return value;
        }
        self.table.record(*hash, position, None);
        self.searched += 1;
        if self.searched == SOLO {
            self.recruit.inspect(|recruit| recruit());
        }
        let search = || {
            position.shortcut().or_else(|| position.reduce(self)).unwrap_or_else(|| {
                let left = self.options(position, Player::Left);
                if position.is_impartial() {
                    return Game::mex(&left).unwrap_or_else(|| canonical_form([left.clone(), left]));
                }
                canonical_form([left, self.options(position, Player::Right)])
            })
        };
        let value = budget::descend(|| saved::value(position, || position.visit(search)));
        self.record(component, value);
        sign.view(value)
    }

    /// The values of that player's options, as the player sees them.
    fn options(&mut self, position: &P, player: Player) -> Options {
        let (mut values, mut deferred) = (Options::new(), Vec::new());
        let mut ends = SmallVec::<[usize; BATCH]>::new();
        let base = self.stack.len();
        _ = position.each_option(player, |option| {
            option.summands(|part| {
                let component = Component::new(player.view(part));
                self.table.prefetch(component.hash);
                self.stack.push(component);
            });
            ends.push(self.stack.len());
            if ends.len() == BATCH {
                self.add_up(base, &std::mem::take(&mut ends), &mut values, Some(&mut deferred));
            }
            ControlFlow::Continue(())
        });
        self.add_up(base, &ends, &mut values, Some(&mut deferred));
        for components in deferred {
            self.stack.extend(components);
            self.add_up(base, &[self.stack.len()], &mut values, None);
        }
        values
    }

    /// Takes the options that lie on the stack from `base`, each up to its end, and adds up each one's
    /// components. One that another thread has claimed goes to `deferred`, if that is given.
    fn add_up(
        &mut self,
        base: usize,
        ends: &[usize],
        values: &mut Options,
        mut deferred: Option<&mut Vec<Vec<Component<P>>>>,
    ) {
        budget::spend(ends.len() / 4);
        let mut start = base;
        'options: for &end in ends {
            let (components, mut sum) = (std::mem::replace(&mut start, end)..end, Game::ZERO);
            for index in components.clone() {
                let component = self.stack[index].clone();
                sum += match (self.look_up(&component), &mut deferred) {
                    (Entry::Known(value), _) => value,
                    (Entry::Claimed, Some(deferred)) => {
                        deferred.push(self.stack[components].to_vec());
                        continue 'options;
                    }
                    _ => self.search(&component),
                };
            }
            values.push(sum);
        }
        self.stack.truncate(base);
    }
}

impl<P: Theory> Values<P> for Search<'_, P> {
    fn of(&mut self, position: P) -> Game {
        add_parts(position, |part| self.value(part))
    }

    fn is_claimed(&mut self, position: P) -> bool {
        let mut claimed = false;
        if budget::in_thread_group() {
            position
                .summands(|part| claimed |= matches!(self.look_up(&Component::new(part)), Entry::Claimed));
        }
        claimed
    }
}
