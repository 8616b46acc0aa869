//! Pieces of cake, which Left cuts vertically and Right horizontally.

use std::fmt;

use crate::board::Diagram;
use crate::game::{Kind, Parameter};
use crate::number::{Integer, Natural, below};
use crate::text::join;
use crate::{ByPlayer, Game, Player, budget};

/// For each player, the length of the side that they cut: columns for Left, rows for Right.
pub(super) type Size = ByPlayer<Natural>;

pub(super) const SIDES: &[&[Parameter]] =
    &[&[Parameter::new("rows", Kind::Natural), Parameter::new("columns", Kind::Natural)]];

/// Each kind of piece with its number of copies.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Pieces(pub Vec<(Natural, Size)>);

/// Cutting a piece of cake: `cut piece 1 into 3x2 + 3x6`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CakeMove {
    pub(super) piece: usize,
    into: Vec<(Natural, Size)>,
}

impl fmt::Display for CakeMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |(count, size): &(Natural, Size)| match count.is_one() {
            true => format!("{}x{}", size.right, size.left),
            false => format!("{count} of {}x{}", size.right, size.left),
        };
        write!(f, "cut piece {} into {}", self.piece + 1, join(self.into.iter().map(name), " + "))
    }
}

impl Pieces {
    pub(super) fn whole(rows: Natural, columns: Natural) -> Pieces {
        Pieces(vec![(Natural::ONE, ByPlayer { left: columns, right: rows })])
    }

    /// Each piece that has any cake in it, with its place.
    pub(super) fn sizes(&self) -> impl Iterator<Item = (usize, &Size)> {
        self.0
            .iter()
            .map(|piece| &piece.1)
            .enumerate()
            .filter(|(_, size)| !size.left.is_zero() && !size.right.is_zero())
    }

    /// Calls `piece` with each piece that can still be cut, as often as `copies` says of its count.
    pub(super) fn split(&self, copies: impl Fn(&Natural) -> Natural, mut piece: impl FnMut(Pieces)) {
        for (index, size) in self.sizes().filter(|(_, size)| !(size.left.is_one() && size.right.is_one())) {
            for _ in below(copies(&self.0[index].0)) {
                budget::poll();
                piece(Pieces(vec![(Natural::ONE, size.clone())]));
            }
        }
    }

    pub(super) fn is_compound(&self) -> bool {
        !matches!(&self.0[..], [(count, _)] if count.is_one())
    }

    /// Cuts one copy of a piece into so many pieces of each length.
    pub(super) fn cut<const K: usize>(
        &self,
        piece: usize,
        player: Player,
        into: [(Natural, Natural); K],
    ) -> (CakeMove, Pieces) {
        let (count, size) = &self.0[piece];
        let resized = |(count, length)| {
            let mut size = size.clone();
            size[player] = length;
            (count, size)
        };
        let into = into.map(resized).to_vec();
        let others = (!count.is_one()).then(|| (count - 1u8, size.clone()));
        let mut after = self.clone();
        after.0.splice(piece..=piece, others.into_iter().chain(into.iter().cloned()));
        (CakeMove { piece, into }, after)
    }

    /// The value, given by how many moves a piece favours the player who cuts its first side.
    pub(super) fn value(&self, lead: impl Fn(&Natural, &Natural) -> Natural) -> Game {
        let value = |(piece, size): (usize, &Size)| {
            (Integer::from(lead(&size.left, &size.right)) - lead(&size.right, &size.left)) * &self.0[piece].0
        };
        self.sizes().map(value).sum::<Integer>().into()
    }

    pub(super) fn diagram(&self) -> Diagram {
        Diagram::Cakes(
            self.0
                .iter()
                .map(|(count, size)| (count.clone(), [size.right.clone(), size.left.clone()]))
                .collect(),
        )
    }

    pub(super) fn expression(&self, name: &str) -> String {
        let term = |(count, size): &(Natural, Size)| {
            let piece = format!("{name}({}, {})", size.right, size.left);
            if count.is_one() { piece } else { format!("{count} * {piece}") }
        };
        join(self.0.iter().map(term), " + ")
    }
}
