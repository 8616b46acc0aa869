//! Problem sets and marking, as plain data.

use std::collections::HashMap;

use pyo3::prelude::*;
use upstar::Format;
use upstar_calc::ask::Subject;
use upstar_calc::ask::mark::Mark;
use upstar_calc::ask::quiz::Quiz;
use upstar_calc::document::Page;
use upstar_calc::teach::Problem;

use crate::asking::{Asker, json, named};
use crate::engine::{engine, exception};
use crate::handle::Handle;

/// A page as text and as HTML.
type Shown = (String, String);
/// A page as a file of each extension, and under no extension as a fragment of HTML.
type Documents = HashMap<&'static str, String>;

fn shown(page: &Page) -> Shown {
    (page.text(Format::Text), page.html())
}

fn documents(page: Page) -> Documents {
    let ((text, fragment), html) = (shown(&page), page.html_document());
    [
        (".txt", text),
        (".md", page.markdown()),
        (".tex", page.latex_document()),
        (".html", html),
        ("", fragment),
    ]
    .into()
}

/// Each problem as JSON with its statement and its solution; and the questions, the key and both.
type ProblemSet = (Vec<(String, Shown, String)>, [Documents; 3]);

#[pyfunction]
pub(crate) fn quiz(
    py: Python,
    topics: Vec<String>,
    count: usize,
    level: usize,
    seed: u64,
    kind: Option<&str>,
) -> PyResult<ProblemSet> {
    let kind = kind.map(str::parse).transpose().map_err(exception)?;
    let set = Asker::new().ask(py, &Quiz { topics, count, level, seed, kind })?;
    engine(py, || {
        let problem = |it: &Problem| (json(it), shown(&it.statement), it.solution.text(Format::Text));
        let pages = [set.questions(), set.key(), set.questions().followed_by(set.key())];
        Ok((set.problems.iter().map(problem).collect(), pages.map(documents)))
    })
}

#[derive(FromPyObject)]
pub(crate) enum Exercise {
    Game(Handle),
    Expression(String),
}

/// The verdict as JSON, and its page.
#[pyfunction]
pub(crate) fn mark(
    py: Python,
    exercise: Exercise,
    answer: String,
    kind: &str,
    player: &str,
) -> PyResult<(String, Shown)> {
    let expression = match exercise {
        Exercise::Game(game) => game.into(),
        Exercise::Expression(source) => Subject::Source(source),
    };
    let (kind, player) = (kind.parse().map_err(exception)?, Some(named(player)?));
    let marked = Asker::new().ask(py, &Mark { expression, answer, kind, player })?;
    engine(py, || Ok((json(&marked), shown(&marked.page))))
}
