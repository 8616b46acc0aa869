//! A position of a ruleset that is written in Python.
//!
//! Python searches it and keeps its memo (see `_rulesets.py`). This lets it take part in sums, moves
//! and explanations like any other position.

use std::cell::RefCell;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use pyo3::prelude::*;
use upstar::internal::{Effort, Fuel, Rules, Theory, Written};
use upstar::{Form, Game, Part, Player};
use upstar_calc::nodes::variable;

use crate::engine::callback;
use crate::handle::Handle;

/// Python has one node for each position, so they are told apart by address.
#[derive(Clone)]
pub(crate) struct Custom {
    node: Arc<Py<PyAny>>,
    is_impartial: bool,
}

thread_local! {
    /// The positions that [`with_variables`] has named so far.
    static NAMED: RefCell<Option<Vec<Form>>> = const { RefCell::new(None) };
}

impl Custom {
    fn sibling(&self, node: Py<PyAny>) -> Custom {
        Custom { node: Arc::new(node), ..*self }
    }

    pub(crate) fn node(&self, py: Python) -> Py<PyAny> {
        self.node.clone_ref(py)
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
    type Move = String;

    fn moves(&self, player: Player) -> impl Iterator<Item = (String, Custom)> {
        let moves: Vec<(String, Py<PyAny>)> =
            callback(|py| self.node.call_method1(py, "moves", (player.to_string(),))?.extract(py));
        moves.into_iter().map(|(name, node)| (name, self.sibling(node)))
    }

    fn split(self, mut part: impl FnMut(Part<Custom>)) {
        let parts: Vec<Py<PyAny>> = callback(|py| self.node.call_method0(py, "parts")?.extract(py));
        parts.into_iter().for_each(|node| part(Part::Plus(self.sibling(node))));
    }

    fn is_impartial(&self) -> bool {
        self.is_impartial
    }
}

impl Written for Custom {}

impl Theory for Custom {
    /// Unlike its moves, these do not wait for its value.
    fn options(&self, player: Player) -> impl Iterator<Item = Custom> {
        let options: Vec<Py<PyAny>> =
            callback(|py| self.node.call_method1(py, "options", (player.to_string(),))?.extract(py));
        options.into_iter().map(|node| self.sibling(node))
    }

    fn shortcut(&self) -> Option<Game> {
        Some(self.value())
    }

    /// Python makes an option about fifty times more slowly than Rust.
    fn effort(&self, _: &mut Fuel) -> Effort {
        Effort::PerOption(50)
    }

    fn value(&self) -> Game {
        let value: Handle = callback(|py| Ok(self.node.call_method0(py, "value")?.extract(py)?));
        value.0.to_game().expect("a node's value is a short game")
    }
}

impl fmt::Display for Custom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = NAMED.with_borrow_mut(|named| {
            let named = named.as_mut()?;
            named.push(self.clone().form());
            Some(variable(named.len() - 1))
        });
        f.write_str(&name.unwrap_or_else(|| callback(|py| self.node.bind(py).str()?.extract())))
    }
}

impl PartialEq for Custom {
    fn eq(&self, other: &Custom) -> bool {
        self.node.as_ptr() == other.node.as_ptr()
    }
}

impl Eq for Custom {}

impl Hash for Custom {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.node.as_ptr().hash(state);
    }
}

#[pyfunction]
pub(crate) fn custom(node: Py<PyAny>, is_impartial: bool) -> Handle {
    Handle::of(Custom { node: Arc::new(node), is_impartial }.form())
}
