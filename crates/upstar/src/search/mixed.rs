//! Components of different rulesets behind one type, so that one search can take their sum.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::table::hash;
use super::{Outlook, Part, Position, Task};
use crate::{Game, Player};

#[derive(Clone)]
pub(crate) struct Mixed(Arc<dyn Searchable>);

/// [`Position`], as far as a search needs it.
trait Searchable: Any + Send + Sync {
    fn options(&self, player: Player) -> Vec<Mixed>;
    fn split(&self, part: &mut dyn FnMut(Part<Mixed>));
    fn value(&self) -> Game;
    fn is_small(&self) -> bool;
    fn outlook(&self) -> Outlook;
    fn digest(&self) -> u64;
    fn equals(&self, other: &dyn Any) -> bool;
}

fn mix(position: impl Position) -> Mixed {
    Mixed(Arc::new(position))
}

impl<P: Position> Searchable for P {
    fn options(&self, player: Player) -> Vec<Mixed> {
        Position::options(self, player).map(mix).collect()
    }

    fn split(&self, part: &mut dyn FnMut(Part<Mixed>)) {
        Position::split(self.clone(), |inner| part(inner.map(mix)));
    }

    fn value(&self) -> Game {
        Position::value(self)
    }

    fn is_small(&self) -> bool {
        self.is_impartial() || Position::is_small(self)
    }

    fn outlook(&self) -> Outlook {
        Position::outlook(self)
    }

    fn digest(&self) -> u64 {
        hash(self)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Position for Mixed {
    type Move = ();

    fn moves(&self, player: Player) -> impl Iterator<Item = ((), Mixed)> {
        self.0.options(player).into_iter().map(|option| ((), option))
    }

    fn split(self, mut part: impl FnMut(Part<Mixed>)) {
        self.0.split(&mut part);
    }

    fn shortcut(&self) -> Option<Game> {
        Some(self.0.value())
    }

    fn is_small(&self) -> bool {
        self.0.is_small()
    }

    fn outlook(&self) -> Outlook {
        self.0.outlook()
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
        sum.into_iter().map(|part| part.map(mix)).collect()
    }
}
