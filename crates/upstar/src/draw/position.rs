//! Positions, and sums of them side by side.

use std::mem::discriminant;

use super::board::Board;
use super::scene::{Anchor, FONT, Ink, Scene, at};
use super::{Label, graph, piles};
use crate::board::Diagram;
use crate::game::Shape;
use crate::{Form, Player, Result};

/// The most terms of a sum that are drawn.
pub(super) const MOST_TERMS: usize = 24;
/// A sum goes on to a new line past this width.
const LINE: f64 = 1000.0;

/// One game of a sum, ready to be drawn.
#[derive(Clone, Debug)]
pub struct Term {
    pub(super) negative: bool,
    /// Whether both players have the moves of both, which its diagram does not show.
    pub(super) impartial: bool,
    /// Its diagram, or failing that the form to write in its place.
    pub(super) look: Result<Diagram, Form>,
    /// The name of its ruleset.
    ruleset: &'static str,
    /// What a board's expression says after the board, such as the stones in hand.
    pub(super) parameters: Option<String>,
    /// What is written under it.
    value: Option<Label>,
}

impl From<Diagram> for Term {
    fn from(diagram: Diagram) -> Term {
        Term::plain(Ok(diagram))
    }
}

/// One of the [`terms`](Form::terms) of a form.
impl From<&Form> for Term {
    fn from(form: &Form) -> Term {
        let (negative, inner) = match form.shape() {
            Shape::Negative(inner) => (true, inner),
            _ => (false, form),
        };
        // What is written out has its sign in it.
        let Some(diagram) = inner.diagram() else { return Term::plain(Err(form.clone())) };
        let (ruleset, [_, after]) = (inner.ruleset().map_or("", |ruleset| ruleset.name), inner.parameters());
        let parameters = (!after.is_empty()).then(|| format!("{ruleset}(..., {})", after.join(", ")));
        Term { negative, impartial: inner.is_made_impartial(), ruleset, parameters, ..diagram.into() }
    }
}

impl Term {
    fn plain(look: Result<Diagram, Form>) -> Term {
        Term { negative: false, impartial: false, look, ruleset: "", parameters: None, value: None }
    }

    /// The term with this label written under it.
    #[must_use]
    pub fn valued(self, value: Option<Label>) -> Term {
        Term { value, ..self }
    }

    /// The picture of the term without its sign. It stands on the line y = 0.
    fn scene(&self, coordinates: bool, named: bool) -> Result<Scene> {
        let mut scene = match &self.look {
            Ok(diagram) => diagram_scene(diagram, coordinates)?,
            Err(_) => Scene::default(),
        };
        if scene.marks.is_empty() {
            let label = match &self.look {
                Ok(_) => Label::words("(empty)"),
                Err(form) => written(form),
            };
            scene.text(at(0.0, -FONT), label, FONT + 2.0, Ink::BLACK);
        } else {
            let ruleset = (named && !self.ruleset.is_empty()).then_some(self.ruleset);
            for words in self
                .parameters
                .as_deref()
                .or(ruleset)
                .into_iter()
                .chain(self.impartial.then_some("impartial"))
            {
                let bounds = scene.bounds();
                scene.note(at(bounds.centre().x, bounds.low.y - 12.0), Label::words(words), Anchor::Middle);
            }
        }
        Ok(scene)
    }
}

/// A form as it was written.
pub(super) fn written(form: &Form) -> Label {
    match form.shape() {
        Shape::Value(value) => Label::value(*value),
        _ => Label::words(form.brief(48)),
    }
}

fn diagram_scene(diagram: &Diagram, coordinates: bool) -> Result<Scene> {
    Ok(match *diagram {
        Diagram::Grid { columns, ref cells, strip, hexagonal } => {
            Board { columns, cells, strip, hexagonal }.scene(coordinates).standing()
        }
        Diagram::Stacks(ref stacks) => {
            piles::row(stacks, coordinates, |scene, stack| piles::stack(scene, stack, coordinates))
        }
        Diagram::Heaps(ref heaps) => piles::row(heaps, coordinates, piles::heap),
        Diagram::Infinite { ref piles, are_heaps } => {
            piles::row(piles, coordinates, |scene, pile| super::infinite::pile(scene, pile, are_heaps))
        }
        Diagram::Cakes(ref cakes) => piles::row(cakes, coordinates, piles::cake),
        Diagram::Graph { ref vertices, ref edges, grounded, played } => {
            let scene = graph::scene(vertices, edges, grounded, played, coordinates)?;
            if grounded { scene } else { scene.standing() }
        }
    })
}

