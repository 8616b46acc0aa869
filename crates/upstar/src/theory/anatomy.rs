//! What the tree of a canonical form shows: its followers, its leaves, its parity and its companion.

use std::collections::BTreeMap;

use dashu_base::{BitTest, UnsignedAbs};
use foldhash::HashSet;

use crate::number::{Dyadic, Integer, Natural};
use crate::value::{Leaf, Listing, Memo};
use crate::{ByPlayer, Game, Player, budget};

/// Whether play lasts an even or an odd number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Parity {
    Even,
    Odd,
}

impl Parity {
    fn after(self, moves: &Natural) -> Parity {
        if (self == Parity::Odd) != moves.bit(0) { Parity::Odd } else { Parity::Even }
    }
}

/// The positions of a canonical form. Runs of integers and of nimbers are kept by their ends.
#[derive(Default)]
struct Followers {
    /// The farthest integer on each side of 0.
    integers: ByPlayer<Natural>,
    /// For each number x, the largest m of an x + \*m.
    nimbers: BTreeMap<Dyadic, Natural>,
    others: HashSet<Game>,
}

impl Followers {
    fn of(game: Game) -> Followers {
        let (mut found, mut pending) = (Followers::default(), vec![game]);
        while let Some(game) = pending.pop() {
            budget::poll();
            match game.leaf().filter(|leaf| leaf.ups.is_zero()) {
                Some(Leaf { number, nimber, .. }) if !nimber.is_zero() => {
                    pending.push(number.clone().into());
                    let largest = found.nimbers.entry(number).or_default();
                    *largest = nimber.max(largest.clone());
                }
                Some(Leaf { number, .. }) if number.is_integer() => {
                    let side = if number < Dyadic::ZERO { Player::Right } else { Player::Left };
                    found.integers[side] = number.floor().unsigned_abs().max(found.integers[side].clone());
                }
                _ if found.others.insert(game) => pending.extend(game.all_options()),
                _ => {}
            }
        }
        found
    }

    fn count(&self) -> Natural {
        self.nimbers.values().sum::<Natural>()
            + &self.integers.left
            + &self.integers.right
            + self.others.len()
            + 1u8
    }
}

impl Game {
    /// Every position of its canonical form, itself included, in the order in which options print.
    pub fn followers(self) -> Vec<Game> {
        /// About what a new value takes in the store.
        const BYTES: usize = 256;
        let found = Followers::of(self);
        budget::reserve(found.count().try_into().unwrap_or(usize::MAX), BYTES);
        let mut all = Vec::from_iter(found.others.into_iter().chain([Game::ZERO]));
        let up_to = |last: &Natural| crate::number::below(last.clone()).map(|n| n + 1u8);
        for side in Player::BOTH {
            all.extend(up_to(&found.integers[side]).map(|n| side.view(Game::from(Integer::from(n)))));
        }
        for (number, largest) in found.nimbers {
            let leaf = Leaf { number, ..Leaf::ZERO };
            all.extend(up_to(&largest).map(|m| leaf.with_nimber(m)));
        }
        Listing::default().sort(&mut all);
        all
    }

    /// How many [`followers`](Self::followers) it has.
    pub fn follower_count(self) -> Natural {
        Followers::of(self).count()
    }

    /// The leaves of its tree, where play stops at numbers.
    pub fn stop_count(self) -> Natural {
        fn count(game: Game, memo: &mut Memo<Natural>) -> Natural {
            match game.leaf().filter(|leaf| leaf.ups.is_zero()) {
                Some(leaf) if leaf.nimber.is_zero() => Natural::ONE,
                // Each further nimber has twice the leaves of all before it.
                Some(leaf) => {
                    let nimber = usize::try_from(leaf.nimber).unwrap_or(usize::MAX);
                    budget::check_bits(nimber.saturating_mul(3) / 2);
                    Natural::from(3u8).pow(nimber - 1) * 2u8
                }
                None => memo.recall(game, |memo| game.all_options().map(|g| count(g, memo)).sum()),
            }
        }
        count(self, &mut Memo::default())
    }

    /// Whether every line of play in its canonical form, alternating or not, is of even length, or every one odd.
    pub fn parity(self) -> Option<Parity> {
        parity(
            self,
            |x| x.is_integer().then(|| Parity::Even.after(&x.floor().unsigned_abs())),
            &mut Memo::default(),
        )
    }

    /// Whether every line of play is of even length, or every one odd, when play stops at numbers.
    pub fn temper(self) -> Option<Parity> {
        parity(self, |_| Some(Parity::Even), &mut Memo::default())
    }

    /// Its companion: the same tree, with \* for 0 and a move to 0 for whoever always wins.
    #[must_use]
    pub fn companion(self) -> Game {
        fn companion(game: Game, memo: &mut Memo<Game>) -> Game {
            match game.leaf() {
                Some(leaf) if leaf.number == Dyadic::ZERO && leaf.nimber <= Natural::ONE => game + Game::STAR,
                Some(_) => game,
                None => memo.recall(game, |memo| {
                    Game::from_options(|player| {
                        let to_zero = (player.view(game) > Game::ZERO).then_some(Game::ZERO);
                        Vec::from_iter(game.unordered(player).map(|g| companion(g, memo)).chain(to_zero))
                    })
                }),
            }
        }
        companion(self, &mut Memo::default())
    }
}

fn parity(
    game: Game,
    of_number: fn(&Dyadic) -> Option<Parity>,
    memo: &mut Memo<Option<Parity>>,
) -> Option<Parity> {
    match game.leaf() {
        // Any other leaf has lines of one move and of two that lead to its number.
        Some(leaf) => {
            let parity =
                of_number(&leaf.number).filter(|_| leaf.ups.is_zero() && leaf.nimber <= Natural::ONE);
            parity.map(|parity| parity.after(&leaf.nimber))
        }
        None => memo.recall(game, |memo| {
            let mut options = game.all_options().map(|option| parity(option, of_number, memo));
            let first = options.next()??;
            options.all(|other| other == Some(first)).then(|| first.after(&Natural::ONE))
        }),
    }
}
