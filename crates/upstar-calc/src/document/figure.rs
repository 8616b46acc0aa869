//! The pictures in a solution: in characters, in SVG and in TikZ.

use unicode_width::UnicodeWidthStr;
use upstar::draw::{self, Scene, Term};
use upstar::internal::{Diagram, FormExt, Rules};
use upstar::{Form, Player};

/// The width of a line of a document, in points, less the deepest indent.
const WIDEST_PRINTED: f64 = 370.0;
/// The width of a line at a terminal, in characters.
const WIDEST_TYPED: usize = 72;

/// A position to be drawn.
#[derive(Clone, Debug)]
pub(crate) struct Figure(pub Form);

/// How large a figure is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Size {
    /// With the names that moves use.
    Full,
    /// For a cell of a table.
    Small,
}

/// Blocks of lines side by side, with their tops level.
fn beside(blocks: &[Vec<String>], gap: &str) -> Vec<String> {
    let widths =
        Vec::from_iter(blocks.iter().map(|it| it.iter().map(|line| line.width()).max().unwrap_or(0)));
    let line = |row: usize| {
        let cell = |(block, width): (&Vec<String>, &usize)| {
            let text = block.get(row).map_or("", String::as_str);
            format!("{text}{}", " ".repeat(width - text.width()))
        };
        Vec::from_iter(blocks.iter().zip(&widths).map(cell)).join(gap).trim_end().to_owned()
    };
    (0..blocks.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

impl Figure {
    /// The picture of a game, if it is small and says more than the game's expression. A heap's does not.
    pub fn of(game: &Form) -> Option<Figure> {
        let is_seen = |term: &Form| !matches!(term.diagram(), None | Some(Diagram::Heaps(_)));
        Figure::of_any(game).filter(|_| game.terms().iter().any(is_seen))
    }

    /// The picture of any small game with a position in it.
    pub fn of_any(game: &Form) -> Option<Figure> {
        const MOST_TERMS: usize = 8;
        const MOST_ITEMS: usize = 150;
        const LONGEST: usize = 1500;
        let terms = game.terms();
        let is_small = game.is_short()
            && terms.len() <= MOST_TERMS
            && Rules::size(game) <= MOST_ITEMS
            && game.abridged(LONGEST).len() <= LONGEST;
        (is_small && terms.iter().any(|term| term.diagram().is_some())).then(|| Figure(game.clone()))
    }

    /// Its terms side by side, or one under another if they are wide.
    pub fn lines(&self, size: Size) -> Vec<String> {
        let (terms, mut blocks) = (self.0.terms(), Vec::new());
        for (index, term) in terms.iter().enumerate() {
            let is_negative = term.diagram().is_some() && term.brief(1).starts_with('-');
            let unsigned = if is_negative { Player::Right } else { Player::Left }.view(term.clone());
            let heading = (terms.len() > 1 && size == Size::Full).then(|| format!("game {}", index + 1));
            let sign = if is_negative { Some("-") } else { (index > 0).then_some("+") };
            blocks.extend(
                sign.map(|sign| Vec::from_iter(heading.iter().map(|_| String::new()).chain([sign.into()]))),
            );
            blocks.push(
                heading.into_iter().chain(draw::text(&unsigned, false).lines().map(str::to_owned)).collect(),
            );
        }
        let lines = beside(&blocks, "  ");
        if lines.iter().all(|line| line.width() <= WIDEST_TYPED) { lines } else { blocks.concat() }
    }

    fn scene(&self, size: Size, factor: f64) -> Option<Scene> {
        let scene = draw::sum(self.0.terms().iter().map(Term::from), None, size == Size::Full).ok()?;
        Some(scene.scaled(if size == Size::Full { factor } else { 0.55 * factor }))
    }

    pub fn svg(&self, size: Size) -> Option<String> {
        self.scene(size, 1.0).map(|scene| scene.to_svg())
    }

    pub fn tikz(&self, size: Size) -> Option<String> {
        let widest = if size == Size::Full { WIDEST_PRINTED } else { WIDEST_PRINTED / 3.0 };
        self.scene(size, 0.8).map(|scene| scene.within_points(widest).to_tikz())
    }
}
