//! Cutcake. Left cuts one piece in two along a vertical line of its grid, and Right along a horizontal one.

use std::fmt;

use dashu_base::BitTest;

use super::cake::{CakeMove, Pieces, SIDES, Size};
use crate::board::Diagram;
use crate::game::{Listing, Rules, Ruleset, Written};
use crate::normal::position::position;
use crate::normal::{Method, Theory};
use crate::number::{Natural, below, numbers_in};
use crate::text::debug_as_display;
use crate::{Game, Move, Part, Player};

pub(crate) static CUTCAKE: Ruleset = Ruleset {
    name: "Cutcake",
    about: "Cut one piece of cake in two, Left vertically and Right horizontally.",
    example: "Cutcake(3, 8)",
    signatures: SIDES,
    build: |arguments| Ok(Cutcake::new(arguments.natural(0), arguments.natural(1)).form()),
    listing: Some(|_| Ok(Listing::Cakes)),
    ..Ruleset::PLAIN
};

/// Pieces of cake. Cuts that leave the same two pieces are one move.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cutcake(Pieces);

impl Cutcake {
    /// One cake.
    pub fn new(rows: impl Into<Natural>, columns: impl Into<Natural>) -> Cutcake {
        Cutcake(Pieces::whole(rows.into(), columns.into()))
    }

    fn cut(&self, piece: usize, player: Player, at: Natural) -> (CakeMove, Cutcake) {
        let rest = &self.0.0[piece].1[player] - &at;
        let (cut, after) = self.0.cut(
            piece,
            player,
            [(&at).min(&rest).clone(), at.max(rest)].map(|length| (Natural::ONE, length)),
        );
        (cut, Cutcake(after))
    }

    /// In each piece a few cuts, one of them best: at the power of two just below either side, and in half.
    fn likely_cuts(&self, player: Player) -> Vec<(CakeMove, Cutcake)> {
        let places = |size: &Size| {
            let length = &size[player];
            let places = [floor_power(&size.left), floor_power(&size.right), length >> 1].into_iter();
            let mut places: Vec<_> =
                places.filter(|at| !at.is_zero() && at < length).map(|at| (length - &at).min(at)).collect();
            places.sort();
            places.dedup();
            places
        };
        self.0
            .sizes()
            .flat_map(|(piece, size)| places(size).into_iter().map(move |at| self.cut(piece, player, at)))
            .collect()
    }
}

fn floor_power(n: &Natural) -> Natural {
    Natural::ONE << (n.bit_len() - 1)
}

impl Rules for Cutcake {
    type Move = CakeMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = (CakeMove, Cutcake)> {
        self.0.sizes().flat_map(move |(piece, size)| {
            below(&size[player] >> 1).map(move |at| self.cut(piece, player, at + 1u8))
        })
    }

    fn split(self, mut part: impl FnMut(Part<Cutcake>)) {
        self.0.split(Natural::clone, |piece| part(Part::Plus(Cutcake(piece))));
    }
}

impl Written for Cutcake {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&CUTCAKE)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(self.0.diagram())
    }

    fn spots(&self, cut: &CakeMove) -> Vec<usize> {
        vec![cut.piece]
    }

    fn named_move(&self, player: Player, words: &[&str]) -> Option<(CakeMove, Cutcake)> {
        let [number, rows, columns, _, _] = numbers_in(words).try_into().ok()?;
        let (piece, size) = self.0.sizes().find(|&(piece, _)| number == Natural::from(piece + 1))?;
        let at = if player == Player::Left { columns } else { rows };
        (!at.is_zero() && at < size[player]).then(|| self.cut(piece, player, at))
    }

    fn is_compound(&self) -> bool {
        self.0.is_compound()
    }
}

impl Theory for Cutcake {
    const METHOD: Method = Method::Formula;

    /// Halve both sides, rounding down, until one is 1; the other then has room for so many cuts.
    fn shortcut(&self) -> Option<Game> {
        Some(self.0.value(|own, other| (own >> (other.bit_len() - 1)).max(Natural::ONE) - 1u8))
    }

    fn notable_moves(&self, player: Player, _: Game, most: usize) -> Option<Vec<Move>> {
        let cuts: Natural = self.0.sizes().map(|(_, size)| &size[player] >> 1).sum();
        (cuts > most.into())
            .then(|| self.likely_cuts(player).into_iter().map(|cut| self.shown(cut)).collect())
    }
}

impl fmt::Display for Cutcake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.expression("Cutcake"))
    }
}

position!(Cutcake, CakeMove);
debug_as_display!(Cutcake);
