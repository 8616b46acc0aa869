//! Normal play of short games: whoever cannot move loses.

use std::collections::HashMap;

use upstar::explain::{self, Step};
use upstar::internal::StepExt;
use upstar::internal::explain::{Claim, cheap, guess, pieces, winning_moves};
use upstar::internal::syntax::Expr;
use upstar::loopy::{LoopyOutcome, Verdict};
use upstar::number::Dyadic;
use upstar::{Form, Game, Move, Player};

use super::{Convention, Ranked, Ranking};
use crate::ask::heaps::{HeapGame, HeapValues};
use crate::document::Page;
use crate::document::figure::Figure;
use crate::document::page::Table;
use crate::document::phrase::{Phrase, say};
use crate::teach::working::{Detail, Writer};
use crate::teach::{expression, wording};
use crate::{Calculator, Result, Value};

pub(super) struct Normal;

impl Convention for Normal {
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
        Ok(game.clone().into())
    }

    fn cheap_value(&self, game: &Form) -> Option<Value> {
        cheap().value(game).map(Value::from)
    }

    fn outcome(&self, game: &Form) -> Result<LoopyOutcome> {
        Ok(game.outcome().into())
    }

    fn verdict(&self, game: &Form, player: Player) -> Result<Verdict> {
        Ok(game.wins_first(player).into())
    }

    fn first_move(&self, game: &Form, player: Player) -> Result<(Verdict, Option<Move>)> {
        let step = game.winning_move(player);
        Ok((step.is_some().into(), step))
    }

    fn best_move(&self, game: &Form, player: Player) -> Result<Option<(Move, Verdict)>> {
        Ok(explain::choose(game, player).map(|(step, wins)| (step, wins.into())))
    }

    fn guess(&self, game: &Form, player: Player) -> Result<Option<Move>> {
        Ok(guess(game, player))
    }

    fn ranking(&self, game: &Form, player: Player) -> Result<Ranking> {
        let explain::Ranking { moves, cut_short, .. } = explain::rank(game, player);
        let ranked = |explain::Ranked { step, wins, dominated_by, .. }| Ranked {
            value: step.after().clone().into(),
            step,
            verdict: wins.into(),
            length: None,
            dominated_by,
        };
        let (value, components) = (self.value(game)?, hot_components(game));
        let mut overview = overview(&value, game.value().outcome().into());
        if !components.is_empty() {
            let row = |(term, part): &(usize, Form)| {
                vec![
                    (term + 1).into(),
                    (&part.value().temperature()).into(),
                    part.value().into(),
                    part.into(),
                ]
            };
            let heading = ["game", "temperature", "value", "component"].map(Phrase::from).into();
            overview.push(0, "It is a hot sum:".into(), Table::new(heading, components.iter().map(row)));
        }
        Ok(Ranking { moves: moves.into_iter().map(ranked).collect(), cut_short, value, overview, components })
    }

    fn rank(&self, steps: Vec<Move>, player: Player) -> Result<Option<Vec<Ranked>>> {
        let (mut values, mut leading_to) = (Vec::new(), HashMap::<Game, Vec<Move>>::new());
        for step in steps {
            let value = step.after().value();
            leading_to
                .entry(value)
                .or_insert_with(|| {
                    values.push(value);
                    Vec::new()
                })
                .push(step);
        }
        let Some(order) = best_first(values, player) else { return Ok(None) };
        let (mut moves, mut starts) = (Vec::new(), Vec::new());
        for (value, better) in order {
            starts.push(moves.len());
            let (verdict, dominated_by) =
                ((player.view(value) >= Game::ZERO).into(), better.map(|it| starts[it]));
            let ranked = |step| Ranked { step, verdict, length: None, value: value.into(), dominated_by };
            moves.extend(leading_to.remove(&value).into_iter().flatten().map(ranked));
        }
        Ok(Some(moves))
    }

    fn working(&self, game: &Form, detail: Detail) -> Result<Writer> {
        let mut writer = Writer::proof(&Claim::Value(game.clone()), detail)?;
        writer.figure = Figure::of(game);
        writer.say(0, wording::outcome(game.value().into(), game.value().outcome()));
        for &player in &Player::BOTH[..if game.is_impartial() { 1 } else { 2 }] {
            let moves = winning_moves(game, player);
            if !moves.is_empty() {
                let said = wording::winning_moves((!game.is_impartial()).then_some(player), &moves);
                writer.say_given(0, said, Step::Wins { player, moves }.premises());
            }
        }
        Ok(writer)
    }

    fn working_of(
        &self,
        calculator: &mut Calculator,
        expr: &Expr,
        detail: Detail,
    ) -> Result<Option<(Writer, Value)>> {
        expression::working(calculator, expr, detail).map(Some)
    }

    fn heaps(&self, game: HeapGame, last: Option<usize>) -> Result<HeapValues> {
        HeapValues::of(game, last)
    }
}

/// Distinct values as `player` prefers them, each with the place of the first that is strictly better.
fn best_first(mut values: Vec<Game>, player: Player) -> Option<Vec<(Game, Option<usize>)>> {
    // No nimber is better than another, so there is no need to compare every pair.
    if values.iter().all(|value| value.to_nimber().is_some()) {
        values.sort_by_key(|&value| value != Game::ZERO);
        return Some(values.into_iter().map(|value| (value, None)).collect());
    }
    let options = values.into_iter().map(|value| Form::from(player.view(value)));
    let ranking = explain::rank(&Form::new(options, []), Player::Left);
    let order = ranking.moves.into_iter().map(|ranked| (player.view(ranked.value), ranked.dominated_by));
    (!ranking.cut_short).then(|| order.collect())
}

/// The value of a game and who wins it, in words.
pub(super) fn overview(value: &Value, outcome: LoopyOutcome) -> Page {
    Page::of(say!["The value is ", value, ". ", outcome.in_words(), "."])
}

/// Each component with its term, if there are several and one is hot.
fn hot_components(game: &Form) -> Vec<(usize, Form)> {
    let terms = game.terms().into_iter().enumerate();
    let parts = Vec::from_iter(
        terms.flat_map(|(index, term)| pieces(&term).into_iter().map(move |part| (index, part))),
    );
    let is_hot = |(_, part): &(usize, Form)| part.value().temperature() > Dyadic::ZERO;
    if parts.len() > 1 && parts.iter().any(is_hot) { parts } else { Vec::new() }
}
