//! Misère play of short games: whoever cannot move wins. Where normal play has a value, it has the outcome.

use upstar::internal::{FormExt, SolverExt};
use upstar::loopy::{LoopyOutcome, Verdict};
use upstar::misere::Solver;
use upstar::{Form, Move, Player};

use super::{Convention, Ranked, Ranking};
use crate::ask::heaps::{Genera, HeapGame, HeapValues};
use crate::document::Page;
use crate::language::misere;
use crate::teach::wording;
use crate::teach::working::{Detail, Writer};
use crate::{Error, Result, Value};

pub(super) struct Misere;

impl Convention for Misere {
    fn name(&self) -> &'static str {
        "misère play"
    }

    fn winner(&self, stuck: Player) -> Player {
        stuck
    }

    fn form(&self, value: &Value) -> Result<Form> {
        misere::form(value)
    }

    /// Even a dominated move counts here.
    fn expression(&self, game: &Form, longest: usize) -> String {
        game.exactly(longest)
    }

    fn value(&self, game: &Form) -> Result<Value> {
        self.outcome(game).map(Value::from)
    }

    fn outcome(&self, game: &Form) -> Result<LoopyOutcome> {
        Ok(Solver::new().outcome(game)?.into())
    }

    fn first_move(&self, game: &Form, player: Player) -> Result<(Verdict, Option<Move>)> {
        let step = Solver::new().winning_move(game, player)?;
        Ok(((step.is_some() || !self.can_move(game, player)?).into(), step))
    }

    fn best_move(&self, game: &Form, player: Player) -> Result<Option<(Move, Verdict)>> {
        let winning = Solver::new().winning_move(game, player)?.map(|step| (step, Verdict::Win));
        Ok(winning.or_else(|| Some((Solver::guess(game, player)?, Verdict::Loss))))
    }

    fn guess(&self, game: &Form, player: Player) -> Result<Option<Move>> {
        Ok(Solver::guess(game, player))
    }

    fn ranking(&self, game: &Form, player: Player) -> Result<Ranking> {
        let mut solver = Solver::new();
        let outcome = solver.outcome(game)?;
        let (steps, cut_short) = solver.moves(game, player);
        let moves = ranked(&mut solver, steps, player)?;
        let overview = Page::of(wording::misere::in_words(outcome));
        Ok(Ranking { moves, cut_short, value: outcome.into(), overview, components: Vec::new() })
    }

    fn rank(&self, steps: Vec<Move>, player: Player) -> Result<Option<Vec<Ranked>>> {
        ranked(&mut Solver::new(), steps, player).map(Some)
    }

    fn working(&self, game: &Form, detail: Detail) -> Result<Writer> {
        if detail.basic {
            return Err(Error::invalid("a basic working is for normal play"));
        }
        let (outcome, steps) = wording::misere::steps(game, detail.depth.is_some())?;
        Ok(Writer::whole(steps, outcome.into()))
    }

    fn heaps(&self, game: HeapGame, last: Option<usize>) -> Result<HeapValues> {
        Genera::of(game, last).map(HeapValues::Genera)
    }
}

/// The moves of `player` with their outcomes, the winning ones first.
fn ranked(solver: &mut Solver, steps: impl IntoIterator<Item = Move>, player: Player) -> Result<Vec<Ranked>> {
    let mut moves = Vec::new();
    for step in steps {
        let after = solver.outcome(step.after())?;
        let verdict = (!after.wins_first(player.opponent())).into();
        moves.push(Ranked { step, verdict, length: None, value: after.into(), dominated_by: None });
    }
    moves.sort_by_key(|ranked| ranked.verdict != Verdict::Win);
    Ok(moves)
}
