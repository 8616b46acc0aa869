//! Forms: games as they were written. Moves, ordinal sums and explanations depend on the form.

use std::any::Any;
use std::hash::{BuildHasher, Hash, Hasher};
use std::iter;
use std::ops::{Add, Neg, Sub};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::erased::AnyWritten;
use super::terms::Terms;
use super::{Compound, Erased, Look, Loop, Rules, Ruleset, Written};
use crate::board::Diagram;
use crate::loopy_value::LoopyGame;
use crate::number::{Integer, Natural, Ordinal, Surreal};
use crate::{ByPlayer, Error, Game, Part, Player, Result, budget};

/// A multiple with at most this many terms in all is that many terms. A larger one is a single term, and
/// the moves in one copy stand for those in every other.
const OPENED: usize = 100;

/// A game as written: a position, a value, or sums, multiples, negatives and braces of these.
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
pub struct Form(Arc<FormData>);

struct FormData {
    shape: Shape,
    is_short: bool,
    is_loopy: bool,
    is_arithmetic: bool,
    /// 0 until it is known, and then 1 more than the answer. Forms share their parts, so asking anew could take for ever.
    is_impartial: AtomicU8,
    /// How many terms it has, up to `u32::MAX`.
    width: u32,
    value: OnceLock<Game>,
    /// In the place of the value, if it is not short.
    worth: OnceLock<Box<Worth>>,
    /// In the place of the value, if it is loopy.
    sides: OnceLock<LoopyGame>,
    hash: OnceLock<u64>,
}

/// What a form comes to, though it may not be short.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Worth {
    /// A sum of numbers, of which some are not short.
    Number(Surreal),
    /// The nimber of an infinite heap.
    Nimber(Ordinal),
    /// The value of a short game.
    Game(Game),
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// The canonical form of a value.
    Value(Game),
    /// The canonical form of a number that is not dyadic.
    Number(Box<Surreal>),
    Position(Arc<dyn AnyWritten>),
    Sum(Terms),
    /// At least two copies.
    Multiple(Natural, Form),
    Negative(Form),
    Options(ByPlayer<Vec<Form>>),
    /// A base and a branch.
    Ordinal([Form; 2]),
    Impartial(Form),
    /// A compound of two short forms.
    Compound(Compound, [Form; 2]),
    Loop(Loop),
}

impl Drop for FormData {
    fn drop(&mut self) {
        if !matches!(self.shape, Shape::Value(_)) {
            budget::with_stack(|| drop(std::mem::replace(&mut self.shape, Shape::Value(Game::ZERO))));
        }
    }
}

impl Shape {
    fn is_short(&self) -> bool {
        match self {
            Shape::Value(_) | Shape::Position(_) | Shape::Compound(..) => true,
            Shape::Number(_) | Shape::Loop(_) => false,
            Shape::Sum(Terms::Changed { before, .. }) if before.is_short() => true,
            Shape::Sum(terms) => terms.iter().all(Form::is_short),
            Shape::Multiple(_, form) | Shape::Negative(form) | Shape::Impartial(form) => form.is_short(),
            Shape::Options(options) => options.left.iter().chain(&options.right).all(Form::is_short),
            Shape::Ordinal(forms) => forms.iter().all(Form::is_short),
        }
    }

    fn is_arithmetic(&self) -> bool {
        match self {
            Shape::Value(value) => value.is_number(),
            Shape::Number(_) => true,
            Shape::Sum(Terms::Listed(terms)) => terms.iter().all(Form::is_arithmetic),
            Shape::Multiple(_, form) | Shape::Negative(form) => form.is_arithmetic(),
            _ => false,
        }
    }

    fn width(&self) -> usize {
        match self {
            Shape::Sum(Terms::Changed { before, term, .. }) => {
                term.width().saturating_add(before.width() - 1)
            }
            Shape::Sum(terms) => terms.iter().map(Form::width).fold(0, usize::saturating_add),
            Shape::Negative(form) => form.width(),
            Shape::Multiple(count, form) => {
                usize::try_from(count * form.width()).ok().filter(|&width| width <= OPENED).unwrap_or(1)
            }
            _ => 1,
        }
    }
}

