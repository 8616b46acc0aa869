//! The disjunctive sum: G + H = {G^L + H, G + H^L | G^R + H, G + H^R}.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

use dashu_base::{BitTest, UnsignedAbs};

use super::cache::{Pair, sums};
use super::canonical::already_canonical;
use super::{Game, Leaf, Options, canonical_form, critical_nimbers};
use crate::Player;
use crate::number::{Dyadic, Integer, Natural};

#[inline]
fn add(g: Game, h: Game) -> Game {
    if g == Game::ZERO || h == Game::ZERO {
        return Game(g.0 | h.0);
    }
    if g == -h {
        return Game::ZERO;
    }
    let ((g, h), sign) = question(g, h);
    sign.view(cached(Game(g), Game(h)))
}

/// The pair that the cache knows a sum by, and Right if that is its negative. G + H and -G - H are one question.
#[inline]
fn question(g: Game, h: Game) -> (Pair, Player) {
    let (g, h) = if g.0 <= h.0 { (g, h) } else { (h, g) };
    let sign = Player::BOTH[(if g == -g { h } else { g }).side()];
    ((sign.view(g).0, sign.view(h).0), sign)
}

fn cached(g: Game, h: Game) -> Game {
    sums::recall((g.0, h.0), || match (g.is_leaf(), h.is_leaf()) {
        (true, true) => g.leaf().zip(h.leaf()).map(|(g, h)| g + h).expect("both are leaves").into(),
        (true, false) => add_leaf(h, g),
        (false, true) => add_leaf(g, h),
        (false, false) => by_options(g, h),
    })
}

/// Left's moves in `g`, beside `h`.
fn moves_in(g: Game, h: Game) -> impl Iterator<Item = Game> {
    g.lefts().iter().map(move |&option| add(option, h))
}

fn by_options(g: Game, h: Game) -> Game {
    // The waits for the sums of the options overlap.
    for (g, h) in [(g, h), (h, g), (-g, -h), (-h, -g)] {
        g.lefts().iter().for_each(|&option| sums::prefetch(question(option, h).0));
    }
    canonical_form([(g, h), (-g, -h)].map(|(g, h)| moves_in(g, h).chain(moves_in(h, g)).collect()))
}

fn add_leaf(g: Game, leaf: Game) -> Game {
    let moves_in_g = || -> [Options; 2] { [moves_in(g, leaf).collect(), moves_in(-g, -leaf).collect()] };
    if leaf.is_number() {
        // Number translation: nobody moves in the number, and the form stays canonical.
        already_canonical(moves_in_g())
    } else if leaf.is_remote() && outbids_nimbers(g) && outbids_nimbers(-g) {
        canonical_form(moves_in_g())
    } else {
        by_options(g, leaf)
    }
}

/// Whether Left always has a move in `g` that is at least as good as any move in a nimber.
fn outbids_nimbers(g: Game) -> bool {
    let incentives: Vec<Game> = moves_in(g, -g).collect();
    let outbid = |nimber: Game| incentives.iter().any(|&incentive| incentive >= nimber);
    critical_nimbers(&incentives).into_iter().skip(1).map(Game::nimber).all(outbid)
}

impl Game {
    /// The sum of `n` copies, or of -`n` copies of its negative.
    #[must_use]
    pub fn times(self, n: impl Into<Integer>) -> Game {
        let n = n.into();
        if let Some(Leaf { number, ups, nimber }) = self.leaf() {
            let nimber = if n.trailing_zeros() == Some(0) { nimber } else { Natural::ZERO };
            let ups = (Dyadic::from(ups) * Dyadic::from(n.clone())).floor();
            return Leaf { number: number * Dyadic::from(n), ups, nimber }.into();
        }
        let unit = if n < Integer::ZERO { -self } else { self };
        let copies = n.unsigned_abs();
        (0..copies.bit_len())
            .rev()
            .fold(Game::ZERO, |sum, bit| if copies.bit(bit) { sum + sum + unit } else { sum + sum })
    }
}

impl Add for Game {
    type Output = Game;

    #[inline]
    fn add(self, other: Game) -> Game {
        add(self, other)
    }
}

impl Sub for Game {
    type Output = Game;

    #[inline]
    fn sub(self, other: Game) -> Game {
        add(self, -other)
    }
}

impl AddAssign for Game {
    #[inline]
    fn add_assign(&mut self, other: Game) {
        *self = *self + other;
    }
}

impl SubAssign for Game {
    fn sub_assign(&mut self, other: Game) {
        *self = *self - other;
    }
}

impl Mul<Game> for i64 {
    type Output = Game;

    fn mul(self, game: Game) -> Game {
        game.times(self)
    }
}

impl Sum for Game {
    fn sum<I: Iterator<Item = Game>>(terms: I) -> Game {
        // Leaves add in closed form, so they are gathered first.
        let (mut leaves, mut rest) = (Game::ZERO, Game::ZERO);
        for term in terms {
            *(if term.is_leaf() { &mut leaves } else { &mut rest }) += term;
        }
        rest + leaves
    }
}
