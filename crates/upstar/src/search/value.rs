//! The value of a position: split it, look each component up, and search the ones that are new.
//!
//! Every thread runs the same search. Each claims the components that it starts on, and leaves those
//! that another has claimed until last, so they spread over the tree by themselves.

use smallvec::SmallVec;

use super::table::{Entry, Table, hash};
use super::{Part, Position, Task};
use crate::budget::{self, Recruit};
use crate::game::{Options, canonical_form};
use crate::{Game, Player};

/// Positions searched before other threads are worth starting.
const SOLO: usize = 300;
/// Options that are split before any is looked up, so that their table entries load together.
const BATCH: usize = 32;

pub(super) struct Evaluate;

impl Task for Evaluate {
    type Output = Game;

    fn run<P: Position>(self, sum: Vec<Part<P>>) -> Game {
        let mut search = Search::new(None);
        let mut values = SmallVec::<[Game; 4]>::new();
        for term in sum {
            term.split(|part| {
                let component = Component::new(part);
                values.push(match search.table.get(component.hash, &component.position) {
                    Entry::Known(value) => component.sign.view(value),
                    _ => budget::with_helpers(|_, recruit| Search::new(recruit).value(&component)),
                });
            });
        }
        values.into_iter().sum()
    }
}

#[derive(Clone)]
struct Component<P> {
    position: P,
    hash: u64,
    sign: Player,
}

impl<P: Position> Component<P> {
    #[inline]
    fn new(part: Part<P>) -> Self {
        let (sign, position) = part.into_signed();
        Component { hash: hash(&position), position, sign }
    }
}

struct Search<'a, P> {
    table: Table<P>,
    /// The components of the options under way, at every level of the recursion.
    stack: Vec<Component<P>>,
    searched: usize,
    recruit: Recruit<'a>,
}

impl<'a, P: Position> Search<'a, P> {
    fn new(recruit: Recruit<'a>) -> Self {
        Search { table: Table::open(), stack: Vec::new(), searched: 0, recruit }
    }

    fn value(&mut self, Component { position, hash, sign }: &Component<P>) -> Game {
        self.table.claim(*hash, position);
        self.searched += 1;
        if self.searched == SOLO {
            self.recruit.inspect(|recruit| recruit());
        }
        let value = budget::descend(|| {
            position.shortcut().unwrap_or_else(|| {
                let left = self.options(position, Player::Left);
                let right = if position.is_impartial() {
                    left.clone()
                } else {
                    self.options(position, Player::Right)
                };
                canonical_form([left, right])
            })
        });
        self.table.record(*hash, position, value);
        sign.view(value)
    }

    /// The values of that player's options, as the player sees them.
    fn options(&mut self, position: &P, player: Player) -> Options {
        let (mut values, mut deferred) = (Options::new(), Vec::new());
        let mut ends = SmallVec::<[usize; BATCH]>::new();
        let base = self.stack.len();
        position.options(player).for_each(|option| {
            option.split(|part| {
                let component = Component::new(player.view(part));
                self.table.prefetch(component.hash);
                self.stack.push(component);
            });
            ends.push(self.stack.len());
            if ends.len() == BATCH {
                self.add_up(base, &std::mem::take(&mut ends), &mut values, Some(&mut deferred));
            }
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
                let component = &self.stack[index];
                sum += match (self.table.get(component.hash, &component.position), &mut deferred) {
                    (Entry::Known(value), _) => component.sign.view(value),
                    (Entry::Claimed, Some(deferred)) => {
                        deferred.push(self.stack[components].to_vec());
                        continue 'options;
                    }
                    _ => self.value(&component.clone()),
                };
            }
            values.push(sum);
        }
        self.stack.truncate(base);
    }
}
