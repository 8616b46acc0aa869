//! What is shown of a stack or a heap that may be infinite: the start of each run, and its length.

use super::Colour;
use crate::budget;
use crate::number::{Ordinal, Piece, Run, Runs};

/// A level of a pile's picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    /// A checker, or a green counter.
    Piece {
        /// Whose it is.
        colour: Colour,
        /// How many are under it.
        height: Ordinal,
        /// Whether it is in the first round of a group of both colours that repeats.
        repeats: bool,
    },
    /// The rest of the run or the repeating group below, which has this many pieces in all.
    Gap(Ordinal),
}

/// The picture of a pile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pile {
    /// Its rows, from the bottom.
    pub rows: Vec<Row>,
    /// Whether there are more than [`Pile::MOST_ROWS`].
    pub is_cut_off: bool,
    /// How many pieces it has.
    pub size: Ordinal,
}

impl Pile {
    /// The most rows of a picture.
    pub const MOST_ROWS: usize = 40;

    pub(crate) fn new(signs: &Runs, are_counters: bool) -> Pile {
        let mut rows = Vec::from_iter(rows(signs, are_counters).take(Pile::MOST_ROWS + 1));
        let is_cut_off = rows.len() > Pile::MOST_ROWS;
        rows.truncate(Pile::MOST_ROWS);
        Pile { rows, is_cut_off, size: signs.length() }
    }
}

impl Ordinal {
    /// The number of the checker at this height. They are counted 1, 2, 3 and so on, and then ω, ω + 1.
    pub fn counted(&self) -> Ordinal {
        Ordinal::one().then(self)
    }
}

/// The rows of a run that starts at a height.
fn run_rows(run: &Run, start: &Ordinal, colour: Colour, repeats: bool) -> Vec<Row> {
    /// So many pieces are shown before a gap, and so many infinite groups of one size are shown apart.
    const FEW: usize = 3;
    /// A finite run of at most this many is shown whole.
    const WHOLE: usize = 8;
    let (mut rows, mut start) = (Vec::new(), start.clone());
    for (scale, count) in run.length.terms() {
        let few = usize::try_from(&count).ok().filter(|&n| n <= if scale.is_zero() { WHOLE } else { FEW });
        let (groups, length) = match few {
            Some(groups) if !scale.is_zero() => (groups, scale.power(1u8)),
            _ => (1, scale.power(count.clone())),
        };
        for _ in 0..groups {
            let piece = |above: Ordinal| Row::Piece { colour, height: start.then(&above), repeats };
            let whole = few.filter(|_| scale.is_zero());
            rows.extend((0..whole.unwrap_or(FEW)).map(|above| piece(above.into())));
            if whole.is_none() {
                rows.push(Row::Gap(length.clone()));
                rows.extend(scale.is_zero().then(|| piece((&count - 1u8).into())));
            }
            start = start.then(&length);
        }
    }
    budget::spend(rows.len());
    rows
}

/// Every row, however many there are.
pub(crate) fn rows(signs: &Runs, are_counters: bool) -> impl Iterator<Item = Row> {
    /// The most runs of a repeating group that are shown.
    const MOST_RUNS: usize = 24;
    let colour = move |run: &Run| if are_counters { Colour::Green } else { run.sign.into() };
    let mut height = Ordinal::ZERO;
    signs.pieces().flat_map(move |piece| {
        let mut start = height.clone();
        height = height.then(&piece.length());
        let runs = match piece {
            Piece::Run(run) => return run_rows(run, &start, colour(run), false),
            Piece::Cycle(runs) => runs,
        };
        let rounds =
            if runs.len() == 2 && runs.iter().all(|run| run.length == Ordinal::one()) { 3 } else { 2 };
        let mut rows = Vec::new();
        for (index, run) in runs.iter().cycle().take(MOST_RUNS.min(rounds * runs.len())).enumerate() {
            rows.extend(run_rows(run, &start, colour(run), index < runs.len() && runs.len() <= MOST_RUNS));
            start = start.then(&run.length);
        }
        rows.push(Row::Gap(piece.length()));
        rows
    })
}
