//! Positions that fit a few words, of any ruleset. The searches are compiled once for each number of words.

use std::any::{Any, TypeId};
use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;
use std::sync::OnceLock;

use super::hooks::{Held, Hooks, Of, through_hooks};
use super::theory::Prospect;
use crate::board::{Bits, Bits64, GridRules, Region};
use crate::game::{Ends, Erased, Rules};
use crate::ledger::Spelling;
use crate::normal::{Effort, Fuel, Method, Theory, Values};
use crate::search::Patterns;
use crate::{ByPlayer, Game, Part, Player};

/// Boards of more planes are too rare for searches of their own.
pub(in crate::normal) const MOST_PLANES: usize = 3;

/// The impartial version of each ruleset comes this far after it in the list.
const IMPARTIAL: u32 = 128;

#[derive(Clone, PartialEq, Eq)]
pub(in crate::normal) struct Word<const N: usize> {
    planes: [Bits64; N],
    /// The low byte is its ruleset's place in the list of rulesets, and the others are that ruleset's own.
    tag: u32,
}

/// Thousands of sets of rules may have the same boards, so the tag counts too.
impl<const N: usize> Hash for Word<N> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.planes[0].low_word() ^ u64::from(self.tag).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        self.planes[1..].iter().for_each(|plane| plane.hash(state));
    }
}

/// A position that `N` words and 24 more bits hold.
pub(crate) trait Packed<const N: usize>: Theory {
    fn pack(self) -> ([Bits64; N], u32);

    fn unpack(words: [Bits64; N], more: u32) -> Self;

    /// The position as a key of the searches.
    fn into_key(self) -> Erased {
        Erased::new(Word::of(self))
    }
}

/// A ruleset's rules, beside its theory.
trait WordHooks<const N: usize>: Hooks<Word<N>> + Send + Any {
    fn each_move(
        &self,
        word: &Word<N>,
        player: Player,
        each: &mut dyn FnMut(Word<N>) -> ControlFlow<()>,
    ) -> ControlFlow<()>;
    fn split_in_place(&self, word: &Word<N>, part: &mut dyn FnMut(Part<Word<N>>, Option<Word<N>>));
    fn mobility(&self, word: &Word<N>) -> Option<ByPlayer<u32>>;
    fn patterns(&self, word: &Word<N>, player: Player, after: &Word<N>) -> Patterns;
    fn ends(&self, word: &Word<N>) -> Ends;
    fn prospects(
        &self,
        word: &Word<N>,
        player: Player,
        counts: bool,
        each: &mut dyn FnMut(Prospect<Word<N>>) -> ControlFlow<()>,
    ) -> ControlFlow<()>;
    fn size(&self, word: &Word<N>) -> usize;
    fn is_impartial(&self, word: &Word<N>) -> bool;
    fn spell(&self, word: &Word<N>, out: &mut Spelling) -> bool;
}

/// The rulesets of `N` planes, in the order in which they were first searched.
type RulesetList<const N: usize> = [OnceLock<&'static dyn WordHooks<N>>; 256];

#[inline(always)]
fn ruleset_list<const N: usize>() -> &'static RulesetList<N> {
    static LISTS: (RulesetList<1>, RulesetList<2>, RulesetList<3>) =
        ([const { OnceLock::new() }; _], [const { OnceLock::new() }; _], [const { OnceLock::new() }; _]);
    // A static cannot be generic. The compiler settles this choice.
    let ruleset_list: &dyn Any = match N {
        1 => &LISTS.0,
        2 => &LISTS.1,
        _ => &LISTS.2,
    };
    ruleset_list.downcast_ref().expect("a board has at most three planes")
}

impl<const N: usize> Word<N> {
    pub(in crate::normal) fn of<P: Packed<N>>(position: P) -> Word<N> {
        let is_own = |slot: &OnceLock<&'static dyn WordHooks<N>>| {
            let hooks: &dyn Any = *slot.get_or_init(|| &Of::<P>::HOOKS);
            hooks.type_id() == TypeId::of::<Of<P>>()
        };
        let place = ruleset_list::<N>()[..IMPARTIAL as usize]
            .iter()
            .position(is_own)
            .expect("only a few dozen types are packed");
        position.key(&Word { planes: [Bits64::default(); N], tag: place as u32 })
    }

    /// The word that holds the impartial version of this one's position, which is of type `P`.
    pub(in crate::normal) fn made_impartial<P: Held<Word<N>>>(&self) -> Word<N> {
        let word = self.marked(true);
        ruleset_list::<N>()[usize::from(word.tag as u8)].get_or_init(|| &Of::<P>::HOOKS);
        word
    }

    /// The same position, with or without the mark of an impartial version.
    #[inline(always)]
    pub(in crate::normal) fn marked(&self, is_impartial: bool) -> Word<N> {
        Word { planes: self.planes, tag: self.tag & !IMPARTIAL | if is_impartial { IMPARTIAL } else { 0 } }
    }

    #[inline(always)]
    fn hooks(&self) -> &'static dyn WordHooks<N> {
        *ruleset_list()[usize::from(self.tag as u8)].get().expect("a word's ruleset is on the list")
    }
}

