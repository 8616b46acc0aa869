//! Undoing an ordinal sum.

use crate::game::Shape;
use crate::normal::Fuel;
use crate::number::Integer;
use crate::value::Memo;
use crate::{Form, Game, Player, Result};

impl Game {
    /// The H for which it is `base` : H, if there is one. There cannot be two.
    pub fn subordinate(self, base: &Form) -> Result<Option<Game>> {
        base.check_short("Subordinate")?;
        Ok(subordinate(self, base, &mut Memo::default()))
    }
}

/// Each option of H gives one of the canonical form of B:H. Any other option of that which stands on B gives a gift
/// horse, so the candidate is H if anything is.
fn subordinate(game: Game, base: &Form, memo: &mut Memo<Option<Game>>) -> Option<Game> {
    let stands_on_base = |branch: Game| Fuel::at_any_cost(|fuel| fuel.under(base, branch)) == game;
    memo.recall(game, |memo| {
        if game == base.value() {
            return Some(Game::ZERO);
        }
        // A long run of integers or of nimbers is not walked.
        if let Shape::Value(base) = *base.shape() {
            if let Some((whole, part)) = game.to_nimber().zip(base.to_nimber()) {
                return (whole > part).then(|| Game::nimber(whole - part));
            }
            if let Some(whole) = game.to_integer().filter(|_| base.is_number()) {
                let rest = (game - base).to_integer()?;
                let sign = |n: &Integer| n.cmp(&Integer::ZERO);
                return Some(game - base)
                    .filter(|&rest_game| sign(&rest) == sign(&whole) && stands_on_base(rest_game));
            }
        }
        let candidate = Game::from_options(|player: Player| {
            Vec::from_iter(game.unordered(player).filter_map(|option| subordinate(option, base, memo)))
        });
        stands_on_base(candidate).then_some(candidate)
    })
}
