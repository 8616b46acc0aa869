//! Scatter plots.

use std::collections::BTreeSet;

use super::Label;
use super::scene::{Anchor, Bounds, FONT, Ink, Mark, Paint, Point, SMALL, Scene, Shape, at};

const SIZE: Point = at(560.0, 300.0);

/// A dot for each point `(x, y)`, with both axes from 0 and named by `titles`.
///
/// Dots that fall together are drawn as one, so there may be millions of points.
pub fn scatter(points: impl Iterator<Item = (u64, u64)> + Clone, titles: [&str; 2]) -> Scene {
    let points = points.map(|(x, y)| at(x as f64, y as f64)).inspect(|_| crate::budget::poll());
    let (most, count) = (Bounds::around(points.clone().chain([at(1.0, 1.0)])).high, points.clone().count());
    let place = |point: Point| at(point.x / most.x * SIZE.x, -point.y / most.y * SIZE.y);

    let mut scene = Scene::default();
    let (axis, origin) = (Paint::line(Ink::GREY, 1.0), at(-8.0, 8.0));
    for (y, label) in ticks(most.y) {
        let y = place(at(0.0, y)).y;
        scene.line([at(origin.x, y), at(SIZE.x + 8.0, y)], Paint::line(Ink::FAINT, 0.6));
        scene.note(at(origin.x - 6.0, y), label, Anchor::End);
    }
    for (x, label) in ticks(most.x) {
        let x = place(at(x, 0.0)).x;
        scene.line([at(x, origin.y), at(x, origin.y + 4.0)], axis);
        scene.note(at(x, origin.y + 4.0 + SMALL), label, Anchor::Middle);
    }
    scene.line([at(origin.x, -SIZE.y - 8.0), origin, at(SIZE.x + 8.0, origin.y)], axis);
    scene.text(at(SIZE.x / 2.0, 44.0), Label::words(titles[0]), FONT, Ink::BLACK);
    let title = at(scene.bounds().low.x, -SIZE.y - 24.0);
    scene.marks.push(Mark::text(title, Label::words(titles[1]), FONT, Anchor::Start, Ink::BLACK));

    let (width, grain) = match count {
        ..=150 => (5.0, 0.1),
        151..=2000 => (3.0, 0.5),
        _ => (2.2, 2.0),
    };
    let snapped = points.map(place).map(|p| [p.y, p.x].map(|length| (length / grain).round() as i32));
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
        scene.add(Shape::Segments, ends.iter().copied(), Paint::line(Ink::BLUE, width));
    }
    scene
}

/// A few round whole numbers from 0 to `most`.
fn ticks(most: f64) -> impl Iterator<Item = (f64, Label)> {
    let steps = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
    let step = steps.into_iter().find(|step| most / step <= 7.0).unwrap_or(most);
    (0..=(most / step) as u32).map(move |n| f64::from(n) * step).map(|tick| (tick, Label::words(tick)))
}
