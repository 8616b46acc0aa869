//! A position of any ruleset behind one pointer.

use std::any::Any;
use std::fmt::Display;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::ControlFlow;
use std::sync::Arc;

use super::{Ends, Form, Look, Move, Moves, Rules, Ruleset, Written};
use crate::board::Diagram;
use crate::heaps::Rule;
use crate::ledger::Spelling;
use crate::loopy_value::Graph;
use crate::number::Natural;
use crate::search::Patterns;
use crate::{ByPlayer, Part, Player};

/// Rules with a theory. The engine that attaches one keeps its type private, so no other can open it.
pub trait WithTheory: Rules {
    /// The normal-play engine's hooks for this type.
    const THEORY: &'static dyn Any;
}

/// [`Rules`] with the type left out.
pub(crate) trait AnyRules: Any + Send + Sync {
    fn successors(&self, player: Player) -> Box<dyn Iterator<Item = Erased> + '_>;
    fn parts(&self, part: &mut dyn FnMut(Part<Erased>));
    fn move_counts(&self) -> Option<ByPlayer<u32>>;
    fn move_patterns(&self, player: Player, after: &Erased) -> Patterns;
    /// Calls `each` with the mobility after each move, and with its patterns. It makes no new object, and is only for
    /// a position that has quick moves.
    fn survey(&self, player: Player, each: &mut dyn FnMut(Option<ByPlayer<u32>>, Patterns));
    /// Splits the position after the move that came at this place in the survey.
    fn parts_after(&self, player: Player, place: usize, part: &mut dyn FnMut(Part<Erased>, Option<Erased>));
    fn impartial(&self) -> bool;
    fn endings(&self) -> Ends;
    fn has_quick_moves(&self) -> bool;
    fn items(&self) -> usize;
    fn spelled(&self, out: &mut Spelling) -> bool;
    fn theory(&self) -> &'static dyn Any;
    fn digest(&self) -> u64;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<P: WithTheory> AnyRules for P {
    fn successors(&self, player: Player) -> Box<dyn Iterator<Item = Erased> + '_> {
        Box::new(self.moves(player).map(|(_, after)| Erased::new(after)))
    }

    fn parts(&self, part: &mut dyn FnMut(Part<Erased>)) {
        self.clone().split(|inner| part(inner.map(Erased::new)));
    }

    fn move_counts(&self) -> Option<ByPlayer<u32>> {
        self.mobility()
    }

    fn move_patterns(&self, player: Player, after: &Erased) -> Patterns {
        after.downcast().map(|after| self.patterns(player, after)).unwrap_or_default()
    }

    fn survey(&self, player: Player, each: &mut dyn FnMut(Option<ByPlayer<u32>>, Patterns)) {
        if const { !P::HAS_QUICK_MOVES } {
            unreachable!("the moves of this position are kept");
        }
        _ = self.each_move(player, |after| {
            each(after.mobility(), self.patterns(player, &after));
            ControlFlow::Continue(())
        });
    }

    fn parts_after(
        &self,
        player: Player,
        mut place: usize,
        part: &mut dyn FnMut(Part<Erased>, Option<Erased>),
    ) {
        if const { !P::HAS_QUICK_MOVES } {
            unreachable!("the moves of this position are kept");
        }
        _ = self.each_move(player, |after| {
            if place == 0 {
                after.split_in_place(|key, lying| part(key.map(Erased::new), lying.map(Erased::new)));
                return ControlFlow::Break(());
            }
            place -= 1;
            ControlFlow::Continue(())
        });
    }

    fn impartial(&self) -> bool {
        self.is_impartial()
    }

    fn has_quick_moves(&self) -> bool {
        P::HAS_QUICK_MOVES
    }

    fn endings(&self) -> Ends {
        self.ends()
    }

    fn items(&self) -> usize {
        self.size()
    }

    fn spelled(&self, out: &mut Spelling) -> bool {
        self.spell(out)
    }

