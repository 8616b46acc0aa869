//! How the small positions of a set of rules are listed.

use super::compiled::Compiled;
use super::letters::VOID;
use super::pattern::{Pattern, offset};
use crate::Player;
use crate::board::Isometry;
use crate::game::{Boards, Listing, Turn};

pub(super) fn listing(rules: &Compiled) -> Listing {
    let (alphabet, symbol) =
        (&rules.alphabet, |letter: &crate::board::Letter| char::from(letter.symbol().as_bytes()[0]));
    let named =
        |is_live: bool| alphabet.named().iter().filter(move |it| (it.planes != VOID) == is_live).map(symbol);
    let mut letters = Vec::from_iter(named(true).filter(|&letter| letter != '#'));
    // Where rules look for walls, a cell that they ignore is not as good as one.
    let sees_walls = alphabet.code(b'#') != VOID;
    letters.extend(named(false).take(sees_walls.into()));
    let mut joins =
        Vec::from_iter(rules.all.iter().flat_map(|rule| joins(&rule.pattern, alphabet.code(b'#'))));
    joins.sort();
    joins.dedup();
    let of_code = |code| alphabet.named().iter().find(|letter| letter.planes == code).map_or('?', symbol);
    let turns = Isometry::ALL.into_iter().zip(&rules.symmetries).flat_map(|(isometry, exchanges)| {
        exchanges.iter().map(move |exchange| Turn {
            flips: isometry.flips(),
            transposes: isometry.transposes(),
            letters: exchange
                .letters
                .iter()
                .filter(|[old, new]| old != new)
                .map(|it| it.map(of_code))
                .collect(),
            negates: exchange.sign == Player::Right,
        })
    });
    let mut symmetries = Vec::from_iter(turns);
    if !is_group(&symmetries, &letters) {
        symmetries.retain(|turn| turn.letters.is_empty());
    }
    let outside = if sees_walls { Some('#') } else { named(false).next() };
    Listing::Boards(Boards { letters, outside, joins, symmetries })
}

/// The shortest ways that hold a pattern together, and those from each wall to its nearest cells.
fn joins(pattern: &Pattern, wall: u8) -> Vec<[isize; 2]> {
    let places =
        |is_wall| pattern.cells().iter().filter(move |it| (it.before == wall) == is_wall).map(|it| it.at);
    let cells = Vec::from_iter(places(false));
    let gap = |a, b| offset(a, b).iter().map(|it| it * it).sum::<isize>();
    let nearest = |at, others: &[[isize; 2]]| others.iter().map(|&other| gap(at, other)).min().unwrap_or(0);
    // Prim's algorithm, for the longest gap that must be crossed.
    let (mut reached, mut rest, mut longest) = (vec![cells[0]], cells[1..].to_vec(), 0);
    while let Some((gap, next)) = (0..rest.len()).map(|index| (nearest(rest[index], &reached), index)).min() {
        crate::budget::spend(rest.len() * reached.len() / 16);
        longest = longest.max(gap);
        reached.push(rest.swap_remove(next));
    }
    let reaches =
        places(false).map(|at| (at, longest)).chain(places(true).map(|at| (at, nearest(at, &cells))));
    let ways = reaches.flat_map(|(at, reach)| {
        cells
            .iter()
            .filter(move |&&to| to != at && gap(at, to) <= reach)
            .map(move |&to| offset(at.min(to), at.max(to)))
    });
    ways.collect()
}

/// Rules with many letters that are alike have more symmetries than were sought.
fn is_group(turns: &[Turn], letters: &[char]) -> bool {
    let effect = |turns: &[&Turn]| {
        let place = turns.iter().fold([0, 1], |place, turn| turn.place(place, [4, 4]));
        let image = |&letter: &char| turns.iter().fold(letter, |letter, turn| turn.letter(letter));
        (place, String::from_iter(letters.iter().map(image)))
    };
    let effects = Vec::from_iter(turns.iter().map(|turn| effect(&[turn])));
    turns.iter().all(|first| turns.iter().all(|second| effects.contains(&effect(&[first, second]))))
}
