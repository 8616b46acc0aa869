//! Stacks, heaps and cakes, which stand in a row on the line y = 0.

use super::Label;
use super::scene::{Anchor, FONT, Ink, Paint, SMALL, Scene, Shape, at};
use crate::Player;
use crate::number::{Natural, SignExpansion};

/// The most piles that are drawn.
pub(super) const MOST_PILES: usize = 40;
/// The most checkers of a stack that are drawn.
const TALLEST: usize = 32;
/// The most digits of a size that are written.
const DIGITS: usize = 24;

/// A size, with its end cut off if it is very long.
pub(super) fn figures(n: &Natural) -> String {
    let digits = n.to_string();
    if digits.len() <= DIGITS { digits } else { format!("{}... ({} digits)", &digits[..6], digits.len()) }
}

/// `n`, if it is at most `most`.
pub(super) fn small(n: &Natural, most: usize) -> Option<usize> {
    usize::try_from(n).ok().filter(|&n| n <= most)
}

/// The checkers to draw from the bottom, and whether there are more.
pub(super) fn checkers(stack: &SignExpansion) -> (Vec<Player>, bool) {
    (stack.signs().take(TALLEST).collect(), stack.head().len() > TALLEST)
}

/// Piles side by side, each over its number if it is to have one.
pub(super) fn row<T>(piles: &[T], numbered: bool, draw: impl Fn(&mut Scene, &T)) -> Scene {
    let mut scene = Scene::default();
    for (index, item) in piles.iter().take(MOST_PILES).enumerate() {
        let mut pile = Scene::default();
        draw(&mut pile, item);
        if numbered && piles.len() > 1 {
            pile.note(at(0.0, 13.0), Label::words(index + 1), Anchor::Middle);
        }
        scene.append(pile, 14.0);
    }
    if piles.len() > MOST_PILES {
        let mut rest = Scene::default();
        rest.text(
            at(0.0, -FONT),
            Label::words(format!("and {} more", piles.len() - MOST_PILES)),
            FONT,
            Ink::GREY,
        );
        scene.append(rest, 14.0);
    }
    scene
}

pub(super) fn shelf(scene: &mut Scene, half_width: f64) {
    scene.line([at(-half_width, 0.0), at(half_width, 0.0)], Paint::line(Ink::BLACK, 1.5));
}

/// A stack, with the height of each checker beside it if it is `numbered`.
pub(super) fn stack(scene: &mut Scene, stack: &SignExpansion, numbered: bool) {
    const PITCH: f64 = 15.0;
    let (checkers, goes_on) = checkers(stack);
    let top = |count: usize| -1.0 - PITCH * count as f64;
    shelf(scene, 22.0);
    for (height, &player) in checkers.iter().enumerate() {
        scene.rectangle(at(-16.0, top(height + 1) + 2.0), at(32.0, PITCH - 4.0), Paint::piece(player.into()));
        if numbered {
            scene.note(at(-25.0, top(height + 1) + PITCH / 2.0), Label::words(height + 1), Anchor::Middle);
        }
    }
    if goes_on {
        scene.dots(at(0.0, top(checkers.len()) - 11.0), at(0.0, 5.0));
        scene.text(at(0.0, top(checkers.len()) - 30.0), Label::words(stack.head().len()), FONT, Ink::BLACK);
    }
}

/// Counters in columns of ten, under their number.
pub(super) fn heap(scene: &mut Scene, size: &Natural) {
    const PITCH: f64 = 15.0;
    let (exact, paint) = (small(size, 50), Paint::piece(crate::board::Colour::Green));
    let shown = exact.unwrap_or(8);
    let middle = shown.div_ceil(10).saturating_sub(1) as f64 / 2.0;
    shelf(scene, (middle + 0.8) * PITCH);
    for counter in 0..shown {
        let place = at((counter / 10) as f64 - middle, -0.6 - (counter % 10) as f64);
        scene.circle(place * PITCH, 6.0, Paint { width: 1.4, ..paint });
    }
    if exact.is_none() {
        scene.dots(at(0.0, -9.1 * PITCH), at(0.0, 5.0));
    }
    let height = exact.map_or(10, |size| size.min(10)) as f64;
    scene.text(at(0.0, -height * PITCH - 13.0), Label::words(figures(size)), FONT, Ink::BLACK);
}

/// A piece with Left's cuts and Right's marked on it, under its size.
pub(super) fn cake(scene: &mut Scene, (copies, sides): &(Natural, [Natural; 2])) {
    const SQUARE: f64 = 22.0;
    const LONGEST: usize = 32;
    let exact = sides.each_ref().map(|side| small(side, LONGEST));
    // A longer side is drawn with a gap of two squares near its start, and still longer than a shorter one.
    let shortest = exact.into_iter().flatten().next().unwrap_or(8).max(4);
    let [rows, columns] = [0, 1].map(|side| {
        exact[side].unwrap_or(if sides[side] > sides[1 - side] {
            shortest + shortest.max(8) / 2
        } else {
            shortest
        })
    });
    let size = at(columns as f64, rows as f64) * SQUARE;
    let corner = at(-size.x / 2.0, -size.y);
    scene.rectangle(corner, size, Paint::solid(Ink::CREAM));
    let directions = [
        (Player::Right, rows, at(0.0, 1.0), at(size.x, 0.0)),
        (Player::Left, columns, at(1.0, 0.0), at(0.0, size.y)),
    ];
    for ((player, length, direction, across), exact) in directions.into_iter().zip(exact) {
        let cuts = (1..length).filter(|&cut| exact.is_some() || cut != 4);
        let starts = cuts.map(|cut| corner + direction * (cut as f64 * SQUARE));
        let ends: Vec<_> = starts.flat_map(|start| [start, start + across]).collect();
        if !ends.is_empty() {
            scene.add(Shape::Segments, ends, Paint::path_of(player, 1.1));
        }
        if exact.is_none() {
            let first = across * (0.5 * SQUARE / across.length().max(1.0));
            scene.dots(corner + direction * (4.0 * SQUARE) + first, direction * 6.0);
        }
    }
    scene.rectangle(corner, size, Paint::line(Ink::BLACK, 1.5));
    let count = if copies.is_one() { String::new() } else { format!("{} of ", figures(copies)) };
    let [rows, columns] = sides.each_ref().map(|side| Label::words(figures(side)));
    let name = Label::words(count).then(rows).then(Label::maths("×", "\\times")).then(columns);
    scene.text(at(0.0, corner.y - 12.0), name, SMALL + 1.0, Ink::BLACK);
}
