//! Sums and ordinal sums of sides. Nothing cancels here: G - G need not be 0.

use super::{Engine, Graph, LoopyGame, Side};
use crate::{ByPlayer, Game, Player, budget};

impl Engine {
    /// The side of G + H when endless play goes to `favoured`.
    pub fn sum(&mut self, g: Side, h: Side, favoured: Player) -> Side {
        // A short game sorts first.
        let (g, h) = (g.min(h), g.max(h));
        let favoured = match (g.short(), h.short()) {
            (Some(g), Some(h)) => return (g + h).into(),
            (Some(Game::ZERO), _) => return h,
            (Some(_), _) if h == Side::ON || h == Side::OFF => return h,
            // A stopper and a short game make a stopper, whose sides are the same.
            (Some(_), _) if h.is_stopper() => Player::Left,
            _ if g == Side::best(favoured) || h == Side::best(favoured) => return Side::best(favoured),
            _ => favoured,
        };
        if let Some(&known) = self.sums.get(&(g, h, favoured)) {
            return known;
        }
        budget::descend(|| {
            let large = g.short().filter(|game| game.is_large_leaf() && h.is_stopper());
            match large.and_then(|leaf| self.add_large_leaf(leaf, h)) {
                Some(sum) => *self.sums.entry((g, h, favoured)).or_insert(sum),
                None => self.add_components(g, h, favoured),
            }
        })
    }

    /// Adds each position of the component of `g` to each of that of `h`.
    fn add_components(&mut self, g: Side, h: Side, favoured: Player) -> Side {
        // Number avoidance: beside a game that is no number, nobody needs to move in a number.
        let is_avoided = g.short().is_some_and(Game::is_number);
        let width = h.component().len();
        budget::reserve(g.component().len() * width, 64);
        let pairs = || g.component().flat_map(|a| h.component().map(move |b| (a, b)));
        let mut graph = Graph::default();
        for (a, b) in pairs() {
            for player in Player::BOTH {
                let in_first = if is_avoided { Default::default() } else { a.options(player) };
                let in_second = b.options(player).into_iter().map(|option| (a, option));
                graph.push(in_first.into_iter().map(|option| (option, b)).chain(in_second).map(|(a, b)| {
                    match g.place_of(a).zip(h.place_of(b)) {
                        Some((row, column)) => Side::local(row * width + column),
                        None => self.sum(a, b, favoured),
                    }
                }));
            }
        }
        let sums = self.settle(graph, favoured);
        self.sums.extend(pairs().zip(sums).map(|((a, b), sum)| ((a.min(b), a.max(b), favoured), sum)));
        self.sums[&(g, h, favoured)]
    }
}

impl LoopyGame {
    /// The ordinal sum of a base whose options have these values, and of a `branch` that is a stopper.
    pub(crate) fn ordinal_sum(base: &ByPlayer<Vec<LoopyGame>>, branch: LoopyGame) -> LoopyGame {
        let side = |engine: &mut Engine, favoured| {
            let (graph, _) = Graph::explore(branch.sides[favoured], |position, player, explorer| {
                base[player].iter().for_each(|option| explorer.exit(option.sides[favoured]));
                position.options(player).into_iter().for_each(|option| explorer.to(option));
            });
            let mut values = Vec::from_iter((0..graph.len()).map(Side::local));
            engine.fill(&graph, &mut values, &mut |engine, component, _| engine.settle(component, favoured));
            values[0]
        };
        LoopyGame { sides: Engine::with(|engine| ByPlayer::from_fn(|favoured| side(engine, favoured))) }
    }
}
