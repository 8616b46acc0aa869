//! A position of any ruleset behind one pointer.

use std::any::Any;
use std::fmt::Display;
use std::hash::{Hash, Hasher};

use super::{Form, Move};
use crate::board::Diagram;
use crate::explain::Working;
use crate::search::{Guess, Mix, Mixed, Part, Solve, impartial_value};
use crate::{Game, Player, Position};

pub(crate) trait AnyPosition: Any + Display + Send + Sync {
    fn value(&self) -> Game;
    fn impartial_value(&self) -> Game;
    fn is_impartial(&self) -> bool;
    /// Whether Left, moving first, wins a sum of positions beside a value; unless some are of another type.
    fn left_wins(&self, sum: &[Part<&dyn AnyPosition>], rest: Game) -> Option<bool>;
    fn mixed(&self) -> Vec<Part<Mixed>>;
    fn guess(&self) -> i64;
    fn components(&self) -> Vec<Form>;
    fn moves(&self, player: Player) -> Box<dyn Iterator<Item = Move> + '_>;
    fn notable_moves(&self, player: Player, rest: Game) -> Option<Vec<Move>>;
    fn named_move(&self, player: Player, words: &[&str]) -> Option<Move>;
    fn diagram(&self) -> Option<Diagram>;
    fn working(&self) -> Option<Working>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn feed(&self, state: &mut dyn Hasher);
}

fn erase<P: Position<Move: Display> + Display>(position: &P, (step, after): (P::Move, P)) -> Move {
    Move { name: step.to_string(), after: Form::position(after), term: 0, spots: position.spots(&step) }
}

impl<P: Position<Move: Display> + Display> AnyPosition for P {
    fn value(&self) -> Game {
        Position::value(self)
    }

    fn impartial_value(&self) -> Game {
        if Position::is_impartial(self) { Position::value(self) } else { impartial_value(self.mixed()) }
    }

    fn is_impartial(&self) -> bool {
        Position::is_impartial(self)
    }

    fn left_wins(&self, sum: &[Part<&dyn AnyPosition>], rest: Game) -> Option<bool> {
        let typed = |part: &Part<&dyn AnyPosition>| {
            let (sign, position) = part.into_signed();
            Some(Part::new(sign, (position as &dyn Any).downcast_ref::<P>()?.clone()))
        };
        Some(P::compact(sum.iter().map(typed).collect::<Option<_>>()?, Solve { rest }))
    }

    fn mixed(&self) -> Vec<Part<Mixed>> {
        P::compact(vec![Part::Plus(self.clone())], Mix)
    }

    fn guess(&self) -> i64 {
        P::compact(vec![Part::Plus(self.clone())], Guess)
    }

    fn components(&self) -> Vec<Form> {
        let mut components = Vec::new();
        self.clone().split(|part| {
            let (sign, position) = part.into_signed();
            components.push(sign.view(Form::position(position)));
        });
        components
    }

    fn moves(&self, player: Player) -> Box<dyn Iterator<Item = Move> + '_> {
        Box::new(Position::moves(self, player).map(|step| erase(self, step)))
    }

    fn notable_moves(&self, player: Player, rest: Game) -> Option<Vec<Move>> {
        Some(Position::notable_moves(self, player, rest)?.into_iter().map(|step| erase(self, step)).collect())
    }

    fn named_move(&self, player: Player, words: &[&str]) -> Option<Move> {
        Position::named_move(self, player, words).map(|step| erase(self, step))
    }

    fn diagram(&self) -> Option<Diagram> {
        Position::diagram(self)
    }

    fn working(&self) -> Option<Working> {
        Position::working(self)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn feed(&self, mut state: &mut dyn Hasher) {
        self.hash(&mut state);
    }
}

impl PartialEq for dyn AnyPosition {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

impl Eq for dyn AnyPosition {}

impl Hash for dyn AnyPosition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.feed(state);
    }
}
