//! The connected positions that fit in a box, one for each class of symmetric ones.
//!
//! Boards are grouped by their bounding box, or frame, and filled in a line at a time. A start that can
//! no longer become connected is dropped. A chunk is all the boards of one frame that share a start.

use std::sync::Mutex;

use upstar::internal::{parallel_map, poll};
use upstar::number::Rational;
use upstar_calc::{Error, ErrorKind, Result};

use crate::lattice::{Lattice, MAX_CELLS, mask};
use crate::ruleset::{Ruleset, Symmetry};
use crate::{Batch, Description, Store, scramble};

/// A start is extended while it has more endings than this, unless its frame has too many starts.
const CHUNK_ENDINGS: usize = 1 << 12;
const FRAME_CHUNKS: usize = 1 << 16;
/// A cell that is out of play. It is less than every letter.
const OUTSIDE: u8 = 0;

/// A bounding box. Its cells are numbered in lines along its shorter side.
struct Frame {
    size: [usize; 2],
    lattice: Lattice,
    /// What a cell may hold.
    choices: Vec<u8>,
    /// The symmetries that keep the frame, each with the cell that goes to each cell.
    images: Vec<(Symmetry, Vec<usize>)>,
}

impl Frame {
    fn new(ruleset: &Ruleset, size @ [rows, columns]: [usize; 2]) -> Frame {
        let width = rows.min(columns);
        let outside = ruleset.outside.filter(|_| width > 1).map(|_| OUTSIDE);
        let choices = outside.into_iter().chain(ruleset.letters.iter().copied()).collect();
        let mut frame =
            Frame { size, lattice: Lattice::new(width, ruleset.diagonal), choices, images: Vec::new() };
        for &symmetry in ruleset.symmetries.iter().filter(|it| !it.transposes || rows == columns) {
            let mut sources = vec![0; frame.cells()];
            for place in frame.places() {
                sources[frame.cell(symmetry.place(place, size))] = frame.cell(place);
            }
            frame.images.push((symmetry, sources));
        }
        frame
    }

    fn cells(&self) -> usize {
        self.size[0] * self.size[1]
    }

    /// Each row and column, in reading order.
    fn places(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let columns = self.size[1];
        (0..self.cells()).map(move |index| [index / columns, index % columns])
    }

    fn cell(&self, [row, column]: [usize; 2]) -> usize {
        let [rows, columns] = self.size;
        if rows < columns { column * rows + row } else { row * columns + column }
    }

    /// Calls `visit` with each way to bring `start` to `length` cells that can still end up connected.
    fn extend(&self, start: &mut Vec<u8>, in_play: u64, length: usize, visit: &mut impl FnMut(&[u8], u64)) {
        if start.len() == length {
            poll();
            return visit(start, in_play);
        }
        let (cell, width) = (start.len(), self.lattice.width);
        for &letter in &self.choices {
            let in_play = in_play | u64::from(letter != OUTSIDE) << cell;
            let is_open = || {
                let last_line = in_play & u64::MAX << (cell + 1 - width);
                last_line != 0
                    && (cell + 1 == self.cells() || self.lattice.flood(last_line, in_play) == in_play)
            };
            if self.lattice.edges[1] >> cell & 1 == 0 || is_open() {
                start.push(letter);
                self.extend(start, in_play, length, visit);
                start.pop();
            }
        }
    }

    fn continuations(&self, start: &[u8], length: usize, mut visit: impl FnMut(&[u8], u64)) {
        let in_play = mask(start.iter().map(|&letter| letter != OUTSIDE));
        self.extend(&mut start.to_vec(), in_play, length, &mut visit);
    }

    fn starts(&self) -> Vec<Vec<u8>> {
        let mut starts = vec![Vec::new()];
        for length in 0..self.cells() {
            let endings = self.choices.len().saturating_pow((self.cells() - length) as u32);
            if endings <= CHUNK_ENDINGS || starts.len() >= FRAME_CHUNKS {
                break;
            }
            for start in std::mem::take(&mut starts) {
                self.continuations(&start, length + 1, |longer, _| starts.push(longer.to_vec()));
            }
        }
        starts
    }

    /// Whether a finished board fills the frame, is the greatest of its images, and is connected.
    fn keeps(&self, letters: &[u8], in_play: u64) -> bool {
        let is_at_least = |(symmetry, sources): &(Symmetry, Vec<usize>)| {
            letters.iter().copied().ge(sources.iter().map(|&cell| symmetry.letter(letters[cell])))
        };
        self.lattice.edges.iter().all(|edge| in_play & edge != 0)
            && self.images[1..].iter().all(is_at_least)
            && self.lattice.component(in_play, in_play) == in_play
    }
}

