//! Scatter plots, and the columns of a table as curves.

use std::collections::BTreeSet;

use super::Label;
use super::axes::{Axes, SIZE, ticks};
use super::scene::{Bounds, Ink, Paint, Point, Scene, Shape, at};
use super::series::{Series, legend};

/// Past so many points, a curve's lines and markers would hide one another, and it is drawn as dots.
const MOST_JOINED: usize = 64;

/// A heading or a cell of a table.
#[derive(Clone, Debug)]
pub struct Datum {
    /// What it is, if it is a number. That is finite.
    pub number: Option<f64>,
    /// How it is written.
    pub label: Label,
}

/// A table with at least one cell.
#[derive(Clone, Debug)]
pub struct Plot {
    /// What its cells are.
    pub title: Label,
    /// The name of what goes down it, and the headings.
    pub rows: (Label, Vec<Datum>),
    /// The name of what goes across it, which may be empty, and the headings.
    pub columns: (Label, Vec<Datum>),
    /// Its cells, row by row.
    pub cells: Vec<Option<Datum>>,
}

impl Plot {
    /// Where each row goes along the axis, if the headings are numbers that can be told apart there.
    fn places(&self) -> Option<Vec<f64>> {
        let places: Vec<f64> = self.rows.1.iter().map(|heading| heading.number).collect::<Option<_>>()?;
        let span = Bounds::around(places.iter().map(|&x| at(x, 0.0)));
        (span.size().x > 1e-12 * span.high.x.abs().max(1e-100)).then_some(places)
    }

    /// A curve for each of its few columns, with the rows along the bottom.
    pub fn curves(&self) -> Scene {
        let ((name, headings), (across, columns)) = (&self.rows, &self.columns);
        let are_whole = |numbers: &[f64]| numbers.iter().all(|number| number.fract() == 0.0);
        let numeric = self.places();
        let xs = numeric.clone().unwrap_or_else(|| (0..headings.len()).map(|row| row as f64).collect());
        let ys = Vec::from_iter(self.cells.iter().filter_map(|cell| cell.as_ref()?.number));
        let Bounds { mut low, mut high } =
            Bounds::around(xs.iter().map(|&x| at(x, 0.0)).chain(ys.iter().map(|&y| at(xs[0], y))));
        if high.y - low.y < 1e-150 {
            high.y = 1.0;
        }
        let along = if numeric.is_some() {
            ticks([low.x, high.x], 12.0, are_whole(&xs))
        } else {
            (low.x, high.x) = (low.x - 0.5, high.x + 0.5);
            xs.iter().zip(headings).map(|(&x, heading)| (x, heading.label.clone())).collect()
        };
        let axes = Axes(Bounds { low, high });
        let up = ticks([low.y, high.y], 10.0, are_whole(&ys));
        let mut scene = axes.scene([along, up], [name.clone(), self.title.clone()]);

        let mut rows = Vec::from_iter(0..xs.len());
        rows.sort_by(|&a, &b| xs[a].total_cmp(&xs[b]));
        let is_joined = rows.len() <= MOST_JOINED;
        for column in 0..columns.len() {
            let point = |&row: &usize| {
                let y = self.cells[row * columns.len() + column].as_ref()?.number?;
                Some(axes.place(at(xs[row], y)))
            };
            let (points, series) = (Vec::from_iter(rows.iter().map(point)), Series(column));
            if !is_joined {
                dots(&mut scene, points.into_iter().flatten(), rows.len(), series.ink());
                continue;
            }
            for run in points.split(Option::is_none).filter(|run| numeric.is_some() && run.len() > 1) {
                scene.line(run.iter().flatten().copied(), series.line(1.3));
            }
            points.into_iter().flatten().for_each(|point| series.marker(&mut scene, point));
        }
        if columns.len() > 1 || !across.plain.is_empty() {
            let lead = if across.plain.is_empty() { Label::default() } else { across.clone().and(" = ") };
            let names = columns.iter().map(|heading| lead.clone().then(heading.label.clone()));
            legend(&mut scene, -SIZE.y, names, |scene, series, [start, middle, end]| {
                if !is_joined {
                    return scene.circle(middle, 2.5, Paint::solid(series.ink()));
                } else if numeric.is_some() {
                    scene.line([start, end], series.line(1.3));
                }
                series.marker(scene, middle);
            });
        }
        scene
    }
}

/// A dot for each point `(x, y)`, with both axes from 0 and named by `titles`.
pub fn scatter(points: impl Iterator<Item = (u64, u64)> + Clone, titles: [&str; 2]) -> Scene {
    let points = points.map(|(x, y)| at(x as f64, y as f64)).inspect(|_| crate::budget::poll());
    let (high, count) = (Bounds::around(points.clone().chain([at(1.0, 1.0)])).high, points.clone().count());
    let axes = Axes(Bounds { low: at(0.0, 0.0), high });
    let mut scene =
        axes.scene([high.x, high.y].map(|most| ticks([0.0, most], 7.0, true)), titles.map(Label::words));
    dots(&mut scene, points.map(|point| axes.place(point)), count, Ink::BLUE);
    scene
}

/// Dots that fall together are drawn as one, so `count` may be millions.
fn dots(scene: &mut Scene, points: impl Iterator<Item = Point>, count: usize, ink: Ink) {
    let (width, grain) = match count {
        ..=150 => (5.0, 0.1),
        151..=2000 => (3.0, 0.5),
        _ => (2.2, 2.0),
    };
    let snapped = points.map(|p| [p.y, p.x].map(|length| (length / grain).round() as i32));
    let mut dots = BTreeSet::new();
    dots.extend(snapped);
    let dots = Vec::from_iter(dots);
    // A line with round ends is a row of dots, and far cheaper than circles for TeX.
    let ends: Vec<Point> = dots
        .chunk_by(|a, b| [a[0], a[1] + 1] == *b)
        .flat_map(|run| [(run[0], 0.0), (run[run.len() - 1], 0.02)])
        .map(|([y, x], length)| at(x.into(), y.into()) * grain + at(length, 0.0))
        .collect();
    for ends in ends.chunks(200) {
        scene.add(Shape::Segments, ends.iter().copied(), Paint::line(ink, width));
    }
}
