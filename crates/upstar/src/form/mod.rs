//! Forms: games as they were written. Moves, ordinal sums and explanations depend on the form.

mod any;
mod moves;
mod winner;
mod write;

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::{Add, Neg, Sub};
use std::sync::{Arc, OnceLock};
use std::{fmt, iter};

pub(crate) use any::AnyPosition;
pub use moves::Move;

use crate::game::ordinal_sum;
use crate::search::{Mixed, Part, impartial_value};
use crate::{ByPlayer, Game, Player, Position, budget};

/// A game as written: a position, a value, or sums, negatives and braces of these.
///
/// Making a form costs nothing. Its value is worked out when it is first asked for.
///
/// ```
/// use upstar::rules::{Domineering, Nim};
/// use upstar::{Form, Game};
///
/// let sum = Form::position(Domineering::new(2, 2)?) - Form::position(Nim::new([3u8]));
/// assert_eq!(sum.to_string(), r#"Domineering("..|..") - Nim(3)"#);
/// assert_eq!(sum.value(), "{1*3|-1*3}".parse::<Game>()?);
/// # Ok::<(), upstar::Error>(())
/// ```
///
/// Forms are equal when they are written alike. To compare games, compare their values.
#[derive(Clone)]
pub struct Form(Arc<Node>);

struct Node {
    shape: Shape,
    value: OnceLock<Game>,
    hash: OnceLock<u64>,
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// The canonical form of a value.
    Value(Game),
    Position(Box<dyn AnyPosition>),
    Sum(Vec<Form>),
    Negative(Form),
    Options(ByPlayer<Vec<Form>>),
    /// A base and a branch.
    Ordinal([Form; 2]),
    Impartial(Form),
}

impl Drop for Node {
    fn drop(&mut self) {
        budget::with_stack(|| drop(std::mem::replace(&mut self.shape, Shape::Value(Game::ZERO))));
    }
}

impl Form {
    fn of(shape: Shape) -> Form {
        Form(Arc::new(Node { shape, value: OnceLock::new(), hash: OnceLock::new() }))
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.0.shape
    }

    /// {left | right}, with nothing simplified.
    pub fn new(left: impl IntoIterator<Item = Form>, right: impl IntoIterator<Item = Form>) -> Form {
        Form::of(Shape::Options(ByPlayer {
            left: left.into_iter().collect(),
            right: right.into_iter().collect(),
        }))
    }

    /// A position of any ruleset that can name itself and its moves.
    pub fn position<P: Position<Move: fmt::Display> + fmt::Display>(position: P) -> Form {
        Form::of(Shape::Position(Box::new(position)))
    }

    /// The position that it is, if it is one of type `P`.
    pub fn as_position<P: Position>(&self) -> Option<&P> {
        let Shape::Position(position) = self.shape() else { return None };
        (&**position as &dyn std::any::Any).downcast_ref()
    }

    /// G:H, in which a move in the base G wipes out the branch H.
    #[must_use]
    pub fn ordinal_sum(self, branch: Form) -> Form {
        Form::of(Shape::Ordinal([self, branch]))
    }

    /// The game in which either player may make either player's moves.
    #[must_use]
    pub fn impartial(self) -> Form {
        Form::of(Shape::Impartial(self))
    }

    /// Its exact value.
    pub fn value(&self) -> Game {
        if let Some(&value) = self.0.value.get() {
            return value;
        }
        let value = budget::descend(|| match self.shape() {
            Shape::Value(value) => *value,
            Shape::Position(position) => position.value(),
            Shape::Sum(terms) => terms.iter().map(Form::value).sum(),
            Shape::Negative(form) => -form.value(),
            Shape::Options(options) => Game::from_options(|player| options[player].iter().map(Form::value)),
            Shape::Ordinal([base, branch]) => base.under(branch.value()),
            Shape::Impartial(form) => form.impartial_value(),
        });
        *self.0.value.get_or_init(|| value)
    }

    /// What it looks like, if it is a position that has a picture.
    #[doc(hidden)]
    pub fn diagram(&self) -> Option<crate::board::Diagram> {
        match self.shape() {
            Shape::Position(position) => position.diagram(),
            Shape::Negative(form) | Shape::Impartial(form) => budget::descend(|| form.diagram()),
            _ => None,
        }
    }

