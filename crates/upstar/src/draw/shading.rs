//! A table as a grid of shaded squares: blue where it is positive, and red where it is negative.

use super::Label;
use super::plot::{Datum, Plot};
use super::scene::{Anchor, FONT, Ink, Mark, Paint, SMALL, Scene, at};

const SHADES: usize = 6;
#[rustfmt::skip]
const INKS: [[Ink; SHADES]; 2] = [
    [Ink("Blue1", 0xDDE9F7), Ink("Blue2", 0xB9D2EE), Ink("Blue3", 0x8DB5E2), Ink("Blue4", 0x4F88CE), Ink::BLUE, Ink("Blue6", 0x103C78)],
    [Ink("Red1", 0xFBE2DF), Ink("Red2", 0xF5BFB9), Ink("Red3", 0xEC948B), Ink("Red4", 0xDF6258), Ink("Red5", 0xC02A22), Ink("Red6", 0x821A15)],
];

/// The ink of a shade from -`SHADES` to `SHADES`.
fn ink(shade: i32) -> Ink {
    let darkness = shade.unsigned_abs() as usize;
    if shade == 0 { Ink::WHITE } else { INKS[usize::from(shade < 0)][darkness - 1] }
}

impl Plot {
    /// Its rows from the top and its columns from the left, as in the table, beside a scale.
    pub fn shading(&self) -> Scene {
        let [rows, columns] = [&self.rows.1, &self.columns.1].map(Vec::len);
        let square = at((640.0 / columns as f64).min(30.0), (480.0 / rows as f64).min(30.0));
        let size = at(square.x * columns as f64, square.y * rows as f64);
        let numbers = || self.cells.iter().flatten().filter_map(|cell| Some((cell.number?, &cell.label)));
        let extreme = numbers().map(|(number, _)| number.abs()).fold(0.0, f64::max);
        let shade = |x: f64| {
            if x == 0.0 { 0 } else { (x.abs() / extreme * SHADES as f64).ceil().max(1.0).copysign(x) as i32 }
        };
        let fits = |label: &Label| label.width() * (SMALL - 1.0) <= square.x - 2.0;
        let is_written = square.y >= 14.0 && numbers().all(|(_, label)| fits(label));

        let mut scene = Scene::default();
        for (row, cells) in self.cells.chunks(columns).enumerate() {
            let shades = Vec::from_iter(cells.iter().map(|cell| cell.as_ref()?.number.map(shade)));
            let mut corner = at(0.0, row as f64 * square.y);
            for run in shades.chunk_by(|a, b| a == b) {
                let (ink, width) = (run[0].map_or(Ink::GREY, ink), square.x * run.len() as f64);
                scene.rectangle(corner, at(width, square.y), Paint::line(ink, 0.3).filled(ink));
                corner.x += width;
            }
            for (column, cell) in cells.iter().enumerate().filter(|_| is_written) {
                let label = cell.as_ref().map_or_else(|| Label::words("?"), |cell| cell.label.clone());
                let ink = if shades[column].is_some_and(|it| it.abs() < 4) { Ink::BLACK } else { Ink::WHITE };
                let centre = at((column as f64 + 0.5) * square.x, (row as f64 + 0.5) * square.y);
                scene.text(centre, label, SMALL - 1.0, ink);
            }
        }
        scene.rectangle(at(0.0, 0.0), size, Paint::line(Ink::GREY, 1.0));

        let widest = self.columns.1.iter().map(|it| it.label.width()).fold(0.0, f64::max) * SMALL + 6.0;
        for (x, label) in spaced(&self.columns.1, square.x, widest) {
            scene.note(at(x, -11.0), label, Anchor::Middle);
        }
        for (y, label) in spaced(&self.rows.1, square.y, SMALL + 3.0) {
            scene.note(at(-6.0, y), label, Anchor::End);
        }
        let beside = at(scene.bounds().low.x - 10.0, size.y / 2.0);
        scene.marks.push(Mark::text(beside, self.rows.0.clone(), FONT, Anchor::End, Ink::BLACK));
        scene.text(at(size.x / 2.0, -31.0), self.columns.0.clone(), FONT, Ink::BLACK);

        let ends = [1.0, -1.0].map(|sign| {
            let beyond_zero = numbers().filter(|(number, _)| number * sign > 0.0);
            let end = beyond_zero.max_by(|a, b| a.0.abs().total_cmp(&b.0.abs()));
            end.map(|(number, label)| (shade(number), label.clone()))
        });
        scene.append(scale(ends), 20.0);
        scene.text(at(size.x / 2.0, size.y + 20.0), self.title.clone(), FONT, Ink::BLACK);
        scene
    }
}

/// The middles of as many rows or columns as leave `room` for each one's heading.
fn spaced(headings: &[Datum], side: f64, room: f64) -> impl Iterator<Item = (f64, Label)> {
    let shown = headings.iter().enumerate().step_by((room / side).ceil().max(1.0) as usize);
    shown.map(move |(index, heading)| ((index as f64 + 0.5) * side, heading.label.clone()))
}

/// The shades from that of the greatest number down to that of the least, with those two and 0 written in.
fn scale(ends: [Option<(i32, Label)>; 2]) -> Scene {
    const SIDE: f64 = 14.0;
    let [top, bottom] = [&ends[0], &ends[1]].map(|end| end.as_ref().map_or(0, |end| end.0));
    let (mut scene, y) = (Scene::default(), |shade: i32| f64::from(top - shade) * SIDE);
    for shade in bottom..=top {
        scene.rectangle(at(0.0, y(shade)), at(SIDE, SIDE), Paint::line(Ink::GREY, 0.5).filled(ink(shade)));
    }
    for (shade, label) in ends.into_iter().flatten().chain([(0, Label::maths("0", "0"))]) {
        scene.note(at(SIDE + 5.0, y(shade) + SIDE / 2.0), label, Anchor::Start);
    }
    scene
}
