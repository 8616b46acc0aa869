//! Integers cancel in a sum of dead-ending games: those in which a player who has no move never has one again.
//!
//! Whoever wins such a sum X also wins X + 1 - 1 (Milley and Renault). She follows her strategy in X, and answers a
//! move in one integer by the move in the other. If both are still there when she has no move in X, she plays hers,
//! and then runs out first, since her opponent still has his.

use foldhash::HashMap;

use super::parts::{Copies, Id, Parts};
use crate::{Game, Player, budget};

/// Cancelling pays from this many copies of one component on.
const MANY: u32 = 4;
/// No more options than this are looked at to see whether a sum is dead-ending.
const MOST_OPTIONS: usize = 1 << 12;

#[derive(Default)]
pub(super) struct Ends {
    /// The components that are known to be dead-ending, by index, each with the integer whose game tree it has, if any.
    known: HashMap<usize, Option<i32>>,
    /// The game 1, while the sum in hand is known to be dead-ending.
    one: Option<Id>,
}

impl Ends {
    /// Decides whether integers are to cancel in this sum and its followers.
    pub fn start(&mut self, parts: &mut Parts, mut sum: impl Iterator<Item = (Id, u32)> + Clone) {
        self.one = None;
        if sum.clone().any(|(_, count)| count >= MANY) {
            let (one, mut fuel) = (parts.of_form(&Game::from(1).into())[0], MOST_OPTIONS);
            let mut is_dead_ending = |id| self.is_dead_ending(parts, id, &mut fuel);
            self.one = (is_dead_ending(one) && sum.all(|(id, _)| is_dead_ending(id))).then_some(one);
        }
    }

    /// Replaces the integers among these copies by their total, if that is allowed.
    #[inline]
    pub fn cancel(&self, copies: &mut Copies) {
        let Some(one) = self.one else { return };
        let mut total = 0i64;
        copies.retain(|&mut (id, count)| {
            let integer = self.integer(id);
            total = total.saturating_add(integer.map_or(0, |it| i64::from(it) * i64::from(count)));
            integer.is_none()
        });
        // A count that does not fit is refused when the sum is made.
        copies
            .push((if total < 0 { -one } else { one }, total.unsigned_abs().try_into().unwrap_or(u32::MAX)));
    }

    fn integer(&self, id: Id) -> Option<i32> {
        self.known.get(&id.index()).copied().flatten().map(|integer| id.sign().view(integer))
    }

    /// Whether it is seen to be dead-ending before the fuel runs out. An impartial game always is.
    fn is_dead_ending(&mut self, parts: &mut Parts, id: Id, fuel: &mut usize) -> bool {
        if id.is_impartial() || self.known.contains_key(&id.index()) {
            return true;
        }
        let [left, right] = Player::BOTH.map(|player| parts.options(id.sign().view(id), player));
        let Some(rest) = fuel.checked_sub(left.len() + right.len()) else { return false };
        *fuel = rest;
        let stranded =
            [(Player::Left, &left), (Player::Right, &right)].into_iter().find(|it| it.1.is_empty());
        let stranded = stranded.map(|(player, _)| player);
        let options = || left.iter().chain(&right);
        let stays_dead = options().flatten().all(|&part| {
            stranded.is_none_or(|player| parts.mobility(part, player, 1) == 0)
                && budget::descend(|| self.is_dead_ending(parts, part, fuel))
        });
        if stays_dead {
            // It is an integer if only one player can move, and every move leaves the same integer.
            let mut totals = options().map(|option| {
                option.iter().try_fold(0i32, |all, &part| all.checked_add(self.integer(part)?))
            });
            let integer = stranded.and_then(|player| {
                let Some(first) = totals.next() else { return Some(0) };
                first.filter(|_| totals.all(|total| total == first))?.checked_sub(player.view(1))
            });
            self.known.insert(id.index(), integer.filter(|&integer| integer != i32::MIN));
        }
        stays_dead
    }
}
