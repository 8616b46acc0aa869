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

mod address;
pub(crate) mod claim;
pub(crate) mod endless;
mod functions;
mod hackenbush;
mod naming;
pub(crate) mod play;
mod rank;
mod simplify;
pub(crate) mod solution;
pub(crate) mod step;
mod strategy;
pub(crate) mod theory;
pub(crate) mod transfinite;
pub(crate) mod working;

pub(crate) use claim::Claim;
use claim::MOST_LISTED;
pub use functions::Applied;
use play::cheap;
pub use play::choose;
pub use rank::{Ranked, Ranking, rank};
use step::sign_terms;
pub use step::{Choice, Step};
pub use strategy::{Ending, Strategy, Stroke};
pub use transfinite::{Reason, Stage};
pub use working::steps;
use working::{Tools, pieces, worked};

pub use crate::rules::hackenbush::structure::Theorem;
