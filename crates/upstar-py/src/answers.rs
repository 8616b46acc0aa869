//! Moves, explanations, thermographs and pictures, as plain data.

use pyo3::prelude::*;
use upstar::{Format, Player};
use upstar_calc::Value;
use upstar_calc::ask::explain::Explain;
use upstar_calc::ask::moves::{Moves, RankedMove};
use upstar_calc::ask::picture::{Aspect, Draw, Medium};
use upstar_calc::ask::winner::{Solved, Winner};

use crate::asking::{Asker, named};
use crate::engine::engine;
use crate::handle::{Handle, hexadecimal};

/// The name of each move, the game after it, what the mover then gets, and whether it is dominated.
#[pyfunction]
pub(crate) fn moves(
    py: Python,
    game: Handle,
    player: &str,
    play: &str,
) -> PyResult<Vec<(String, Handle, String, bool)>> {
    let request = Moves { expression: game.into(), player: named(player)? };
    let unpack = |RankedMove { step, result, dominated, .. }| {
        (step.name, Handle::of(step.after), result.to_string(), dominated)
    };
    Ok(Asker::new()
        .playing(play)?
        .writing(0)
        .with_every_move()
        .ask(py, &request)?
        .moves
        .into_iter()
        .map(unpack)
        .collect())
}

#[pyfunction]
pub(crate) fn winning_move(
    py: Python,
    game: Handle,
    player: &str,
    play: &str,
) -> PyResult<Option<(String, Handle)>> {
    let request = Winner { expression: game.into(), player: Some(named(player)?) };
    Ok(match Asker::new().playing(play)?.ask(py, &request)? {
        Solved::First { wins: true, name, after, .. } => name.zip(after.map(Handle::of)),
        _ => None,
    })
}

/// A step's rule, text and depth.
type Step = (&'static str, String, usize);

/// The result and the steps; and all of it as text, and as HTML.
#[pyfunction]
pub(crate) fn explain(
    py: Python,
    game: Handle,
    depth: Option<usize>,
    basic: bool,
    longest: usize,
    play: &str,
) -> PyResult<(Handle, Vec<Step>, String, String)> {
    let answer = Asker::new()
        .playing(play)?
        .writing(longest)
        .ask(py, &Explain { expression: game.into(), depth, basic })?;
    let steps = answer.steps.into_iter().map(|step| (step.rule, step.text, step.depth)).collect();
    engine(py, || Ok((Handle(answer.result), steps, answer.page.text(Format::Text), answer.page.html())))
}

/// A value and a temperature, each as a numerator and a denominator.
type Corner = [(String, String); 2];

/// The corners of Left's wall, and of Right's.
#[pyfunction]
pub(crate) fn corners(py: Python, game: &Handle) -> PyResult<[Vec<Corner>; 2]> {
    engine(py, || {
        let thermograph = Value::Thermograph(game.0.to_loopy_game()?).to_thermograph()?;
        Ok(Player::BOTH.map(|player| {
            let corners = thermograph.wall(player).corners().iter().cloned();
            corners.map(|corner| [corner.value, corner.temperature].map(hexadecimal)).collect()
        }))
    })
}

/// An SVG of the game, or of its thermograph.
#[pyfunction]
pub(crate) fn picture(py: Python, game: Handle, thermograph: bool) -> PyResult<String> {
    let of = if thermograph { Aspect::Thermograph } else { Aspect::Position };
    Ok(Asker::new().ask(py, &Draw::new(game.into(), of, Medium::Svg))?.content)
}
