//! A position of a ruleset that is written in Python. It takes part in sums, moves and explanations like any other.

mod key;
mod parts;
mod picture;

use std::cell::RefCell;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use key::{Key, Ruleset, python_player};
use picture::Drawn;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use upstar::internal::{Diagram, Effort, Fuel, LazySearch, Rules, Shorthand, Theory, Written, poll};
use upstar::{Form, Game, Part, Player};
use upstar_calc::formats::pickle::variable;

use crate::engine::callback;
use crate::handle::Handle;

/// One position, or a sum of them.
#[derive(Clone)]
pub(crate) struct Custom {
    ruleset: Arc<Ruleset>,
    key: Key,
}

/// A move. Naming it takes a call of Python, so that waits until it is shown.
pub(crate) struct Step {
    /// Which part of a sum it is made in, from 0.
    part: Option<usize>,
    /// What the function calls it.
    name: Option<String>,
    /// What becomes of that part.
    option: Custom,
}

thread_local! {
    /// The positions that [`with_variables`] has named so far.
    static NAMED: RefCell<Option<Vec<Form>>> = const { RefCell::new(None) };
}

impl Custom {
    fn sibling(&self, key: Key) -> Custom {
        Custom { ruleset: self.ruleset.clone(), key }
    }

    /// Its ruleset and its position, as Python has them.
    pub(crate) fn unpack<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
        let position = |&number: &u32| self.ruleset.position(py, number);
        let position = match &self.key.parts[..] {
            [only] => position(only)?,
            parts => {
                let parts = parts.iter().map(position).collect::<PyResult<Vec<_>>>()?;
                py.import("upstar")?.call_method1("Split", PyTuple::new(py, parts)?)?
            }
        };
        Ok((self.ruleset.object.bind(py).clone(), position))
    }

    /// What a method of its ruleset says of it.
    fn ask<T: for<'a, 'py> FromPyObject<'a, 'py, Error = PyErr>>(&self, method: &str) -> T {
        callback(|py| {
            let (ruleset, position) = self.unpack(py)?;
            ruleset.call_method1(method, (position,))?.extract()
        })
    }

    fn search<T>(&self, question: impl FnOnce(&mut LazySearch<Key>, Key) -> T) -> T {
        self.ruleset.session(|| question(&mut LazySearch::open(), self.key.clone()))
    }

    /// Its moves, whether or not play ends.
    fn steps(&self, player: Player) -> Vec<(Step, Custom)> {
        let (parts, mut steps) = (&self.key.parts, Vec::new());
        for (index, &number) in parts.iter().enumerate() {
            callback(|py| {
                let arguments = (self.ruleset.position(py, number)?, python_player(py, player)?);
                for step in self.ruleset.object.bind(py).call_method1("_moves", arguments)?.try_iter()? {
                    poll();
                    let (name, option): (Option<String>, Bound<PyAny>) = step?.extract()?;
                    let option = self.sibling(self.ruleset.key(&option)?);
                    let after = [&parts[..index], &option.key.parts, &parts[index + 1..]].concat();
                    let step = Step { part: (parts.len() > 1).then_some(index), name, option };
                    steps.push((step, self.sibling(self.key.with(after.into()))));
                }
                Ok(())
            });
        }
        steps
    }

    /// Raises `CycleError` unless all play from it ends. Only the loopy engine does not take that for granted.
    fn check_that_play_ends(&self) {
        fn walk(ruleset: &Ruleset, search: &mut LazySearch<Key>, part: Key) {
            let number = part.parts[0];
            // A search for a value has been the same way.
            if search.has_value(part.clone()) || callback(|py| ruleset.finite.bind(py).contains(number)) {
                return;
            }
            let players = &Player::BOTH[..if part.is_impartial() { 1 } else { 2 }];
            part.visit(|| {
                for option in players.iter().flat_map(|&player| part.options(player)) {
                    option.parts().for_each(|next| walk(ruleset, search, next));
                }
            });
            callback(|py| ruleset.finite.bind(py).add(number));
        }
        self.search(|search, _| self.key.parts().for_each(|part| walk(&self.ruleset, search, part)));
    }
}