    fn theory(&self) -> &'static dyn Any {
        P::THEORY
    }

    fn digest(&self) -> u64 {
        foldhash::fast::FixedState::default().hash_one(self)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// What [`Written`] adds to that.
pub(crate) trait AnyWritten: AnyRules + Display {
    fn named_moves(&self, player: Player) -> Moves<'_>;
    fn move_named(&self, player: Player, words: &[&str]) -> Option<Move>;
    fn components(&self) -> Vec<Form>;
    fn descriptor(&self) -> Option<&'static Ruleset>;
    fn appearance(&self) -> Option<Look>;
    fn arguments(&self) -> [Vec<String>; 2];
    fn compound(&self) -> bool;
    fn loopy(&self) -> bool;
    fn graph(&self) -> Option<Graph>;
    fn picture(&self) -> Option<Diagram>;
    fn as_heaps(&self) -> Option<(Option<&Rule>, &[Natural])>;
}

impl<P: Written> AnyWritten for P {
    fn named_moves(&self, player: Player) -> Moves<'_> {
        Box::new(self.moves(player).map(|step| self.shown(step)))
    }

    fn move_named(&self, player: Player, words: &[&str]) -> Option<Move> {
        self.named_move(player, words).map(|step| self.shown(step))
    }

    fn components(&self) -> Vec<Form> {
        let mut components = Vec::new();
        self.clone().split(|part| {
            crate::budget::poll();
            let (sign, position) = part.into_signed();
            components.push(sign.view(position.form()));
        });
        components
    }

    fn descriptor(&self) -> Option<&'static Ruleset> {
        self.ruleset()
    }

    fn appearance(&self) -> Option<Look> {
        self.look()
    }

    fn arguments(&self) -> [Vec<String>; 2] {
        self.parameters()
    }

    fn compound(&self) -> bool {
        self.is_compound()
    }

    fn loopy(&self) -> bool {
        self.is_loopy()
    }

    fn graph(&self) -> Option<Graph> {
        Written::graph(self)
    }

    fn picture(&self) -> Option<Diagram> {
        self.diagram()
    }

    fn as_heaps(&self) -> Option<(Option<&Rule>, &[Natural])> {
        self.heaps()
    }
}

/// A position of any type. One of a form's is the same object, seen without its names.
#[derive(Clone)]
pub struct Erased(pub(crate) Arc<dyn AnyRules>);

impl Erased {
    pub(crate) fn new(position: impl WithTheory) -> Erased {
        Erased(Arc::new(position))
    }

    #[inline]
    pub(crate) fn downcast<P: Any>(&self) -> Option<&P> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl Rules for Erased {
    type Move = ();

    fn moves(&self, player: Player) -> impl Iterator<Item = ((), Erased)> {
        self.0.successors(player).map(|after| ((), after))
    }

    fn split(self, mut part: impl FnMut(Part<Erased>)) {
        self.0.parts(&mut part);
    }

    fn mobility(&self) -> Option<ByPlayer<u32>> {
        (*self.0).move_counts()
    }

    fn patterns(&self, player: Player, after: &Erased) -> Patterns {
        (*self.0).move_patterns(player, after)
    }

    fn is_impartial(&self) -> bool {
        (*self.0).impartial()
    }

    fn ends(&self) -> Ends {
        (*self.0).endings()
    }

    fn size(&self) -> usize {
        (*self.0).items()
    }

    fn spell(&self, out: &mut Spelling) -> bool {
        (*self.0).spelled(out)
    }
}

macro_rules! identity {
    ($($type:ty: $this:ident => $rules:expr),*) => {$(
        impl PartialEq for $type {
            fn eq(&self, other: &Self) -> bool {
                let [ours, theirs]: [&dyn AnyRules; 2] = [self, other].map(|$this| $rules as _);
                ours.equals(theirs)
            }
        }

        impl Eq for $type {}

        impl Hash for $type {
            fn hash<H: Hasher>(&self, state: &mut H) {
                let $this = self;
                state.write_u64(AnyRules::digest($rules));
            }
        }
    )*};
}
identity!(Erased: it => &*it.0, dyn AnyWritten: it => it);