/// Beside its planes it has its stride, and two bytes of parameters, which must fit.
impl<R: GridRules<N>, const N: usize> Packed<N> for Region<R, Bits64, N>
where
    Self: Theory,
{
    #[inline(always)]
    fn pack(self) -> ([Bits64; N], u32) {
        let parameters = self.rules.packed().expect("parameters that fit keep fitting");
        (self.planes, self.stride | u32::from(parameters) << 8)
    }

    #[inline(always)]
    fn unpack(planes: [Bits64; N], more: u32) -> Self {
        Region { planes, stride: more & 0xff, rules: R::unpacked((more >> 8) as u16) }
    }
}

impl<P: Packed<N>, const N: usize> Held<Word<N>> for P {
    #[inline(always)]
    fn with<T>(&Word { planes, tag }: &Word<N>, job: impl FnOnce(&Self) -> T) -> T {
        job(&P::unpack(planes, tag >> 8))
    }

    #[inline(always)]
    fn key(self, parent: &Word<N>) -> Word<N> {
        let (planes, more) = self.pack();
        Word { planes, tag: parent.tag & 0xff | more << 8 }
    }

    fn is_held(word: &Word<N>, other: &Word<N>) -> bool {
        word.tag as u8 == other.tag as u8
    }
}

impl<P: Held<Word<N>>, const N: usize> WordHooks<N> for Of<P> {
    fn each_move(
        &self,
        word: &Word<N>,
        player: Player,
        each: &mut dyn FnMut(Word<N>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        P::with(word, |board| board.each_move(player, |after| each(after.key(word))))
    }

    fn split_in_place(&self, word: &Word<N>, part: &mut dyn FnMut(Part<Word<N>>, Option<Word<N>>)) {
        let held = |position: P| position.key(word);
        P::with(word, P::clone).split_in_place(|key, lying| part(key.map(held), lying.map(held)));
    }

    fn mobility(&self, word: &Word<N>) -> Option<ByPlayer<u32>> {
        P::with(word, P::mobility)
    }

    fn patterns(&self, word: &Word<N>, player: Player, after: &Word<N>) -> Patterns {
        P::with(word, |board| P::with(after, |after| board.patterns(player, after)))
    }

    fn prospects(
        &self,
        word: &Word<N>,
        player: Player,
        counts: bool,
        each: &mut dyn FnMut(Prospect<Word<N>>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        P::with(word, |position| {
            position.each_prospect(player, counts, |seen| each(seen.map(|option| option.key(word))))
        })
    }

    fn ends(&self, word: &Word<N>) -> Ends {
        P::with(word, P::ends)
    }

    fn size(&self, word: &Word<N>) -> usize {
        P::with(word, P::size)
    }

    fn is_impartial(&self, word: &Word<N>) -> bool {
        P::with(word, P::is_impartial)
    }

    fn spell(&self, word: &Word<N>, out: &mut Spelling) -> bool {
        P::with(word, |board| board.spell(out))
    }
}

impl<const N: usize> Rules for Word<N> {
    type Move = ();
    const HAS_QUICK_MOVES: bool = true;

    fn moves(&self, player: Player) -> impl Iterator<Item = ((), Self)> {
        let mut moves = Vec::new();
        _ = self.each_move(player, |after| {
            moves.push(((), after));
            ControlFlow::Continue(())
        });
        moves.into_iter()
    }

    fn split(self, mut part: impl FnMut(Part<Self>)) {
        self.split_in_place(|key, _| part(key));
    }

    #[inline]
    fn each_move(&self, player: Player, mut each: impl FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
        self.hooks().each_move(self, player, &mut each)
    }

    #[inline]
    fn split_in_place(self, mut part: impl FnMut(Part<Self>, Option<Self>)) {
        self.hooks().split_in_place(&self, &mut part);
    }

    #[inline]
    fn mobility(&self) -> Option<ByPlayer<u32>> {
        self.hooks().mobility(self)
    }

    #[inline]
    fn patterns(&self, player: Player, after: &Self) -> Patterns {
        self.hooks().patterns(self, player, after)
    }

    #[inline]
    fn is_impartial(&self) -> bool {
        self.hooks().is_impartial(self)
    }

    fn ends(&self) -> Ends {
        self.hooks().ends(self)
    }

    fn size(&self) -> usize {
        self.hooks().size(self)
    }

    fn spell(&self, out: &mut Spelling) -> bool {
        self.hooks().spell(self, out)
    }
}

impl<const N: usize> Theory for Word<N> {
    through_hooks!();

    #[inline]
    fn each_prospect(
        &self,
        player: Player,
        counts: bool,
        mut each: impl FnMut(Prospect<Self>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.hooks().prospects(self, player, counts, &mut each)
    }
}
