//! Maundy Cake. Left cuts one piece vertically into any number of equal pieces, and Right horizontally.

use std::fmt;

use super::cake::{CakeMove, Pieces};
use super::primes::prime_factors;
use super::{MANY_MOVES, numbers_in};
use crate::board::Diagram;
use crate::number::Natural;
use crate::{Game, Player, Position, budget};

/// Pieces of cake.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct MaundyCake(Pieces);

impl MaundyCake {
    /// One cake.
    pub fn new(rows: impl Into<Natural>, columns: impl Into<Natural>) -> MaundyCake {
        MaundyCake(Pieces::whole(rows.into(), columns.into()))
    }

    fn cut(&self, piece: usize, player: Player, count: Natural) -> (CakeMove, MaundyCake) {
        let length = &self.0.0[piece].1[player] / &count;
        let (cut, after) = self.0.cut(piece, player, [(count, length)]);
        (cut, MaundyCake(after))
    }
}

/// Every divisor but 1. They may be very many, so they are made one at a time.
fn divisors(n: &Natural) -> impl Iterator<Item = Natural> + use<> {
    let mut primes = prime_factors(n);
    primes.dedup();
    let (n, mut divisor) = (n.clone(), Natural::ONE);
    // The exponents count up like the wheels of an odometer.
    std::iter::from_fn(move || {
        for prime in &primes {
            budget::spend(1 + n.as_words().len() / 16);
            if (&n / &divisor % prime).is_zero() {
                divisor *= prime;
                return Some(divisor.clone());
            }
            divisor.remove(prime);
        }
        None
    })
    .fuse()
}

impl Position for MaundyCake {
    type Move = CakeMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = (CakeMove, MaundyCake)> {
        self.0.sizes().flat_map(move |(piece, size)| {
            divisors(&size[player]).map(move |count| self.cut(piece, player, count))
        })
    }

    /// The prime factors of the two sides cancel one for one. With k left over, a player has the first k
    /// terms of 1 + p + pq + ..., where p, q, ... are their own, largest first (Winning Ways, chapter 2).
    fn shortcut(&self) -> Option<Game> {
        Some(self.0.value(|own, other| {
            let spare = prime_factors(own).into_iter().skip(prime_factors(other).len());
            spare.fold(Natural::ZERO, |moves, prime| {
                budget::spend(1 + moves.as_words().len() / 16);
                moves * prime + 1u8
            })
        }))
    }

    /// The best cut makes a prime number of pieces: the most when ahead, and otherwise the fewest.
    fn notable_moves(&self, player: Player, _: Game) -> Option<Vec<(CakeMove, MaundyCake)>> {
        self.0.sizes().flat_map(|(_, size)| divisors(&size[player])).nth(MANY_MOVES)?;
        let cuts = self.0.sizes().flat_map(|(piece, size)| {
            let primes = prime_factors(&size[player]);
            let mut counts: Vec<Natural> = primes.first().into_iter().chain(primes.last()).cloned().collect();
            counts.dedup();
            counts.into_iter().map(move |count| self.cut(piece, player, count))
        });
        Some(cuts.collect())
    }

    fn named_move(&self, player: Player, words: &[&str]) -> Option<(CakeMove, MaundyCake)> {
        let [number, count, ..] = &numbers_in(words)[..] else { return None };
        let (piece, size) = self.0.sizes().find(|&(piece, _)| *number == Natural::from(piece + 1))?;
        (*count > Natural::ONE && (&size[player] % count).is_zero())
            .then(|| self.cut(piece, player, count.clone()))
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(self.0.diagram())
    }

    fn spots(&self, cut: &CakeMove) -> Vec<usize> {
        vec![cut.piece]
    }
}

impl fmt::Display for MaundyCake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.expression("MaundyCake"))
    }
}

super::debug_as_display!(MaundyCake);
