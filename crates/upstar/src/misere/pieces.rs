//! The small components of a sum whose winner is sought, and the few ways in which misère play lets them be simplified.
//!
//! Components with the same game tree are one piece. Beyond that, it depends on the whole sum:
//!
//! - If it is impartial, each is replaced by its [simplest form](super::sums).
//! - If it is a dicot, two stars cancel (Allen).
//! - If it is dead-ending, 1 cancels -1 (Milley and Renault). The winner follows her strategy in the rest, and answers a
//!   move in one integer by the move in the other. If both are still there when she has no other move, she plays hers,
//!   and then runs out first, since her opponent still has his.

use foldhash::HashMap;
use smallvec::smallvec;

use super::parts::{Id, Sum};
use super::remember;
use super::sums::Sums;
use crate::game::{Ends, Rules};
use crate::search::tuning::MISERE_SMALL;
use crate::{ByPlayer, Game, Player, budget};

/// No more moves than this are counted to order the search.
const COUNTED: usize = 255;
/// No more options than this are looked at to see how a game ends.
const MOST_OPTIONS: usize = 1 << 12;

/// What may be simplified in a sum and its followers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Universe {
    pub is_impartial: bool,
    /// The piece \*, if two of it cancel.
    pub star: Option<Id>,
    /// The piece 1, if it cancels its negative.
    pub one: Option<Id>,
}

impl Universe {
    /// The size of the largest component that is simplified. Where integers cancel, it is worth finding more of them.
    pub fn small(self) -> usize {
        MISERE_SMALL[if self.is_impartial { 0 } else { 1 + usize::from(self.one.is_none()) }]
    }
}

/// What is known of all the pieces so far. The threads of a search share it behind a lock.
#[derive(Default)]
pub(super) struct Pieces {
    /// For a small component, by its index: the pieces that have its game tree.
    alike: HashMap<usize, Sum>,
    by_options: HashMap<ByPlayer<Vec<Sum>>, Id>,
    ends: HashMap<usize, Ends>,
    mobility: HashMap<Id, ByPlayer<u32>>,
}

impl Pieces {
    /// What may be simplified in a sum of these components.
    pub fn universe(&mut self, sums: &mut Sums, sum: &[Id], is_impartial: bool) -> Universe {
        let mut fuel = MOST_OPTIONS;
        let ends = sum.iter().map(|&id| self.ends(sums, id, &mut fuel)).min().unwrap_or(Ends::Together);
        let mut piece = |value: Game| {
            let id = sums.parts.of_form(&value.into())[0];
            if is_impartial { sums.parts.atom(1) } else { self.alike(sums, id)[0] }
        };
        Universe {
            is_impartial,
            star: (is_impartial || ends == Ends::Together).then(|| piece(Game::STAR)),
            one: (!is_impartial && ends == Ends::Dead).then(|| piece(Game::from(1))),
        }
    }

    /// How a component ends, as far as its ruleset says or the fuel shows.
    fn ends(&mut self, sums: &mut Sums, id: Id, fuel: &mut usize) -> Ends {
        let said = sums.parts.position_of(id).map_or(Ends::Any, Rules::ends);
        if id.is_impartial() || said != Ends::Any {
            return if id.is_impartial() { Ends::Together } else { said };
        } else if let Some(&known) = self.ends.get(&id.index()) {
            return known;
        } else if *fuel == 0 || sums.parts.size(id) > MISERE_SMALL[0] {
            return Ends::Any;
        }
        let [left, right] = Player::BOTH.map(|player| sums.parts.options(id, player));
        *fuel = fuel.saturating_sub(left.len() + right.len());
        let stranded =
            [(Player::Left, &left), (Player::Right, &right)].into_iter().find(|it| it.1.is_empty());
        let mut ends = if left.is_empty() == right.is_empty() { Ends::Together } else { Ends::Dead };
        for &part in left.iter().chain(&right).flatten() {
            if ends == Ends::Any
                || stranded.is_some_and(|(player, _)| sums.parts.mobility(part, player, 1) > 0)
            {
                return Ends::Any;
            }
            ends = ends.min(budget::descend(|| self.ends(sums, part, fuel)));
        }
        if ends != Ends::Any {
            self.ends.insert(id.index(), ends);
        }
        ends
    }

