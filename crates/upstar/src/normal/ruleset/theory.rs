//! What the normal-play engine may use beside a position's rules. None of it may change an answer.

use std::ops::ControlFlow;

use crate::game::{Erased, Rules, Worth};
use crate::normal::{Effort, Fuel, Outlook, Tiles};
use crate::search::tuning::NORMAL_ORDER;
use crate::search::{Patterns, Weights};
use crate::{ByPlayer, Form, Game, Move, Part, Player};

/// How the values of a type of position are found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Its [`shortcut`](Theory::shortcut) gives them all.
    Formula,
    /// By searches that it shares with other types.
    Shared,
    /// By searches that are compiled for it alone, which costs seconds of build time.
    Own,
}

/// Closed forms, dominated moves and bounds. [`Position`](crate::normal::Position) documents those that it has too.
#[allow(missing_docs, reason = "the hooks of the same name in Position say it")]
pub trait Theory: Rules {
    const METHOD: Method = Method::Shared;
    /// The search for the winner replaces a component of at most this [`work`](Self::work) by its value.
    const SMALL: usize = 8;
    /// The weights that its order of moves starts from.
    const WEIGHTS: Weights = NORMAL_ORDER;

    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.moves(player).map(|(_, after)| after)
    }

    /// The options one by one, which is how they pass through a pointer without being stored.
    #[inline]
    fn each_option(&self, player: Player, each: impl FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
        self.options(player).try_for_each(each)
    }

    /// Components whose sum has its value, though perhaps another game tree.
    #[inline]
    fn summands(self, mut part: impl FnMut(Part<Self>)) {
        if const { matches!(Self::METHOD, Method::Formula) } {
            part(Part::Plus(self))
        } else {
            self.split(part)
        }
    }

    /// Its summands, each a second time as it lies on the board. A type with summands of its own gives them here too.
    #[inline]
    fn summands_in_place(self, mut part: impl FnMut(Part<Self>, Option<Self>)) {
        if const { matches!(Self::METHOD, Method::Formula) } {
            part(Part::Plus(self), None)
        } else {
            self.split_in_place(part)
        }
    }

    /// Its exact components, of which two that are equal may be left out: in an impartial game they cancel.
    fn unpaired(self, part: impl FnMut(Part<Self>)) {
        self.split(part);
    }

    fn shortcut(&self) -> Option<Game> {
        None
    }

    /// Whether the second player wins a component, when a theorem says so without its value.
    fn is_zero(&self) -> Option<bool> {
        None
    }

    /// A shortcut that needs the values of simpler positions, which the running search gives.
    fn reduce(&self, _values: &mut dyn Values<Self>) -> Option<Game> {
        None
    }

    /// Roughly the logarithm of the work that a component needs. An impartial game that gives one has its
    /// nim value found without a full mex.
    #[inline]
    fn work(&self) -> usize {
        if const { matches!(Self::METHOD, Method::Formula) } { 0 } else { self.size() }
    }

    #[inline]
    fn is_small(&self) -> bool {
        self.work() <= Self::SMALL
    }

    fn is_large(&self) -> bool {
        false
    }

    fn outlook(&self) -> Outlook {
        Outlook::guess(0)
    }

    /// Its outlook and its mobility, for a ruleset that finds both at once.
    #[inline]
    fn appraisal(&self) -> (Outlook, Option<ByPlayer<u32>>) {
        (
            self.outlook(),
            if const { matches!(Self::METHOD, Method::Formula) } { None } else { self.mobility() },
        )
    }

    /// Its options, each with all that the search for the winner wants to know of it. Their moves are counted if `counts`.
    #[inline]
    fn each_prospect(
        &self,
        player: Player,
        counts: bool,
        mut each: impl FnMut(Prospect<Self>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.each_option(player, |option| {
            let (outlook, moves) = if counts { option.appraisal() } else { (option.outlook(), None) };
            let patterns =
                if Self::WEIGHTS.rate > 0.0 { self.patterns(player, &option) } else { Patterns::default() };
            each(Prospect { option, estimate: outlook, moves, patterns })
        })
    }

    /// Whether it is known not to equal a number.
    #[inline]
    fn is_no_number(&self) -> bool {
        false
    }

    /// A hash that its isomorphic images share, for a ruleset whose components are not turned to be equal.
    #[inline]
    fn invariant(&self) -> Option<u32> {
        None
    }

    /// The sign with which it is isomorphic to another that has its [`invariant`](Self::invariant), if it is seen to be.
    fn matches(&self, _other: &Self) -> Option<Player> {
        None
    }

    /// Whether it and its options may have [`tiles`](Self::tiles).
    #[inline]
    fn has_tiles(&self) -> bool {
        false
    }

    /// Adds the small values that, with some number, make that player's floor in its outlook, and says whether there
    /// are such. They are as that player sees them.
    #[inline]
    fn tiles(&self, _player: Player, _tiles: &mut Tiles) -> bool {
        false
    }

    /// Whether it is all-small, and has so few subpositions that each can be given an atomic weight.
    fn is_weighable(&self) -> bool {
        false
    }

    /// Whether `player`, moving first, wins a component beside a value as that player sees it, if the ruleset has
    /// a faster search for that.
    #[inline]
    fn wins_beside(&self, _player: Player, _rest: Game) -> Option<bool> {
        None
    }

    /// The fuel that a component's value takes. It depends on nothing that was computed before.
    fn effort(&self, _fuel: &mut Fuel) -> Effort {
        let is_known = Self::METHOD == Method::Formula || self.shortcut().is_some();
        if is_known { Effort::Once(0) } else { Effort::of_options(self.size()) }
    }

    /// Calls `key` with what the searches work on in its place. The sum of those has its game tree.
    fn keys(&self, key: &mut dyn FnMut(Part<Erased>)) {
        key(Part::Plus(Erased::new(self.clone())));
    }

    /// A key that has its game tree and far cheaper moves. The searches for its value and its winner take that.
    fn packed(&self) -> Option<Erased> {
        None
    }

    /// Whether a key's value may well be found sooner than its winner.
    fn may_be_cheap(&self) -> bool {
        false
    }

    fn value(&self) -> Game {
        crate::normal::search::value::value(self)
    }

    /// Whether `player` wins it alone, moving first, if it has a search of its own for that.
    fn wins_alone(&self, _player: Player) -> Option<bool> {
        None
    }

    /// The name of a move with which `player` wins it alone and the game after that, if any move wins. It is `None`
    /// unless the ruleset has a search of its own that needs no list of moves first.
    fn winning_move_alone(&self, _player: Player) -> Option<Option<(String, Form)>> {
        None
    }

    /// Runs the search of a component's options. A ruleset in which play may not end keeps the line of play
    /// here. Only a search that is compiled for its type calls it.
    #[inline]
    fn visit<T>(&self, search: impl FnOnce() -> T) -> T {
        search()
    }

    /// What it equals, if it is not short.
    fn worth(&self) -> Option<Worth> {
        None
    }

    /// When it has more than `most` moves: a few that include a winning one, if there is any, beside a
    /// game of value `rest`.
    fn notable_moves(&self, _player: Player, _rest: Game, _most: usize) -> Option<Vec<Move>> {
        None
    }
}

