//! A pair of axes with round numbers on them.

use super::Label;
use super::scene::{Anchor, Bounds, FONT, Ink, Mark, Paint, Point, SMALL, Scene, at};
use crate::number::Dyadic;

pub(super) const SIZE: Point = at(560.0, 300.0);

/// A number on an axis, and what is written there.
pub(super) type Tick = (f64, Label);

/// The numbers that a plot spans, which differ each way.
pub(super) struct Axes(pub Bounds);

impl Axes {
    pub fn place(&self, point: Point) -> Point {
        let (offset, size) = (point - self.0.low, self.0.size());
        at(offset.x / size.x * SIZE.x, -offset.y / size.y * SIZE.y)
    }

    /// The axes with their ticks and their titles, the horizontal one first.
    pub fn scene(&self, [across, up]: [Vec<Tick>; 2], [below, above]: [Label; 2]) -> Scene {
        let mut scene = Scene::default();
        let (axis, origin) = (Paint::line(Ink::GREY, 1.0), at(-8.0, 8.0));
        for (number, label) in up {
            let y = self.place(at(0.0, number)).y;
            let ink = if number == 0.0 && self.0.low.y < 0.0 { Ink::GREY } else { Ink::FAINT };
            scene.line([at(origin.x, y), at(SIZE.x + 8.0, y)], Paint::line(ink, 0.6));
            scene.note(at(origin.x - 6.0, y), label, Anchor::End);
        }
        let mut free = f64::MIN;
        for (number, label) in across {
            let (x, half) = (self.place(at(number, 0.0)).x, label.width() * SMALL / 2.0);
            if x - half >= free {
                free = x + half + 8.0;
                scene.line([at(x, origin.y), at(x, origin.y + 4.0)], axis);
                scene.note(at(x, origin.y + 4.0 + SMALL), label, Anchor::Middle);
            }
        }
        scene.line([at(origin.x, -SIZE.y - 8.0), origin, at(SIZE.x + 8.0, origin.y)], axis);
        scene.text(at(SIZE.x / 2.0, 44.0), below, FONT, Ink::BLACK);
        let title = at(scene.bounds().low.x, -SIZE.y - 24.0);
        scene.marks.push(Mark::text(title, above, FONT, Anchor::Start, Ink::BLACK));
        scene
    }
}

/// Round numbers from `low` to `high`, at most `gaps` steps apart. Unless they are to be whole, a step below 1
/// is a half, a quarter and so on, as the values of games are.
pub(super) fn ticks([low, high]: [f64; 2], gaps: f64, are_whole: bool) -> Vec<Tick> {
    const FINEST: i32 = 10;
    let least = ((high - low) / gaps).max(if are_whole { 1.0 } else { 0.0 });
    let multiples = |step: f64| (low / step).ceil() as i64..=(high / step).floor() as i64;
    if least < 1.0 && least >= 0.5f64.powi(FINEST) {
        let halvings = -least.log2().ceil() as i32;
        let step = 0.5f64.powi(halvings);
        let tick = |n: i64| (n as f64 * step, Label::number(&Dyadic::new(n, halvings as _)));
        return multiples(step).map(tick).collect();
    }
    let power = least.log10().floor() as i32;
    let digit = [1, 2, 5].into_iter().find(|&it| it as f64 * 10f64.powi(power) >= least).unwrap_or(10);
    let step = digit as f64 * 10f64.powi(power);
    multiples(step).map(|n| (n as f64 * step, decimal(n * digit, power))).collect()
}

/// `units` times 10 to this power.
fn decimal(units: i64, power: i32) -> Label {
    /// Up to so many zeros are written out.
    const ZEROS: i32 = 8;
    if units == 0 || (0..=ZEROS).contains(&power) {
        let whole = i128::from(units) * 10i128.pow(power.clamp(0, ZEROS) as u32);
        return Label::maths(&whole.to_string().replace('-', "−"), &whole.to_string());
    }
    let scientific = format!("{units:e}");
    let (mantissa, exponent) = scientific.split_once('e').expect("that format has an exponent");
    let power = power + exponent.parse::<i32>().expect("an exponent is a whole number");
    Label::maths(
        &format!("{mantissa}e{power}").replace('-', "−"),
        &format!("{mantissa}\\cdot 10^{{{power}}}"),
    )
}