impl Form {
    fn with(shape: Shape, is_short: bool) -> Form {
        let (width, (is_impartial, value, worth, hash)) =
            (shape.width().try_into().unwrap_or(u32::MAX), Default::default());
        let is_arithmetic = shape.is_arithmetic();
        let (is_loopy, sides) = (!is_short && shape.is_loopy(), OnceLock::new());
        Form(Arc::new(FormData {
            shape,
            is_short,
            is_loopy,
            is_arithmetic,
            is_impartial,
            width,
            value,
            worth,
            sides,
            hash,
        }))
    }

    pub(super) fn of(shape: Shape) -> Form {
        let is_short = shape.is_short();
        Form::with(shape, is_short)
    }

    pub(crate) fn of_position(position: impl Written) -> Form {
        let is_short = position.is_short();
        Form::with(Shape::Position(Arc::new(position)), is_short)
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.0.shape
    }

    /// Where its value in normal play is kept.
    pub(crate) fn value_slot(&self) -> &OnceLock<Game> {
        &self.0.value
    }

    pub(crate) fn worth_slot(&self) -> &OnceLock<Box<Worth>> {
        &self.0.worth
    }

    pub(crate) fn loopy_slot(&self) -> &OnceLock<LoopyGame> {
        &self.0.sides
    }

    /// Whether a position of it may come round again. Then its value is its [`loopy_value`](Self::loopy_value).
    pub fn is_loopy(&self) -> bool {
        self.0.is_loopy
    }

    /// {left | right}, with nothing simplified.
    pub fn new(left: impl IntoIterator<Item = Form>, right: impl IntoIterator<Item = Form>) -> Form {
        Form::of(Shape::Options(ByPlayer {
            left: left.into_iter().collect(),
            right: right.into_iter().collect(),
        }))
    }

    /// The canonical form of any number. Unless that is dyadic the form is not [short](Self::is_short), and it has a
    /// [`worth`](Self::worth) in the place of a value.
    pub fn number(number: impl Into<Surreal>) -> Form {
        let number = number.into();
        match crate::number::Dyadic::try_from(&number) {
            Ok(dyadic) => Game::from(dyadic).into(),
            Err(_) => Form::of(Shape::Number(Box::new(number))),
        }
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

    /// The sum of `n` copies, or of -`n` copies of its negative. A multiple of a plain number prints as a product,
    /// which reads back with the same value but not with the same moves.
    #[must_use]
    pub fn times(self, n: impl Into<Integer>) -> Form {
        let n = n.into();
        let unit = if n < Integer::ZERO { -self } else { self };
        match n.into_parts().1 {
            count if count.is_zero() => Game::ZERO.into(),
            count if count.is_one() => unit,
            count => Form::of(Shape::Multiple(count, unit)),
        }
    }

    /// Whether it is a number, with no memory of any other way to write that.
    pub(crate) fn is_plain_number(&self) -> bool {
        match self.shape() {
            Shape::Value(value) => value.is_number(),
            shape => matches!(shape, Shape::Number(_)),
        }
    }

    /// Whether it is made of plain numbers by sums, negatives and multiples alone.
    pub(crate) fn is_arithmetic(&self) -> bool {
        self.0.is_arithmetic
    }

    /// Its options, if it was written as braces in which both players have the same ones.
    pub(crate) fn as_set(&self) -> Option<&[Form]> {
        let Shape::Options(ByPlayer { left, right }) = self.shape() else { return None };
        (left == right).then_some(left)
    }

    /// How many copies it is of what, if it was written as a multiple.
    pub(crate) fn as_multiple(&self) -> Option<(&Natural, &Form)> {
        if let Shape::Multiple(count, form) = self.shape() { Some((count, form)) } else { None }
    }

    /// Whether it has finitely many positions and play always ends. A form that is not short is either
    /// [loopy](Self::is_loopy) or has something infinite in it, such as the number 1/3.
    pub fn is_short(&self) -> bool {
        self.0.is_short
    }

    /// Refuses a `question` that needs every position of the form, unless there are finitely many.
    pub(crate) fn check_short(&self, question: &str) -> Result<()> {
        if self.is_short() {
            return Ok(());
        }
        let fault = if self.is_loopy() { "is loopy" } else { "has infinitely many positions" };
        Err(Error::new(format!("{question} needs a short game, and {} {fault}", self.brief(60))))
    }

    /// Whether it is one position, with no sign.
    pub fn is_position(&self) -> bool {
        matches!(self.shape(), Shape::Position(_))
    }

    /// Whether a position of some ruleset is anywhere in it.
    pub fn holds_position(&self) -> bool {
        // A recurrence's forms share their parts, so each is looked at once.
        let (mut pending, mut seen) = (vec![self], std::collections::HashSet::new());
        while let Some(form) = pending.pop() {
            budget::poll();
            match form.shape() {
                Shape::Position(_) => return true,
                _ if form.is_arithmetic() || !seen.insert(Arc::as_ptr(&form.0)) => {}
                shape => pending.extend(shape.parts()),
            }
        }
        false
    }

    /// Its position, if it is one.
    pub(crate) fn erased(&self) -> Option<Erased> {
        if let Shape::Position(position) = self.shape() { Some(Erased(position.clone())) } else { None }
    }

    /// Its position, if it is one of type `P`.
    pub(crate) fn downcast<P: Any>(&self) -> Option<&P> {
        let Shape::Position(position) = self.shape() else { return None };
        (&**position as &dyn Any).downcast_ref()
    }

    /// The position that it shows, through any negatives and impartial versions.
    fn pictured(&self) -> Option<&dyn AnyWritten> {
        let mut form = self;
        loop {
            match form.shape() {
                Shape::Position(position) => return Some(&**position),
                Shape::Negative(inner) | Shape::Impartial(inner) => form = inner,
                _ => return None,
            }
        }
    }

    /// What it looks like, if it is a position that has a picture.
    pub(crate) fn diagram(&self) -> Option<Diagram> {
        self.pictured()?.picture()
    }

    /// The built-in ruleset of the position that it shows.
    pub(crate) fn ruleset(&self) -> Option<&'static Ruleset> {
        self.pictured()?.descriptor()
    }

