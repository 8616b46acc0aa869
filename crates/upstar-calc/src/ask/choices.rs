//! The moves that fit what a player has picked in a picture so far.

use std::collections::HashSet;

use serde::Deserialize;
use upstar::internal::{Diagram, FormExt, MoveExt, poll};

use super::legal::LegalMoves;
use super::read::MOST_TERMS;
use super::{Context, Question, Side, Subject};
use crate::{Error, Result};

/// Which moves in one term touch all these items? Past the most that a list holds, the answer keeps a move for each
/// item that could be picked next, so that every move can be reached by picking.
#[derive(Clone, Deserialize)]
pub struct Choices {
    /// The game.
    pub expression: Subject,
    /// Who is to move.
    pub player: Side,
    /// The term of the sum, from 0.
    pub term: usize,
    /// The items of its diagram.
    pub spots: Vec<usize>,
}

impl Question for Choices {
    type Answer = LegalMoves;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<LegalMoves> {
        let ((convention, game), player, term) =
            (context.game(&self.expression)?, self.player.into(), self.term);
        let fits = |step: &upstar::Move| self.spots.iter().all(|spot| step.spots().contains(spot));
        if let Some((steps, cut_short)) = convention.sample_of_moves(&game, player)? {
            let wanted =
                steps.into_iter().filter(|step| step.term().min(MOST_TERMS - 1) == term && fits(step));
            return Ok(LegalMoves::first_of(wanted, cut_short, context));
        }
        let terms = game.terms();
        if term >= terms.len() {
            return Err(Error::invalid(format!(
                "there is no term {term}: the sum has {}, counted from 0",
                terms.len()
            )));
        }
        // The last term that is read holds the rest of the sum.
        let end = if term + 1 == MOST_TERMS { terms.len() } else { term + 1 };
        // A heap or a cake may have more moves than could ever be looked at. They are chosen by name.
        let is_picked = matches!(
            terms[term].diagram(),
            Some(Diagram::Grid { .. } | Diagram::Graph { .. } | Diagram::Stacks(_))
        );
        let steps = (term..end).flat_map(|index| terms[index].moves(player).map(move |step| (index, step)));
        let (mut moves, mut reached, mut complete) = (Vec::new(), HashSet::new(), true);
        let mut bytes = 0;
        for (count, (index, step)) in steps.enumerate() {
            poll();
            if !is_picked && context.writing.is_full(count, bytes) {
                complete = false;
                break;
            } else if !fits(&step) {
                continue;
            }
            let known = reached.len();
            reached.extend(step.spots().iter().copied().enumerate());
            if context.writing.is_full(moves.len(), bytes) && reached.len() == known {
                complete = false;
                continue;
            }
            let (name, after) = match terms.len() {
                1 => (step.to_string(), step.after().clone()),
                _ => {
                    let after = terms[..index].iter().chain([step.after()]).chain(&terms[index + 1..]);
                    (format!("game {}: {step}", index + 1), after.cloned().sum())
                }
            };
            let step = context.placed(name, index, step.spots(), after);
            bytes += step.position.len();
            moves.push(step);
        }
        Ok(LegalMoves { moves, complete })
    }
}
