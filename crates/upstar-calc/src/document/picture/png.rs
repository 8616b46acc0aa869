//! A scene as PNG. The font is built in, so text shows on a machine that has none.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};
use ttf_parser::{Face, OutlineBuilder};
use upstar::draw::Scene;
use upstar::internal::draw::{BASELINE, Ink, Mark, Shape};
use upstar::internal::{SceneExt, reserve, spend};

use crate::{Error, ErrorKind, Result};

const MOST_PIXELS: f64 = 64e6;
const LONGEST_SIDE: f64 = 32_000.0;

pub(super) fn render(scene: &Scene, scale: Option<f64>) -> Result<Vec<u8>> {
    let size = scene.size();
    let greatest = (MOST_PIXELS / (size.x * size.y)).sqrt().min(LONGEST_SIDE / size.x.max(size.y));
    let scale = scale.unwrap_or((greatest / 2.0).min(2.0));
    if scale.is_nan() || scale <= 0.0 {
        return Err(Error::invalid(format!("the scale must be positive, but it is {scale}")));
    } else if scale > greatest {
        let greatest = (greatest * 100.0).floor() / 100.0;
        let message =
            format!("this picture has too many pixels at a scale above {greatest}; SVG has no such limit");
        return Err(Error::new(ErrorKind::Limit, message));
    }
    let [width, height] = [size.x, size.y].map(|length| (length * scale).round().max(1.0));
    // Encoding takes a second copy.
    reserve((width * height) as usize, 8);

    let failed =
        |why: &dyn std::fmt::Display| Error::invalid(format!("cannot make a PNG of this picture: {why}"));
    let font = Face::parse(dejavu::sans::regular(), 0).map_err(|error| failed(&error))?;
    let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or_else(|| failed(&"it is too large"))?;
    pixmap.fill(Color::WHITE);
    let scaled = Transform::from_scale((width / size.x) as f32, (height / size.y) as f32);
    for mark in scene.on_page() {
        spend(100);
        let (Some(path), paint) = (outline(&mark, &font), mark.paint) else { continue };
        if let Some(ink) = paint.fill {
            pixmap.fill_path(&path, &brush(ink), FillRule::Winding, scaled, None);
        }
        if !matches!(mark.shape, Shape::Text { .. }) {
            let stroke = Stroke {
                width: paint.width as f32,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                dash: paint.dashes.and_then(|dashes| StrokeDash::new(dashes.map(|it| it as f32).into(), 0.0)),
                ..Stroke::default()
            };
            pixmap.stroke_path(&path, &brush(paint.stroke), &stroke, scaled, None);
        }
    }
    pixmap.encode_png().map_err(|error| failed(&error))
}

fn brush(Ink(_, rgb): Ink) -> tiny_skia::Paint<'static> {
    let ([_, red, green, blue], mut brush) = (rgb.to_be_bytes(), tiny_skia::Paint::default());
    brush.set_color_rgba8(red, green, blue, u8::MAX);
    brush
}

/// The path of a mark, unless it is empty.
fn outline(mark: &Mark, font: &Face) -> Option<Path> {
    let points: Vec<[f32; 2]> = mark.points.iter().map(|point| [point.x as f32, point.y as f32]).collect();
    let (&[x, y], mut path) = (points.first()?, PathBuilder::new());
    match (&mark.shape, &points[..]) {
        (Shape::Circle(radius), _) => path.push_circle(x, y, *radius as f32),
        (Shape::Curve, &[_, [x1, y1], [x2, y2], [x3, y3]]) => {
            path.move_to(x, y);
            path.cubic_to(x1, y1, x2, y2, x3, y3);
        }
        (Shape::Text { label, size, anchor }, _) => {
            let mut pen = Pen { path, x: 0.0 };
            for letter in label.plain.chars() {
                // Glyph 0 stands for one that the font lacks.
                let glyph = font.glyph_index(letter).unwrap_or_default();
                font.outline_glyph(glyph, &mut pen);
                pen.x += f32::from(font.glyph_hor_advance(glyph).unwrap_or(0));
            }
            let unit = *size as f32 / f32::from(font.units_per_em());
            let left = x - pen.x * unit * f32::from(*anchor as u8) / 2.0;
            let baseline = y + (BASELINE * size) as f32;
            return pen.path.finish()?.transform(Transform::from_row(unit, 0.0, 0.0, -unit, left, baseline));
        }
        (shape, _) => {
            for (index, &[x, y]) in points.iter().enumerate() {
                let starts = index == 0 || (matches!(shape, Shape::Segments) && index % 2 == 0);
                if starts { path.move_to(x, y) } else { path.line_to(x, y) }
            }
            if matches!(shape, Shape::Polygon) {
                path.close();
            }
        }
    }
    path.finish()
}

/// Traces glyphs along a line, in the font's units.
struct Pen {
    path: PathBuilder,
    x: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, y1, self.x + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x1, y1, self.x + x2, y2, self.x + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
