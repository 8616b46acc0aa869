//! The best move, and the reason. All of it works for any ruleset, from its moves alone.
//!
//! ```
//! use upstar::explain::{Step, rank, steps};
//! use upstar::{Form, Player, rules::Nim};
//!
//! let game = Form::position(Nim::new([1u8, 2, 6]));
//! let best = &rank(&game, Player::Left).moves[0];
//! assert_eq!((best.step.to_string().as_str(), best.wins), ("heap 3: 6 -> 3", true));
//! assert!(matches!(steps(&game)[0], Step::Xor { .. }));
//! ```

mod endless;
mod naming;
mod play;
mod rank;
mod simplify;
mod step;
mod theory;

#[doc(hidden)]
pub use endless::{Endless, EndlessMove, Term};
pub use play::choose;
#[doc(hidden)]
pub use play::{first_moves, guess, if_cheap};
pub use rank::{Ranked, Ranking, rank};
#[doc(hidden)]
pub use step::sign_terms;
pub use step::{Choice, Step, Theorem};
#[doc(hidden)]
pub use theory::{atomic_weight_steps, temperature_steps};

use crate::form::Shape;
use crate::number::{Natural, mex};
use crate::{ByPlayer, Form, Game, Player};

/// What a ruleset has to say about the value of one of its positions.
#[doc(hidden)]
pub struct Working(pub(crate) Vec<Step>);

/// Why a game has its value, given the values of its parts or of its options.
/// To see why those have theirs, ask again for each of [`Step::games`].
pub fn steps(game: &Form) -> Vec<Step> {
    let mut parts = game.terms();
    if let [only] = &parts[..] {
        match only.shape() {
            Shape::Negative(of) => return vec![Step::Negative { of: of.clone() }],
            Shape::Position(position) => match position.working() {
                Some(Working(steps)) => return steps,
                None => parts = only.components(),
            },
            _ => {}
        }
    }
    if parts.len() < 2 {
        return from_options(game);
    }
    let heaps: Option<Vec<Natural>> = parts.iter().map(Form::nim_value).collect();
    let xor = heaps.filter(|heaps| heaps.iter().any(|heap| !heap.is_zero())).map(Step::xor);
    [Step::Sum { parts, total: game.value() }].into_iter().chain(xor).collect()
}

fn from_options(game: &Form) -> Vec<Step> {
    let value = game.value();
    let movers = if game.is_impartial() { &Player::BOTH[..1] } else { &Player::BOTH };
    let (mut steps, mut values, mut all_listed) = (Vec::new(), ByPlayer::<Vec<Game>>::default(), true);
    for &player in movers {
        let ranking = rank(game, player);
        let complete = !ranking.cut_short;
        let choices = ranking.into_choices();
        values[player] = choices.iter().map(|choice| choice.value).collect();
        all_listed &= complete;
        steps.push(Step::Options { player: (movers.len() > 1).then_some(player), choices, complete });
    }
    if movers.len() == 1 {
        values.right = values.left.clone();
    }
    let nimbers = |player: Player| {
        let mut nimbers = values[player].iter().map(|value| value.to_nimber()).collect::<Option<Vec<_>>>()?;
        nimbers.sort();
        Some(nimbers)
    };
    match nimbers(Player::Left) {
        // The moves that were listed may not be enough to account for the value.
        _ if !all_listed && Game::from_options(|player| values[player].clone()) != value => {
            return vec![Step::Known { value }];
        }
        Some(options) if !options.is_empty() && nimbers(Player::Right).as_ref() == Some(&options) => {
            steps.push(Step::Mex { mex: mex(options.iter().cloned()).into(), options });
        }
        _ => steps.extend(simplify::simplify(values, value)),
    }
    steps
}
