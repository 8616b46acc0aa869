//! The value of a form that may come round again.

use std::mem::discriminant;

use super::plain;
use crate::game::{Erased, Loop, Reach, Rules, Shape};
use crate::loopy_value::{Engine, GameGraph, Graph, LoopyGame};
use crate::{ByPlayer, Error, Form, Game, Limit, Result, budget};

impl Form {
    /// Its exact value, though play in it may not end.
    ///
    /// # Panics
    ///
    /// If it has no value, as `on + 1/3` has none. Inside a [`Budget`] the run stops with [`Limit::Size`] instead.
    /// [`check_loopy`](Self::check_loopy) returns that refusal as an error.
    ///
    /// [`Budget`]: crate::Budget
    pub fn loopy_value(&self) -> LoopyGame {
        if !self.is_loopy() {
            return self.value().into();
        } else if plain::applies(self) {
            return plain::value(self);
        }
        self.loopy_slot()
            .get()
            .copied()
            .unwrap_or_else(|| self.remember(budget::descend(|| self.evaluate_sides())))
    }

    /// Keeps its value, where the normal-play engine finds it too if it is short.
    pub(super) fn remember(&self, value: LoopyGame) -> LoopyGame {
        if let Some(game) = value.to_game() {
            self.value_slot().get_or_init(|| game);
        }
        *self.loopy_slot().get_or_init(|| value)
    }

    /// Refuses a loopy form that has no value. It takes for granted that the loopy forms inside it have theirs, so check
    /// each one as it is built. Under a [plain](crate::Budget::plain) budget it also refuses a form whose positions
    /// cannot all be listed.
    pub fn check_loopy(&self) -> Result<()> {
        for part in self.shape().parts().into_iter().filter(|part| !part.is_short() && !part.is_loopy()) {
            part.short_value()?;
        }
        if plain::applies(self) {
            self.check_moves("a plain search", Reach::Followers)?;
        }
        let [base, branch] = match self.shape() {
            Shape::Impartial(form) => return form.check_moves("Impartial", Reach::Followers),
            Shape::Ordinal(forms) => forms,
            _ => return Ok(()),
        };
        if !base.is_loopy() {
            base.check_short("the base of an ordinal sum")?;
        }
        match [base, branch].into_iter().find(|part| !part.loopy_value().is_stopper()) {
            Some(part) => {
                Err(Error::new(format!("an ordinal sum needs stoppers, and {} is none", part.brief(60))))
            }
            None => base.check_moves("the base of an ordinal sum", Reach::Start),
        }
    }

    fn evaluate_sides(&self) -> LoopyGame {
        match self.shape() {
            &Shape::Loop(Loop::Value(sides)) => LoopyGame { sides },
            Shape::Sum(terms) => sum(terms.iter().map(Form::loopy_value)),
            Shape::Multiple(count, unit) => unit.loopy_value().times(count.clone()),
            Shape::Negative(form) => -form.loopy_value(),
            Shape::Options(ByPlayer { left, right }) => {
                LoopyGame::new(left.iter().map(Form::loopy_value), right.iter().map(Form::loopy_value))
            }
            Shape::Ordinal([base, branch]) => {
                let options = |player| base.moves(player).map(|step| step.after.loopy_value()).collect();
                LoopyGame::ordinal_sum(&ByPlayer::from_fn(options), branch.loopy_value())
            }
            Shape::Position(_) if let parts @ ([] | [_, _, ..]) = &self.components()[..] => {
                sum(parts.iter().map(Form::loopy_value))
            }
            _ => self.valued_positions().1[0],
        }
    }

    /// The positions of a term, from itself. It leaves out what cannot lead back, and lists those forms.
    pub(super) fn positions(&self) -> (Graph, Vec<(usize, Form)>) {
        if let (true, Shape::Position(position)) = (self.is_loopy(), self.shape()) {
            let erased = || {
                Graph::explore(Erased(position.clone()), |position, player, explorer| {
                    position.moves(player).for_each(|((), after)| explorer.to(after));
                })
            };
            return (position.graph().unwrap_or_else(|| erased().0), Vec::new());
        }
        let is_inside = |form: &Form| match (self.shape(), form.shape()) {
            _ if form == self => true,
            _ if !form.is_loopy() => false,
            (Shape::Loop(ours), Shape::Loop(theirs)) => discriminant(ours) == discriminant(theirs),
            (Shape::Options(_), _) => false,
            // The value of an ordinal sum needs no moves of its branch, so the graph can end where those are refused.
            (Shape::Ordinal(_), Shape::Ordinal(_)) => form.check_playable().is_ok(),
            (ours, theirs) => discriminant(ours) == discriminant(theirs),
        };
        let (graph, forms) = Graph::explore(self.clone(), |form, player, explorer| {
            if is_inside(form) {
                form.listed_options(player).into_iter().for_each(|option| explorer.to(option));
            }
        });
        (graph, forms.into_iter().enumerate().filter(|(_, form)| !is_inside(form)).collect())
    }

    /// The positions of a term, with the value of each.
    pub(super) fn valued_positions(&self) -> (Graph, Vec<LoopyGame>) {
        let (graph, outside) = self.positions();
        let given = outside.into_iter().map(|(position, form)| (position, form.loopy_value())).collect();
        let game = GameGraph { graph, given };
        let values = Engine::with(|engine| engine.values(&game));
        (game.graph, values)
    }

    /// What each move leads to.
    pub(super) fn listed_options(&self, player: crate::Player) -> Vec<Form> {
        /// Each needs a value of its own.
        const MOST: usize = 1 << 20;
        if let Shape::Loop(inner) = self.shape() {
            return inner.options(player);
        }
        let options = Vec::from_iter(self.moves(player).take(MOST + 1).map(|step| step.after));
        if options.len() > MOST {
            budget::exceed(Limit::Size(format!("a part of a loopy game passes the limit of {MOST} moves")));
        }
        options
    }
}

/// The short terms are added first, since they may cancel.
pub(super) fn sum(terms: impl Iterator<Item = LoopyGame>) -> LoopyGame {
    let (short, loopy): (Vec<_>, Vec<_>) = terms.partition(|term| term.to_game().is_some());
    let short: Game = short.into_iter().filter_map(LoopyGame::to_game).sum();
    loopy.into_iter().fold(Game::ZERO.into(), |sum: LoopyGame, term| sum + term) + short.into()
}
