//! The impartial version of a game, in which either player may make either player's moves.

use std::ops::ControlFlow;

use crate::game::{Erased, Rules, Shape};
use crate::ledger::Spelling;
use crate::normal::ruleset::hooks::Held;
use crate::normal::ruleset::word::Word;
use crate::normal::{Effort, Fuel, Theory};
use crate::{Form, Game, Part, Player, budget};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Impartial<K>(K);

/// The impartial version of a key, which is packed if the key is.
pub(super) fn impartial_key(key: Erased) -> Erased {
    fn packed<const N: usize>(key: &Erased) -> Option<Erased> {
        Some(Erased::new(key.downcast::<Word<N>>()?.made_impartial::<Impartial<Word<N>>>()))
    }
    packed::<1>(&key)
        .or_else(|| packed::<2>(&key))
        .or_else(|| packed::<3>(&key))
        .unwrap_or_else(|| Erased::new(Impartial(key)))
}

impl<K: Rules> Impartial<K> {
    fn movers(&self) -> impl Iterator<Item = Player> {
        Player::BOTH.into_iter().take(if self.0.is_impartial() { 1 } else { 2 })
    }
}

impl<K: Rules> Rules for Impartial<K> {
    type Move = ();

    fn moves(&self, _: Player) -> impl Iterator<Item = ((), Self)> {
        self.movers().flat_map(|player| self.0.moves(player)).map(|(_, after)| ((), Impartial(after)))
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

impl<K: Theory> Theory for Impartial<K> {
    fn each_option(&self, _: Player, mut each: impl FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
        self.movers().try_for_each(|player| self.0.each_move(player, |after| each(Impartial(after))))
    }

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
        let mut is_paid = true;
        self.0.keys(&mut |key| is_paid &= fuel.position(&key.into_signed().1).is_some());
        if is_paid { Effort::Once(0) } else { Effort::TOO_MUCH }
    }
}

impl<const N: usize> Held<Word<N>> for Impartial<Word<N>> {
    #[inline(always)]
    fn with<T>(word: &Word<N>, job: impl FnOnce(&Self) -> T) -> T {
        job(&Impartial(word.marked(false)))
    }

    #[inline(always)]
    fn key(self, _: &Word<N>) -> Word<N> {
        self.0.marked(true)
    }

    fn is_held(_: &Word<N>, other: &Word<N>) -> bool {
        *other == other.marked(true)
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
