//! Incentives and the two products.

use crate::number::nim_product;
use crate::value::{Listing, Memo, Options, insert_undominated};
use crate::{Game, Player, Result};

impl Game {
    /// What a move can gain: the greatest of the games G^L - G and G - G^R.
    pub fn incentives(self) -> Vec<Game> {
        self.best_gains(&Player::BOTH)
    }

    /// What a move by `player` can gain: the greatest of the games G^L - G for Left, or of G - G^R for Right.
    pub fn incentives_of(self, player: Player) -> Vec<Game> {
        self.best_gains(&[player])
    }

    fn best_gains(self, players: &[Player]) -> Vec<Game> {
        let mut best = Options::new();
        for game in players.iter().map(|player| player.view(self)) {
            game.lefts().iter().for_each(|&option| insert_undominated(&mut best, option - game));
        }
        Listing::default().sort(&mut best);
        best.into_vec()
    }

    /// Norton's product: the game played with `unit` in the place of 1. It is never an error, but
    /// only with a positive unit does it keep sums and order.
    ///
    /// ```
    /// use upstar::Game;
    ///
    /// let half: Game = "1/2".parse()?;
    /// assert_eq!(half.norton_product(Game::UP)?.to_string(), "{^^*|v*}");
    /// # Ok::<(), upstar::Error>(())
    /// ```
    pub fn norton_product(self, unit: Game) -> Result<Game> {
        fn product(game: Game, unit: Game, rewards: &[Game], memo: &mut Memo<Game>) -> Game {
            memo.recall(game, |memo| match game.to_integer() {
                Some(n) => unit.times(n),
                None => Game::from_options(|player| {
                    let options: Vec<Game> =
                        game.unordered(player).map(|g| product(g, unit, rewards, memo)).collect();
                    options
                        .into_iter()
                        .flat_map(move |g| rewards.iter().map(move |&reward| g + player.view(reward)))
                }),
            })
        }
        let rewards: Vec<Game> = unit.incentives().into_iter().map(|incentive| unit + incentive).collect();
        Ok(product(self, unit, &rewards, &mut Memo::default()))
    }

    /// Conway's product of the two canonical forms. On numbers and on nimbers it is the usual product.
    #[must_use]
    pub fn conway_product(self, other: Game) -> Game {
        conway(self, other, &mut Memo::default())
    }
}

fn conway(g: Game, h: Game, memo: &mut Memo<Game, (Game, Game)>) -> Game {
    memo.recall((g, h), |memo| {
        let multiple = |n: Game, of: Game| n.to_integer().map(|n| of.times(n));
        let closed_form = (multiple(g, h).or_else(|| multiple(h, g)))
            .or_else(|| Some((g.to_number()? * h.to_number()?).into()))
            .or_else(|| Some(Game::nimber(nim_product(g.to_nimber()?, h.to_nimber()?))));
        closed_form.unwrap_or_else(|| {
            Game::from_options(|player| {
                let mut options = Vec::new();
                // Left pairs two options of the same player, and Right one of each.
                for (ours, theirs) in [(Player::Left, player), (Player::Right, player.opponent())] {
                    for (a, b) in g.unordered(ours).flat_map(|a| h.unordered(theirs).map(move |b| (a, b))) {
                        options.push(conway(a, h, memo) + conway(g, b, memo) - conway(a, b, memo));
                    }
                }
                options
            })
        })
    })
}
