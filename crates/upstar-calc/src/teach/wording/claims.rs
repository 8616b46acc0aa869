//! Words for the claims that a step takes as given, and the expressions that ask for their proofs.

use upstar::internal::explain::Claim;
use upstar::{Form, Player};

use super::Said;
use crate::document::phrase::{Phrase, math, position, say};
use crate::{Result, Value};

/// An expression whose explanation is its proof, cut off after `longest` bytes.
pub(crate) fn expression(claim: &Claim, longest: usize) -> String {
    let of = |game: &upstar::Game| Form::from(*game).brief(longest);
    match claim {
        Claim::Value(game) => game.brief(longest),
        Claim::Options(game) => {
            let [left, right] =
                Player::BOTH.map(|player| game.moves(player).map(|step| step.after().clone()));
            Form::new(left, right).brief(longest)
        }
        Claim::Loses(game, player) => format!("WinsFirst({}, {player})", game.brief(longest)),
        Claim::Stands { player, difference, .. } => {
            format!("WinsFirst({}, {})", difference.brief(longest), player.opponent())
        }
        Claim::Temperature(game) => format!("Temperature({})", of(game)),
        Claim::Weight(game) => format!("AtomicWeight({})", of(game)),
        Claim::Stop(game, player) => format!("{player}Stop({})", of(game)),
        Claim::Birthday(game) => format!("Birthday({})", of(game)),
        Claim::Cooled(game, tax) => format!("Cool({}, {tax})", of(game)),
    }
}

/// What that expression comes to.
pub(crate) fn answer(claim: &Claim) -> Result<Value> {
    Ok(match claim {
        Claim::Value(game) | Claim::Options(game) => game.clone().into(),
        Claim::Loses(..) => false.into(),
        Claim::Stands { .. } => true.into(),
        Claim::Temperature(game) => game.temperature().into(),
        Claim::Weight(game) => game.atomic_weight()?.into(),
        Claim::Stop(game, player) => game.stop(*player).into(),
        Claim::Birthday(game) => game.birthday().into(),
        Claim::Cooled(game, tax) => game.cool(tax)?.into(),
    })
}

/// The game that is played in its proof, where its expression is not that.
pub(crate) fn subject(claim: &Claim) -> Option<&Form> {
    match claim {
        Claim::Options(game) | Claim::Loses(game, _) | Claim::Stands { difference: game, .. } => Some(game),
        _ => None,
    }
}

/// It as a clause, where the value of its expression would say too little.
pub(crate) fn caption(claim: &Claim) -> Option<Phrase> {
    Some(match claim {
        Claim::Options(game) => say![position(game), " is ", game.value(), ", from its options"],
        Claim::Loses(game, player) => say![*player, ", moving first, loses ", position(game)],
        Claim::Stands { player, option, rival, is_reply, .. } => {
            let fault = if *is_reply { " does not reverse through " } else { " is not dominated by " };
            say![*player, "'s option ", option, fault, rival]
        }
        _ => return None,
    })
}

/// The line before its proof.
pub(crate) fn heading(claim: &Claim) -> Result<Said> {
    let is = |subject: Phrase| answer(claim).map(|value| say![subject, " is ", &value]);
    let clause = match claim {
        Claim::Value(game) => is(position(game))?,
        Claim::Temperature(game) => is(say!["the temperature of ", game])?,
        Claim::Weight(game) => is(say!["the atomic weight of ", game])?,
        Claim::Stop(game, player) => is(say![*player, "'s stop of ", game])?,
        Claim::Birthday(game) => is(say!["the birthday of ", game])?,
        Claim::Cooled(game, tax) => is(say![game, " cooled by ", tax])?,
        Claim::Stands { player, is_reply, difference, .. } => {
            let whole =
                if *is_reply { say![math("G"), " less that reply, "] } else { say!["their difference, "] };
            let wins = say![
                ". For that, ",
                player.opponent(),
                " moving first would have to lose ",
                whole,
                position(difference)
            ];
            say![caption(claim).unwrap_or_default(), wins]
        }
        Claim::Options(_) | Claim::Loses(..) => caption(claim).unwrap_or_default(),
    };
    Ok(Said::new("open", say!["Why ", clause, ":"]))
}
