//! Who wins, proved by play alone.
//!
//! A strategy cites no value of any position. It rests only on strategies for positions that come later in play, so
//! it can support any claim about values without going in a circle.

use super::Step;
use crate::game::Shape;
use crate::normal::Fuel;
use crate::{Form, Game, Move, Player};

/// No more moves than this are looked through for the one that ends the argument soonest.
const GLANCE: usize = 64;

/// Why the player to move loses what is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The player to move has no move.
    NoMove,
    /// It is made of pairs X and -X, so every move can be copied.
    Mirror,
    /// It is made of plain numbers and nimbers, which come to this.
    Total(Game),
    /// Showing the loss takes a strategy of its own.
    Open,
}

/// A winning move.
#[derive(Clone, Debug)]
pub struct Stroke {
    /// The move.
    pub step: Move,
    /// What it leaves, without the terms that have become 0.
    pub rest: Form,
    /// Why the opponent loses that.
    pub ending: Ending,
}

/// How a player who moves first is beaten.
#[derive(Clone, Debug)]
pub struct Strategy {
    /// What is played.
    pub game: Form,
    /// Who moves first.
    pub loser: Player,
    /// Their moves, each with its answer.
    pub answers: Vec<(Move, Stroke)>,
    /// Whether those are all their moves.
    pub all: bool,
}

/// A sum without its terms that are 0.
pub(super) fn tidied(game: &Form) -> Form {
    game.terms().into_iter().filter(|term| *term != Game::ZERO.into()).sum()
}

/// One of each pair of terms X and -X, and the terms that are left.
fn paired(game: &Form) -> (Vec<Form>, Vec<Form>) {
    let (mut pairs, mut rest) = (Vec::new(), Vec::<Form>::new());
    if game.width() > GLANCE {
        return (pairs, game.terms());
    }
    for term in game.terms() {
        let negative = -term.clone();
        match rest.iter().position(|other| *other == negative || (*other == term && term.is_impartial())) {
            Some(place) => pairs.push(rest.remove(place)),
            None => rest.push(term),
        }
    }
    (pairs, rest)
}

/// Whether a value is a number plus a nimber. Those add by arithmetic and XOR.
pub(super) fn is_elementary(value: Game) -> bool {
    value.leaf().is_some_and(|leaf| leaf.ups.is_zero())
}

impl Stroke {
    fn new(step: Move, loser: Player) -> Stroke {
        let rest = tidied(&step.after);
        let is_plain = |term: &Form| matches!(term.shape(), Shape::Value(value) if is_elementary(*value));
        let ending = match () {
            _ if rest.moves(loser).next().is_none() => Ending::NoMove,
            _ if paired(&rest).1.is_empty() => Ending::Mirror,
            _ if rest.terms().iter().all(is_plain) => Ending::Total(rest.value()),
            _ => Ending::Open,
        };
        Stroke { step, rest, ending }
    }

    /// A move with which `player` wins. While the fuel lasts, it is the one that leaves least to prove; after that
    /// there is one only with `patience` for a search.
    pub(crate) fn find(game: &Form, player: Player, fuel: &mut Fuel, patience: bool) -> Option<Stroke> {
        let stroke = |step| Stroke::new(step, player.opponent());
        let toll = fuel.toll(game);
        let valued = game.moves(player).take(GLANCE).map_while(|step| {
            fuel.spend(toll?)?;
            Some((fuel.value(&step.after)?, step))
        });
        let winning = valued.filter(|(value, _)| player.view(*value) >= Game::ZERO).map(|it| stroke(it.1));
        let to_prove = |it: &Stroke| match it.ending {
            Ending::NoMove | Ending::Mirror => 0,
            Ending::Total(_) => 1,
            Ending::Open => 2 + paired(&it.rest).1.iter().map(|term| term.brief(200).len()).sum::<usize>(),
        };
        let best = winning.min_by_key(to_prove);
        best.or_else(|| {
            (patience || fuel.value(game).is_some()).then(|| game.winning_move(player))?.map(stroke)
        })
    }
}

impl Strategy {
    /// The answers to at most `most` of the moves of `loser`, who must lose `game` moving first.
    pub(crate) fn new(game: Form, loser: Player, most: usize, fuel: &mut Fuel, patience: bool) -> Strategy {
        let answer = |step: Move| {
            let answer = Stroke::find(&step.after, loser.opponent(), fuel, patience)?;
            Some((step, answer))
        };
        let answers: Vec<_> = game.moves(loser).take(most).map_while(answer).collect();
        let all = game.moves(loser).nth(answers.len()).is_none();
        Strategy { game, loser, answers, all }
    }
}

/// The step that sets aside the pairs X and -X of a game that `loser` loses, if it has any.
pub(super) fn copying(game: &Form, loser: Player) -> Option<Step> {
    let (pairs, rest) = paired(game);
    let rest = (!rest.is_empty()).then(|| rest.into_iter().sum());
    (!pairs.is_empty()).then(|| Step::Copying { game: game.clone(), loser, rest })
}