/// The terms side by side with their signs, each over its value, and then the total.
///
/// With `coordinates`, the games, cells, piles, checkers and vertices have the names that moves use.
pub fn sum(
    terms: impl ExactSizeIterator<Item = Term>,
    total: Option<Label>,
    coordinates: bool,
) -> Result<Scene> {
    let count = terms.len();
    let terms: Vec<Term> = terms.take(MOST_TERMS).collect();
    // Two rulesets may look alike, as Nim and Kayles do.
    let is_mixed = |a: &Term, b: &Term| match (&a.look, &b.look) {
        (Ok(first), Ok(second)) => discriminant(first) == discriminant(second) && a.ruleset != b.ruleset,
        _ => false,
    };
    let named = terms.iter().any(|a| terms.iter().any(|b| is_mixed(a, b)));
    let mut pieces = Vec::new();
    for (index, term) in terms.into_iter().enumerate() {
        let sign = match (term.negative, index) {
            (true, _) => Some(sign(Player::Right)),
            (false, 0) => None,
            (false, _) => Some(sign(Player::Left)),
        };
        // A value that stands for itself is not written again.
        let is_value = term.look.as_ref().is_err_and(|form| matches!(form.shape(), Shape::Value(_)));
        let mut scene = term.scene(coordinates, named)?;
        if coordinates && count > 1 && term.look.is_ok() {
            let bounds = scene.bounds();
            let name = Label::words(format!("game {}", index + 1));
            scene.note(at(bounds.centre().x, bounds.high.y + 12.0), name, Anchor::Middle);
        }
        pieces.push(Piece { sign, scene, value: term.value.filter(|_| !is_value) });
    }
    let words = |sign, label| {
        let mut scene = Scene::default();
        scene.text(at(0.0, -FONT), label, FONT + 2.0, Ink::BLACK);
        Piece { sign: Some(sign), scene, value: None }
    };
    if count > MOST_TERMS {
        pieces.push(words(sign(Player::Left), Label::words(format!("{} more", count - MOST_TERMS))));
    }
    pieces.extend(total.map(|total| words(Label::maths("=", "="), total)));

    let (mut scene, mut width) = (Scene::default(), 0.0);
    let mut lines: Vec<Vec<Piece>> = vec![Vec::new()];
    for piece in pieces {
        let needed = piece.scene.bounds().size().x + 40.0;
        if width > 0.0 && width + needed > LINE {
            lines.push(Vec::new());
            width = 0.0;
        }
        width += needed;
        lines.last_mut().expect("there is a first line").push(piece);
    }
    for line in lines.into_iter().map(line) {
        let top =
            if scene.marks.is_empty() { 0.0 } else { scene.bounds().high.y + 24.0 - line.bounds().low.y };
        scene.place(line, at(0.0, top.round()));
    }
    Ok(scene)
}

fn sign(of: Player) -> Label {
    if of == Player::Left { Label::maths("+", "+") } else { Label::maths("−", "-") }
}

struct Piece {
    sign: Option<Label>,
    scene: Scene,
    value: Option<Label>,
}

/// Pieces on one floor, with their signs level and their values level.
fn line(pieces: Vec<Piece>) -> Scene {
    let is_text = |piece: &Piece| piece.scene.marks.len() == 1;
    let drawn = || pieces.iter().filter(|piece| !is_text(piece)).map(|piece| piece.scene.bounds());
    let level =
        drawn().map(|bounds| bounds.low.y / 2.0).reduce(f64::max).map_or(-FONT, |level| level.min(-FONT));
    let bottom = drawn().map(|bounds| bounds.high.y).fold(0.0, f64::max);
    let mut line = Scene::default();
    for piece in pieces {
        let mut scene = Scene::default();
        let lift = if is_text(&piece) { level + FONT } else { 0.0 };
        scene.place(piece.scene, at(0.0, lift));
        if let Some(value) = piece.value {
            scene.text(at(scene.bounds().centre().x, bottom + FONT + 6.0), value, FONT + 1.0, Ink::BLACK);
        }
        if let Some(label) = piece.sign {
            let mut sign = Scene::default();
            sign.text(at(0.0, level), label, FONT + 6.0, Ink::BLACK);
            line.append(sign, 12.0);
        }
        line.append(scene, 12.0);
    }
    line
}

/// Pictures side by side, with their lower edges level.
pub fn gallery(scenes: impl IntoIterator<Item = Scene>) -> Scene {
    let mut gallery = Scene::default();
    scenes.into_iter().for_each(|scene| gallery.append(scene.standing(), 48.0));
    gallery
}
