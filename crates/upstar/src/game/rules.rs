//! What every engine may know of a position.

use std::fmt::Display;
use std::hash::Hash;

use super::{Form, Look, Move, Ruleset, Shorthand, WithTheory};
use crate::board::Diagram;
use crate::heaps::Rule;
use crate::ledger::Spelling;
use crate::loopy_value::Graph;
use crate::number::Natural;
use crate::{Part, Player};

/// The moves of a position. Nothing here depends on who is to win when they run out.
pub trait Rules: Clone + Eq + Hash + Send + Sync + 'static {
    /// A move, in the terms of the game.
    type Move;

    /// Every legal move of `player`, with the position after it.
    fn moves(&self, player: Player) -> impl Iterator<Item = (Self::Move, Self)>;

    /// Calls `part` with each independent component. Their sum has the very same game tree.
    fn split(self, mut part: impl FnMut(Part<Self>)) {
        part(Part::Plus(self));
    }

    /// Whether both players have the same moves, now and in all that follows.
    fn is_impartial(&self) -> bool {
        false
    }

    /// The cells, vertices or edges in play; 0 where a move costs the same at any size.
    fn size(&self) -> usize {
        0
    }

    /// Writes the name that checkpoints know it by, and says whether it has one. It starts with its ruleset's word.
    fn spell(&self, _out: &mut Spelling) -> bool {
        false
    }
}

/// A position in the user's own terms. It prints as the expression that the calculator reads.
pub trait Written: Rules<Move: Display> + WithTheory + Display {
    /// Its ruleset, if that is a built-in one.
    fn ruleset(&self) -> Option<&'static Ruleset> {
        None
    }

    /// How it is drawn and edited.
    fn look(&self) -> Option<Look> {
        self.ruleset().map(|ruleset| ruleset.look)
    }

    /// The arguments that its expression has before its picture, and those after it.
    fn parameters(&self) -> [Vec<String>; 2] {
        Default::default()
    }

    /// Whether its expression is a sum or a multiple, and not one call.
    fn is_compound(&self) -> bool {
        false
    }

    /// Its heaps, if it is a sum of heaps; and their rule, unless that is Nim.
    fn heaps(&self) -> Option<(Option<&Rule>, &[Natural])> {
        None
    }

    /// Whether it has finitely many positions, and play ends.
    fn is_short(&self) -> bool {
        !self.is_loopy()
    }

    /// Whether a position may come round again. The normal-play engine then never sees it.
    fn is_loopy(&self) -> bool {
        false
    }

    /// All the positions of a loopy game, with their options in the order of their moves, if it has a quick way to them.
    fn graph(&self) -> Option<Graph> {
        None
    }

    /// What it looks like.
    fn diagram(&self) -> Option<Diagram> {
        None
    }

    /// The items of the diagram that a move touches.
    fn spots(&self, _step: &Self::Move) -> Vec<usize> {
        Vec::new()
    }

    /// How much of a move's name a person may leave out.
    fn shorthand(&self, _step: &Self::Move) -> Shorthand {
        Shorthand::Words
    }

    /// When the moves are too many to list: the legal move that `words` name.
    fn named_move(&self, _player: Player, _words: &[&str]) -> Option<(Self::Move, Self)> {
        None
    }

    /// The form that it is.
    fn form(self) -> Form {
        Form::of_position(self)
    }

    /// One of its moves, as a form's.
    fn shown(&self, (step, after): (Self::Move, Self)) -> Move {
        Move::new(step.to_string(), self.shorthand(&step), after.form(), self.spots(&step))
    }
}
