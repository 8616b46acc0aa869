//! What a picture is made of, in no particular file format. Lengths are in pixels, and y grows downwards.

use std::ops::{Add, Mul, Sub};

use super::Label;
use crate::board::Colour;

/// The usual size of text.
pub(super) const FONT: f64 = 14.0;
/// The size of coordinates and other small print.
pub(super) const SMALL: f64 = 11.0;
const MARGIN: f64 = 10.0;

/// A place in the plane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The distance to the right.
    pub x: f64,
    /// Down in a scene, and up in a layout.
    pub y: f64,
}

pub(super) const fn at(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub(super) fn polar(angle: f64) -> Point {
        at(angle.cos(), angle.sin())
    }

    pub(super) fn angle(self) -> f64 {
        self.y.atan2(self.x)
    }

    pub(super) fn dot(self, other: Point) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub(super) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The vector turned through a right angle.
    pub(super) fn normal(self) -> Point {
        at(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        at(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        at(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bounds {
    pub low: Point,
    pub high: Point,
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Point>) -> Bounds {
        let join = |a: Bounds, b: Bounds| Bounds {
            low: at(a.low.x.min(b.low.x), a.low.y.min(b.low.y)),
            high: at(a.high.x.max(b.high.x), a.high.y.max(b.high.y)),
        };
        points.into_iter().map(|point| Bounds { low: point, high: point }).reduce(join).unwrap_or_default()
    }

    pub fn size(self) -> Point {
        self.high - self.low
    }

    pub fn centre(self) -> Point {
        (self.low + self.high) * 0.5
    }

    pub fn overlaps(self, other: Bounds) -> bool {
        self.low.x < other.high.x
            && other.low.x < self.high.x
            && self.low.y < other.high.y
            && other.low.y < self.high.y
    }
}

/// A colour: its name in TikZ, and its red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ink(pub &'static str, pub u32);

impl Ink {
    /// For text and outlines.
    pub const BLACK: Ink = Ink("Black", 0x1F2328);
    /// For notes and coordinates.
    pub const GREY: Ink = Ink("Grey", 0x656D76);
    /// For the lines of a grid.
    pub const FAINT: Ink = Ink("Faint", 0xD0D5DB);
    /// For the page, and the inside of Right's pieces.
    pub const WHITE: Ink = Ink("White", 0xFFFFFF);
    /// For the cells of a board.
    pub const CREAM: Ink = Ink("Cream", 0xFBF3DF);
    /// Left's colour.
    pub const BLUE: Ink = Ink("Blue", 0x1B5FB8);
    /// Right's colour.
    pub const RED: Ink = Ink("Red", 0xD1342B);
    /// The colour of what belongs to both players.
    pub const GREEN: Ink = Ink("Green", 0x1E8A4C);
    /// For the inside of a neutral piece.
    pub const PALE_GREEN: Ink = Ink("PaleGreen", 0xBFE5CC);

    /// The ink of a player, or of both.
    pub fn of(colour: impl Into<Colour>) -> Ink {
        [Ink::BLUE, Ink::RED, Ink::GREEN][colour.into() as usize]
    }
}

/// How a shape is filled and outlined.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    /// The colour inside it, unless it is hollow.
    pub fill: Option<Ink>,
    /// The colour of its outline.
    pub stroke: Ink,
    /// The width of its outline.
    pub width: f64,
    /// The lengths of a dash and of the gap after it.
    pub dashes: Option<[f64; 2]>,
}

impl Paint {
    /// An unbroken outline with nothing inside.
    pub const fn line(stroke: Ink, width: f64) -> Paint {
        Paint { fill: None, stroke, width, dashes: None }
    }

    /// One colour, inside and out.
    pub const fn solid(ink: Ink) -> Paint {
        Paint::line(ink, 1.0).filled(ink)
    }

    /// This outline with a colour inside it.
    pub const fn filled(self, ink: Ink) -> Paint {
        Paint { fill: Some(ink), ..self }
    }

    /// This paint with its outline broken into dashes.
    pub const fn dashed(self, dash: f64, gap: f64) -> Paint {
        Paint { dashes: Some([dash, gap]), ..self }
    }

    /// A piece. Left's is solid, Right's is hollow and a neutral one is pale, so they differ in grey too.
    pub fn piece(colour: Colour) -> Paint {
        Paint::line(Ink::of(colour), 2.0).filled([Ink::BLUE, Ink::WHITE, Ink::PALE_GREEN][colour as usize])
    }

    /// A thin line: solid for Left, dashed for Right and dotted for either.
    pub fn path_of(colour: impl Into<Colour>, width: f64) -> Paint {
        let colour = colour.into();
        let dashes = [None, Some([2.5 * width + 1.0, 2.0 * width]), Some([0.1, 2.2 * width])];
        Paint { dashes: dashes[colour as usize], ..Paint::line(Ink::of(colour), width) }
    }

    /// The ink that shows on it.
    pub fn lettering(self) -> Ink {
        if self.fill == Some(self.stroke) { Ink::WHITE } else { Ink::BLACK }
    }
}

/// Which part of a text is at its point. Vertically it is always the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

/// What a mark makes of its points.
#[derive(Clone, Debug)]
pub enum Shape {
    /// Straight lines through the points.
    Line,
    /// A closed path through the points.
    Polygon,
    /// A line between each pair of points.
    Segments,
    /// A cubic Bézier curve, by its four points.
    Curve,
    /// A circle of this radius.
    Circle(f64),
    /// In the colour of the paint's stroke.
    Text {
        /// What it says.
        label: Label,
        /// The size of its font.
        size: f64,
        /// Which part of it is at the point.
        anchor: Anchor,
    },
}

/// One shape or text in a picture.
#[derive(Clone, Debug)]
pub struct Mark {
    /// What it makes of its points.
    pub shape: Shape,
    /// Where it is.
    pub points: Vec<Point>,
    /// How it is filled and outlined.
    pub paint: Paint,
}

impl Mark {
    /// A label at a point.
    pub fn text(point: Point, label: Label, size: f64, anchor: Anchor, ink: Ink) -> Mark {
        Mark { shape: Shape::Text { label, size, anchor }, points: vec![point], paint: Paint::solid(ink) }
    }

    pub(super) fn bounds(&self) -> Bounds {
        let around = |centre: Point, half: Point| Bounds { low: centre - half, high: centre + half };
        match (&self.shape, &self.points[..]) {
            (&Shape::Circle(radius), &[centre]) => around(centre, at(radius, radius)),
            (Shape::Text { label, size, anchor }, &[point]) => {
                let half = at(label.width() / 2.0, 0.6) * *size;
                around(point + at(half.x * (1.0 - f64::from(*anchor as u8)), 0.0), half)
            }
            (Shape::Curve, &[a, b, c, d]) => {
                Bounds::around((0..=8).map(|step| along([a, b, c, d], f64::from(step) / 8.0)))
            }
            (_, points) => Bounds::around(points.iter().copied()),
        }
    }
}

/// How far below its point the baseline of a text lies, in ems.
pub const BASELINE: f64 = 0.35;

/// The point of a cubic Bézier curve at `t`, from 0 to 1.
pub(super) fn along([a, b, c, d]: [Point; 4], t: f64) -> Point {
    let s = 1.0 - t;
    a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
}

/// A picture: shapes and text, each drawn over those before it.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub(super) marks: Vec<Mark>,
}

impl Scene {
    pub(super) fn add(&mut self, shape: Shape, points: impl IntoIterator<Item = Point>, paint: Paint) {
        crate::budget::poll();
        self.marks.push(Mark { shape, points: points.into_iter().collect(), paint });
    }

    pub(super) fn line(&mut self, points: impl IntoIterator<Item = Point>, paint: Paint) {
        self.add(Shape::Line, points, paint);
    }

    pub(super) fn rectangle(&mut self, corner: Point, size: Point, paint: Paint) {
        let corners = [at(0.0, 0.0), at(size.x, 0.0), size, at(0.0, size.y)];
        self.add(Shape::Polygon, corners.map(|offset| corner + offset), paint);
    }

    pub(super) fn circle(&mut self, centre: Point, radius: f64, paint: Paint) {
        self.add(Shape::Circle(radius), [centre], paint);
    }

    /// Three dots, a `step` apart, for what is left out.
    pub(super) fn dots(&mut self, centre: Point, step: Point) {
        for offset in [-1.0, 0.0, 1.0] {
            self.circle(centre + step * offset, 0.9, Paint::solid(Ink::BLACK));
        }
    }

    pub(super) fn text(&mut self, centre: Point, label: Label, size: f64, ink: Ink) {
        self.marks.push(Mark::text(centre, label, size, Anchor::Middle, ink));
    }

    /// Small grey print.
    pub(super) fn note(&mut self, point: Point, label: Label, anchor: Anchor) {
        self.marks.push(Mark::text(point, label, SMALL, anchor, Ink::GREY));
    }

    /// Adds a line of text under everything, in the middle.
    pub(super) fn caption(&mut self, label: Label, size: f64, ink: Ink) {
        let bounds = self.bounds();
        self.text(at(bounds.centre().x, bounds.high.y + size), label, size, ink);
    }

    /// Adds another scene, moved by `offset`.
    pub(super) fn place(&mut self, mut other: Scene, offset: Point) {
        other.marks.iter_mut().flat_map(|mark| &mut mark.points).for_each(|point| *point = *point + offset);
        self.marks.append(&mut other.marks);
    }

    /// Adds another scene to the right of everything, at its own height.
    pub(super) fn append(&mut self, other: Scene, gap: f64) {
        let start = if self.marks.is_empty() { 0.0 } else { self.bounds().high.x + gap };
        let offset = at(start - other.bounds().low.x, 0.0);
        self.place(other, offset);
    }

    /// The picture moved so that its lower edge is on the line y = 0.
    pub(super) fn standing(self) -> Scene {
        let (mut scene, bottom) = (Scene::default(), self.bounds().high.y);
        scene.place(self, at(0.0, -bottom.round()));
        scene
    }

    /// The picture made larger or smaller by a factor.
    #[must_use]
    pub fn scaled(mut self, factor: f64) -> Scene {
        for mark in &mut self.marks {
            mark.points.iter_mut().for_each(|point| *point = *point * factor);
            mark.paint.width *= factor;
            mark.paint.dashes = mark.paint.dashes.map(|dashes| dashes.map(|length| length * factor));
            if let Shape::Circle(size) | Shape::Text { size, .. } = &mut mark.shape {
                *size *= factor;
            }
        }
        self
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds::around(self.marks.iter().map(Mark::bounds).flat_map(|bounds| [bounds.low, bounds.high]))
    }

    /// Its width and height, with its margins.
    pub fn size(&self) -> Point {
        let size = self.bounds().size();
        at(size.x.ceil(), size.y.ceil()) + at(MARGIN, MARGIN) * 2.0
    }

    /// Its marks, moved so that the top left corner of the page is the origin.
    pub(crate) fn on_page(&self) -> Vec<Mark> {
        let (mut page, low) = (Scene::default(), self.bounds().low);
        page.place(self.clone(), at(MARGIN - low.x.round(), MARGIN - low.y.round()));
        page.marks
    }
}

/// A length as a file has it, to two places.
pub(super) fn rounded(length: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (length * 100.0).round() / 100.0 + 0.0
}
