//! What every engine may know of a position.

use std::fmt::Display;
use std::hash::Hash;
use std::ops::ControlFlow;

use super::{Form, Look, Move, Ruleset, Shorthand, WithTheory};
use crate::board::Diagram;
use crate::heaps::Rule;
use crate::ledger::Spelling;
use crate::loopy_value::Graph;
use crate::number::Natural;
use crate::search::Patterns;
use crate::{ByPlayer, Part, Player};

/// How the players may run out of moves, from the least that can be said to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ends {
    /// A player who has no move may have one later.
    Any,
    /// A player who has no move never has one again: the game is dead-ending.
    Dead,
    /// Both players run out at once: the game is a dicot.
    Together,
}

/// The moves of a position. Nothing here depends on who is to win when they run out.
pub trait Rules: Clone + Eq + Hash + Send + Sync + 'static {
    /// A move, in the terms of the game.
    type Move;
    /// Whether making its moves again is quicker than keeping them.
    const HAS_QUICK_MOVES: bool = false;

    /// Every legal move of `player`, with the position after it.
    fn moves(&self, player: Player) -> impl Iterator<Item = (Self::Move, Self)>;

    /// Calls `part` with each independent component. Their sum has the very same game tree.
    fn split(self, mut part: impl FnMut(Part<Self>)) {
        part(Part::Plus(self));
    }

    /// The positions after those moves one by one, which is how they pass through a pointer without being stored.
    #[inline]
    fn each_move(&self, player: Player, mut each: impl FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
        self.moves(player).try_for_each(|(_, after)| each(after))
    }

    /// Splits it, and gives each component a second time as it lies on the board, if [`split`](Self::split) turns it.
    #[inline]
    fn split_in_place(self, mut part: impl FnMut(Part<Self>, Option<Self>)) {
        self.split(|key| part(key, None));
    }

    /// About how many moves each player has, unless they are too many to count. Only a player with no move gets 0.
    #[inline]
    fn mobility(&self) -> Option<ByPlayer<u32>> {
        const COUNTED: usize = 64;
        let count = |player| Some(self.moves(player).take(COUNTED).count()).filter(|&count| count < COUNTED);
        Some(ByPlayer { left: count(Player::Left)? as u32, right: count(Player::Right)? as u32 })
    }

    /// What a search may recognise the move to `after` by, when it meets it in another position.
    #[inline]
    fn patterns(&self, _player: Player, _after: &Self) -> Patterns {
        Patterns::default()
    }

    /// Whether both players have the same moves, now and in all that follows.
    fn is_impartial(&self) -> bool {
        false
    }

    /// What is known of the positions, from this one on, in which a player has no move.
    fn ends(&self) -> Ends {
        if self.is_impartial() { Ends::Together } else { Ends::Any }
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
