//! Methods of public types that are no part of the API. Each trait passes its calls on to the crate's own method of
//! the same name.

use std::any::Any;

use crate::board::Diagram;
use crate::draw::Scene;
use crate::draw::scene::Mark;
use crate::explain::{Claim, Step, Strategy, Stroke};
use crate::game::{Look, Moves, Ruleset};
use crate::misere::Solver;
use crate::misere::reason::Reason;
use crate::normal::{Fuel, Key};
use crate::number::{Dyadic, Natural};
use crate::{Form, Format, Move, Part, Player, Result};

/// Declares a trait and implements it. A method has its generics in brackets, and then the arguments to pass on.
macro_rules! extension {
    (
        $(#[$about:meta])* $trait:ident for $type:ident;
        $($(#[$doc:meta])* fn $name:ident $([$($generics:tt)*])? ($($parameters:tt)*) -> $result:ty = $arguments:tt;)*
    ) => {
        $(#[$about])*
        pub trait $trait {
            $($(#[$doc])* fn $name $($($generics)*)? ($($parameters)*) -> $result;)*
        }

        impl $trait for $type {$(
            #[inline]
            fn $name $($($generics)*)? ($($parameters)*) -> $result {
                $type::$name $arguments
            }
        )*}
    };
}

extension! {
    /// The methods of a [`Form`] that only the other crates use.
    FormExt for Form;

    /// Whether it is a number, with no memory of any other way to write that.
    fn is_plain_number(&self) -> bool = (self);
    /// Whether it is made of plain numbers by sums, negatives and multiples alone.
    fn is_arithmetic(&self) -> bool = (self);
    /// The mean of a short form, from those of its terms.
    fn mean(&self) -> Dyadic = (self);
    /// Its options, if it was written as braces in which both players have the same ones.
    fn as_set(&self) -> Option<&[Form]> = (self);
    /// How many copies it is of what, if it was written as a multiple.
    fn as_multiple(&self) -> Option<(&Natural, &Form)> = (self);
    /// Refuses a `question` that needs every position of the form, unless there are finitely many.
    fn check_short(&self, question: &str) -> Result<()> = (self, question);
    /// Its position, if it is one of type `P`.
    fn downcast[<P: Any>](&self) -> Option<&P> = (self);
    /// What it looks like, if it is a position that has a picture.
    fn diagram(&self) -> Option<Diagram> = (self);
    /// The built-in ruleset of the position that it shows.
    fn ruleset(&self) -> Option<&'static Ruleset> = (self);
    /// How the position that it shows is drawn and edited.
    fn look(&self) -> Option<Look> = (self);
    /// Whether it is the impartial version of a game, or the negative of one.
    fn is_made_impartial(&self) -> bool = (self);
    /// The arguments that its position's expression has before its picture, and those after it.
    fn parameters(&self) -> [Vec<String>; 2] = (self);
    /// What its expression has before its picture and after it, if it is one position or the negative of one.
    fn frame(&self) -> Option<[String; 2]> = (self);
    /// The form written as mathematics, if it is made of values by sums, negatives and braces, in at most `most` bytes.
    fn formula(&self, format: Format, most: usize) -> Option<String> = (self, format, most);
    /// An expression that reads back with the very same game tree, and not only with the same value. It is cut off
    /// after `most` bytes.
    fn exactly(&self, most: usize) -> String = (self, most);
    /// A brief expression for a reader who knows the rules, which are left out where they would crowd out a board.
    fn abridged(&self, most: usize) -> String = (self, most);
    /// What the searches work on in the place of its position.
    fn keys(&self) -> Vec<Part<Key>> = (self);
}

extension! {
    /// The methods of a [`Move`] that only the other crates use.
    MoveExt for Move;

    /// The items of its term's diagram that it touches.
    fn spots(&self) -> &[usize] = (self);
}

extension! {
    /// The methods of a [`Solver`] that only the other crates use.
    SolverExt for Solver;

    /// The moves of `player` in a short game, and whether some are left out.
    fn moves[<'a>](&mut self, game: &'a Form, player: Player) -> (Moves<'a>, bool) = (self, game, player);
    /// A move chosen without any search: the one that leaves the opponent most moves more than the mover, and
    /// then the longest game.
    fn guess(game: &Form, player: Player) -> Option<Move> = (game, player);
    /// The theory that decides a short game, if one does. It depends on nothing that was asked before.
    fn reason(game: &Form) -> Option<Reason> = (game);
}

extension! {
    /// The methods of a [`Step`] that only the other crates use.
    StepExt for Step;

    /// What it takes as given, but for what is plain to see.
    fn premises(&self) -> Vec<Claim> = (self);
}

extension! {
    /// The methods of a [`Scene`] that only the other crates use.
    SceneExt for Scene;

    /// Its marks, moved so that the top left corner of the page is the origin.
    fn on_page(&self) -> Vec<Mark> = (self);
}

extension! {
    /// How the other crates make a [`Stroke`].
    StrokeExt for Stroke;

    /// A move with which `player` wins. While the fuel lasts, it is the one that leaves least to prove; after that
    /// there is one only with `patience` for a search.
    fn find(game: &Form, player: Player, fuel: &mut Fuel, patience: bool) -> Option<Stroke> = (game, player, fuel, patience);
}

extension! {
    /// How the other crates make a [`Strategy`].
    StrategyExt for Strategy;

    /// The answers to at most `most` of the moves of `loser`, who must lose `game` moving first.
    fn new(game: Form, loser: Player, most: usize, fuel: &mut Fuel, patience: bool) -> Self = (game, loser, most, fuel, patience);
}
