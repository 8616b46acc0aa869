//! The steps that lead to one game's value.

use super::rank::rank_within;
use super::{Step, Theorem, hackenbush, simplify};
use crate::game::Shape;
use crate::normal::{Fuel, MANY_MOVES};
use crate::number::{Natural, SignExpansion, mex};
use crate::rules::{CheckerStacks, Hackenbush, MaundyCake, Nim};
use crate::{ByPlayer, Form, Game, Player};

/// Why a game has its value, given the values of its parts or of its options.
/// To see why those have theirs, ask again for each of [`Step::games`].
pub fn steps(game: &Form) -> Vec<Step> {
    Fuel::at_any_cost(|fuel| worked(game, Tools::All, fuel))
}

/// What a proof may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tools {
    /// Any theorem.
    #[default]
    All,
    /// Only options, sums, the simplicity rule, domination, reversal, XOR and mex.
    Basic,
    /// Those, and halving for a stack of checkers or a blue-red stalk, as a first course teaches.
    Course,
}

/// The steps, unless the fuel runs out.
pub(super) fn worked(game: &Form, tools: Tools, fuel: &mut Fuel) -> Option<Vec<Step>> {
    if fuel.left().is_some() {
        fuel.value(game)?;
    }
    let mut parts = game.terms();
    if let [only] = &parts[..] {
        match only.shape() {
            Shape::Negative(of) => return Some(vec![Step::Negative { of: of.clone() }]),
            Shape::Multiple(count, of) => {
                return Some(vec![Step::Copies {
                    count: count.clone(),
                    of: of.clone(),
                    total: game.value(),
                }]);
            }
            Shape::Position(_) if let Some(steps) = working(only, tools) => return Some(steps),
            Shape::Position(_) => parts = pieces(only),
            _ => {}
        }
    }
    if parts.len() < 2 {
        return from_options(game, fuel);
    }
    let heaps: Option<Vec<Natural>> = parts.iter().map(Form::nim_value).collect();
    let xor = heaps.filter(|heaps| heaps.iter().any(|heap| !heap.is_zero())).map(Step::xor);
    Some([Step::Sum { parts, total: game.value() }].into_iter().chain(xor).collect())
}

/// The components of a term, unless it is an astronomical number of copies, or stays in one piece.
pub fn pieces(term: &Form) -> Vec<Form> {
    let has_many_copies =
        term.signed_terms().iter().any(|(_, term)| match term.as_position::<MaundyCake>() {
            Some(cake) => cake.pieces() > MANY_MOVES.into(),
            None => matches!(term.shape(), Shape::Multiple(..)),
        });
    let pieces = if has_many_copies { Vec::new() } else { term.components() };
    // One that stays in one piece is shown as it was written, not turned.
    if pieces.len() > 1 { pieces } else { vec![term.clone()] }
}

/// The reasons that are special to a position's ruleset.
fn working(position: &Form, tools: Tools) -> Option<Vec<Step>> {
    if let Some(nim) = position.as_position::<Nim>() {
        return Some(vec![Step::xor(nim.heaps.clone())]);
    }
    if tools == Tools::Basic {
        return None;
    }
    if let Some(CheckerStacks { stacks }) = position.as_position() {
        let total = Step::total(stacks.iter().map(SignExpansion::value).collect());
        return Some(stacks.iter().map(Step::sign_rule).chain(total).collect());
    }
    let Hackenbush(picture) = position.as_position()?;
    let steps = (picture.len() > 0).then(|| hackenbush::steps(picture))?;
    let is_of_stalks = |step: &Step| {
        matches!(step, Step::Branch { theorem: Theorem::SignRule, .. } | Step::Split { vertex: None, .. })
    };
    (tools == Tools::All || steps.iter().all(is_of_stalks)).then_some(steps)
}

pub(super) fn from_options(game: &Form, fuel: &mut Fuel) -> Option<Vec<Step>> {
    let value = game.value();
    let movers = if game.is_impartial() { &Player::BOTH[..1] } else { &Player::BOTH };
    let (mut steps, mut values, mut all_listed) = (Vec::new(), ByPlayer::<Vec<Game>>::default(), true);
    for &player in movers {
        let ranking = rank_within(game, player, fuel)?;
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
            return Some(vec![Step::Known { value }]);
        }
        Some(options) if !options.is_empty() && nimbers(Player::Right).as_ref() == Some(&options) => {
            steps.push(Step::Mex { mex: mex(options.iter().cloned()).into(), options });
        }
        _ => steps.extend(simplify::simplify(values, value)),
    }
    Some(steps)
}
