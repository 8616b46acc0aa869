//! Forms that come round again by themselves: loopy values, and braces with passes and labels.

use std::sync::Arc;

use super::{Form, Shape};
use crate::loopy_value::{LoopyGame, Side};
use crate::{ByPlayer, Error, Player, Result, budget};

const NO_MOVES: &str = "a value whose sides are not stoppers has no moves; ask about the game itself";

/// Braces in which an option may be the braces that it stands in.
#[derive(Default, PartialEq, Eq, Hash)]
pub struct LoopyBraces {
    /// The options of each pair of braces.
    pub positions: Vec<ByPlayer<Vec<BraceOption>>>,
}

/// An option inside loopy braces.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum BraceOption {
    /// The position that has this place.
    Inner(usize),
    /// A game that does not lead back.
    Out(Form),
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Loop {
    /// A value that is not short.
    Value(ByPlayer<Side>),
    /// One position of some loopy braces.
    Braces(Arc<LoopyBraces>, usize),
}

impl LoopyBraces {
    /// The game that starts at one of its positions.
    pub fn at(self, position: usize) -> Form {
        Form::of(Shape::Loop(Loop::Braces(Arc::new(self), position)))
    }
}

impl Loop {
    pub(crate) fn options(&self, player: Player) -> Vec<Form> {
        match self {
            &Loop::Value(sides) => {
                let options = LoopyGame { sides }.sided_options(player);
                options
                    .unwrap_or_else(|| budget::unanswerable(NO_MOVES))
                    .into_iter()
                    .map(Form::from)
                    .collect()
            }
            Loop::Braces(braces, position) => {
                let form = |entry: &BraceOption| match entry {
                    BraceOption::Inner(position) => {
                        Form::of(Shape::Loop(Loop::Braces(braces.clone(), *position)))
                    }
                    BraceOption::Out(form) => form.clone(),
                };
                braces.positions[*position][player].iter().map(form).collect()
            }
        }
    }

    pub(super) fn is_impartial(&self) -> bool {
        let is_fair =
            |entry: &BraceOption| if let BraceOption::Out(form) = entry { form.is_impartial() } else { true };
        match self {
            Loop::Value(sides) => *sides == LoopyGame::DUD.sides,
            Loop::Braces(braces, _) => {
                braces.positions.iter().all(|it| it.left == it.right && it.left.iter().all(is_fair))
            }
        }
    }
}

impl Shape {
    /// The forms that it is made of.
    pub(crate) fn parts(&self) -> Vec<&Form> {
        match self {
            Shape::Sum(terms) => terms.iter().collect(),
            Shape::Multiple(_, form) | Shape::Negative(form) | Shape::Impartial(form) => vec![form],
            Shape::Options(options) => options.left.iter().chain(&options.right).collect(),
            Shape::Ordinal(forms) | Shape::Compound(_, forms) => forms.iter().collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn is_loopy(&self) -> bool {
        match self {
            Shape::Loop(_) => true,
            Shape::Position(position) => position.loopy(),
            _ => self.parts().into_iter().any(Form::is_loopy),
        }
    }
}

/// Whose moves must be fit to list.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    /// Only the moves of the form itself.
    Start,
    /// The moves of every position that play can come to.
    Followers,
}

impl Form {
    /// Refuses a `question` that lists moves, if some are infinitely many or belong to a value that has none.
    pub(crate) fn check_moves(&self, question: &str, reach: Reach) -> Result<()> {
        // Forms share their parts, so each is looked at only once.
        let (mut pending, mut seen) = (vec![self], foldhash::HashSet::default());
        while let Some(form) = pending.pop() {
            budget::poll();
            match form.shape() {
                _ if form.is_short() => {}
                Shape::Position(_) if form.is_loopy() => {}
                Shape::Position(_) | Shape::Number(_) => form.check_short(question)?,
                Shape::Loop(Loop::Value(sides)) if sides.left.is_stopper() && sides.right.is_stopper() => {}
                Shape::Loop(Loop::Value(_)) => return Err(Error::new(NO_MOVES)),
                Shape::Options(_) | Shape::Loop(Loop::Braces(..)) if reach == Reach::Start => {}
                _ if !seen.insert(form) => {}
                Shape::Loop(Loop::Braces(braces, _)) => {
                    let options =
                        braces.positions.iter().flat_map(|options| options.left.iter().chain(&options.right));
                    pending.extend(
                        options.filter_map(
                            |it| {
                                if let BraceOption::Out(form) = it { Some(form) } else { None }
                            },
                        ),
                    );
                }
                shape => pending.extend(shape.parts().into_iter().rev()),
            }
        }
        Ok(())
    }
}

/// The canonical form, where the sides are stoppers.
impl From<LoopyGame> for Form {
    fn from(value: LoopyGame) -> Form {
        value.to_game().map_or_else(|| Form::of(Shape::Loop(Loop::Value(value.sides))), Form::from)
    }
}
