//! The whole graph of a game, by moves and exact splitting alone, as a cross-check on sums of values.

use super::play::{Choices, ranked};
use super::retrograde::Remoteness;
use crate::game::{Components, Loop, Shape};
use crate::loopy_value::{Engine, GameGraph, Graph, LoopyGame, LoopyOutcome};
use crate::{Form, Player, budget};

/// Whether the budget asks for this, and the form is loopy and more than a value.
pub(super) fn applies(form: &Form) -> bool {
    budget::is_plain() && form.is_loopy() && !matches!(form.shape(), Shape::Loop(Loop::Value(_)))
}

/// Every position. The first is the game as it was written, with its options in the order of its moves.
pub(super) fn graph(game: &Form) -> Graph {
    let mut components = Components::default();
    let (graph, _) = Graph::explore(None::<Box<[u32]>>, |sum, player, explorer| {
        let options = match sum {
            None => game.moves(player).map(|step| components.of(&step.after)).collect(),
            Some(sum) => components.options(sum, player),
        };
        options.into_iter().for_each(|option| explorer.to(Some(option)));
    });
    graph
}

pub(super) fn value(game: &Form) -> LoopyGame {
    let game = GameGraph { graph: graph(game), given: Vec::new() };
    Engine::with(|engine| engine.values(&game))[0]
}

pub(super) fn outcome(game: &Form) -> LoopyOutcome {
    let remoteness = Remoteness::of(&graph(game));
    LoopyOutcome::new(|player| remoteness.at(0, player).0)
}

pub(super) fn moves(game: &Form, player: Player) -> Choices {
    ranked(game.moves(player).collect(), &graph(game), player)
}
