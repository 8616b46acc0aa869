//! Each component of a board is searched in the narrowest word that holds it.

use std::ops::ControlFlow;

use super::hooks::plain_hooks;
use super::theory::Converted;
use super::word::{MOST_PLANES, Packed};
use crate::board::{Bits, Bits64, Bits128, GridRules, Region, Wide};
use crate::game::{Ends, Erased, Rules};
use crate::ledger::Spelling;
use crate::normal::{Effort, Fuel, Method, Outlook, Theory, Tiles, Values};
use crate::search::{Patterns, Weights};
use crate::{ByPlayer, Game, Part, Player, platform};

/// The rules of a game whose boards have a theory in every width.
pub(crate) trait Widths<const N: usize>: GridRules<N> {
    /// Whether boards of two words have code of their own. Where the engine must be small, few rulesets' do.
    const HAS_TWO_WORDS: bool;

    /// A component as a key of the searches.
    fn key<B: Bits>(component: Region<Self, B, N>) -> Erased;
}

impl<R: GridRules<N>, const N: usize> Widths<N> for R
where
    Region<R, Bits64, N>: Theory,
    Region<R, Bits128, N>: Theory,
    Region<R, Wide, N>: Theory,
{
    const HAS_TWO_WORDS: bool =
        !platform::IS_BARE || !R::IMPARTIAL && matches!(Region::<R, Bits128, N>::METHOD, Method::Own);

    fn key<B: Bits>(component: Region<R, B, N>) -> Erased {
        let in_one_word = |board: Region<R, Bits64, N>| {
            if const { N > MOST_PLANES || matches!(Region::<R, Bits64, N>::METHOD, Method::Own) } {
                Some(Erased::new(board))
            } else {
                board.rules.packed().map(|_| board.into_key())
            }
        };
        let in_two_words = || {
            if const { Self::HAS_TWO_WORDS } {
                Some(Erased::new(Broad(component.narrowed::<Bits128>())))
            } else {
                None
            }
        };
        match component.extent() {
            ..=64 if let Some(key) = in_one_word(component.narrowed()) => key,
            ..=128 if let Some(key) = in_two_words() => key,
            _ => {
                let wide = (&component as &dyn std::any::Any).downcast_ref::<Region<R, Wide, N>>();
                Erased::new(Broad(wide.map_or_else(|| component.narrowed(), Clone::clone)))
            }
        }
    }
}

/// Calls `key` with each component of a board.
pub(crate) fn keys<R: Widths<N>, B: Bits, const N: usize>(
    board: &Region<R, B, N>,
    key: &mut dyn FnMut(Part<Erased>),
) {
    board.clone().split(|part| key(part.map(R::key)));
}

/// For a ruleset that knows no better, the player with more moves seems to be ahead.
#[inline]
pub(crate) fn by_mobility(board: &impl Rules) -> (Outlook, Option<ByPlayer<u32>>) {
    let moves = board.mobility();
    let ByPlayer { left, right } = moves.unwrap_or_default().map(|count| count as i32);
    (Outlook::guess((left - right).saturating_mul(Outlook::MOVE / 4)), moves)
}

/// A board of more than one word. Once play has made it narrower, a faster search takes over.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Broad<T>(T);

// Callbacks pass through a pointer, so that a ruleset's moves and splitting are compiled once for each width.
type Each<'a, T> = &'a mut dyn FnMut(T) -> ControlFlow<()>;
type Parts<'a, T> = &'a mut dyn FnMut(Part<T>, Option<T>);

impl<T: Rules> Rules for Broad<T> {
    type Move = T::Move;
    const HAS_QUICK_MOVES: bool = T::HAS_QUICK_MOVES;

    fn moves(&self, player: Player) -> impl Iterator<Item = (T::Move, Self)> {
        self.0.moves(player).map(|(step, after)| (step, Broad(after)))
    }

    fn split(self, mut part: impl FnMut(Part<Self>)) {
        self.split_in_place(|key, _| part(key));
    }

    fn each_move(&self, player: Player, mut each: impl FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
        self.0.each_move(player, (&mut |after| each(Broad(after))) as Each<T>)
    }

    fn split_in_place(self, mut part: impl FnMut(Part<Self>, Option<Self>)) {
        self.0.split_in_place(
            (&mut |key: Part<T>, lying: Option<T>| part(key.map(Broad), lying.map(Broad))) as Parts<T>,
        );
    }

    fn mobility(&self) -> Option<ByPlayer<u32>> {
        self.0.mobility()
    }

    fn patterns(&self, player: Player, after: &Self) -> Patterns {
        self.0.patterns(player, &after.0)
    }

    fn is_impartial(&self) -> bool {
        self.0.is_impartial()
    }

    fn ends(&self) -> Ends {
        self.0.ends()
    }

    fn size(&self) -> usize {
        self.0.size()
    }

    fn spell(&self, out: &mut Spelling) -> bool {
        self.0.spell(out)
    }
}

macro_rules! from_the_board {
    (shortcut: $_:ty, $($hook:ident: $result:ty),*) => {$(
        fn $hook(&self) -> $result {
            self.0.$hook()
        }
    )*};
}

impl<R: Widths<N>, B: Bits, const N: usize> Theory for Broad<Region<R, B, N>>
where
    Region<R, B, N>: Theory,
{
    /// Bounds settle the winner of a partizan game on boards of two words, so those are worth a search too.
    const METHOD: Method = if B::CAPACITY == 128 && !R::IMPARTIAL && !platform::IS_BARE {
        Region::<R, B, N>::METHOD
    } else {
        Method::Shared
    };

    const WEIGHTS: Weights = Region::<R, B, N>::WEIGHTS;

    plain_hooks!(from_the_board);

    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.0.options(player).map(Broad)
    }

    fn summands(self, mut part: impl FnMut(Part<Self>)) {
        self.summands_in_place(|key, _| part(key));
    }

    fn each_option(&self, player: Player, mut each: impl FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
        self.0.each_option(player, (&mut |option| each(Broad(option))) as Each<_>)
    }

    fn summands_in_place(self, mut part: impl FnMut(Part<Self>, Option<Self>)) {
        self.0.summands_in_place(
            (&mut |key: Part<_>, lying: Option<_>| part(key.map(Broad), lying.map(Broad))) as Parts<_>,
        );
    }

    fn shortcut(&self) -> Option<Game> {
        let is_narrower = match self.0.extent() {
            extent if B::CAPACITY > 128 && R::HAS_TWO_WORDS => extent <= 128,
            extent => extent <= 64 && self.0.rules.packed().is_some(),
        };
        if is_narrower { Some(self.value()) } else { self.0.shortcut() }
    }

    fn reduce(&self, values: &mut dyn Values<Self>) -> Option<Game> {
        self.0.reduce(&mut Converted(values, Broad))
    }

    fn effort(&self, fuel: &mut Fuel) -> Effort {
        self.0.effort(fuel)
    }

    fn tiles(&self, player: Player, tiles: &mut Tiles) -> bool {
        self.0.tiles(player, tiles)
    }

    fn wins_beside(&self, player: Player, rest: Game) -> Option<bool> {
        self.0.wins_beside(player, rest)
    }

    fn keys(&self, key: &mut dyn FnMut(Part<Erased>)) {
        keys(&self.0, key);
    }
}
