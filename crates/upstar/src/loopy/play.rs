//! Outcomes and best moves. A move that keeps a win may only go round, so the quickest comes first.

use smallvec::SmallVec;

use super::evaluate::sum;
use super::plain;
use super::retrograde::Remoteness;
use crate::game::{Reach, Shape};
use crate::loopy_value::{Graph, LoopyGame, LoopyOutcome, Verdict};
use crate::{Error, Form, Move, Player, Result, budget};

/// A sum with at most this many positions is solved as one graph. A larger one is solved by values.
const MOST_POSITIONS: usize = 1 << 21;
/// The most moves in all of a term that is not a loopy position, for it to be part of such a graph.
const MOST_MOVES: usize = 1000;

/// A move, and what it comes to.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The move.
    pub step: Move,
    /// What the mover then gets.
    pub verdict: Verdict,
    /// How many moves are then left with best play, itself included, if play ends and they were counted.
    pub length: Option<usize>,
}

/// Every move of one player: wins from the quickest, then draws, then losses from the slowest.
pub type Choices = Vec<Choice>;

struct Term {
    sign: Player,
    graph: Graph,
    /// Empty where the graph is whole.
    values: Vec<LoopyGame>,
    /// Whether each position can come back to the first. Empty where the graph is whole.
    returns: Vec<bool>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum State {
    /// The position of each term.
    At(SmallVec<[u32; 4]>),
    /// Any game with this result for the player to move.
    Settled(Verdict),
}

impl Term {
    /// All its positions, unless they are too many.
    fn whole(sign: Player, form: &Form) -> Option<Term> {
        let mut moves = 0;
        let graph = match form.is_loopy() && form.is_position() {
            true => form.positions().0,
            false => {
                let explored = Graph::explore(form.clone(), |form, player, explorer| {
                    let has_moves = form.is_short() || (form.is_loopy() && form.check_playable().is_ok());
                    moves += if has_moves { 0 } else { MOST_MOVES };
                    if moves < MOST_MOVES {
                        let options = form.moves(player).take(MOST_MOVES - moves).inspect(|_| moves += 1);
                        options.for_each(|step| explorer.to(step.after));
                    }
                });
                explored.0
            }
        };
        (moves < MOST_MOVES).then_some(Term { sign, graph, values: Vec::new(), returns: Vec::new() })
    }

    fn valued(sign: Player, form: &Form) -> Term {
        let (graph, values) = form.valued_positions();
        let mut returns = vec![false; graph.len()];
        graph.components(|_| true, &mut |members| {
            if members.contains(&0) {
                members.iter().for_each(|&member| returns[member as usize] = true);
            }
        });
        Term { sign, graph, values, returns }
    }
}

/// The whole graph of each term, if their sum is small enough.
fn whole_terms(game: &Form) -> Option<Vec<Term>> {
    let (mut terms, mut positions) = (Vec::new(), 1usize);
    for (sign, form) in game.signed_terms() {
        let term = Term::whole(sign, form)?;
        positions = positions.saturating_mul(term.graph.len());
        terms.push(term);
        (terms.len() == 1 || positions <= MOST_POSITIONS).then_some(())?;
    }
    Some(terms)
}

fn value_at(terms: &[Term], state: &[u32]) -> LoopyGame {
    sum(terms.iter().zip(state).map(|(term, &position)| term.sign.view(term.values[position as usize])))
}

/// Each state that `player` can move to, and whether it can come back.
fn options<'a>(
    terms: &'a [Term],
    state: &'a [u32],
    player: Player,
) -> impl Iterator<Item = (SmallVec<[u32; 4]>, bool)> + 'a {
    terms.iter().enumerate().flat_map(move |(index, term)| {
        term.graph.inner(state[index] as usize, term.sign.signed(player)).map(move |option| {
            let mut after = SmallVec::from_slice(state);
            after[index] = option as u32;
            (after, term.returns.get(option) != Some(&false))
        })
    })
}

