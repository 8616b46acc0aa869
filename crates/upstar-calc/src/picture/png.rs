//! PNG, by way of SVG. The font is built in, so text shows on a machine that has none.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontKey, FontResolver};
use upstar::draw::Scene;
use upstar::internal::reserve;

use crate::{Error, ErrorKind, Result};

const MOST_PIXELS: f64 = 64e6;
const LONGEST_SIDE: f64 = 32_000.0;

struct DejaVuSans;

impl FontResolver for DejaVuSans {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(dejavu::sans::regular(), 0))
    }
}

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
    let resolvers = usvg::Resolvers { font: &DejaVuSans, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(&scene.to_svg(), &usvg::Options::default(), &resolvers)
        .map_err(|e| failed(&e))?;
    let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or_else(|| failed(&"it is too large"))?;
    let transform = Transform::from_scale((width / size.x) as f32, (height / size.y) as f32);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    pixmap.encode_png().map_err(|error| failed(&error))
}
