//! The relatives of Clobber, each of which is one or two patterns.

use super::Rewrite;
use super::compiled::Compiled;
use super::listing::listing;
use super::pattern::{Change, Pattern, sorted};
use crate::board::{Isometry, Letter, read_letters, rows_of};
use crate::game::{Arguments, Look, Parameter, Ruleset, Written};
use crate::{ByPlayer, Form, Result, budget};

const STONES: Ruleset = Ruleset {
    signatures: &[&[Parameter::GRID]],
    look: Look { letters: Letter::STONES, ..Look::PLAIN },
    ..Ruleset::PLAIN
};

macro_rules! stones {
    ($($ruleset:ident: $name:literal, $board:literal, $about:literal, $patterns:expr;)*) => {$(
        pub(crate) static $ruleset: Ruleset = Ruleset {
            name: $name,
            about: concat!($about, " Grids are written as for Clobber, and # is blocked."),
            example: concat!($name, "(\"", $board, "\")"),
            build: |arguments| position(&$ruleset, arguments, $patterns),
            // Longer captures join no more cells than these do.
            listing: Some(|_| compile(&$ruleset, $patterns, [3, 3]).map(listing)),
            ..STONES
        };
    )*};
}

stones! {
    KINGS: "Kings", "xo.|oxo", "Capture an enemy stone with one of yours, as a chess king does.",
        |_| vec![capture(STRAIGHT, 1), capture(DIAGONAL, 1)];
    ROOKS: "Rooks", "x.o|oxo", "Capture an enemy stone with one of yours, as a chess rook does.",
        |[_, long]| captures(STRAIGHT, long).collect();
    QUEENS: "Queens", "x.o|o.x", "Capture an enemy stone with one of yours, as a chess queen does.",
        |[short, long]| captures(STRAIGHT, long).chain(captures(DIAGONAL, short)).collect();
    ANTI_CLOBBER: "AntiClobber", "xo.|.x.", "Step a stone of yours to an empty cell beside it, and leave an enemy stone behind.",
        |_| vec![line(STRAIGHT, [*b"xo", *b".x"])];
}

const STRAIGHT: [isize; 2] = [0, 1];
const DIAGONAL: [isize; 2] = [1, 1];

/// Cells in a line, each with its letters before and after.
fn line(way: [isize; 2], cells: impl IntoIterator<Item = [u8; 2]>) -> Pattern {
    let cell =
        |(index, [before, after]): (isize, [u8; 2])| Change { at: way.map(|it| it * index), before, after };
    Pattern::new((0..).zip(cells).map(cell))
}

/// Left's capture of a stone so far away.
fn capture(way: [isize; 2], distance: usize) -> Pattern {
    line(way, [*b"x."].into_iter().chain(std::iter::repeat_n(*b"..", distance - 1)).chain([*b"ox"]))
}

/// The captures that fit in so many cells.
fn captures(way: [isize; 2], cells: usize) -> impl Iterator<Item = Pattern> {
    // Each is kept in all its turns, for both players, and in a few forms.
    budget::reserve(cells.saturating_mul(cells), 32 * size_of::<Change>());
    (1..cells.max(2)).map(move |distance| capture(way, distance))
}

/// Left's rules, unturned, for a board with this shorter and this longer side.
type Own = fn([usize; 2]) -> Vec<Pattern>;

fn position(ruleset: &'static Ruleset, arguments: &Arguments, patterns: Own) -> Result<Form> {
    let symbol = |letter: &Letter| letter.symbol().as_bytes()[0];
    let row =
        |row: &str, start| Ok(read_letters(row, start, Letter::STONES)?.into_iter().map(symbol).collect());
    let rows = arguments.read(0, |board| rows_of(board, row))?;
    let mut sides = [rows.len(), rows.first().map_or(0, Vec::len)];
    sides.sort();
    Rewrite::with(compile(ruleset, patterns, sides)?, rows).map(Written::form)
}

fn compile(ruleset: &'static Ruleset, patterns: Own, sides: [usize; 2]) -> Result<&'static Compiled> {
    let own = patterns(sides);
    // A larger board only adds longer patterns, so the count of each kind tells the sets apart.
    let diagonals = own.iter().filter(|pattern| pattern.cells()[1].at == DIAGONAL).count();
    Compiled::of(ruleset, &format!("{} {diagonals}", own.len()), || {
        let left = sorted(own.iter().flat_map(|pattern| Isometry::ALL.map(|turn| pattern.turned(turn))));
        let enemy = |letter| match letter {
            b'x' => b'o',
            b'o' => b'x',
            other => other,
        };
        let right = sorted(left.iter().map(|pattern| pattern.relettered(enemy)));
        Ok((ByPlayer { left, right }, None))
    })
}