    /// How the position that it shows is drawn and edited.
    pub(crate) fn look(&self) -> Option<Look> {
        self.pictured()?.appearance()
    }

    /// Whether it is the impartial version of a game, or the negative of one.
    pub(crate) fn is_made_impartial(&self) -> bool {
        match self.shape() {
            Shape::Negative(form) => form.is_made_impartial(),
            shape => matches!(shape, Shape::Impartial(_)),
        }
    }

    /// The arguments that its position's expression has before its picture, and those after it.
    pub(crate) fn parameters(&self) -> [Vec<String>; 2] {
        self.pictured().map(AnyWritten::arguments).unwrap_or_default()
    }

    /// The number of its [`terms`](Self::terms).
    pub(crate) fn width(&self) -> usize {
        self.0.width as usize
    }

    /// The terms of a sum, with sums and small multiples inside it opened. Anything else is its own only term.
    pub fn terms(&self) -> Vec<Form> {
        self.signed_terms().into_iter().map(|(sign, form)| sign.view(form.clone())).collect()
    }

    /// The form as one flat sum, with no sum among its terms.
    pub(crate) fn opened(&self) -> Form {
        match self.shape() {
            Shape::Sum(Terms::Listed(terms)) if terms.len() == self.width() => self.clone(),
            _ if self.width() == 1 => self.clone(),
            _ => self.terms().into_iter().sum(),
        }
    }

    /// An opened sum with 0 in the place of one term.
    pub(crate) fn without(&self, index: usize) -> Form {
        Form::of(Shape::Sum(Terms::Changed { before: self.clone(), index, term: Game::ZERO.into() }))
    }

