//! Putting simplified graphs in the store, so that those with the same game tree are the same side.

use super::engine::short_value;
use super::sections::Sections;
use super::store::{self, Sides};
use super::{Engine, Graph, Side};
use crate::{ByPlayer, Player, budget};

impl Engine {
    /// Gives a side to each position that has none in `values`. `graph` is the local one, with simpler options.
    pub(super) fn intern(&mut self, graph: &Graph, values: &mut [Side], favoured: Option<Player>) {
        self.fill(graph, values, &mut |engine, component, members| {
            if let Some(game) = short_value(&component) {
                return Sides::from_slice(&[game.into()]);
            }
            let sections =
                Vec::from_iter(members.iter().map(|&member| engine.local.sections[member as usize]));
            engine.unrolled_from(&component, members).unwrap_or_else(|| fused(component, &sections, favoured))
        });
    }

    /// The positions of a stored cycle that a new one only unrolls. The new one then has an exit into it.
    fn unrolled_from(&mut self, component: &Graph, members: &[u32]) -> Option<Sides> {
        component.all_options().iter().find(|option| option.index().is_some())?;
        component.all_options().iter().filter(|exit| exit.node().is_some()).find_map(|exit| {
            let twin =
                |&member: &u32| exit.component().find(|&it| self.equal(Side::local(member as usize), it));
            members.iter().map(twin).collect()
        })
    }

    pub fn negative(&mut self, side: Side) -> Side {
        let Some(node) = side.node() else { return side.short().map_or(side, |game| (-game).into()) };
        if let Some(player) = Player::BOTH.into_iter().find(|&player| side == Side::best(player)) {
            return Side::best(player.opponent());
        }
        if let Some(&known) = self.negatives.get(&side) {
            return known;
        }
        let mut graph = Graph::default();
        for member in side.component() {
            for player in Player::BOTH {
                graph.push(member.options(player.opponent()).into_iter().map(|option| {
                    side.place_of(option)
                        .map_or_else(|| budget::descend(|| self.negative(option)), Side::local)
                }));
            }
        }
        let negated = |member: Side| ByPlayer::from_fn(|player| -member.sections()[player.opponent()]);
        let sections = Vec::from_iter(side.component().map(negated));
        for (member, negative) in
            side.component().zip(fused(graph, &sections, node.favoured.map(Player::opponent)))
        {
            self.negatives.extend([(member, negative), (negative, member)]);
        }
        self.negatives[&side]
    }
}

/// Stores a component with one position for each game tree, in an order that owes nothing to its numbering.
pub(super) fn fused(component: Graph, sections: &[Sections], favoured: Option<Player>) -> Sides {
    if component.len() == 1 {
        return Sides::from_slice(&[store::insert(component.sorted(), sections, favoured)]);
    }
    let colours = component.colours(&Side::bits);
    let mut examples = vec![0; colours.iter().max().map_or(0, |last| last + 1)];
    colours.iter().enumerate().for_each(|(position, &colour)| examples[colour] = position as u32);
    let quotient = component.part(&examples, |position| Side::local(colours[position])).sorted();
    let sections = Vec::from_iter(examples.iter().map(|&example| sections[example as usize]));
    let stored = Vec::from_iter(store::insert(quotient, &sections, favoured).component());
    colours.iter().map(|&colour| stored[colour]).collect()
}
