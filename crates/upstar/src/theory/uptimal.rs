//! Powers of up. The n-th, `^<n>`, is infinitesimal beside the one before, and `^[n]` sums the first n.

use std::fmt::Write;

use dashu_base::{BitTest, UnsignedAbs};
use foldhash::HashMap;

use crate::number::{Dyadic, Integer, Natural, below};
use crate::value::{Leaf, critical_nimbers};
use crate::{Error, Game, Player, Result, budget};

impl Game {
    /// G + G² + ... + G^n, for a game G = {0 | H}, or the negative of one.
    pub fn pow_to(self, n: usize) -> Result<Game> {
        self.dyadic_pow_to(&Integer::from(n).into())
    }

    /// G^n, for a game G = {0 | H} or the negative of one, and n of at least 1.
    ///
    /// ```
    /// assert_eq!(upstar::Game::UP.pow(2)?.to_string(), "^<2>");
    /// # Ok::<(), upstar::Error>(())
    /// ```
    pub fn pow(self, n: usize) -> Result<Game> {
        self.dyadic_pow(&Integer::from(n).into())
    }

    /// The player who can move only to 0, and whose opponent can move.
    fn side_of_powers(self) -> Result<Player> {
        let fits = |game: Game| game.lefts() == [Game::ZERO] && !(-game).lefts().is_empty();
        let side = Player::BOTH.into_iter().find(|side| fits(side.view(self)));
        side.ok_or_else(|| {
            Error::new("powers are defined only for games of the form {0|H} or {H|0}, such as ^")
        })
    }

    /// The cumulative power `G^[x] = {G^[x^L] | H, G^[x^R]}`, with `G^[0] = 0`, for G = {0 | H} and x of at least 0.
    pub fn dyadic_pow_to(self, x: &Dyadic) -> Result<Game> {
        let side = self.side_of_powers()?;
        if *x < Dyadic::ZERO {
            return Err(Error::new("a sum of powers cannot go to a negative one"));
        }
        let replies = side.view(self).unordered(Player::Right);
        let between = |below: Game, above: Option<Game>| {
            budget::descend(|| Game::new([below], replies.clone().chain(above)))
        };
        let mut below = below(x.floor().unsigned_abs()).fold(Game::ZERO, |below, _| between(below, None));
        let Some(last) = x.exponent().checked_sub(1) else { return Ok(side.view(below)) };
        // Each binary digit but the last halves the interval that x is the middle of.
        let (mut above, digits) = (between(below, None), x.numerator().unsigned_abs());
        for place in (1..=last).rev() {
            let middle = between(below, Some(above));
            *(if digits.bit(place) { &mut below } else { &mut above }) = middle;
        }
        Ok(side.view(between(below, Some(above))))
    }

    /// The power `G^x = {0 | H - G^[x - 1]}`, for G = {0 | H} and x of at least 1.
    pub fn dyadic_pow(self, x: &Dyadic) -> Result<Game> {
        let side = self.side_of_powers()?;
        if *x < Dyadic::ONE {
            return Err(Error::new("the powers of a game start from the first"));
        }
        let (base, below) = (side.view(self), side.view(self.dyadic_pow_to(&(x - &Dyadic::ONE))?));
        Ok(side.view(Game::new([Game::ZERO], base.unordered(Player::Right).map(|option| option - below))))
    }

    /// The game as a number, a point, the multiple of each power of up, and a nimber: `0.12*` is
    /// ↑ + 2·↑² + \*. A negative or two-digit multiple is in parentheses. Other games give an error.
    pub fn uptimal_expansion(self) -> Result<String> {
        let number = self.stop(Player::Left);
        let (digits, nimber) = match self.leaf() {
            Some(leaf) => Some((vec![leaf.ups], leaf.nimber)),
            None => digits_and_nimber(self - number.clone().into()),
        }
        .ok_or_else(|| Error::new("this game is not an uptimal: a number, a nimber and powers of up"))?;
        let mut text = format!("{number}.");
        for digit in digits {
            _ = if (Integer::ZERO..Integer::from(10)).contains(&digit) {
                write!(text, "{digit}")
            } else {
                write!(text, "({digit})")
            };
        }
        Ok(if nimber.is_zero() { text } else { text + &Game::nimber(nimber).to_string() })
    }
}

