//! A scene as TikZ.

use std::collections::BTreeSet;

use super::scene::{Ink, Mark, Paint, Point, Scene, Shape, rounded};

/// TeX has no length above 16,384 points, and a PDF page is at most 14,400 a side.
const LONGEST_SIDE: f64 = 14_000.0;
/// The points in a pixel.
const POINT: f64 = 0.75;

impl Scene {
    /// How many points a pixel is.
    fn unit(&self) -> f64 {
        let size = self.size();
        (LONGEST_SIDE / size.x.max(size.y)).min(POINT)
    }

    /// The picture, made smaller if it would be wider than so many points in TikZ.
    pub fn within_points(self, width: f64) -> Scene {
        // Its margin does not shrink with it, and its size is rounded up.
        let (whole, inner) = (self.size().x, self.bounds().size().x);
        let factor = (width - (whole - inner).ceil() - 1.0) / (inner * POINT);
        if factor < 1.0 { self.scaled(factor) } else { self }
    }

    /// A `tikzpicture`, which needs only the `tikz` package.
    pub fn to_tikz(&self) -> String {
        let page = self.clone().scaled(self.unit());
        let (marks, Point { x: width, y: height }) = (page.on_page(), page.size());
        let inks: BTreeSet<Ink> =
            marks.iter().flat_map(|mark| mark.paint.fill.into_iter().chain([mark.paint.stroke])).collect();
        let define = |Ink(name, rgb)| format!("\\definecolor{{cg{name}}}{{HTML}}{{{rgb:06X}}}\n");
        let colours: String = inks.into_iter().map(define).collect();
        let commands: String = marks.iter().map(|mark| command(mark) + ";\n").collect();
        format!(
            "\\begin{{tikzpicture}}[x=1pt, y=-1pt, line cap=round, line join=round, inner sep=0pt]\n\
             {colours}\\useasboundingbox (0,0) rectangle ({width},{height});\n\
             {commands}\\end{{tikzpicture}}\n"
        )
    }

    /// A LaTeX document whose one page is the picture.
    pub fn to_latex(&self) -> String {
        let Point { x: width, y: height } = self.clone().scaled(self.unit()).size();
        format!(
            "\\documentclass{{article}}\n\
             \\usepackage[papersize={{{width}pt,{height}pt}}, margin=0pt]{{geometry}}\n\
             \\usepackage{{tikz}}\n\\pagestyle{{empty}}\n\\begin{{document}}\n\\noindent\n{}\\end{{document}}\n",
            self.to_tikz()
        )
    }
}

fn command(Mark { shape, points, paint }: &Mark) -> String {
    let places: Vec<String> = points.iter().map(|p| format!("({},{})", rounded(p.x), rounded(p.y))).collect();
    let outline = match shape {
        Shape::Line => places.join(" -- "),
        Shape::Polygon => places.join(" -- ") + " -- cycle",
        Shape::Segments => places.chunks(2).map(|ends| ends.join("--")).collect::<Vec<_>>().join("\n  "),
        Shape::Curve => format!("{} .. controls {} and {} .. {}", places[0], places[1], places[2], places[3]),
        Shape::Circle(radius) => format!("{} circle[radius={}pt]", places[0], rounded(*radius)),
        Shape::Text { label, size, anchor } => {
            // Scaling a 10-point font works with every font, where other sizes may not exist.
            return format!(
                "\\node[anchor={}, text=cg{}, scale={}] at ({},{}) {{{}}}",
                ["base west", "base", "base east"][*anchor as usize],
                paint.stroke.0,
                rounded(size / 9.5),
                rounded(points[0].x),
                rounded(points[0].y + 0.33 * size),
                label.latex
            );
        }
    };
    format!("\\draw[{}] {outline}", options(paint))
}

fn options(paint: &Paint) -> String {
    let dashes = |[on, off]: [f64; 2]| format!(", dash pattern=on {}pt off {}pt", rounded(on), rounded(off));
    format!(
        "draw=cg{}, line width={}pt{}{}",
        paint.stroke.0,
        rounded(paint.width),
        paint.fill.map(|Ink(name, _)| format!(", fill=cg{name}")).unwrap_or_default(),
        paint.dashes.map(dashes).unwrap_or_default()
    )
}