    /// The value of the ordinal sum with this base.
    fn under(&self, branch: Game) -> Game {
        budget::descend(|| match self.shape() {
            Shape::Value(base) => base.ordinal_sum(branch),
            Shape::Negative(base) => -base.under(-branch),
            Shape::Ordinal([base, middle]) => base.under(middle.under(branch)),
            _ => ordinal_sum(
                &ByPlayer::from_fn(|player| self.moves(player).map(|m| m.after.value()).collect()),
                branch,
            ),
        })
    }

    fn impartial_value(&self) -> Game {
        let by_search = || impartial_value(vec![Part::Plus(Mixed::new(Tree(self.clone())))]);
        budget::descend(|| match self.shape() {
            Shape::Position(position) => position.impartial_value(),
            Shape::Sum(terms) => terms.iter().map(Form::impartial_value).sum(),
            Shape::Negative(form) | Shape::Impartial(form) => form.impartial_value(),
            Shape::Value(value) if value.to_nimber().is_some() => *value,
            // An integer is a line of forced moves.
            Shape::Value(value) => value.to_integer().map_or_else(by_search, |n| Game::STAR.times(n)),
            Shape::Options(_) | Shape::Ordinal(_) => by_search(),
        })
    }

    /// The terms of a sum, with sums inside it opened. Anything else is its own only term.
    pub fn terms(&self) -> Vec<Form> {
        self.signed_terms().into_iter().map(|(sign, form)| sign.view(form.clone())).collect()
    }

    /// Each term, with Right if it is subtracted.
    pub(crate) fn signed_terms(&self) -> Vec<(Player, &Form)> {
        let (mut terms, mut pending) = (Vec::new(), vec![(Player::Left, self)]);
        while let Some((sign, form)) = pending.pop() {
            budget::poll();
            match form.shape() {
                Shape::Sum(inner) => pending.extend(inner.iter().rev().map(|term| (sign, term))),
                Shape::Negative(inner) => pending.push((sign.opponent(), inner)),
                _ => terms.push((sign, form)),
            }
        }
        terms
    }

    /// Its independent components: the terms, with each position split as far as it goes.
    pub fn components(&self) -> Vec<Form> {
        let split = |(sign, term): (Player, &Form)| {
            let parts = if let Shape::Position(position) = term.shape() {
                position.components()
            } else {
                vec![term.clone()]
            };
            parts.into_iter().map(move |part| sign.view(part))
        };
        self.signed_terms().into_iter().flat_map(split).collect()
    }
}

/// A form seen as a plain game tree.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Tree(Form);

impl Position for Tree {
    type Move = ();

    fn moves(&self, player: Player) -> impl Iterator<Item = ((), Tree)> {
        self.0.moves(player).map(|step| ((), Tree(step.after)))
    }

    fn split(self, mut part: impl FnMut(Part<Tree>)) {
        self.0.components().into_iter().for_each(|form| part(Part::Plus(Tree(form))));
    }
}

/// The canonical form.
impl From<Game> for Form {
    fn from(value: Game) -> Form {
        Form::of(Shape::Value(value))
    }
}

impl Neg for Form {
    type Output = Form;

    fn neg(self) -> Form {
        match self.shape() {
            Shape::Value(value) => Form::from(-*value),
            Shape::Negative(form) => form.clone(),
            _ => Form::of(Shape::Negative(self)),
        }
    }
}

impl Add for Form {
    type Output = Form;

    fn add(self, other: Form) -> Form {
        [self, other].into_iter().sum()
    }
}

impl Sub for Form {
    type Output = Form;

    fn sub(self, other: Form) -> Form {
        self + -other
    }
}

impl iter::Sum for Form {
    fn sum<I: Iterator<Item = Form>>(terms: I) -> Form {
        let mut terms: Vec<Form> = terms.collect();
        if terms.len() > 1 {
            Form::of(Shape::Sum(terms))
        } else {
            terms.pop().unwrap_or_else(|| Game::ZERO.into())
        }
    }
}

impl PartialEq for Form {
    fn eq(&self, other: &Form) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.digest() == other.digest() && budget::descend(|| self.shape() == other.shape()))
    }
}

impl Eq for Form {}

impl Form {
    fn digest(&self) -> u64 {
        *self.0.hash.get_or_init(|| {
            budget::with_stack(|| foldhash::fast::FixedState::default().hash_one(self.shape()))
        })
    }
}

impl Hash for Form {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest());
    }
}

crate::rules::debug_as_display!(Form);
