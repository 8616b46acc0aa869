//! The partial order: G <= H unless some G^L >= H or some H^R <= G.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::cache::{Pair, comparisons};
use super::marks::Marks;
use super::section::{Key, Section};
use super::{Game, Options};
use crate::Player;

/// Whether G <= H, if their sections settle it. They always do when either is a number.
#[inline]
pub(super) fn by_sections([g_left, g_right]: [Section; 2], [h_left, h_right]: [Section; 2]) -> Option<bool> {
    if g_left > h_left || g_right > h_right { Some(false) } else { (g_left < h_right).then_some(true) }
}

/// Whether G <= H, if the keys of their sections or their marks settle it.
#[inline(always)]
fn at_a_glance(g: Game, h: Game) -> Option<bool> {
    let ([g_left, minus_g_right], [h_left, minus_h_right]) = (g.keys(), h.keys());
    if !Key::all_exact([g_left, minus_g_right, h_left, minus_h_right]) {
        return in_full(g, h);
    }
    if (g_left.0 > h_left.0) | (minus_h_right.0 > minus_g_right.0) {
        return Some(false);
    }
    if (g_left.0 + minus_h_right.0 < 0) | (g == h) { Some(true) } else { Marks::settle(g.marks(), h.marks()) }
}

#[cold]
fn in_full(g: Game, h: Game) -> Option<bool> {
    by_sections(g.sections(), h.sections()).or((g == h).then_some(true))
}

#[inline]
pub(super) fn leq(g: Game, h: Game) -> bool {
    at_a_glance(g, h).unwrap_or_else(|| by_options(g, h))
}

/// G <= H and -H <= -G are one question.
#[inline]
fn question(g: Game, h: Game) -> Pair {
    (g.0.min((-h).0), g.0.max((-h).0))
}

/// Whether G <= H, if [`at_a_glance`] settles it. If not, the answer in the cache starts to load, so that the waits
/// for several overlap.
#[inline]
fn glance_ahead(g: Game, h: Game) -> Option<bool> {
    at_a_glance(g, h).or_else(|| {
        comparisons::prefetch(question(g, h));
        None
    })
}

/// Drops the games that are at most `bound`.
#[inline]
pub(super) fn drop_up_to(games: &mut Options, bound: Game) {
    // Once for each that is left, whether it needs a closer look.
    let mut unsettled = SmallVec::<[bool; 64]>::new();
    games.retain(|&mut game| {
        let settled = glance_ahead(game, bound);
        if settled != Some(true) {
            unsettled.push(settled.is_none());
        }
        settled != Some(true)
    });
    let mut unsettled = unsettled.into_iter();
    games.retain(|&mut game| !(unsettled.next() == Some(true) && by_options(game, bound)));
}

fn by_options(g: Game, h: Game) -> bool {
    comparisons::recall(question(g, h), || {
        if g.is_leaf() && h.is_leaf() {
            return g.leaf().zip(h.leaf()).and_then(|(g, h)| g.compare(&h)).is_some_and(Ordering::is_le);
        }
        // One glance at every option is cheaper than a search of the first.
        let mut unsettled = SmallVec::<[(Game, Game); 16]>::new();
        for (game, target) in [(g, h), (-h, -g)] {
            for &option in game.lefts_against(&[target]).iter() {
                match glance_ahead(target, option) {
                    Some(true) => return false,
                    Some(false) => {}
                    None => unsettled.push((target, option)),
                }
            }
        }
        !unsettled.iter().any(|&(target, option)| by_options(target, option))
    })
}

impl Game {
    #[inline]
    pub(super) fn sections(self) -> [Section; 2] {
        Player::BOTH.map(|player| self.section(player))
    }
}

impl PartialOrd for Game {
    fn partial_cmp(&self, other: &Game) -> Option<Ordering> {
        if self == other {
            Some(Ordering::Equal)
        } else if leq(*self, *other) {
            Some(Ordering::Less)
        } else {
            leq(*other, *self).then_some(Ordering::Greater)
        }
    }

    #[inline]
    fn le(&self, other: &Game) -> bool {
        leq(*self, *other)
    }

    #[inline]
    fn ge(&self, other: &Game) -> bool {
        leq(*other, *self)
    }

    fn lt(&self, other: &Game) -> bool {
        self != other && leq(*self, *other)
    }

    fn gt(&self, other: &Game) -> bool {
        other < self
    }
}