    /// Each term, with Right if it is subtracted.
    pub(crate) fn signed_terms(&self) -> Vec<(Player, &Form)> {
        let (mut terms, mut pending) = (Vec::new(), vec![(Player::Left, self)]);
        while let Some((sign, form)) = pending.pop() {
            budget::poll();
            match form.shape() {
                Shape::Sum(inner) => pending.extend(inner.iter().rev().map(|term| (sign, term))),
                Shape::Multiple(_, unit) if form.width() > 1 => {
                    pending.extend(iter::repeat_n((sign, unit), form.width() / unit.width()));
                }
                Shape::Negative(inner) => pending.push((sign.opponent(), inner)),
                _ => terms.push((sign, form)),
            }
        }
        terms
    }

    /// Its independent components: the terms, with each position split as far as it goes.
    pub fn components(&self) -> Vec<Form> {
        let split = |(sign, term): (Player, &Form)| {
            let parts = match term.shape() {
                Shape::Position(position) => position.components(),
                Shape::Multiple(count, unit) => {
                    let parts = budget::descend(|| unit.components());
                    let all = usize::try_from(count * parts.len()).unwrap_or(usize::MAX);
                    // Each is copied a few times on its way to the user.
                    budget::reserve(all, 16 * size_of::<Form>());
                    parts.into_iter().cycle().take(all).collect()
                }
                _ => vec![term.clone()],
            };
            parts.into_iter().inspect(|_| budget::poll()).map(move |part| sign.view(part))
        };
        self.signed_terms().into_iter().flat_map(split).collect()
    }

    /// Whether it is plain from the way it is written that both players always have the same moves.
    pub fn is_impartial(&self) -> bool {
        if let known @ 1.. = self.0.is_impartial.load(Relaxed) {
            return known == 2;
        }
        let is_impartial = budget::descend(|| match self.shape() {
            Shape::Value(value) => value.to_nimber().is_some(),
            Shape::Number(_) => false,
            Shape::Position(position) => position.impartial(),
            Shape::Sum(forms) => forms.iter().all(Form::is_impartial),
            Shape::Ordinal(forms) | Shape::Compound(_, forms) => forms.iter().all(Form::is_impartial),
            Shape::Negative(form) | Shape::Multiple(_, form) => form.is_impartial(),
            Shape::Options(options) => {
                options.left == options.right && options.left.iter().all(Form::is_impartial)
            }
            Shape::Impartial(_) => true,
            Shape::Loop(inner) => inner.is_impartial(),
        });
        self.0.is_impartial.store(1 + u8::from(is_impartial), Relaxed);
        is_impartial
    }

    fn digest(&self) -> u64 {
        if let Shape::Value(value) = self.shape() {
            return foldhash::fast::FixedState::default().hash_one(value);
        }
        *self.0.hash.get_or_init(|| {
            budget::with_stack(|| foldhash::fast::FixedState::default().hash_one(self.shape()))
        })
    }
}

/// A form seen as a plain game tree.
impl Rules for Form {
    type Move = ();

    fn moves(&self, player: Player) -> impl Iterator<Item = ((), Form)> {
        Form::moves(self, player).map(|step| ((), step.after))
    }

    fn split(self, mut part: impl FnMut(Part<Form>)) {
        self.components().into_iter().for_each(|form| part(Part::Plus(form)));
    }

    fn size(&self) -> usize {
        let size = |(_, term): (Player, &Form)| term.pictured().map_or(0, |position| position.items());
        self.signed_terms().into_iter().map(size).sum()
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
            Shape::Number(number) => Form::number(-(**number).clone()),
            &Shape::Loop(Loop::Value(sides)) => Form::from(-LoopyGame { sides }),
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
            Form::of(Shape::Sum(Terms::Listed(terms)))
        } else {
            terms.pop().unwrap_or_else(|| Game::ZERO.into())
        }
    }
}

impl PartialEq for Form {
    fn eq(&self, other: &Form) -> bool {
        if let (Shape::Value(a), Shape::Value(b)) = (self.shape(), other.shape()) {
            return a == b;
        }
        Arc::ptr_eq(&self.0, &other.0)
            || (self.digest() == other.digest() && budget::descend(|| self.shape() == other.shape()))
    }
}

impl Eq for Form {}

impl Hash for Form {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest());
    }
}

crate::text::debug_as_display!(Form);
