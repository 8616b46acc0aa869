//! Boards that fit one word, of any ruleset. The searches are compiled once for each number of planes.

use std::any::{Any, TypeId};
use std::hash::{Hash, Hasher};
use std::ops::ControlFlow;
use std::sync::OnceLock;

use super::hooks::{Held, Hooks, Of, through_hooks};
use crate::board::{Bits, Bits64, GridRules, Region};
use crate::game::Rules;
use crate::ledger::Spelling;
use crate::normal::{Effort, Fuel, Method, Theory, Values};
use crate::{Game, Part, Player};

/// Boards of more planes are too rare for searches of their own.
pub(in crate::normal) const MOST_PLANES: usize = 3;

#[derive(Clone, PartialEq, Eq)]
pub(in crate::normal) struct Word<const N: usize> {
    planes: [Bits64; N],
    /// From the low byte: its ruleset's place in the list of rulesets, its stride, and two bytes of parameters.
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

/// A ruleset's rules, beside its theory.
trait WordHooks<const N: usize>: Hooks<Word<N>> + Send + Any {
    fn moves(&self, word: &Word<N>, player: Player) -> Vec<((), Word<N>)>;
    fn split(&self, word: &Word<N>, part: &mut dyn FnMut(Part<Word<N>>));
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
    /// The board as a word, unless its parameters do not fit.
    pub(in crate::normal) fn of<R: GridRules<N>>(board: Region<R, Bits64, N>) -> Option<Word<N>>
    where
        Region<R, Bits64, N>: Theory,
    {
        board.rules.packed()?;
        let is_own = |slot: &OnceLock<&'static dyn WordHooks<N>>| {
            let hooks: &dyn Any = *slot.get_or_init(|| &Of::<Region<R, Bits64, N>>::HOOKS);
            hooks.type_id() == TypeId::of::<Of<Region<R, Bits64, N>>>()
        };
        let tag = ruleset_list::<N>().iter().position(is_own)? as u32;
        Some(Held::key(board, &Word { planes: [Bits64::default(); N], tag }))
    }

    #[inline(always)]
    fn hooks(&self) -> &'static dyn WordHooks<N> {
        *ruleset_list()[usize::from(self.tag as u8)].get().expect("a word's ruleset is on the ruleset_list")
    }
}

impl<R: GridRules<N>, const N: usize> Held<Word<N>> for Region<R, Bits64, N>
where
    Self: Theory,
{
    #[inline(always)]
    fn with<T>(&Word { planes, tag }: &Word<N>, job: impl FnOnce(&Self) -> T) -> T {
        job(&Region { planes, stride: tag >> 8 & 0xff, rules: R::unpacked((tag >> 16) as u16) })
    }

    #[inline(always)]
    fn key(self, parent: &Word<N>) -> Word<N> {
        let parameters = self.rules.packed().expect("parameters that fit keep fitting");
        Word { planes: self.planes, tag: parent.tag & 0xff | self.stride << 8 | u32::from(parameters) << 16 }
    }
}

impl<P: Held<Word<N>>, const N: usize> WordHooks<N> for Of<P> {
    fn moves(&self, word: &Word<N>, player: Player) -> Vec<((), Word<N>)> {
        P::with(word, |board| board.moves(player).map(|(_, after)| ((), after.key(word))).collect())
    }

    fn split(&self, word: &Word<N>, part: &mut dyn FnMut(Part<Word<N>>)) {
        P::with(word, P::clone).split(|inner| part(inner.map(|inner| inner.key(word))));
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

    fn moves(&self, player: Player) -> impl Iterator<Item = ((), Self)> {
        self.hooks().moves(self, player).into_iter()
    }

    fn split(self, mut part: impl FnMut(Part<Self>)) {
        self.hooks().split(&self, &mut part);
    }

    #[inline]
    fn is_impartial(&self) -> bool {
        self.hooks().is_impartial(self)
    }

    fn size(&self) -> usize {
        self.planes[0].count()
    }

    fn spell(&self, out: &mut Spelling) -> bool {
        self.hooks().spell(self, out)
    }
}

impl<const N: usize> Theory for Word<N> {
    through_hooks!();
}
