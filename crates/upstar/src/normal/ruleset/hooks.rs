//! The theory of a position that a search holds without its type.
//!
//! That lets one search take a sum of different games, and keeps the build short: the searches are compiled
//! once for each kind of key, and reach a ruleset through these hooks.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::ControlFlow;

use super::theory::Converted;
use crate::game::Worth;
use crate::game::{Erased, WithTheory};
use crate::normal::bounds::weight::{Weight, weigh};
use crate::normal::search::solve;
use crate::normal::search::value;
use crate::normal::{Effort, Fuel, Method, Outlook, Theory, Tiles, Values};
use crate::{ByPlayer, Form, Game, Move, Part, Player};

/// A position that a key of type `K` can hold.
pub(in crate::normal) trait Held<K>: Theory {
    fn with<T>(key: &K, job: impl FnOnce(&Self) -> T) -> T;

    /// The key of a position that comes from that of `parent`.
    fn key(self, parent: &K) -> K;

    /// Whether `other` holds a position of this type, as `key` does.
    fn is_held(key: &K, other: &K) -> bool;
}

/// The [`Theory`] of whatever keys of type `K` hold.
pub(in crate::normal) trait Hooks<K>: Sync {
    fn options(&self, key: &K, player: Player, each: &mut dyn FnMut(K) -> ControlFlow<()>)
    -> ControlFlow<()>;
    fn summands(&self, key: &K, part: &mut dyn FnMut(Part<K>));
    fn summands_in_place(&self, key: &K, part: &mut dyn FnMut(Part<K>, Option<K>));
    fn reduce(&self, key: &K, values: &mut dyn Values<K>) -> Option<Game>;
    fn matches(&self, key: &K, other: &K) -> Option<Player>;
    fn invariant(&self, key: &K) -> Option<u32>;
    fn appraisal(&self, key: &K) -> (Outlook, Option<ByPlayer<u32>>);
    fn effort(&self, key: &K, fuel: &mut Fuel) -> Effort;
    fn tiles(&self, key: &K, player: Player, tiles: &mut Tiles) -> bool;
    fn shortcut(&self, key: &K) -> Option<Game>;
    fn is_zero(&self, key: &K) -> Option<bool>;
    fn work(&self, key: &K) -> usize;
    fn is_small(&self, key: &K) -> bool;
    fn is_large(&self, key: &K) -> bool;
    fn outlook(&self, key: &K) -> Outlook;
    fn is_weighable(&self, key: &K) -> bool;
    fn may_be_cheap(&self, key: &K) -> bool;
    fn has_tiles(&self, key: &K) -> bool;
    fn is_no_number(&self, key: &K) -> bool;
    fn wins_beside(&self, key: &K, player: Player, rest: Game) -> Option<bool>;
}

/// The hooks of positions of type `P`.
pub(in crate::normal) struct Of<P>(PhantomData<fn() -> P>);

impl<P> Of<P> {
    pub(in crate::normal) const HOOKS: Of<P> = Of(PhantomData);
}

/// Passes on the hooks that take nothing but the position.
macro_rules! plain_hooks {
    ($each:ident) => {
        $each!(shortcut: Option<$crate::Game>, is_zero: Option<bool>, work: usize, is_small: bool, is_large: bool, is_weighable: bool, may_be_cheap: bool, is_no_number: bool, has_tiles: bool, outlook: $crate::Outlook, invariant: Option<u32>, appraisal: ($crate::Outlook, Option<$crate::ByPlayer<u32>>));
    };
}
pub(in crate::normal) use plain_hooks;

macro_rules! from_the_position {
    ($($hook:ident: $result:ty),*) => {$(
        fn $hook(&self, key: &K) -> $result {
            P::with(key, P::$hook)
        }
    )*};
}

impl<K, P: Held<K>> Hooks<K> for Of<P> {
    plain_hooks!(from_the_position);

    fn options(
        &self,
        key: &K,
        player: Player,
        each: &mut dyn FnMut(K) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        P::with(key, |position| position.each_option(player, |option| each(option.key(key))))
    }

    fn summands(&self, key: &K, part: &mut dyn FnMut(Part<K>)) {
        P::with(key, |position| position.clone().summands(|term| part(term.map(|term| term.key(key)))));
    }

