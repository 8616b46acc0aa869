//! The impartial version of a game, in which either player may make either player's moves.

use crate::game::{Erased, Rules, Shape};
use crate::ledger::Spelling;
use crate::normal::{Effort, Fuel, Method, Theory};
use crate::{Form, Game, Part, Player, budget};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::normal) struct Impartial(pub Erased);

impl Rules for Impartial {
    type Move = ();

    fn moves(&self, _: Player) -> impl Iterator<Item = ((), Self)> {
        let movers = &Player::BOTH[..if self.0.is_impartial() { 1 } else { 2 }];
        movers.iter().flat_map(|&player| self.0.moves(player)).map(|((), after)| ((), Impartial(after)))
    }

    fn split(self, mut part: impl FnMut(Part<Self>)) {
        self.0.split(|inner| part(Part::Plus(Impartial(inner.into_signed().1))));
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn size(&self) -> usize {
        self.0.size()
    }

    fn spell(&self, out: &mut Spelling) -> bool {
        self.0.spell(out.word("Impartial"))
    }
}

impl Theory for Impartial {
    const METHOD: Method = Method::Own;

    fn summands(self, mut part: impl FnMut(Part<Self>)) {
        self.0.unpaired(|inner| part(Part::Plus(Impartial(inner.into_signed().1))));
    }

    fn shortcut(&self) -> Option<Game> {
        self.0.is_impartial().then(|| self.0.value())
    }

    fn work(&self) -> usize {
        self.0.work()
    }

    fn effort(&self, fuel: &mut Fuel) -> Effort {
        if !self.0.is_impartial() {
            return Effort::of_options(self.size());
        }
        fuel.position(&self.0).map_or(Effort::TOO_MUCH, |_| Effort::Once(0))
    }
}

/// Braces and ordinal sums have their impartial versions searched as plain trees.
impl Theory for Form {
    fn unpaired(self, mut part: impl FnMut(Part<Form>)) {
        let mut pending = vec![&self];
        while let Some(form) = pending.pop() {
            for (_, term) in form.signed_terms() {
                budget::poll();
                match term.shape() {
                    Shape::Multiple(count, unit) => pending.extend((count % 2u8 == 1).then_some(unit)),
                    _ => term.components().into_iter().for_each(|form| part(Part::Plus(form))),
                }
            }
        }
    }

    fn work(&self) -> usize {
        0
    }
}
