//! The attributes that decide whose an edge or a vertex is, and which way an edge leads.

use super::super::{colour_named, heads_named, read_colour};
use super::tokens::Token;
use crate::board::Colour;
use crate::error::excerpt;
use crate::{Error, Result};

#[derive(Clone, Copy, Default)]
pub(super) struct Attributes<'a> {
    color: Option<&'a Token>,
    /// `colour`, `Color` or `player`, which Graphviz passes over but a person means.
    misspelt: Option<&'a Token>,
    fillcolor: Option<&'a Token>,
    style: Option<&'a Token>,
    label: Option<&'a Token>,
    dir: Option<&'a Token>,
    arrowtail: Option<&'a Token>,
    arrowhead: Option<&'a Token>,
    /// Edges with the same ends and the same key are one edge.
    pub key: Option<&'a Token>,
}

impl<'a> Attributes<'a> {
    pub fn set(&mut self, name: &str, value: &'a Token) {
        *match name {
            "color" => &mut self.color,
            "fillcolor" => &mut self.fillcolor,
            "style" => &mut self.style,
            "label" => &mut self.label,
            "arrowtail" => &mut self.arrowtail,
            "arrowhead" => &mut self.arrowhead,
            _ if name.eq_ignore_ascii_case("dir") => &mut self.dir,
            "key" => &mut self.key,
            _ if ["color", "colour", "player", "owner", "who"]
                .iter()
                .any(|it| name.eq_ignore_ascii_case(it)) =>
            {
                &mut self.misspelt
            }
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
            label: self.label.or(older.label),
            dir: self.dir.or(older.dir),
            arrowtail: self.arrowtail.or(older.arrowtail),
            arrowhead: self.arrowhead.or(older.arrowhead),
            key: None,
        }
    }

    pub fn of_edge(self) -> Result<Option<Colour>> {
        // A label such as b is more likely to be a name.
        let is_colour =
            |it: &&Token| colour_named(&it.text).is_some() && (it.text.len() > 1 || "LR".contains(&it.text));
        let named = self.color.filter(|name| !name.text.is_empty()).or(self.label.filter(is_colour));
        named
            .map(|name| colour(name).map_or_else(|| read_colour(&name.text, name.span.clone()), Ok))
            .transpose()
    }

    /// Which ends of an edge Graphviz draws an arrowhead at.
    pub fn heads(self, link: &Token) -> Result<[bool; 2]> {
        let [tail, head] = match self.dir.filter(|dir| !dir.text.is_empty()) {
            None => [false, link.is("->")],
            Some(dir) => heads_named(&dir.text).ok_or_else(|| {
                let message = format!("dir is forward, back, both or none, not '{}'", excerpt(&dir.text));
                Error::new(message).at(dir.span.clone())
            })?,
        };
        let is_drawn = |shape: Option<&Token>| shape.is_none_or(|shape| shape.text != "none");
        Ok([tail && is_drawn(self.arrowtail), head && is_drawn(self.arrowhead)])
    }

    /// Refuses an edge that is not drawn, since it may be there only for the layout.
    pub fn check_visible(self) -> Result<()> {
        let Some(style) = self.style.filter(|style| style.text.contains("invis")) else { return Ok(()) };
        let message =
            "an invisible edge may or may not be part of the game; remove either the edge or this style";
        Err(Error::new(message).at(style.span.clone()))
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
