//! The conventions of play: who wins a game, with which move, and why.
//!
//! A request names a [`Play`], and that and the form of the game choose one convention. Each convention is a file
//! here, and an arm of the one match that chooses it. No question and no front end asks which it has.

mod infinite;
mod loopy;
mod misere;
mod normal;

pub(crate) use infinite::playable;
use serde::Deserialize;
use upstar::internal::syntax::Expr;
use upstar::loopy::{LoopyOutcome, Verdict};
use upstar::{Form, Move, Player};

use crate::ask::heaps::{HeapGame, HeapValues};
use crate::document::Page;
use crate::teach::working::{Detail, Writer};
use crate::{Calculator, Error, Result, Value};

/// The rule for who wins, as a request names it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Play {
    /// Whoever cannot move loses, and endless play is a draw.
    #[default]
    Normal,
    /// Whoever cannot move wins.
    Misere,
}

impl Play {
    /// The convention for this game, or for short games if none is given.
    pub(crate) fn convention(self, game: Option<&Form>) -> &'static dyn Convention {
        match (self, game) {
            (Play::Normal, Some(game)) if game.is_loopy() => &loopy::Loopy,
            (Play::Normal, Some(game)) if !game.is_short() => &infinite::Infinite,
            (Play::Normal, _) => &normal::Normal,
            (Play::Misere, _) => &misere::Misere,
        }
    }

    /// The game that a value stands for, and the convention that it is played by.
    pub(crate) fn game(self, value: &Value) -> Result<(&'static dyn Convention, Form)> {
        let game = self.convention(None).form(value)?;
        Ok((self.convention(Some(&game)), game))
    }

    /// Who wins the game that a value stands for.
    pub(crate) fn outcome(self, value: &Value) -> Result<LoopyOutcome> {
        self.game(value).and_then(|(convention, game)| convention.outcome(&game))
    }

    /// The play with this name, if there is one.
    pub fn named(name: &str) -> Option<Play> {
        serde_json::from_value(name.into()).ok()
    }

    /// Who wins when `stuck` cannot move.
    pub fn winner(self, stuck: Player) -> Player {
        self.convention(None).winner(stuck)
    }
}

/// A move, and what it comes to.
pub(crate) struct Ranked {
    pub step: Move,
    /// What the mover then gets.
    pub verdict: Verdict,
    /// How many moves are made before the game ends, where that matters.
    pub length: Option<usize>,
    /// The [`value`](Convention::value) of the game after it.
    pub value: Value,
    /// The place of the first move that is strictly better.
    pub dominated_by: Option<usize>,
}

/// One player's moves. Winning moves lead, and none comes before one that is strictly better.
pub(crate) struct Ranking {
    pub moves: Vec<Ranked>,
    /// Whether there are too many to list. If any move wins, a listed one does.
    pub cut_short: bool,
    /// The [`value`](Convention::value) of the game.
    pub value: Value,
    /// What is said of the game, whoever moves.
    pub overview: Page,
    /// Each component with its term, if the game is a hot sum.
    pub components: Vec<(usize, Form)>,
}

/// How games of one kind are played and judged. A method with a default is right for any rule of winning.
pub(crate) trait Convention {
    /// Its name in a message.
    fn name(&self) -> &'static str;

    /// Who wins when `stuck` cannot move.
    fn winner(&self, stuck: Player) -> Player;

    /// Whether play can go on for ever.
    fn may_draw(&self) -> bool {
        false
    }

    /// The game that a value stands for.
    fn form(&self, value: &Value) -> Result<Form> {
        value.as_written()
    }

    /// An expression for a game that keeps all that matters in it. It is cut off after `longest` bytes.
    fn expression(&self, game: &Form, longest: usize) -> String;

    /// What a game is worth, or its outcome if games have no values.
    fn value(&self, game: &Form) -> Result<Value>;

    /// Its value, if it has one that takes no long search.
    fn cheap_value(&self, _game: &Form) -> Option<Value> {
        None
    }

    /// Who wins, and who can draw. This is often far cheaper than the value.
    fn outcome(&self, game: &Form) -> Result<LoopyOutcome>;

    /// What `player` gets by moving first.
    fn verdict(&self, game: &Form, player: Player) -> Result<Verdict> {
        Ok(self.first_move(game, player)?.0)
    }

    /// What `player` gets by moving first, and a move that gets it, unless that is a loss or needs no move.
    fn first_move(&self, game: &Form, player: Player) -> Result<(Verdict, Option<Move>)>;

    /// The engine's move and what it gets, unless `player` has none. It wins if it can, and resists if it cannot.
    fn best_move(&self, game: &Form, player: Player) -> Result<Option<(Move, Verdict)>>;

    /// A plausible move that takes no search.
    fn guess(&self, game: &Form, player: Player) -> Result<Option<Move>>;

    /// The moves of `player`, best first.
    fn ranking(&self, game: &Form, player: Player) -> Result<Ranking>;

    /// All the moves of `player` in some game, best first, where [`ranking`](Self::ranking) would cut them short.
    fn rank(&self, _steps: Vec<Move>, _player: Player) -> Result<Option<Vec<Ranked>>> {
        Ok(None)
    }

    /// Some moves to offer, and whether there are more, if [`Form::moves`] cannot list them.
    fn sample_of_moves(&self, _game: &Form, _player: Player) -> Result<Option<(Vec<Move>, bool)>> {
        Ok(None)
    }

    /// Whether `player` has any move.
    fn can_move(&self, game: &Form, player: Player) -> Result<bool> {
        Ok(game.moves(player).next().is_some())
    }

    /// The move that has this name, or an error that says why there is none.
    fn find_move(&self, game: &Form, player: Player, name: &str) -> Result<Move> {
        Ok(game.find_move(player, name)?)
    }

    /// The steps of the worked solution of a game.
    fn working(&self, game: &Form, detail: Detail) -> Result<Writer>;

    /// The steps and the result for an expression, if it is one that has a working of its own, such as a comparison.
    fn working_of(&self, _: &mut Calculator, _: &Expr, _: Detail) -> Result<Option<(Writer, Value)>> {
        Ok(None)
    }

    /// What is known of each heap of a heap game, up to the `last`.
    fn heaps(&self, _game: HeapGame, _last: Option<usize>) -> Result<HeapValues> {
        Err(Error::invalid(format!("heap games are not listed in {}", self.name())))
    }
}
