//! The steps of a worked solution, as data.

use std::cmp::Ordering;

use super::{Applied, Reason, Strategy, Stroke, Theorem};
use crate::number::{Dyadic, Natural, SignExpansion, Surreal, nim_sum};
use crate::rules::Colour;
use crate::{ByPlayer, Form, Game, Move, Player, Thermograph, Wall};

/// The moves that lead to one value.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// The first of them.
    pub step: Move,
    /// How many there are.
    pub count: usize,
    /// What they leave.
    pub value: Game,
}

/// One step of a worked solution. Each makes a claim that can be checked.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Step {
    /// The `choices` of `player`, or of both players in an impartial game, best first.
    /// They are not `complete` when the moves are too many to list.
    #[non_exhaustive]
    Options { player: Option<Player>, choices: Vec<Choice>, complete: bool },
    /// Nim `heaps` are together worth one heap of size `sum`.
    #[non_exhaustive]
    Xor { heaps: Vec<Natural>, sum: Natural },
    /// Both players' `options` are these nimbers, so the game is \*`mex`.
    #[non_exhaustive]
    Mex { options: Vec<Natural>, mex: Natural },
    /// The `value` is the simplest number between each player's `best` option.
    #[non_exhaustive]
    Simplicity { best: ByPlayer<Option<Dyadic>>, value: Dyadic },
    /// The `best` options are numbers, but none lies between them.
    #[non_exhaustive]
    NotANumber { best: ByPlayer<Dyadic> },
    /// `player` never needs these `options`, because the option `by` is better.
    #[non_exhaustive]
    Domination { player: Player, options: Vec<Game>, by: Game },
    /// `player`'s `option` reverses `through` a reply, and `replacements` take its place.
    #[non_exhaustive]
    Reversal {
        player: Player,
        option: Game,
        through: Game,
        replacements: Vec<Game>,
        /// The options before it.
        game: ByPlayer<Vec<Game>>,
        /// How the opponent loses that game less the reply.
        proof: Option<Strategy>,
    },
    /// The `options` that are left are the canonical form of `value`.
    #[non_exhaustive]
    Canonical { options: ByPlayer<Vec<Game>>, value: Game },
    /// The working is too long to show, and ends in this `value`.
    #[non_exhaustive]
    Known { value: Game },
    /// The game is the sum of these `parts`, which come to `total`.
    #[non_exhaustive]
    Sum { parts: Vec<Form>, total: Game },
    /// The game is the negative `of` another.
    #[non_exhaustive]
    Negative { of: Form },
    /// A `stack` of checkers has this `value`. The `terms` are those of its lowest checkers.
    #[non_exhaustive]
    SignRule { stack: SignExpansion, terms: Vec<Dyadic>, value: Surreal },
    /// The numbers `terms` come to `total`.
    #[non_exhaustive]
    Total { terms: Vec<Surreal>, total: Surreal },
    /// In Hackenbush, these `edges` stand on the vertex `root` and carry these `loads` at their
    /// other vertices. By the `theorem` that branch has this `value`.
    #[non_exhaustive]
    Branch {
        root: String,
        edges: Vec<([String; 2], Colour)>,
        loads: Vec<(String, Game)>,
        theorem: Theorem,
        value: Game,
    },
    /// In Hackenbush, the `branches` on a `vertex`, or on the ground, come to `total`.
    #[non_exhaustive]
    Split { vertex: Option<String>, branches: Vec<Game>, total: Game },
    /// This `count` of steps is left out.
    #[non_exhaustive]
    Omitted { count: usize },
    /// The game is `count` copies `of` another, which come to `total`.
    Copies { count: Natural, of: Form, total: Game },
    /// A step about infinite piles.
    Transfinite(Reason),
    /// `player`, moving first, wins with any of these `moves`. There may be more.
    Wins { player: Player, moves: Vec<Move> },
    /// `player`, moving first, wins `game` with this `stroke`.
    Starts { game: Form, player: Player, stroke: Stroke },
    /// A player who moves first loses.
    Loses(Strategy),
    /// `loser`'s moves in the pairs X and -X of `game` are copied, so only the `rest` matters.
    Copying { game: Form, loser: Player, rest: Option<Form> },
    /// The `game`, which goes by this `name`, has its value.
    Worth { name: &'static str, game: Form },
    /// What theorems have said `of` a position also follows from its options.
    Shortcut { of: Form },
    /// A function is applied.
    Applied(Applied),
    /// Each of `player`'s `options` with its far wall, before and after tax. The best make the `scaffold`.
    Scaffold { player: Player, options: Vec<(Game, [Wall; 2])>, scaffold: Wall },
    /// The scaffolds of `game` meet at the foot of the mast of this `thermograph`.
    Mast { game: Game, thermograph: Thermograph },
    /// Each player's `options` with their atomic weights. Once `shifted` by 2 they make the `candidate`.
    Weights { options: ByPlayer<Vec<[Game; 2]>>, shifted: ByPlayer<Vec<Game>>, candidate: Game },
    /// The candidate is an integer, so the `weight` depends on the `order` of the game and a remote `star`.
    FarStar { star: Game, order: Option<Ordering>, shifted: ByPlayer<Vec<Game>>, weight: Game },
    /// The `game` is as near to `weight` ups as a remote star can tell.
    Atomic { game: Game, weight: Game },
}

impl Step {
    pub(crate) fn xor(heaps: Vec<Natural>) -> Step {
        Step::Xor { sum: nim_sum(heaps.iter().cloned()), heaps }
    }

    pub(crate) fn sign_rule(stack: &SignExpansion) -> Step {
        const SHOWN: usize = 24;
        let signs =
            stack.signs().take(if stack.is_finite() { SHOWN } else { SHOWN.min(stack.head().len() + 6) });
        let terms = sign_terms(signs);
        Step::SignRule { stack: stack.clone(), terms, value: stack.value() }
    }

    /// The sum of `terms`, if there are several.
    pub(crate) fn total(terms: Vec<Surreal>) -> Option<Step> {
        let total = terms.iter().cloned().sum();
        (terms.len() != 1).then_some(Step::Total { terms, total })
    }

    /// The games whose values it takes as given.
    pub fn games(&self) -> Vec<Form> {
        match self {
            Step::Options { choices, .. } => choices.iter().map(|choice| choice.step.after.clone()).collect(),
            Step::Sum { parts, .. } => parts.clone(),
            Step::Negative { of } | Step::Copies { of, .. } => vec![of.clone()],
            _ => Vec::new(),
        }
    }
}

/// What each sign counts for: 1 until the first change, and from there half the one before.
pub fn sign_terms(signs: impl IntoIterator<Item = Player>) -> Vec<Dyadic> {
    let (mut first, mut halvings) = (None, 0);
    let term = |sign: Player| {
        halvings += usize::from(halvings > 0 || sign != *first.get_or_insert(sign));
        sign.view(Dyadic::new(1, halvings))
    };
    signs.into_iter().map(term).collect()
}
