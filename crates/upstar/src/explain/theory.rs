//! The working behind a temperature and an atomic weight.

use super::Step;
use crate::theory::{ThermographCache, WeightCalculus};
use crate::{ByPlayer, Game, Player, Result};

/// How the thermograph of a game is built from the walls of its options.
pub fn temperature_steps(game: Game) -> Vec<Step> {
    // Only a number needs the temperatures below 0.
    let mut thermograph_cache =
        if game.is_number() { ThermographCache::in_full() } else { ThermographCache::default() };
    let is_bare_mast = game.to_integer().is_some() || (game.leaf().is_some() && !game.is_number());
    let mut scaffold = |player| {
        let scaffolding = thermograph_cache.scaffolding(game, player).into_iter();
        let mut far_wall =
            |option| thermograph_cache.thermograph(option).wall(Player::opponent(player)).clone();
        let options = scaffolding.map(|(option, taxed)| (option, [far_wall(option), taxed])).collect();
        Step::Scaffold { player, options, scaffold: thermograph_cache.scaffold(game, player) }
    };
    let mut steps = if is_bare_mast { Vec::new() } else { Player::BOTH.map(&mut scaffold).into() };
    steps.push(Step::Mast { game, thermograph: (*thermograph_cache.thermograph(game)).clone() });
    steps
}

/// The atomic weight calculus for a game, from the weights of its options.
pub fn atomic_weight_steps(game: Game) -> Result<Vec<Step>> {
    let weight = game.atomic_weight()?;
    if game == Game::ZERO || game.is_remote() || !game.is_all_small() {
        return Ok(vec![Step::Atomic { game, weight }]);
    }
    let WeightCalculus { shifted, candidate, far_star, weight } = WeightCalculus::of(game);
    let options = ByPlayer::from_fn(|player: Player| {
        let unshifted = shifted[player].iter().map(|&weight| weight + player.view(Game::from(2)));
        game.options(player).into_iter().zip(unshifted).map(Into::into).collect()
    });
    let exception =
        far_star.map(|(star, order)| Step::FarStar { star, order, shifted: shifted.clone(), weight });
    Ok([Step::Weights { options, shifted, candidate }].into_iter().chain(exception).collect())
}
