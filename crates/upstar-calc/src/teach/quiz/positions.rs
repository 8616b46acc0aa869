//! Random positions of any ruleset, from what its descriptor says of its small ones.

use upstar::internal::{Argument, Boards, Kind, Listing, Marks, Ruleset};
use upstar::{Form, Player};

use super::chance::Chance;
use super::within::Within;
use crate::Result;
use crate::positions::{Positions, board_text};

/// The most cells, edges or vertices of a position that is to be worked by hand.
const MOST_ITEMS: usize = 12;

/// A position of about this size, or a sum of a few; nothing if the rules do not allow what was drawn.
pub(super) fn listed(
    chance: &mut Chance,
    ruleset: &Ruleset,
    positions: &Positions,
    size: usize,
    within: Within,
) -> Result<Option<Form>> {
    let takes_piles =
        ruleset.signatures[0].last().is_some_and(|last| last.repeats || last.kind == Kind::Heaps);
    let is_heap = matches!(positions.listing, Listing::Heaps);
    let most = match () {
        () if size > MOST_ITEMS && !is_heap && !takes_piles => 3,
        () if is_heap => 3 + size.ilog2() as usize,
        () if takes_piles => 2 + size / 12,
        () if !matches!(positions.listing, Listing::Boards(_)) || chance.one_in(3) => 2,
        () => 1,
    };
    let count = if is_heap || takes_piles || chance.one_in(3) || size > MOST_ITEMS {
        chance.between(1, most)
    } else {
        1
    };
    // Without the theory of hot games a large board is out of reach, so a longer problem is a sum of small ones.
    let is_sum = !within.all
        && !is_heap
        && !takes_piles
        && size > 4
        && !matches!(positions.listing, Listing::Pictures);
    let count = if is_sum { chance.between((1 + size / 10).min(3), (1 + size / 4).min(3)) } else { count };
    let size = if is_heap { size } else { size.div_ceil(count) };
    let size = if is_sum && count > 1 { size.min(4) } else { size };
    let piles = Vec::from_iter((0..count).map(|_| arguments(chance, &positions.listing, size, within)));
    if takes_piles {
        return positions.build(piles.concat());
    }
    piles.into_iter().map(|pile| positions.build(pile)).sum()
}

/// For a ruleset that cannot list its positions: one or two that random play reaches some moves before its end.
pub(super) fn played(chance: &mut Chance, start: &Form, size: usize) -> Form {
    let copies = chance.between(1, 2);
    let mut play = || {
        let mut line = vec![start.clone()];
        loop {
            let game = &line[line.len() - 1];
            let moves = Vec::from_iter(Player::BOTH.iter().flat_map(|&player| game.moves(player).take(100)));
            if moves.is_empty() {
                return line.swap_remove(line.len().saturating_sub(1 + chance.between(1, size)));
            }
            line.push(chance.pick(&moves).after().clone());
        }
    };
    (0..copies).map(|_| play()).sum()
}

fn arguments(chance: &mut Chance, listing: &Listing, size: usize, within: Within) -> Vec<Argument> {
    let items = chance.between(size, size + 1).min(MOST_ITEMS);
    let mut number = |most: usize| Argument::Natural(chance.between(1, most).into());
    let text = match listing {
        Listing::Heaps => return vec![number(size + 2)],
        Listing::LimitedHeaps => return vec![number(size + 3), number(3)],
        Listing::Pairs | Listing::Cakes => return vec![number(items + 2), number(items + 2)],
        Listing::Boards(boards) => board(chance, boards, items + 1),
        Listing::Staircases => staircase(chance, items + 1),
        Listing::Graphs(marks) => graph(chance, *marks, false, items, within),
        Listing::Pictures => graph(chance, Marks::Colours, true, items, within),
    };
    vec![Argument::Text(text.into())]
}