/// An option, and what is seen of it without search.
pub struct Prospect<P, E = Outlook> {
    pub(in crate::normal) option: P,
    pub(in crate::normal) estimate: E,
    pub(in crate::normal) moves: Option<ByPlayer<u32>>,
    pub(in crate::normal) patterns: Patterns,
}

impl<P> Prospect<P> {
    #[inline(always)]
    pub(in crate::normal) fn map<Q>(self, f: impl FnOnce(P) -> Q) -> Prospect<Q> {
        let Prospect { option, estimate, moves, patterns } = self;
        Prospect { option: f(option), estimate, moves, patterns }
    }
}

/// A running search for values.
pub trait Values<P> {
    /// The value of a position.
    fn of(&mut self, position: P) -> Game;

    /// Whether another thread is at work on some component of it.
    fn is_claimed(&mut self, _position: P) -> bool {
        false
    }
}

/// A search for the values of one type, asked about another.
pub(in crate::normal) struct Converted<'a, K, F>(pub &'a mut dyn Values<K>, pub F);

impl<P, K, F: Fn(P) -> K> Values<P> for Converted<'_, K, F> {
    fn of(&mut self, position: P) -> Game {
        self.0.of(self.1(position))
    }

    fn is_claimed(&mut self, position: P) -> bool {
        crate::budget::in_thread_group() && self.0.is_claimed(self.1(position))
    }
}
