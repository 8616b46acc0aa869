//! The value of a large position from only the options that matter.
//!
//! The gift horse principle: giving Left an option that is less than or confused with G leaves G as it
//! is, and likewise for Right. So make a candidate from a few likely options, and ask the solver about
//! each of the others. Only one that fails the test is evaluated, and it joins the candidate.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::solve::SumTree;
use super::value::add_parts;
use crate::normal::saved;
use crate::normal::{Theory, Values};
use crate::search::{Component, Solver};
use crate::value::{Options, canonical_form};
use crate::{ByPlayer, Game, Player, budget};

/// An option whose value is not known, as its player sees it.
struct Untried<P> {
    guess: i64,
    components: SmallVec<[Component<P>; 2]>,
    /// Whether it is known to be a gift horse to the present candidate.
    is_gift: bool,
}

impl<P: Theory> Solver<'_, SumTree<P>> {
    pub(in crate::normal) fn value(&mut self, component: &Component<P>) -> Game {
        if !component.position.is_large() {
            return self.tree.values.value(component);
        }
        self.tree.values.known(component).unwrap_or_else(|| {
            let position = &component.position;
            let value = budget::descend(|| {
                position
                    .shortcut()
                    .or_else(|| position.reduce(self))
                    .unwrap_or_else(|| saved::value(position, || self.value_by_gifts(position)))
            });
            self.tree.values.record(component, value);
            component.sign.view(value)
        })
    }

    fn value_by_gifts(&mut self, position: &P) -> Game {
        let mut chosen = ByPlayer::<Options>::default();
        let mut untried = ByPlayer::from_fn(|player| self.untried(position, player, &mut chosen[player]));
        for player in Player::BOTH {
            if chosen[player].is_empty() && !untried[player].is_empty() {
                let likeliest = untried[player].remove(0);
                chosen[player].push(self.sum_of(&likeliest));
            }
        }
        let mut candidate = canonical_form([chosen.left.clone(), chosen.right.clone()]);
        // The sides take turns, so that neither is tested for long against a poor candidate.
        let next = |untried: &ByPlayer<Vec<Untried<P>>>| {
            let first = |player| Some((untried[player].iter().position(|option| !option.is_gift)?, player));
            Player::BOTH.into_iter().filter_map(first).min()
        };
        while let Some((index, player)) = next(&untried) {
            let option = &mut untried[player][index];
            option.is_gift = self
                .left_wins_beside(option.components.iter().map(|part| -part.clone()), player.view(candidate));
            if !option.is_gift {
                chosen[player].push(self.sum_of(&untried[player].remove(index)));
                candidate = canonical_form([chosen.left.clone(), chosen.right.clone()]);
                // The candidate has moved this player's way, which keeps only this player's gifts.
                untried[player.opponent()].iter_mut().for_each(|option| option.is_gift = false);
            }
        }
        candidate
    }

    fn sum_of(&mut self, option: &Untried<P>) -> Game {
        option.components.iter().map(|component| self.value(component)).sum()
    }

    /// A player's options, likeliest first. Those whose values are at hand go to `chosen` instead.
    fn untried(&mut self, position: &P, player: Player, chosen: &mut Options) -> Vec<Untried<P>> {
        let mut untried: Vec<Untried<P>> = Vec::new();
        _ = position.each_option(player, |option| {
            let (guess, mut components) = (player.view(option.outlook().guess), SmallVec::new());
            option.summands(|part| components.push(Component::new(player.view(part))));
            let at_hand = |part: &Component<P>| {
                if part.position.is_small() {
                    Some(self.tree.values.value(part))
                } else {
                    self.tree.values.known(part)
                }
            };
            match components.iter().map(at_hand).collect::<Option<Options>>() {
                Some(values) => chosen.push(values.into_iter().sum()),
                None if untried.iter().any(|other| other.components == components) => {}
                None => untried.push(Untried { guess, components, is_gift: false }),
            }
            ControlFlow::Continue(())
        });
        untried.sort_by_key(|option| std::cmp::Reverse(option.guess));
        untried
    }
}

impl<P: Theory> Values<P> for Solver<'_, SumTree<P>> {
    fn of(&mut self, position: P) -> Game {
        add_parts(position, |part| self.value(part))
    }
}