    /// The pieces that stand for a component. In each of them somebody can move.
    pub fn of(&mut self, sums: &mut Sums, id: Id, universe: Universe) -> Sum {
        if universe.is_impartial
            && let Some(atoms) = sums.if_small(&[id])
        {
            atoms.into_iter().map(|atom| sums.parts.atom(atom)).collect()
        } else if !universe.is_impartial && sums.parts.is_tiny(id, universe.small()) {
            self.alike(sums, id)
        } else {
            Some(id).filter(|&id| self.mobility(sums, id) != ByPlayer::default()).into_iter().collect()
        }
    }

    /// The first component that had its game tree, or as many copies of 1 if that is an integer's.
    fn alike(&mut self, sums: &mut Sums, id: Id) -> Sum {
        let (sign, unsigned) = (id.sign(), id.sign().view(id));
        let pieces = self.alike.get(&id.index()).cloned().unwrap_or_else(|| {
            let options = ByPlayer::from_fn(|player| {
                let options = sums.parts.options(unsigned, player).into_iter();
                sorted(options.map(|option| {
                    option.into_iter().flat_map(|part| budget::descend(|| self.alike(sums, part))).collect()
                }))
            });
            let pieces = self.with_options(sums, unsigned, options);
            remember(&mut self.alike, id.index(), pieces.clone());
            pieces
        });
        pieces.into_iter().map(|piece| sign.view(piece)).collect()
    }

    fn with_options(&mut self, sums: &mut Sums, id: Id, options: ByPlayer<Vec<Sum>>) -> Sum {
        let negated =
            |options: &[Sum]| sorted(options.iter().map(|sum| sum.iter().map(|&piece| -piece).collect()));
        let one = sums.parts.of_form(&Game::from(1).into())[0];
        match (&options.left[..], &options.right[..]) {
            ([], []) => return Sum::new(),
            ([only], []) if only.iter().all(|&piece| piece == one) => return smallvec![one; only.len() + 1],
            ([], [only]) if only.iter().all(|&piece| piece == -one) => return smallvec![-one; only.len() + 1],
            ([left], [right]) if left.is_empty() && right.is_empty() => {
                return sums.parts.of_form(&Game::STAR.into());
            }
            _ => {}
        }
        let negative = ByPlayer { left: negated(&options.right), right: negated(&options.left) };
        let known = self.by_options.get(&negative).map(|&piece| -piece);
        smallvec![known.unwrap_or_else(|| *self.by_options.entry(options).or_insert(id))]
    }

    /// Left's options of a piece, negated so that Left is to move again.
    pub fn options(&mut self, sums: &mut Sums, id: Id, universe: Universe) -> Vec<Sum> {
        let options = match sums.parts.as_atom(id) {
            Some(atom) => {
                let options = sums.options(&smallvec![atom]);
                return options
                    .into_iter()
                    .map(|sum| sum.into_iter().map(|it| sums.parts.atom(it)).collect())
                    .collect();
            }
            None => sums.parts.options(id, Player::Left),
        };
        let pieces =
            |option: Sum| option.into_iter().flat_map(|part| self.of(sums, -part, universe)).collect();
        sorted(options.into_iter().map(pieces))
    }

    /// How many moves each player has in a piece, as far as they are counted.
    pub fn mobility(&mut self, sums: &mut Sums, id: Id) -> ByPlayer<u32> {
        let count = |player| match sums.parts.as_atom(id) {
            Some(atom) => sums.mobility(atom).min(COUNTED) as u32,
            None => sums.parts.mobility(id, player, COUNTED) as u32,
        };
        *self.mobility.entry(id).or_insert_with(|| ByPlayer::from_fn(count))
    }
}

/// The sums in order, each in order itself, with no repeats.
fn sorted(sums: impl Iterator<Item = Sum>) -> Vec<Sum> {
    let mut sums = Vec::from_iter(sums);
    sums.iter_mut().for_each(|sum| sum.sort_unstable());
    sums.sort_unstable();
    sums.dedup();
    sums
}
