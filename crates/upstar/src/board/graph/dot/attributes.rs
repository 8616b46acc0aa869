//! The attributes that decide whose an edge or a vertex is.

use super::super::{colour_named, read_colour};
use super::tokens::Token;
use crate::Result;
use crate::board::Colour;

#[derive(Clone, Copy, Default)]
pub(super) struct Attributes<'a> {
    color: Option<&'a Token>,
    /// `colour` or `Color`, which Graphviz passes over but a person means.
    misspelt: Option<&'a Token>,
    fillcolor: Option<&'a Token>,
    style: Option<&'a Token>,
    /// Edges with the same ends and the same key are one edge.
    pub key: Option<&'a Token>,
}

impl<'a> Attributes<'a> {
    pub fn set(&mut self, name: &str, value: &'a Token) {
        *match name {
            "color" => &mut self.color,
            "fillcolor" => &mut self.fillcolor,
            "style" => &mut self.style,
            "key" => &mut self.key,
            _ if ["color", "colour"].iter().any(|it| name.eq_ignore_ascii_case(it)) => &mut self.misspelt,
            _ => return,
        } = Some(value);
    }

    /// These, and the `older` ones that they leave unset. A key is never handed on.
    pub fn over(self, older: Attributes<'a>) -> Attributes<'a> {
        Attributes {
            color: self.color.or(self.misspelt).or(older.color),
            misspelt: None,
            fillcolor: self.fillcolor.or(older.fillcolor),
            style: self.style.or(older.style),
            key: None,
        }
    }

    pub fn of_edge(self) -> Result<Option<Colour>> {
        let named = self.color.filter(|name| !name.text.is_empty());
        named
            .map(|name| colour(name).map_or_else(|| read_colour(&name.text, name.span.clone()), Ok))
            .transpose()
    }

    /// Blue or red. The fill counts before the outline only where Graphviz paints it.
    pub fn of_vertex(self) -> Option<Colour> {
        let is_filled = self.style.is_some_and(|it| it.text.contains("filled") || it.text.contains("radial"));
        let names = if is_filled { [self.fillcolor, self.color] } else { [self.color, self.fillcolor] };
        names.into_iter().flatten().filter_map(colour).find(|&colour| colour != Colour::Green)
    }
}

/// A player's colour in any of Graphviz's spellings: `blue`, `/x11/blue`, `blue1`, `#0000ffff`, `.667 1 1`.
fn colour(name: &Token) -> Option<Colour> {
    let name = name.text.trim().to_ascii_lowercase();
    let name = ["/x11/", "/svg/", "//", "/"].iter().find_map(|it| name.strip_prefix(it)).unwrap_or(&name);
    match name {
        "blue1" | "red1" | "green1" => colour_named(name.trim_end_matches('1')),
        _ if name.starts_with('#') && name.len() == "#rrggbbaa".len() && !name.ends_with("00") => {
            colour_named(name.get(.."#rrggbb".len())?)
        }
        _ => colour_named(name).or_else(|| pure_hue(name)),
    }
}

fn pure_hue(text: &str) -> Option<Colour> {
    let parts = text.split([',', ' ']).filter(|part| !part.is_empty());
    let [hue, 1.0, 1.0] = parts.map(|part| part.parse().ok()).collect::<Option<Vec<f64>>>()?[..] else {
        return None;
    };
    let mut thirds = [Colour::Red, Colour::Green, Colour::Blue, Colour::Red].into_iter().zip(0..);
    // People write a third to two decimal places.
    thirds.find(|&(_, third)| (hue - f64::from(third) / 3.0).abs() < 0.01).map(|found| found.0)
}
