//! The answers of misère play. Where normal play has a value, they have the letter of the outcome.

pub(super) mod explain;
mod heaps;

pub use heaps::{Genera, Presentation, Quotients};
use upstar::loopy::Verdict;
use upstar::misere::Solver;
use upstar::{Move, Outcome, Player};

use super::moves::{table, verdict};
use super::page::{Page, Table};
use super::phrase::{Markup, Phrase, say};
use super::{Moves, Played, RankedMove, Writing};
use crate::{Result, Value, misere};

pub(super) fn played(step: &Move, wins: Option<bool>, longest: usize) -> Result<Played> {
    Ok(Played { position: step.after().exactly(longest), ..Played::of(step, wins, 0)? })
}

pub(super) fn moves(game: &Value, player: Player, writing: Writing) -> Result<Moves> {
    let (form, mut solver) = (misere::form(game)?, Solver::new());
    let outcome = solver.outcome(&form)?;
    let (steps, cut_short) = solver.moves(&form, player);
    let mut moves = Vec::new();
    for step in steps {
        let outcome = solver.outcome(step.after())?;
        let Played { name, position, term, spots, after, .. } = played(&step, None, writing.longest)?;
        let (value, wins) = (outcome.to_string(), !outcome.wins_first(player.opponent()));
        let (dominated, dominated_by) = (false, None);
        let result = Verdict::from(wins).to_string();
        moves.push(RankedMove {
            name,
            position,
            value,
            wins,
            result,
            dominated,
            term,
            spots,
            dominated_by,
            after,
        });
    }
    moves.sort_by_key(|step| !step.wins);
    let verdict = match moves.is_empty() && !cut_short {
        true => say![player, " has no move, and so wins going first."],
        false => verdict(player, &moves, cut_short),
    };
    let (mut overview, mut listing) = (Page::default(), Page::default());
    overview.push(0, in_words(outcome), Table::default());
    listing.push(0, verdict.clone(), table(&moves, "outcome", |step| step.value.as_str().into()));
    Ok(Moves {
        value: outcome.to_string(),
        player: player.to_string().to_lowercase(),
        moves,
        cut_short,
        verdict: verdict.write(Markup::Plain(writing.format)),
        components: Vec::new(),
        overview,
        listing,
    })
}

fn in_words(outcome: Outcome) -> Phrase {
    say!["In misère play the outcome is ", outcome.to_string(), ". ", outcome.in_words(), "."]
}