/// So many cells, joined along their sides and kept close together.
fn board(chance: &mut Chance, boards: &Boards, count: usize) -> String {
    let rows =
        if boards.is_strip() { 1 } else { chance.between(1 + usize::from(count > 3), count.isqrt() + 1) };
    let outside = boards.outside.filter(|_| rows > 1);
    let columns = count.div_ceil(rows) + usize::from(outside.is_some() && chance.one_in(2));
    let mut cells = Vec::from_iter(0..rows * columns);
    if outside.is_some() {
        let distance =
            |a: usize, b: usize| (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns);
        cells = vec![chance.below(rows * columns)];
        while cells.len() < count {
            let is_next = |cell: &usize| cells.iter().map(|&other| distance(*cell, other)).min() == Some(1);
            cells.push(chance.pick(&Vec::from_iter((0..rows * columns).filter(is_next))));
        }
    }
    // Pieces need room to move in.
    let mut letters = boards.letters.clone();
    if letters.contains(&'.') {
        letters.extend(vec!['.'; chance.below(3)]);
    }
    let span = |along: &dyn Fn(usize) -> usize| {
        let places = || cells.iter().map(|&cell| along(cell));
        places().min().unwrap_or(0)..places().max().map_or(0, |last| last + 1)
    };
    let (down, across) = (span(&|cell| cell / columns), span(&|cell| cell % columns));
    let places = down.flat_map(|row| across.clone().map(move |column| row * columns + column));
    let letter = |place| outside.filter(|_| !cells.contains(&place)).unwrap_or_else(|| chance.pick(&letters));
    board_text(&Vec::from_iter(places.map(letter)), across.len())
}

fn staircase(chance: &mut Chance, count: usize) -> String {
    let (mut rows, mut left) = (Vec::new(), count);
    while left > 0 {
        rows.push(chance.between(1, left.min(6)));
        left -= rows[rows.len() - 1];
    }
    rows.sort();
    let width = rows[rows.len() - 1];
    Vec::from_iter(rows.iter().map(|&row| ".".repeat(row) + &"#".repeat(width - row))).join("|")
}

/// A tree with so many edges that grows from vertex 0, perhaps with a cycle or two.
fn graph(chance: &mut Chance, marks: Marks, is_grounded: bool, count: usize, within: Within) -> String {
    let (mut edges, mut vertices) = (Vec::<[usize; 2]>::new(), 1usize);
    for _ in 0..count {
        let chord = [chance.below(vertices), chance.below(vertices)];
        if chord[0] < chord[1] && !edges.contains(&chord) && chance.one_in(2) {
            edges.push(chord);
        } else if is_grounded && count > 5 && chance.one_in(5) {
            // A large picture is worked by hand only if it comes apart at the ground.
            edges.push([0, vertices]);
            vertices += 1;
        } else if is_grounded && count > 5 && chance.one_in(2) {
            edges.push([vertices - 1, vertices]);
            vertices += 1;
        } else {
            // Leaning towards the newest vertex makes stalks as well as bushes.
            edges.push([chord[0].max(chord[1]), vertices]);
            vertices += 1;
        }
    }
    let has_green = within.all && chance.one_in(4);
    let colours = &["blue", "red", "blue", "red", "green"]
        [if within.numbers { 0 } else { 4 }..4 + usize::from(has_green || !within.numbers)];
    let edge = |&[from, to]: &[usize; 2]| match marks {
        Marks::Colours => format!("{from}-{to} {}", chance.pick(colours)),
        Marks::Arrows if from > 0 && chance.one_in(4) => format!("{to}->{from}"),
        Marks::Arrows => format!("{from}->{to}"),
        Marks::Plain | Marks::Tints => format!("{from}-{to}"),
    };
    let mut items = Vec::from_iter(edges.iter().map(edge));
    for vertex in (0..vertices).filter(|_| marks == Marks::Tints) {
        items.extend(chance.one_in(3).then(|| format!("{vertex} {}", chance.pick(&["L", "R"]))));
    }
    items.join(", ")
}
