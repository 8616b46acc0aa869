//! Normal play of games in which a position may come round again. Endless play is a draw.

use upstar::loopy::{Choice, LoopyGame, LoopyOutcome, Verdict};
use upstar::{Form, Move, Player};

use super::{Convention, Ranked, Ranking, normal};
use crate::teach::wording;
use crate::teach::working::{Detail, Writer};
use crate::{Result, Value};

pub(super) struct Loopy;

impl Convention for Loopy {
    fn name(&self) -> &'static str {
        "loopy play"
    }

    fn winner(&self, stuck: Player) -> Player {
        stuck.opponent()
    }

    fn may_draw(&self) -> bool {
        true
    }

    fn expression(&self, game: &Form, longest: usize) -> String {
        game.brief(longest)
    }

    fn value(&self, game: &Form) -> Result<Value> {
        Ok(game.clone().into())
    }

    fn outcome(&self, game: &Form) -> Result<LoopyOutcome> {
        Ok(game.loopy_outcome())
    }

    fn first_move(&self, game: &Form, player: Player) -> Result<(Verdict, Option<Move>)> {
        let best = self.best_move(game, player)?.filter(|best| best.1 != Verdict::Loss);
        Ok(best.map_or((Verdict::Loss, None), |(step, verdict)| (verdict, Some(step))))
    }

    /// It is the quickest win, or else a draw, or else the slowest loss.
    fn best_move(&self, game: &Form, player: Player) -> Result<Option<(Move, Verdict)>> {
        Ok(game.loopy_moves(player, false)?.into_iter().next().map(|best| (best.step, best.verdict)))
    }

    fn guess(&self, game: &Form, player: Player) -> Result<Option<Move>> {
        game.check_playable()?;
        Ok(game.moves(player).next())
    }

    fn ranking(&self, game: &Form, player: Player) -> Result<Ranking> {
        let choices = game.loopy_moves(player, true)?;
        let values = Vec::from_iter(choices.iter().map(|choice| choice.step.after().loopy_value()));
        let is_better = |g: LoopyGame, h: LoopyGame| if player == Player::Left { g > h } else { g < h };
        let ranked = |(Choice { step, verdict, length }, &value): (Choice, &LoopyGame)| {
            let dominated_by = values.iter().position(|&other| is_better(other, value));
            Ranked { step, verdict, length, value: value.into(), dominated_by }
        };
        let (moves, value) =
            (choices.into_iter().zip(&values).map(ranked).collect(), game.loopy_value().into());
        let overview = normal::overview(&value, game.loopy_outcome());
        Ok(Ranking { moves, cut_short: false, value, overview, components: Vec::new() })
    }

    fn sample_of_moves(&self, game: &Form, _: Player) -> Result<Option<(Vec<Move>, bool)>> {
        Ok(game.check_playable().map(|()| None)?)
    }

    fn can_move(&self, game: &Form, player: Player) -> Result<bool> {
        Ok(self.guess(game, player)?.is_some())
    }

    fn find_move(&self, game: &Form, player: Player, name: &str) -> Result<Move> {
        game.check_playable()?;
        Ok(game.find_move(player, name)?)
    }

    fn working(&self, game: &Form, _: Detail) -> Result<Writer> {
        wording::loopy::working(game).map(Writer::from_iter)
    }
}
