//! The sides of the positions of a graph, found one component at a time from the sinks up.

use std::sync::Arc;

use foldhash::HashMap;

use super::order::Answers;
use super::remote::{Axis, Critical};
use super::sections::{self, Sections};
use super::store::Sides;
use super::{GameGraph, Graph, LoopyGame, Side};
use crate::budget::cache::cache;
use crate::{ByPlayer, Game, Player, budget};

/// What has been worked out about sides, and the component in hand.
#[derive(Default)]
pub(crate) struct Engine {
    pub(super) local: Local,
    pub(super) answers: Answers,
    pub(super) sums: HashMap<(Side, Side, Player), Side>,
    pub(super) negatives: HashMap<Side, Side>,
    pub(super) critical: HashMap<(Side, Axis), Arc<Critical>>,
    /// The sides of small components, by their shape.
    settled: HashMap<(Graph, Option<Player>), Sides>,
}

/// A component whose positions can be compared, though their sides are not yet known.
#[derive(Default)]
pub(super) struct Local {
    pub graph: Graph,
    pub sections: Vec<Sections>,
    /// Who gets endless play, unless it is plainly a stopper.
    pub favoured: Option<Player>,
    pub answers: Answers,
    /// For each axis, once it is needed.
    pub critical: [Option<Arc<Critical>>; 2],
}

cache! {
    static IDLE: Vec<Box<Engine>>;
}

/// A component with more options than this is unlikely to be met again.
const MOST_REMEMBERED: usize = 32;

impl Engine {
    /// Runs `job` on an idle engine. One that a limit stops is dropped, with its half-made answers.
    pub fn with<T>(job: impl FnOnce(&mut Engine) -> T) -> T {
        let mut engine = IDLE.with(Vec::pop).unwrap_or_default();
        let result = job(&mut engine);
        IDLE.with(|idle| idle.push(engine));
        result
    }

    /// The value of each position.
    pub fn values(&mut self, GameGraph { graph, given }: &GameGraph) -> Vec<LoopyGame> {
        budget::reserve(graph.len(), 4 * size_of::<LoopyGame>());
        let mut values = vec![LoopyGame::of(Side::local(0)); graph.len()];
        given.iter().for_each(|&(position, value)| values[position] = value);
        let is_open = Vec::from_iter(values.iter().map(|value| value.sides.left.index().is_some()));
        graph.components(|position| is_open[position], &mut |members| {
            for (place, &member) in members.iter().enumerate() {
                values[member as usize] = LoopyGame::of(Side::local(place));
            }
            let [on, off] = Player::BOTH.map(|favoured| graph.part(members, |it| values[it].sides[favoured]));
            let is_stopper = on == off && is_plainly_a_stopper(&on);
            let left = self.settle(on, Player::Left);
            let right = (!is_stopper).then(|| self.settle(off, Player::Right));
            for (place, &member) in members.iter().enumerate() {
                let sides = ByPlayer { left: left[place], right: right.as_ref().unwrap_or(&left)[place] };
                values[member as usize] = LoopyGame { sides };
            }
        });
        values
    }

    /// Gives a side to each position that has none in `values`. `each` finds those of one component.
    pub(super) fn fill(
        &mut self,
        graph: &Graph,
        values: &mut [Side],
        each: &mut dyn FnMut(&mut Engine, Graph, &[u32]) -> Sides,
    ) {
        let before = Sides::from_slice(values);
        graph.components(|position| before[position].index().is_some(), &mut |members| {
            members.iter().enumerate().for_each(|(place, &it)| values[it as usize] = Side::local(place));
            let sides = each(self, graph.part(members, |it| values[it]), members);
            members.iter().zip(sides).for_each(|(&member, side)| values[member as usize] = side);
        });
    }

    /// The side of each position of a strongly connected graph, when endless play goes to `favoured`.
    pub(super) fn settle(&mut self, component: Graph, favoured: Player) -> Sides {
        budget::poll();
        if let Some(game) = short_value(&component) {
            return Sides::from_slice(&[game.into()]);
        }
        let component = self.without_dominated_exits(&component);
        let endless = (!is_plainly_a_stopper(&component)).then_some(favoured);
        let key = (component, endless);
        let is_remembered = key.0.arrows() <= MOST_REMEMBERED;
        if let Some(known) = is_remembered.then(|| self.settled.get(&key)).flatten() {
            return known.clone();
        }
        let mut values: Sides = (0..key.0.len()).map(Side::local).collect();
        let sections = sections::of(&key.0, favoured, &mut values);
        if values.iter().any(|value| value.index().is_none()) {
            // Without those positions it may fall apart.
            self.fill(&key.0, &mut values, &mut |it, part, _| budget::descend(|| it.settle(part, favoured)));
        } else {
            let mut answers = std::mem::take(&mut self.local.answers);
            answers.forget();
            self.local =
                Local { graph: key.0.clone(), sections, favoured: endless, answers, critical: [None, None] };
            self.simplify(&mut values);
        }
        if is_remembered {
            self.settled.insert(key, values.clone());
        }
        values
    }

    fn without_dominated_exits(&mut self, graph: &Graph) -> Graph {
        let mut pruned = Graph::default();
        for position in 0..graph.len() {
            for player in Player::BOTH {
                let (options, mut exits) = (graph.options(position, player), Sides::new());
                for &exit in options.iter().filter(|option| option.index().is_none()) {
                    self.insert_undominated(&mut exits, exit, player);
                }
                pruned.push(exits.into_iter().chain(graph.inner(position, player).map(Side::local)));
            }
        }
        pruned.sorted()
    }
}

/// Its value, if it is one position whose options are all short.
pub(super) fn short_value(graph: &Graph) -> Option<Game> {
    let shorts = |player| graph.options(0, player).iter().filter_map(|option| option.short());
    graph.all_options().iter().all(|option| option.short().is_some()).then(|| Game::from_options(shorts))
}

/// Whether its exits are stoppers, and only one player can move inside it.
fn is_plainly_a_stopper(graph: &Graph) -> bool {
    let stays = |player| (0..graph.len()).any(|position| graph.inner(position, player).next().is_some());
    !(stays(Player::Left) && stays(Player::Right)) && graph.all_options().iter().all(|it| it.is_stopper())
}
