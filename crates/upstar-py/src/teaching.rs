//! Problem sets and marking, as plain data.

use std::path::PathBuf;

use pyo3::prelude::*;
use upstar::Format;
use upstar_calc::ask::Subject;
use upstar_calc::ask::class::{ClassQuiz, MarkClass};
use upstar_calc::ask::mark::Mark;
use upstar_calc::ask::quiz::Quiz;
use upstar_calc::ask::set::OpenSet;
use upstar_calc::document::Page;
use upstar_calc::formats::Files;
use upstar_calc::formats::set::SavedSet;
use upstar_calc::formats::text::read_file;
use upstar_calc::teach::class::{ClassMarks, Students};
use upstar_calc::teach::{Problem, ProblemSet};

use crate::asking::{Asker, json, named};
use crate::engine::{engine, exception};
use crate::handle::Handle;

/// A page as text and as HTML.
type Shown = (String, String);

fn shown(page: &Page) -> Shown {
    (page.text(Format::Text), page.html())
}

/// The text of its file; each different problem as JSON, with its statement and its solution; and for each paper the
/// places of its problems among those.
type Opened = (String, Vec<(String, Shown, String)>, Vec<Vec<usize>>);

fn opened(py: Python, set: ProblemSet) -> PyResult<Opened> {
    engine(py, || {
        let problem = |it: &Problem| (json(it), shown(&it.statement), it.solution.text(Format::Text));
        Ok((set.saved.to_json(), set.problems.iter().map(problem).collect(), set.places))
    })
}

#[derive(FromPyObject)]
pub(crate) enum Class {
    Names(Vec<String>),
    File(PathBuf),
}

/// The set for a `request`, which is in JSON.
#[pyfunction]
pub(crate) fn quiz(
    py: Python,
    request: &str,
    kind: Option<&str>,
    within: Vec<String>,
    students: Option<Class>,
) -> PyResult<Opened> {
    let quiz = Quiz {
        kind: kind.map(str::parse).transpose().map_err(exception)?,
        within: within.iter().map(|theory| theory.parse()).collect::<Result<_, _>>().map_err(exception)?,
        ..serde_json::from_str(request)
            .map_err(|error| pyo3::exceptions::PyTypeError::new_err(error.to_string()))?
    };
    let set = match students {
        None => Asker::new().ask(py, &quiz),
        Some(Class::Names(names)) => {
            Asker::new().ask(py, &ClassQuiz { quiz, students: Students::Names(names) })
        }
        Some(Class::File(path)) => Asker::new().ask(py, &ClassQuiz { quiz, students: Students::File(path) }),
    };
    opened(py, set?)
}

/// The set that was saved in a file.
#[pyfunction]
pub(crate) fn open_set(py: Python, path: PathBuf) -> PyResult<Opened> {
    opened(py, Asker::new().ask(py, &OpenSet { text: read_file(&path).map_err(exception)? })?)
}

/// The `questions` of a saved set, its `key` or both, as a file with this extension. With none it is a fragment of HTML.
#[pyfunction]
pub(crate) fn sheet(
    py: Python,
    saved: String,
    questions: bool,
    key: bool,
    extension: &str,
) -> PyResult<Option<String>> {
    let set = Asker::new().ask(py, &OpenSet { text: saved })?;
    engine(py, || {
        let parts = [questions.then(|| set.questions()), key.then(|| set.key())];
        let page = parts.into_iter().flatten().fold(Page::default(), Page::followed_by);
        Ok(extension.strip_prefix('.').map_or_else(|| Some(page.html()), |extension| page.as_file(extension)))
    })
}

/// The marks of a class, and the files that they came from.
#[pyclass(frozen, module = "upstar._native")]
pub(crate) struct Marks(ClassMarks, Files);

#[pymethods]
impl Marks {
    fn json(&self) -> String {
        json(&self.0)
    }

    fn overview(&self) -> Shown {
        shown(&self.0.overview())
    }

    fn save(&self, py: Python, path: PathBuf) -> PyResult<()> {
        engine(py, || self.0.file(&path).and_then(|bytes| self.1.write(&path, |out| out.write_all(&bytes))))
    }
}

#[pyfunction]
pub(crate) fn mark_class(py: Python, saved: &str, answers: Vec<PathBuf>) -> PyResult<Marks> {
    let (set, mut asker) = (SavedSet::read(saved).map_err(exception)?, Asker::new());
    Ok(Marks(asker.ask(py, &MarkClass { set, answers })?, asker.calculator.files().clone()))
}

#[derive(FromPyObject)]
pub(crate) enum Exercise {
    Game(Handle),
    Expression(String),
}

/// The verdict as JSON, and its page. An answer that cannot be read is an exception.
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
    marked.error.clone().map_or(Ok(()), |error| Err(exception(error)))?;
    engine(py, || Ok((json(&marked), shown(&marked.page))))
}