    fn summands_in_place(&self, key: &K, part: &mut dyn FnMut(Part<K>, Option<K>)) {
        let held = |position: P| position.key(key);
        P::with(key, P::clone).summands_in_place(|term, lying| part(term.map(held), lying.map(held)));
    }

    fn matches(&self, key: &K, other: &K) -> Option<Player> {
        P::is_held(key, other)
            .then(|| P::with(key, |position| P::with(other, |other| position.matches(other))))?
    }

    fn reduce(&self, key: &K, values: &mut dyn Values<K>) -> Option<Game> {
        P::with(key, |position| position.reduce(&mut Converted(values, |simpler: P| simpler.key(key))))
    }

    fn wins_beside(&self, key: &K, player: Player, rest: Game) -> Option<bool> {
        P::with(key, |position| position.wins_beside(player, rest))
    }

    fn effort(&self, key: &K, fuel: &mut Fuel) -> Effort {
        P::with(key, |position| position.effort(fuel))
    }

    fn tiles(&self, key: &K, player: Player, tiles: &mut Tiles) -> bool {
        P::with(key, |position| position.tiles(player, tiles))
    }
}

/// The [`Theory`] of a key, from its `hooks()`.
macro_rules! through_hooks {
    () => {
        const METHOD: Method = Method::Own;

        $crate::normal::ruleset::hooks::plain_hooks!(through_hooks);

        fn options(&self, player: Player) -> impl Iterator<Item = Self> {
            let mut options = Vec::new();
            _ = self.each_option(player, |option| {
                $crate::budget::poll();
                options.push(option);
                ControlFlow::Continue(())
            });
            options.into_iter()
        }

        #[inline]
        fn each_option(&self, player: Player, mut each: impl FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
            self.hooks().options(self, player, &mut each)
        }

        #[inline]
        fn summands(self, mut part: impl FnMut(Part<Self>)) {
            self.hooks().summands(&self, &mut part);
        }

        #[inline]
        fn summands_in_place(self, mut part: impl FnMut(Part<Self>, Option<Self>)) {
            self.hooks().summands_in_place(&self, &mut part);
        }

        fn matches(&self, other: &Self) -> Option<Player> {
            self.hooks().matches(self, other)
        }

        #[inline]
        fn reduce(&self, values: &mut dyn Values<Self>) -> Option<Game> {
            self.hooks().reduce(self, values)
        }

        #[inline]
        fn wins_beside(&self, player: Player, rest: Game) -> Option<bool> {
            self.hooks().wins_beside(self, player, rest)
        }

        fn effort(&self, fuel: &mut Fuel) -> Effort {
            self.hooks().effort(self, fuel)
        }

        #[inline]
        fn tiles(&self, player: Player, tiles: &mut $crate::normal::Tiles) -> bool {
            self.hooks().tiles(self, player, tiles)
        }
    };
    ($($hook:ident: $result:ty),+) => {$(
        #[inline]
        fn $hook(&self) -> $result {
            self.hooks().$hook(self)
        }
    )*};
}
pub(in crate::normal) use through_hooks;

/// What is asked of a whole position, before any search starts.
pub(in crate::normal) trait Whole: Hooks<Erased> {
    fn keys(&self, position: &Erased, key: &mut dyn FnMut(Part<Erased>));
    fn packed(&self, position: &Erased) -> Option<Erased>;
    fn unpaired(&self, position: &Erased, part: &mut dyn FnMut(Part<Erased>));
    fn value(&self, position: &Erased) -> Game;
    fn wins_alone(&self, position: &Erased, player: Player) -> Option<bool>;
    fn winning_move_alone(&self, position: &Erased, player: Player) -> Option<Option<(String, Form)>>;
    fn worth(&self, position: &Erased) -> Option<Worth>;
    fn notable_moves(&self, position: &Erased, player: Player, rest: Game, most: usize) -> Option<Vec<Move>>;
    /// The value of a key, by the fastest search that can take it.
    fn search(&self, key: &Erased) -> Game;
    /// The atomic weight of a weighable key, likewise.
    fn weight(&self, key: &Erased) -> Weight;
    /// Whether Left, moving first, wins a sum of keys beside a value, likewise.
    fn left_wins(&self, sum: Vec<Part<Erased>>, rest: Game) -> bool;
}

impl<P: Theory> Held<Erased> for P {
    #[inline]
    fn with<T>(key: &Erased, job: impl FnOnce(&P) -> T) -> T {
        job(key.downcast().expect("a position is given its own hooks"))
    }