/// The graph of a sum, and who plays as Left in it. A move that cannot be undone is progress enough, so where the
/// terms have values the graph ends there.
fn joined(mut terms: Vec<Term>) -> (Graph, Player) {
    if matches!(&terms[..], [only] if only.values.is_empty()) {
        let Term { graph, sign, .. } = terms.remove(0);
        return (graph, sign);
    }
    let start = State::At(terms.iter().map(|_| 0).collect());
    let (graph, _) = Graph::explore(start, |state, player, explorer| match state {
        State::Settled(Verdict::Loss) => {}
        State::Settled(verdict) => explorer.to(State::Settled(verdict.reversed())),
        State::At(state) => {
            for (after, returns) in options(&terms, state, player) {
                let result = |after: &[u32]| value_at(&terms, after).outcome().first(player.opponent());
                explorer.to(if returns { State::At(after) } else { State::Settled(result(&after)) });
            }
        }
    });
    (graph, Player::Left)
}

/// The moves of `mover` in the first position of a graph, best first. `steps` has them in the order of its options.
pub(super) fn ranked(steps: Vec<Move>, graph: &Graph, mover: Player) -> Choices {
    let remoteness = Remoteness::of(graph);
    let choice = |(step, option)| {
        let (reply, left) = remoteness.at(option, mover.opponent());
        Choice { step, verdict: reply.reversed(), length: left.map(|left| left + 1) }
    };
    let mut choices = Vec::from_iter(steps.into_iter().zip(graph.inner(0, mover)).map(choice));
    choices.sort_by_key(|Choice { verdict, length, .. }| {
        (verdict.reversed(), length.map(|it| if *verdict == Verdict::Win { it } else { usize::MAX - it }))
    });
    choices
}

impl Form {
    /// Who wins and who can draw, though play may not end. For one position this takes a time that is linear in the
    /// number of all its moves.
    pub fn loopy_outcome(&self) -> LoopyOutcome {
        if !self.is_loopy() {
            return self.outcome().into();
        } else if plain::applies(self) {
            return plain::outcome(self);
        }
        let is_whole = |term: &Form| term.is_loopy() && term.is_position() && term.components().len() == 1;
        let needs_graph =
            self.loopy_slot().get().is_none() && self.signed_terms().iter().any(|it| is_whole(it.1));
        let Some((graph, sign)) = needs_graph.then(|| whole_terms(self)).flatten().map(joined) else {
            return self.loopy_value().outcome();
        };
        let remoteness = Remoteness::of(&graph);
        LoopyOutcome::new(|player| remoteness.at(0, sign.signed(player)).0)
    }

    /// Refuses a game whose [`moves`](Self::moves) cannot all be listed: one with an infinite term, a loopy value whose
    /// sides are not stoppers, or more than 100 copies of a loopy term.
    pub fn check_playable(&self) -> Result<()> {
        self.signed_terms().into_iter().try_for_each(|(_, term)| match term.shape() {
            _ if !term.is_loopy() => term.check_short("playing a loopy sum"),
            Shape::Multiple(..) => {
                Err(Error::too_large("a loopy game is played in at most 100 copies".to_owned()))
            }
            _ => term.check_moves("listing the moves", Reach::Start),
        })
    }

    /// The moves of `player`, best first. Whoever can win ends the game by always taking the first.
    /// With `valued`, the values that they lead to are worked out together, which is quicker than one by one.
    pub fn loopy_moves(&self, player: Player, valued: bool) -> Result<Choices> {
        self.check_playable()?;
        if budget::is_plain() {
            self.check_moves("a plain search", Reach::Followers)?;
            return Ok(plain::moves(self, player));
        }
        let by_values = || Vec::from_iter(self.signed_terms().into_iter().map(|it| Term::valued(it.0, it.1)));
        let whole = whole_terms(self);
        let is_counted = whole.is_some();
        let terms = whole.unwrap_or_else(by_values);
        let steps = Vec::from_iter(self.moves(player).inspect(|_| budget::poll()));
        if valued {
            let own = is_counted.then(by_values);
            let (terms, start) = (own.as_ref().unwrap_or(&terms), vec![0; terms.len()]);
            self.remember(value_at(terms, &start));
            for (step, (after, _)) in steps.iter().zip(options(terms, &start, player)) {
                step.after.remember(value_at(terms, &after));
            }
        }
        let (graph, sign) = joined(terms);
        let mut choices = ranked(steps, &graph, sign.signed(player));
        choices.iter_mut().for_each(|choice| choice.length = choice.length.filter(|_| is_counted));
        Ok(choices)
    }
}