/// Runs `write` with each Python position printing as a [`variable`], and gives those positions in order.
pub(crate) fn with_variables(write: &dyn Fn() -> String) -> (String, Vec<Form>) {
    struct Reset;
    impl Drop for Reset {
        fn drop(&mut self) {
            NAMED.set(None);
        }
    }
    let _reset = Reset;
    NAMED.set(Some(Vec::new()));
    (write(), NAMED.take().unwrap_or_default())
}

impl Rules for Custom {
    type Move = Step;

    fn moves(&self, player: Player) -> impl Iterator<Item = (Step, Custom)> {
        if !self.ruleset.is_loopy {
            self.check_that_play_ends();
        }
        self.steps(player).into_iter()
    }

    fn split(self, part: impl FnMut(Part<Custom>)) {
        self.key.parts().map(|key| Part::Plus(self.sibling(key))).for_each(part);
    }

    fn is_impartial(&self) -> bool {
        self.key.is_impartial()
    }
}

impl Written for Custom {
    fn shorthand(&self, step: &Step) -> Shorthand {
        if step.name.is_some() { Shorthand::Words } else { Shorthand::Value }
    }

    fn is_loopy(&self) -> bool {
        self.ruleset.is_loopy
    }

    fn is_compound(&self) -> bool {
        self.key.parts.len() > 1
    }

    fn diagram(&self) -> Option<Diagram> {
        self.ask::<Option<Drawn>>("_drawn")?.diagram()
    }
}

/// The shared searches take it by its value, so they never call Python from their own threads.
impl Theory for Custom {
    /// Unlike its moves, these do not wait for a walk over all that follows.
    fn options(&self, player: Player) -> impl Iterator<Item = Custom> {
        self.steps(player).into_iter().map(|(_, after)| after)
    }

    fn shortcut(&self) -> Option<Game> {
        Some(self.value())
    }

    /// Python makes an option about fifty times more slowly than Rust.
    fn effort(&self, _: &mut Fuel) -> Effort {
        Effort::PerOption(50)
    }

    fn value(&self) -> Game {
        self.search(LazySearch::value)
    }

    fn wins_alone(&self, player: Player) -> Option<bool> {
        Some(self.search(|search, key| search.wins_first(key, player)))
    }

    /// It is found as lazily as the winner is.
    fn winning_move_alone(&self, player: Player) -> Option<Option<(String, Form)>> {
        let wins = |(_, after): &(Step, Custom)| after.wins_alone(player.opponent()) == Some(false);
        Some(self.steps(player).into_iter().find(wins).map(|(step, after)| (step.to_string(), after.form())))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.part.iter().try_for_each(|part| write!(f, "part {}: ", part + 1))?;
        match &self.name {
            Some(name) => f.write_str(name),
            None => write!(f, "move to {}", self.option.ask::<String>("_name")),
        }
    }
}

impl fmt::Display for Custom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = NAMED.with_borrow_mut(|named| {
            let named = named.as_mut()?;
            named.push(self.clone().form());
            Some(variable(named.len() - 1))
        });
        f.write_str(&name.unwrap_or_else(|| self.ask("_name")))
    }
}

impl PartialEq for Custom {
    fn eq(&self, other: &Custom) -> bool {
        self.key == other.key
    }
}

impl Eq for Custom {}

impl Hash for Custom {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

#[pyfunction]
pub(crate) fn custom(ruleset: &Bound<PyAny>, position: &Bound<PyAny>) -> PyResult<Handle> {
    let ruleset = Arc::new(Ruleset::new(ruleset)?);
    Ok(Handle::of(Custom { key: ruleset.key(position)?, ruleset }.form()))
}