fn digits_and_nimber(game: Game) -> Option<(Vec<Integer>, Natural)> {
    let ups = game.is_all_small().then(|| game.atomic_weight().ok()?.to_integer())??;
    let rest = game - Game::UP.times(ups.clone());
    // Only the right nimber leaves something comparable with 0.
    let nimber =
        critical_nimbers(&[rest]).into_iter().find(|m| !rest.is_confused_with(Game::nimber(m.clone())))?;
    let (mut rest, mut digits) = (rest + Game::nimber(nimber.clone()), vec![ups]);
    let last = game.birthday();
    while rest != Game::ZERO {
        let unit = Game::UP.pow(digits.len() + 1).ok().filter(|_| Natural::from(digits.len()) <= last)?;
        let mut digit = Integer::ZERO;
        for sign in Player::BOTH {
            while sign.view(rest + rest) > unit {
                rest -= sign.view(unit);
                digit += sign.view(1);
                Some(()).filter(|()| &digit * &digit <= Integer::from(&last * &last))?;
            }
        }
        digits.push(digit);
    }
    Some((digits, nimber))
}

/// A game x + ^<n> + \*m or x + ^[n] + \*m, or the same with downs, where n >= 2.
#[derive(Clone, Debug)]
pub(crate) struct UptimalTerm {
    /// The number x and the nimber m.
    pub rest: Leaf,
    /// Left if it is made of ups, and Right if of downs.
    pub sign: Player,
    /// Whether it is ^[n].
    pub cumulative: bool,
    pub n: usize,
}

/// Recognises such games by their canonical forms.
#[derive(Default)]
pub(crate) struct Uptimal {
    sums: HashMap<Game, Option<(Leaf, usize)>>,
}

impl Uptimal {
    pub(crate) fn term(&mut self, game: Game) -> Option<UptimalTerm> {
        Player::BOTH.into_iter().find_map(|sign| {
            let up = sign.view(game);
            let found = self.sum(up).map(|sum| (true, sum)).or_else(|| Some((false, self.power(up)?)));
            found.map(|(cumulative, (rest, n))| UptimalTerm { rest: sign.view(rest), sign, cumulative, n })
        })
    }

    /// ^[n] + \*m is {^[n-1] + \*m | \*(m xor 1)}, and Left can also move to 0 when m is 1.
    fn sum(&mut self, game: Game) -> Option<(Leaf, usize)> {
        if let Some(leaf) = game.leaf() {
            return leaf.ups.is_one().then(|| (Leaf { ups: Integer::ZERO, ..leaf }, 1));
        }
        if let Some(known) = self.sums.get(&game) {
            return known.clone();
        }
        let found = budget::descend(|| {
            let &[reply] = (-game).lefts() else { return None };
            let reply = (-reply).leaf().filter(|leaf| leaf.ups.is_zero())?;
            let rest = Leaf { nimber: &reply.nimber ^ 1u8, ..reply };
            let mut lefts = game.lefts().to_vec();
            if rest.nimber.is_one() {
                lefts.swap_remove(lefts.iter().position(|&option| option == rest.with_nimber(0u8))?);
            }
            let &[below] = &lefts[..] else { return None };
            self.sum(below).filter(|(below, _)| *below == rest).map(|(_, n)| (rest, n + 1))
        });
        self.sums.insert(game, found.clone());
        found
    }

    /// ^<n> + \*m is {0, \*, ..., \*m | v[n-1] + \*(m xor 1)}.
    fn power(&mut self, game: Game) -> Option<(Leaf, usize)> {
        let &[reply] = (-game).lefts() else { return None };
        let (reply, n) = self.sum(reply)?;
        let rest = Leaf { number: -reply.number, ups: Integer::ZERO, nimber: reply.nimber ^ 1u8 };
        let expected =
            |leaf: Leaf| leaf.number == rest.number && leaf.ups.is_zero() && leaf.nimber <= rest.nimber;
        let lefts = game.lefts();
        (Natural::from(lefts.len()) == &rest.nimber + 1u8
            && lefts.iter().all(|g| g.leaf().is_some_and(expected)))
        .then(|| (rest.clone(), n + 1))
    }
}
