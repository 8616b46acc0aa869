//! The grammar of expressions. The library reads values with it, and the calculator everything else.

mod cursor;
mod latex;
mod latex_commands;
mod literal;
mod parser;
mod statements;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(super) use parser::tiny_sign;
pub use statements::{Statements, is_unfinished};

use crate::number::{Integer, Natural, Rational};
use crate::{ByPlayer, Error, Player, Result, budget};

/// The deepest that brackets and operators may nest.
pub const MAX_NESTING: usize = 100_000;

/// Bytes of the source.
pub type Span = std::ops::Range<usize>;

fn too_deep(span: Span) -> Error {
    Error::too_large(format!("the nesting limit of {MAX_NESTING} levels was reached")).at(span)
}

/// An expression and where it stands.
#[derive(Debug)]
pub struct Expr {
    /// What it is.
    pub kind: Kind,
    /// Where it stands.
    pub span: Span,
}

/// The kinds of expression.
#[derive(Debug, Default)]
#[allow(missing_docs, reason = "the variants are named after the grammar")]
pub enum Kind {
    Literal(Box<Literal>),
    Text(String),
    Name(String),
    /// `*n` or `*(n+1)`; or with a list, a misère value.
    Nimber(Box<Expr>),
    /// `{L|R}`, or `(L|R)`.
    Options(ByPlayer<Vec<Expr>>),
    /// Braces with no bar.
    Set(Vec<Expr>),
    /// `name{...}`, and those braces, in which something refers to the name. Otherwise it is a call.
    Labelled(String, Box<Expr>),
    List(Vec<Expr>),
    /// `(a)` or `(a, b)`.
    Tuple(Vec<Expr>),
    Comprehension(Box<Comprehension>),
    Range(Box<Range>),
    /// A condition and its two branches.
    If(Box<[Expr; 3]>),
    /// `F(G, H)`, or `G F H`.
    Call(Box<Expr>, Vec<Expr>),
    /// The argument `name => value`.
    Named(String, Box<Expr>),
    Member(Box<Expr>, String),
    Index(Box<Expr>, Box<Expr>),
    Negative(Box<Expr>),
    /// `+-G`, by its Left options.
    Switch(Vec<Expr>),
    Not(Box<Expr>),
    /// Operators of one precedence, applied from the left.
    Chain(Box<Expr>, Vec<(Operator, Expr)>),
    /// `name := value`, or `name = value`.
    Assign(String, Box<Expr>),
    Define(Arc<Definition>),
    /// What is left behind while a deep expression is dropped.
    #[default]
    Dropped,
}

/// A number, ups, a nimber and a tiny, run together; any of them may be missing.
#[derive(Debug, Default)]
#[allow(missing_docs, reason = "the fields are the parts just listed")]
pub struct Literal {
    pub number: Rational,
    pub ups: Ups,
    pub nimber: Natural,
    /// Left for `Tiny(G)` and Right for `Miny(G)`.
    pub tiny: Option<(Player, Expr)>,
}

/// The ups of a literal. The player is Left for ups and Right for downs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ups {
    /// No ups.
    #[default]
    None,
    /// `^3`, or `v3` as -3.
    Copies(Integer),
    /// `^<n>`.
    Power(Player, usize),
    /// `^[n]`.
    PowerSum(Player, usize),
    /// `^[on]` if it is cumulative, and otherwise `^<on>`.
    Endless(Player, bool),
    /// `over`, after a number.
    Over(Player),
}

/// `[item for ... for ...]`.
#[derive(Debug)]
#[allow(missing_docs, reason = "the fields are the parts just listed")]
pub struct Comprehension {
    pub item: Expr,
    /// The outermost first.
    pub loops: Vec<Loop>,
}

/// `for variable in over where condition`.
#[derive(Debug)]
#[allow(missing_docs, reason = "the fields are the parts just listed")]
pub struct Loop {
    pub variable: String,
    pub over: Expr,
    pub condition: Option<Expr>,
}

/// `first..last by step`, or `from first to last by step`.
#[derive(Debug)]
#[allow(missing_docs, reason = "the fields are the parts just listed")]
pub struct Range {
    pub first: Expr,
    pub last: Expr,
    pub step: Option<Expr>,
}

/// `name(parameters) := body`.
#[derive(Debug)]
#[allow(missing_docs, reason = "the fields are the parts just listed")]
pub struct Definition {
    pub name: String,
    pub parameters: Vec<String>,
    pub body: Expr,
    /// Every name in the body but those of the parameters.
    pub mentions: BTreeSet<String>,
    /// The statement that its spans refer to.
    pub source: String,
    /// That statement on one line, and not in LaTeX.
    pub text: String,
}

/// The binary operators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Operator {
    Or,
    And,
    Compare(Relation),
    Add,
    Subtract,
    /// Only while parsing: `a +- b` becomes the sum of `a` and a switch.
    PlusMinus,
    NimSum,
    /// `S & T`.
    Sides,
    /// `upon*2`: a star after `upon` or `downon`, and a product after a variable that hides them.
    Star,
    OrdinalSum,
    Multiply,
    Divide,
    Remainder,
    Power,
}

pub use crate::relation::Relation;

/// Whether each side of a game is empty or is one pair of braces with no bar, as in Knuth's `{{0}|{1}}`.
pub fn may_be_sets(sides: &ByPlayer<Vec<Expr>>) -> bool {
    let is_set = |side: &[Expr]| matches!(side, [Expr { kind: Kind::Set(_), .. }]);
    let sides = [&sides.left[..], &sides.right];
    sides.iter().any(|side| is_set(side)) && sides.iter().all(|side| side.is_empty() || is_set(side))
}

impl Drop for Expr {
    fn drop(&mut self) {
        budget::with_stack(|| drop(std::mem::take(&mut self.kind)));
    }
}

/// Reads one statement. Spans count from the start of `text`.
pub fn parse(text: &str) -> Result<Expr> {
    if let Some(bracket) = statements::too_deep(text) {
        return Err(too_deep(bracket));
    }
    match latex::translate(text)? {
        Some(plain) => parser::statement(text, &plain.text, &|at| plain.source_of(at)),
        None => parser::statement(text, text, &|at| at),
    }
}
