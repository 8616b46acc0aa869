//! Compounds of two forms other than their sum and their ordinal sum. Each depends on the forms, and not
//! only on their values.

use super::{Form, Move, Moves, Shape};
use crate::{Player, Result, budget};

/// A way to play two games together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Compound {
    /// A move is made in both.
    ConjunctiveSum,
    /// A move is made in either, or in both.
    SelectiveSum,
    /// Each move of Left's in the second becomes a copy of the first, which stands on what that move leaves.
    /// Each of Right's becomes a copy of its negative.
    OrdinalProduct,
}

impl Form {
    /// The two forms played together in the way that `how` says. It is refused unless both are short.
    pub fn compound(self, how: Compound, other: Form) -> Result<Form> {
        [&self, &other].into_iter().try_for_each(|form| form.check_short(&format!("{how:?}")))?;
        Ok(how.of(self, other))
    }
}

impl Compound {
    fn of(self, first: Form, second: Form) -> Form {
        Form::of(Shape::Compound(self, [first, second]))
    }

    pub(super) fn moves<'a>(self, [first, second]: &'a [Form; 2], player: Player) -> Moves<'a> {
        let moves = |form: &'a Form, player| budget::descend(|| form.moves(player));
        let step = |name: String, shorthand, after: Form| Move::new(name, shorthand, after, Vec::new());
        let in_both = move || {
            moves(first, player).flat_map(move |a| {
                moves(second, player).map(move |b| {
                    let second = format!(", and second: {b}");
                    let shorthand = a.shorthand.followed_by(b.shorthand, second.len());
                    step(format!("first: {a}{second}"), shorthand, self.of(a.after.clone(), b.after))
                })
            })
        };
        match self {
            Compound::ConjunctiveSum if moves(second, player).next().is_none() => {
                Box::new(std::iter::empty())
            }
            Compound::ConjunctiveSum => Box::new(in_both()),
            Compound::SelectiveSum => {
                let in_first = moves(first, player)
                    .map(move |a| step(format!("first: {a}"), a.shorthand, self.of(a.after, second.clone())));
                let in_second = moves(second, player)
                    .map(move |b| step(format!("second: {b}"), b.shorthand, self.of(first.clone(), b.after)));
                Box::new(in_first.chain(in_second).chain(in_both()))
            }
            Compound::OrdinalProduct => {
                // Both copies that stand on an option of an impartial game are alike if the first is impartial too.
                let owners = if first.is_impartial() && second.is_impartial() { 1 } else { 2 };
                Box::new(Player::BOTH.into_iter().take(owners).flat_map(move |owner| {
                    moves(second, owner).flat_map(move |edge| {
                        moves(first, owner.signed(player)).map(move |inside| {
                            let base = self.of(first.clone(), edge.after.clone());
                            let name = format!("in the copy for {owner}'s {edge}: {inside}");
                            let shorthand =
                                edge.shorthand.followed_by(inside.shorthand, ": ".len() + inside.name.len());
                            step(name, shorthand, base.ordinal_sum(owner.view(inside.after)))
                        })
                    })
                }))
            }
        }
    }
}