/// The positions of one ruleset that fit in one box.
pub struct Family {
    ruleset: Ruleset,
    size: [usize; 2],
    least: Option<Rational>,
    frames: Vec<Frame>,
    /// The frame and the start of each chunk.
    chunks: Vec<(usize, Vec<u8>)>,
}

impl Family {
    /// The positions with at most this many rows and columns. Those colder than `least` are not stored.
    pub fn new(
        ruleset: &str,
        rows: Option<usize>,
        columns: usize,
        least: Option<Rational>,
    ) -> Result<Family> {
        let ruleset = Ruleset::named(ruleset)?;
        let name = ruleset.name;
        let rows = match rows {
            Some(2..) if ruleset.is_strip => {
                Err(format!("{name} is played on one row; give only the columns"))
            }
            None if !ruleset.is_strip => Err(format!("{name} is played on a grid; give the rows too")),
            _ if rows == Some(0) || columns == 0 => {
                Err("a sweep needs at least one row and one column".into())
            }
            _ => Ok(rows.unwrap_or(1)),
        }
        .map_err(Error::invalid)?;
        if rows.saturating_mul(columns) > MAX_CELLS {
            return Err(Error::new(ErrorKind::Limit, format!("a sweep's box has at most {MAX_CELLS} cells")));
        }
        let transposes = ruleset.symmetries.iter().any(|symmetry| symmetry.transposes);
        let frames: Vec<Frame> = (1..=rows)
            .flat_map(|height| (1..=columns).map(move |width| [height, width]))
            .filter(|&[height, width]| !(transposes && height > width && height <= columns))
            .map(|size| Frame::new(&ruleset, size))
            .collect();
        let starts = frames
            .iter()
            .enumerate()
            .flat_map(|(index, frame)| frame.starts().into_iter().map(move |start| (index, start)));
        // In a scrambled order, shards are of a size and the pace so far predicts the time left.
        let mut chunks: Vec<_> = (0..).map(scramble).zip(starts).collect();
        chunks.sort_unstable_by_key(|chunk| chunk.0);
        let chunks = chunks.into_iter().map(|chunk| chunk.1).collect();
        Ok(Family { ruleset, size: [rows, columns], least, frames, chunks })
    }

    /// What tells this sweep from every other.
    pub fn description(&self) -> Description {
        let ([rows, columns], ruleset) = (self.size, &self.ruleset);
        Description {
            ruleset: ruleset.name.to_owned(),
            family: format!(
                "connected boards of \"{}\" within {rows}x{columns}, up to a symmetry group of order {}",
                String::from_utf8_lossy(&ruleset.letters),
                ruleset.symmetries.len()
            ),
            min_temperature: self.least.as_ref().map(Rational::to_string),
            chunks: self.chunks.len(),
        }
    }

    /// Evaluates the positions of one chunk.
    pub fn evaluate(&self, chunk: usize) -> Batch {
        let (frame, start) = &self.chunks[chunk];
        let (frame, mut batch) = (&self.frames[*frame], Batch::new(chunk));
        frame.continuations(start, frame.cells(), |letters, in_play| {
            if !frame.keeps(letters, in_play) {
                return;
            }
            let written = |place| match letters[frame.cell(place)] {
                OUTSIDE => self.ruleset.outside.unwrap_or(OUTSIDE),
                letter => letter,
            };
            let board: Vec<u8> = frame.places().map(written).collect();
            if let Some(form) = self.ruleset.read(&board, frame.size[1]) {
                batch.push(|| form.to_string(), form.value(), self.least.as_ref());
            }
        });
        batch
    }

    /// Evaluates these chunks into `store` on all the threads of the budget, calling `finished` after each.
    pub fn run(&self, chunks: &[usize], store: &mut Store, finished: impl Fn() + Sync) -> Result<()> {
        let shared = Mutex::new(Ok(&mut *store));
        let lock = || shared.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        parallel_map(chunks, |&chunk| {
            if lock().is_err() {
                return;
            }
            let batch = self.evaluate(chunk);
            let mut state = lock();
            if let Ok(Err(error)) = state.as_mut().map(|store| store.add(batch)) {
                *state = Err(error);
            }
            finished();
        });
        lock().as_mut().map_err(|error| error.clone())?.commit()
    }
}