    #[inline]
    fn key(self, _: &Erased) -> Erased {
        Erased::new(self)
    }

    fn is_held(_: &Erased, other: &Erased) -> bool {
        other.downcast::<P>().is_some()
    }
}

impl<P: Theory> Whole for Of<P> {
    fn keys(&self, position: &Erased, key: &mut dyn FnMut(Part<Erased>)) {
        P::with(position, |position| position.keys(key));
    }

    fn packed(&self, position: &Erased) -> Option<Erased> {
        P::with(position, P::packed)
    }

    fn unpaired(&self, position: &Erased, part: &mut dyn FnMut(Part<Erased>)) {
        P::with(position, P::clone).unpaired(|inner| part(inner.map(Erased::new)));
    }

    fn value(&self, position: &Erased) -> Game {
        P::with(position, P::value)
    }

    fn wins_alone(&self, position: &Erased, player: Player) -> Option<bool> {
        P::with(position, |position| position.wins_alone(player))
    }

    fn winning_move_alone(&self, position: &Erased, player: Player) -> Option<Option<(String, Form)>> {
        P::with(position, |position| position.winning_move_alone(player))
    }

    fn worth(&self, position: &Erased) -> Option<Worth> {
        P::with(position, P::worth)
    }

    fn notable_moves(&self, position: &Erased, player: Player, rest: Game, most: usize) -> Option<Vec<Move>> {
        P::with(position, |position| position.notable_moves(player, rest, most))
    }

    fn search(&self, key: &Erased) -> Game {
        if const { matches!(P::METHOD, Method::Own) } {
            P::with(key, value::search)
        } else {
            search_erased(key)
        }
    }

    fn weight(&self, key: &Erased) -> Weight {
        if const { matches!(P::METHOD, Method::Own) } { P::with(key, weigh) } else { weigh_erased(key) }
    }

    fn left_wins(&self, sum: Vec<Part<Erased>>, rest: Game) -> bool {
        if const { matches!(P::METHOD, Method::Own) } {
            let typed = |part: &Part<Erased>| {
                let (sign, key) = part.clone().into_signed();
                Some(Part::new(sign, key.downcast::<P>()?.clone()))
            };
            if let Some(sum) = sum.iter().map(typed).collect() {
                return solve::left_wins::<P>(sum, rest);
            }
        }
        solve_erased(sum, rest)
    }
}

// None is generic, so a crate with positions of its own does not compile them again.

#[inline(never)]
fn search_erased(key: &Erased) -> Game {
    value::search(key)
}

#[inline(never)]
fn weigh_erased(key: &Erased) -> Weight {
    weigh(key)
}

#[inline(never)]
fn solve_erased(sum: Vec<Part<Erased>>, rest: Game) -> bool {
    solve::left_wins(sum, rest)
}

/// Only this engine can name it, and so only this engine can get at the hooks.
struct Sealed(&'static dyn Whole);

impl<P: Theory> WithTheory for P {
    const THEORY: &'static dyn Any = &Sealed(&Of::<P>::HOOKS);
}

impl Erased {
    #[inline]
    pub(in crate::normal) fn hooks(&self) -> &'static dyn Whole {
        (*self.0).theory().downcast_ref::<Sealed>().expect("every position has a theory").0
    }
}

impl Theory for Erased {
    through_hooks!();

    fn unpaired(self, mut part: impl FnMut(Part<Erased>)) {
        self.hooks().unpaired(&self, &mut part);
    }

    fn keys(&self, key: &mut dyn FnMut(Part<Erased>)) {
        self.hooks().keys(self, key);
    }

    fn packed(&self) -> Option<Erased> {
        self.hooks().packed(self)
    }

    fn value(&self) -> Game {
        self.hooks().value(self)
    }

    fn wins_alone(&self, player: Player) -> Option<bool> {
        self.hooks().wins_alone(self, player)
    }

    fn winning_move_alone(&self, player: Player) -> Option<Option<(String, Form)>> {
        self.hooks().winning_move_alone(self, player)
    }

    fn worth(&self) -> Option<Worth> {
        self.hooks().worth(self)
    }

    fn notable_moves(&self, player: Player, rest: Game, most: usize) -> Option<Vec<Move>> {
        self.hooks().notable_moves(self, player, rest, most)
    }
}
