//! Marking who wins, and a comparison, which is who wins a difference.

use upstar::explain::Step;
use upstar::{Form, Outcome, Player};

use super::{Judgement, Verdict};
use crate::document::phrase::{Phrase, say};
use crate::play::Play;
use crate::teach::answer::outcome;
use crate::teach::expression::first_movers;
use crate::teach::wording;
use crate::teach::wording::moves::{Tense, by, in_words};
use crate::{Error, Result};

pub(super) fn winner(game: &Form, answer: &str) -> Result<Judgement> {
    judge(game, outcome::winner(answer)?, None, |outcome| say![outcome.in_words(), "."])
}

pub(super) fn comparison(difference: &Form, answer: &str) -> Result<Judgement> {
    let lead = wording::difference(difference).text;
    judge(difference, outcome::comparison(answer)?, Some(lead), |outcome| {
        wording::comparison(outcome, None).text
    })
}

/// Whether `game` has the outcome that is `claimed`; and if not, the play that shows it, after any `lead`.
fn judge(
    game: &Form,
    claimed: Outcome,
    lead: Option<Phrase>,
    conclusion: fn(Outcome) -> Phrase,
) -> Result<Judgement> {
    let outcome = Play::Normal.convention(Some(game)).outcome(game)?.decided();
    let outcome = outcome.ok_or_else(|| Error::invalid("this game may be drawn"))?;
    let mut reasons = Vec::new();
    if outcome != claimed && game.is_short() {
        let is_misjudged = |player: &Player| outcome.wins_first(*player) != claimed.wins_first(*player);
        let shown = first_movers(game, 1).0.into_iter().zip(Player::BOTH);
        let shown = shown.filter(|(_, player)| game.is_impartial() || is_misjudged(player));
        reasons.extend(lead.into_iter().chain(shown.map(|(step, _)| first_move(&step))));
    }
    reasons.push(conclusion(outcome));
    Ok(Judgement::new(if outcome == claimed { Verdict::Correct } else { Verdict::Wrong }, reasons))
}

/// How a player fares by moving first, without a table.
fn first_move(step: &Step) -> Phrase {
    match step {
        Step::Loses(strategy) if let [(step, answer), ..] = &strategy.answers[..] => {
            let (loser, winner) = (strategy.loser, strategy.loser.opponent());
            let example = say![
                "if ",
                loser,
                " ",
                in_words(step, Tense::Player),
                ", then ",
                winner,
                " wins ",
                by(&answer.step)
            ];
            say![
                "Moving first, ",
                loser,
                " loses, because every move has a winning reply. For example, ",
                example,
                "."
            ]
        }
        _ => wording::word(step).text,
    }
}
