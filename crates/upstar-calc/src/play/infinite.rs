//! Normal play of games that have infinitely many positions, though every play of them ends.

use upstar::internal::explain::endless::{self, Valued};
use upstar::internal::{FormExt, MoveExt};
use upstar::loopy::{LoopyOutcome, Verdict};
use upstar::{Form, Move, Player};

use super::{Convention, Ranked, Ranking, normal};
use crate::document::phrase::say;
use crate::teach::wording::{self, Said};
use crate::teach::working::{Detail, Writer};
use crate::{Error, Result, Value};

pub(super) struct Infinite;

/// A game as it is played, in which a number that is not dyadic is the stack that spells it.
pub(crate) fn playable(game: &Form) -> Result<Form> {
    Ok(if game.is_loopy() { game.clone() } else { endless::spelled(game)? })
}

/// The moves that matter, best first, and whether there are others.
fn moves(game: &Form, player: Player) -> Result<(Vec<Valued>, bool)> {
    Ok(endless::moves(&playable(game)?, player)?)
}

impl Convention for Infinite {
    fn name(&self) -> &'static str {
        "normal play"
    }

    fn winner(&self, stuck: Player) -> Player {
        stuck.opponent()
    }

    fn expression(&self, game: &Form, longest: usize) -> String {
        game.brief(longest)
    }

    fn value(&self, game: &Form) -> Result<Value> {
        Value::written(game.clone())
    }

    fn cheap_value(&self, game: &Form) -> Option<Value> {
        self.value(game).ok()
    }

    fn outcome(&self, game: &Form) -> Result<LoopyOutcome> {
        Ok(game.worth()?.outcome().into())
    }

    fn verdict(&self, game: &Form, player: Player) -> Result<Verdict> {
        Ok(self.outcome(game)?.first(player))
    }

    fn first_move(&self, game: &Form, player: Player) -> Result<(Verdict, Option<Move>)> {
        let winning = self.best_move(game, player)?.filter(|best| best.1 == Verdict::Win);
        Ok((winning.is_some().into(), winning.map(|best| best.0)))
    }

    fn best_move(&self, game: &Form, player: Player) -> Result<Option<(Move, Verdict)>> {
        Ok(moves(game, player)?.0.first().map(|best| (best.step.clone(), best.wins(player).into())))
    }

    fn guess(&self, game: &Form, player: Player) -> Result<Option<Move>> {
        Ok(self.best_move(game, player)?.map(|best| best.0))
    }

    fn ranking(&self, game: &Form, player: Player) -> Result<Ranking> {
        let (listed, cut_short) = moves(game, player)?;
        let ranked = |it: &Valued| {
            Ok(Ranked {
                step: it.step.clone(),
                verdict: it.wins(player).into(),
                length: None,
                value: self.value(it.step.after())?,
                dominated_by: it.is_dominated_by(&listed[0]).then_some(0),
            })
        };
        let (moves, value) = (listed.iter().map(ranked).collect::<Result<_>>()?, self.value(game)?);
        let overview = normal::overview(&value, self.outcome(game)?);
        Ok(Ranking { moves, cut_short, value, overview, components: Vec::new() })
    }

    /// Only a search can choose which moves to list, so their order would be a hint.
    fn sample_of_moves(&self, game: &Form, player: Player) -> Result<Option<(Vec<Move>, bool)>> {
        let (listed, cut_short) = moves(game, player)?;
        let mut steps = Vec::from_iter(listed.into_iter().map(|it| it.step));
        // A move that its picture does not show is listed because it wins. It can still be made by name.
        let are_drawn =
            Vec::from_iter(playable(game)?.terms().iter().map(|it| !it.is_short() && it.diagram().is_some()));
        let is_hint = |step: &Move| step.spots().is_empty() && are_drawn[step.term()];
        if cut_short && !steps.iter().all(is_hint) {
            steps.retain(|step| !is_hint(step));
        }
        steps.sort_by_cached_key(|step| (step.term(), step.spots().to_vec(), step.to_string()));
        Ok(Some((steps, cut_short)))
    }

    fn can_move(&self, game: &Form, player: Player) -> Result<bool> {
        Ok(endless::can_move(&playable(game)?, player)?)
    }

    fn find_move(&self, game: &Form, player: Player, name: &str) -> Result<Move> {
        Ok(endless::find_move(&playable(game)?, player, name)?.step)
    }

    fn working(&self, game: &Form, detail: Detail) -> Result<Writer> {
        if detail.basic {
            return Err(Error::invalid("an infinite stack has too many options for a basic working"));
        }
        let game = &playable(game)?;
        let (mut writer, outcome) =
            (Writer::working(&endless::steps(game)?, detail)?, game.worth()?.outcome());
        writer.say(0, wording::outcome((&self.value(game)?).into(), outcome));
        let movers = if game.is_impartial() { &Player::BOTH[..1] } else { &Player::BOTH };
        for &player in movers.iter().filter(|&&player| outcome.wins_first(player)) {
            let best = &moves(game, player)?.0[0];
            let who =
                if movers.len() == 1 { say!["The first player"] } else { say!["Moving first, ", player] };
            let text =
                say![who, " wins ", wording::moves::by(&best.step), ", which leaves ", &best.value, "."];
            writer.say(0, Said::new("move", text));
        }
        Ok(writer)
    }
}
