//! Positions of any ruleset behind one type.
//!
//! That lets one search take a sum of different games. It also keeps the build short: the searches are
//! compiled afresh only for positions where speed counts most, and the rest share this one copy.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::table::hash;
use super::{Outlook, Part, Position, Task, Values};
use crate::{Game, Player, budget};

#[derive(Clone)]
pub(crate) struct Mixed(Arc<dyn Searchable>);

impl Mixed {
    pub(crate) fn new(position: impl Position) -> Mixed {
        Mixed(Arc::new(position))
    }
}

type Positions<'a> = Box<dyn Iterator<Item = Mixed> + 'a>;

/// [`Position`], as far as a search needs it.
trait Searchable: Any + Send + Sync {
    fn moves(&self, player: Player) -> Positions<'_>;
    fn options(&self, player: Player) -> Positions<'_>;
    fn split(&self, part: &mut dyn FnMut(Part<Mixed>));
    fn shortcut(&self) -> Option<Game>;
    fn reduce(&self, values: &mut dyn Values<Mixed>) -> Option<Game>;
    fn is_impartial(&self) -> bool;
    fn is_small(&self) -> bool;
    fn is_large(&self) -> bool;
    fn size(&self) -> usize;
    fn outlook(&self) -> Outlook;
    fn digest(&self) -> u64;
    fn equals(&self, other: &dyn Any) -> bool;
}

/// Passes on the hooks that take no argument.
macro_rules! forward {
    ($this:ident => $trait:ident, $target:expr) => {
        forward!($this => $trait, $target; shortcut: Option<Game>, is_impartial: bool, is_small: bool, is_large: bool, size: usize, outlook: Outlook);
    };
    ($this:ident => $trait:ident, $target:expr; $($hook:ident: $result:ty),*) => {$(
        fn $hook(&$this) -> $result {
            $trait::$hook($target)
        }
    )*};
}

impl<P: Position> Searchable for P {
    forward!(self => Position, self);

    fn moves(&self, player: Player) -> Positions<'_> {
        Box::new(Position::moves(self, player).map(|(_, after)| Mixed::new(after)))
    }

    fn options(&self, player: Player) -> Positions<'_> {
        Box::new(Position::options(self, player).map(Mixed::new))
    }

    fn split(&self, part: &mut dyn FnMut(Part<Mixed>)) {
        Position::split(self.clone(), |inner| part(inner.map(Mixed::new)));
    }

    fn reduce(&self, values: &mut dyn Values<Mixed>) -> Option<Game> {
        Position::reduce(self, &mut Mixing(values))
    }

    fn digest(&self) -> u64 {
        hash(self)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

struct Mixing<'a>(&'a mut dyn Values<Mixed>);

impl<P: Position> Values<P> for Mixing<'_> {
    fn of(&mut self, position: P) -> Game {
        self.0.of(Mixed::new(position))
    }

    fn is_claimed(&mut self, position: P) -> bool {
        budget::in_crew() && self.0.is_claimed(Mixed::new(position))
    }
}

impl Position for Mixed {
    type Move = ();
    const HAS_OWN_NIM_SEARCH: bool = true;

    forward!(self => Searchable, &*self.0);

    fn moves(&self, player: Player) -> impl Iterator<Item = ((), Mixed)> {
        self.0.moves(player).map(|after| ((), after))
    }

    fn options(&self, player: Player) -> impl Iterator<Item = Mixed> {
        self.0.options(player)
    }

    fn split(self, mut part: impl FnMut(Part<Mixed>)) {
        self.0.split(&mut part);
    }

    fn reduce(&self, values: &mut dyn Values<Mixed>) -> Option<Game> {
        self.0.reduce(values)
    }
}

impl PartialEq for Mixed {
    fn eq(&self, other: &Mixed) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Eq for Mixed {}

impl Hash for Mixed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.digest());
    }
}

/// Asks for the terms as [`Mixed`] positions.
pub(crate) struct Mix;

impl Task for Mix {
    type Output = Vec<Part<Mixed>>;

    fn run<P: Position>(self, sum: Vec<Part<P>>) -> Self::Output {
        sum.into_iter().map(|part| part.map(Mixed::new)).collect()
    }
}
