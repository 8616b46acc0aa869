//! The working for a function: its definition, applied once.

use super::Claim;
use crate::number::{Dyadic, Natural, SignExpansion, Surreal};
use crate::{ByPlayer, Error, Form, Game, Player, Result};

/// A function at its arguments.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Applied {
    /// The `heaps` have this nim `sum`.
    NimSum { heaps: Vec<Natural>, sum: Natural },
    /// The least natural number that is not among `numbers` is `mex`.
    Mex { numbers: Vec<Natural>, mex: Natural },
    /// The simplest number between the `ends` is `value`.
    Simplest { ends: ByPlayer<Option<Surreal>>, value: Dyadic },
    /// The `signs` spell `number`. The `walk` has each of the first, with the number that those before it spell.
    Signs { number: Surreal, signs: SignExpansion, walk: Vec<(Dyadic, Player)> },
    /// `game` is born on the `day` after the last of its `options`. Of a large nimber's, only the last is given.
    Birthday { game: Game, options: Vec<(Game, Natural)>, day: Natural },
    /// `player`'s `stop` is the best of the opponent's in their `options`. A number has none that count.
    Stop { game: Game, player: Player, options: Vec<(Game, Dyadic)>, stop: Dyadic },
    /// `game` is an integer, or its temperature is below the `tax`, so it cools to its mean.
    Frozen { game: Game, tax: Dyadic },
    /// Each of the `options` of `game` is cooled and then pays the `tax`. That gives the form `taxed`, if they can be listed.
    Cooled { game: Game, tax: Dyadic, options: ByPlayer<Vec<[Game; 3]>>, taxed: Form },
}

/// The options of x + \*m are x + \*k for each k below m. This is the last of them, if they are too many to read.
fn last_of_many(game: Game) -> Option<Game> {
    let leaf = game.leaf().filter(|leaf| leaf.ups.is_zero() && leaf.nimber > super::MOST_LISTED.into())?;
    Some(leaf.with_nimber(&leaf.nimber - 1u8))
}

fn options(game: Game, player: Player) -> Vec<Game> {
    last_of_many(game).map_or_else(|| game.options(player), |last| vec![last])
}

pub(super) fn stop(game: Game, player: Player) -> Applied {
    let options = if game.is_number() { Vec::new() } else { options(game, player) };
    let options = options.into_iter().map(|option| (option, option.stop(player.opponent()))).collect();
    Applied::Stop { game, player, options, stop: game.stop(player) }
}

pub(super) fn birthday(game: Game) -> Applied {
    let [mut all, mut right] = Player::BOTH.map(|player| options(game, player));
    right.retain(|option| !all.contains(option));
    all.extend(right);
    let options = all.into_iter().map(|option| (option, option.birthday())).collect();
    Applied::Birthday { game, options, day: game.birthday() }
}

pub(super) fn cooled(game: Game, tax: &Dyadic) -> Result<Applied> {
    let (result, tax) = (game.cool(tax)?, tax.clone());
    if game.to_integer().is_some() || tax > game.temperature() {
        return Ok(Applied::Frozen { game, tax });
    } else if last_of_many(game).is_some() {
        return Ok(Applied::Cooled { game, tax, options: ByPlayer::default(), taxed: result.into() });
    }
    let side = |player: Player| {
        let paid = player.view(Game::from(tax.clone()));
        let taxed = |option: Game| option.cool(&tax).map(|cooled| [option, cooled, cooled - paid]);
        game.options(player).into_iter().map(taxed).collect::<Result<Vec<_>>>()
    };
    let options = ByPlayer { left: side(Player::Left)?, right: side(Player::Right)? };
    let [left, right] = Player::BOTH.map(|player| options[player].iter().map(|option| Form::from(option[2])));
    let taxed = Form::new(left, right);
    Ok(Applied::Cooled { game, tax, options, taxed })
}

impl Applied {
    /// How the sign expansion of a number is found. It is refused if there are more than ω signs.
    pub fn signs(number: Surreal) -> Result<Applied> {
        const SHOWN: usize = 24;
        let (signs, mut reached) = (SignExpansion::of(&number)?, Dyadic::ZERO);
        if signs.is_beyond_omega() {
            return Err(Error::new(
                "the walk to this number takes more than omega steps, so it cannot be shown",
            ));
        }
        let first: Vec<Player> =
            signs.signs().take(if signs.is_finite() { SHOWN } else { SHOWN / 2 }).collect();
        let stride = |(sign, term): (&Player, Dyadic)| {
            let next = &reached + &term;
            (std::mem::replace(&mut reached, next), *sign)
        };
        let walk = first.iter().zip(super::sign_terms(first.iter().copied())).map(stride).collect();
        Ok(Applied::Signs { number, signs, walk })
    }

    pub(super) fn premises(&self) -> Vec<Claim> {
        match self {
            Applied::Birthday { options, .. } => {
                options.iter().filter(|it| it.0 != Game::ZERO).map(|it| Claim::Birthday(it.0)).collect()
            }
            Applied::Stop { player, options, .. } => {
                let unsettled = options.iter().filter(|it| !it.0.is_number());
                unsettled.map(|it| Claim::Stop(it.0, player.opponent())).collect()
            }
            Applied::Frozen { game, .. } if game.to_integer().is_none() => vec![Claim::Temperature(*game)],
            Applied::Cooled { game, tax, options, taxed } => {
                let options = options.left.iter().chain(&options.right).map(|it| it[0]);
                let changed =
                    options.filter(|it| it.to_integer().is_none()).map(|it| Claim::Cooled(it, tax.clone()));
                [Claim::Temperature(*game)].into_iter().chain(changed).chain(Claim::value(taxed)).collect()
            }
            _ => Vec::new(),
        }
    }
}
