//! A scene as SVG.

use super::scene::{BASELINE, Ink, Mark, Paint, Point, Scene, Shape, rounded};

impl Scene {
    /// An SVG document, which may also stand inside a page.
    pub fn to_svg(&self) -> String {
        let Point { x: width, y: height } = self.size();
        let elements: String = self.on_page().iter().map(|mark| element(mark) + "\n").collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"DejaVu Sans, Verdana, sans-serif\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{elements}</svg>\n"
        )
    }
}

fn element(Mark { shape, points, paint }: &Mark) -> String {
    let pairs: Vec<String> = points.iter().map(|p| format!("{} {}", rounded(p.x), rounded(p.y))).collect();
    let outline = match shape {
        Shape::Line => format!("M{}", pairs.join("L")),
        Shape::Polygon => format!("M{}Z", pairs.join("L")),
        Shape::Segments => pairs.chunks(2).map(|ends| format!("M{}", ends.join("L"))).collect(),
        Shape::Curve => format!("M{}C{}", pairs[0], pairs[1..].join(" ")),
        Shape::Circle(radius) => {
            let [x, y, radius] = [points[0].x, points[0].y, *radius].map(rounded);
            return format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"{}/>", attributes(paint));
        }
        Shape::Text { label, size, anchor } => {
            // Not every viewer knows `dominant-baseline`, so the baseline is lowered by hand.
            let [x, y, size] = [points[0].x, points[0].y + BASELINE * size, *size].map(rounded);
            let (anchor, fill) = (["start", "middle", "end"][*anchor as usize], colour(paint.stroke));
            let text = label.plain.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            return format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"{anchor}\" fill=\"{fill}\">{text}</text>"
            );
        }
    };
    format!("<path d=\"{outline}\"{}/>", attributes(paint))
}

fn attributes(paint: &Paint) -> String {
    let dashes = |[dash, gap]: [f64; 2]| format!(" stroke-dasharray=\"{} {}\"", rounded(dash), rounded(gap));
    format!(
        " fill=\"{}\" stroke=\"{}\" stroke-width=\"{}\"{}",
        paint.fill.map_or("none".into(), colour),
        colour(paint.stroke),
        rounded(paint.width),
        paint.dashes.map(dashes).unwrap_or_default()
    )
}

fn colour(Ink(_, rgb): Ink) -> String {
    format!("#{rgb:06x}")
}
